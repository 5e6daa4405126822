//! Puts an explanation into words that a beginner knows.

mod benefits;
mod clues;
mod tactics;

use super::Explanation;
use super::explanation::MainPoint;
use crate::catalogue::tr;
use crate::rules::{Cell, Player};
use crate::solve::Verdict;
use crate::wording::Wording;

impl Explanation {
    /// Returns the comment that a review or a hint makes on a good move, or `None` if
    /// there is no reason worth giving.
    pub(crate) fn good_move_text(&self, wording: Wording) -> Option<String> {
        let is_silent = match self.main_point() {
            MainPoint::TooDeepToExplain => !self.is_best_losing_move(),
            MainPoint::FacesZugzwang(_) => !self.loses_soon(),
            _ => false,
        };
        (!is_silent).then(|| self.sentence(wording))
    }

    /// Whether the move is the best one in a position that is soon lost.
    fn is_best_losing_move(&self) -> bool {
        self.ranking.is_best && self.loses_soon()
    }

    /// Returns one or two sentences that explain the move. They refer to the move as "this".
    pub fn sentence(&self, wording: Wording) -> String {
        let mover = self.features.mover;
        match self.main_point() {
            MainPoint::Reason(reason) => self.reason_text(reason, wording),
            MainPoint::QuickWin(winner, moves) => self.quick_win_text(winner, moves, wording),
            MainPoint::HoldsDraw => self.draw_text(wording),
            MainPoint::Benefit(benefit) if self.is_best_losing_move() => {
                benefit.holding_out_text(mover, wording)
            }
            MainPoint::Benefit(benefit) => benefit.text(mover, wording),
            MainPoint::WastesThreat(cell) => tr!(
                wording,
                "explain-wastes-threat",
                side = wording.side(mover),
                opponent = wording.colour(mover.opponent()),
                column = wording.column_number(cell.column)
            ),
            MainPoint::FacesZugzwang(cell) => self.zugzwang_text(cell, wording),
            MainPoint::TooDeepToExplain => self.distant_outcome_text(wording),
        }
    }

    fn quick_win_text(&self, winner: Player, moves: usize, wording: Wording) -> String {
        let side = wording.side(self.features.mover.opponent());
        if winner == self.features.mover {
            tr!(wording, "explain-wins-soon", side = side, moves = moves)
        } else if self.is_best_losing_move() {
            tr!(
                wording,
                "explain-delays-quick-loss",
                side = side,
                moves = moves
            )
        } else if let Some(&reply) = self.best_line.get(1) {
            tr!(
                wording,
                "explain-lets-win-soon-from",
                side = side,
                moves = moves,
                column = wording.column_number(reply)
            )
        } else {
            tr!(wording, "explain-lets-win-soon", side = side, moves = moves)
        }
    }

    fn draw_text(&self, wording: Wording) -> String {
        let side = wording.side(self.features.mover.opponent());
        if self.ranking.all_other_columns_lose {
            return tr!(wording, "explain-only-draw", side = side);
        }
        let losing = &self.ranking.other_losing_columns;
        tr!(
            wording,
            "explain-holds-draw",
            side = side,
            columns = wording.column_list(losing),
            count = losing.len()
        )
    }

    /// Says that the mover will have to play under the opponent's threat in `cell`.
    fn zugzwang_text(&self, cell: Cell, wording: Wording) -> String {
        let mover = self.features.mover;
        let text = tr!(
            wording,
            "explain-faces-zugzwang",
            side = wording.side(mover),
            opponent = wording.colour(mover.opponent()),
            column = wording.column_number(cell.column)
        );
        if self.is_best_losing_move() {
            format!("{} {text}", tr!(wording, "explain-holds-out"))
        } else {
            text
        }
    }

    /// Says where the move leads, when the reason is too deep to explain.
    fn distant_outcome_text(&self, wording: Wording) -> String {
        match self.verdict {
            Verdict::Win { winner, .. } if self.is_best_losing_move() => tr!(
                wording,
                "explain-holds-out-for-mistake",
                side = wording.side(winner)
            ),
            Verdict::Win { winner, .. } => {
                tr!(wording, "explain-distant-win", side = wording.side(winner))
            }
            Verdict::Draw => tr!(wording, "explain-distant-draw"),
            Verdict::NotProven => tr!(wording, "explain-not-proven"),
        }
    }
}
