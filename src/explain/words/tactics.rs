//! Puts the tactic behind a move's result into words.

use crate::catalogue::tr;
use crate::explain::{Explanation, Reason, ReasonTiming, Tactic};
use crate::wording::Wording;

impl Explanation {
    pub(super) fn reason_text(&self, reason: &Reason, wording: Wording) -> String {
        let (side, mover) = (wording.side(reason.side), wording.side(self.features.mover));
        let opponent = wording.colour(self.features.mover.opponent());
        let [column, other_column] = reason.first_column_numbers(wording);
        match (reason.tactic, reason.timing) {
            (Tactic::WinsNow, _) => tr!(wording, "explain-completes-line"),
            (Tactic::MustBlock, _) if reason.is_win() => tr!(
                wording,
                "explain-had-to-block",
                side = mover,
                opponent = opponent,
                column = column
            ),
            (Tactic::MustBlock, _) => tr!(wording, "explain-blocks", side = side, column = column),
            (Tactic::UnderThreat, _) if self.features.are_all_columns_poisoned => tr!(
                wording,
                "explain-no-safe-move",
                side = mover,
                opponent = opponent,
                column = column
            ),
            (Tactic::UnderThreat, _) => tr!(
                wording,
                "explain-lets-win-above",
                side = side,
                column = column
            ),
            (Tactic::TwoThreats, ReasonTiming::BeforeMove) => tr!(
                wording,
                "explain-too-late-two-threats",
                side = side,
                column = column,
                other_column = other_column
            ),
            (Tactic::StackedThreats, ReasonTiming::BeforeMove) => tr!(
                wording,
                "explain-too-late-stacked-threats",
                side = side,
                column = column
            ),
            (_, ReasonTiming::AfterReply(reply)) => {
                let reply = tr!(
                    wording,
                    "explain-lets-reply",
                    side = side,
                    column = wording.column_number(reply)
                );
                format!("{reply} {}", reason.win_after_reply_text(wording))
            }
            _ => reason.win_after_move_text(wording),
        }
    }
}

impl Reason {
    /// Says how the reason's side now wins. The tactic must be one that takes more than one move.
    fn win_after_move_text(&self, wording: Wording) -> String {
        let (side, opponent) = (
            wording.side(self.side),
            wording.colour(self.side.opponent()),
        );
        let loser = wording.side(self.side.opponent());
        let [column, other_column] = self.first_column_numbers(wording);
        match self.tactic {
            Tactic::TwoThreats => tr!(
                wording,
                "explain-now-two-threats",
                side = side,
                column = column,
                other_column = other_column
            ),
            Tactic::StackedThreats => tr!(
                wording,
                "explain-now-stacked-threats",
                side = side,
                column = column
            ),
            Tactic::ForcingMoves => tr!(
                wording,
                "explain-now-forcing-moves",
                side = loser,
                column = column
            ),
            _ if self.is_follow_up_zugzwang() => tr!(
                wording,
                "explain-now-zugzwang-later",
                side = loser,
                column = column
            ),
            _ => tr!(
                wording,
                "explain-now-zugzwang",
                side = side,
                opponent = opponent
            ),
        }
    }

    /// Says the same as [`Self::win_after_move_text`], to follow a sentence that names a reply.
    fn win_after_reply_text(&self, wording: Wording) -> String {
        let (side, opponent) = (
            wording.side(self.side),
            wording.colour(self.side.opponent()),
        );
        let loser = wording.side(self.side.opponent());
        let [column, other_column] = self.first_column_numbers(wording);
        match self.tactic {
            Tactic::TwoThreats => tr!(
                wording,
                "explain-then-two-threats",
                side = side,
                column = column,
                other_column = other_column
            ),
            Tactic::StackedThreats => tr!(
                wording,
                "explain-then-stacked-threats",
                side = side,
                column = column
            ),
            Tactic::ForcingMoves => tr!(
                wording,
                "explain-then-forcing-moves",
                side = loser,
                column = column
            ),
            _ if self.is_follow_up_zugzwang() => tr!(
                wording,
                "explain-then-zugzwang-later",
                side = loser,
                column = column
            ),
            _ => tr!(
                wording,
                "explain-then-zugzwang",
                side = side,
                opponent = opponent
            ),
        }
    }

    /// Returns the numbers of the columns of the first two cells, with 0 for a missing cell.
    fn first_column_numbers(&self, wording: Wording) -> [usize; 2] {
        [0, 1].map(|index| {
            (self.cells.get(index)).map_or(0, |cell| wording.column_number(cell.column))
        })
    }
}
