//! Puts the reason for a move's grade into words.

use super::{Grade, Judgement};
use crate::catalogue::tr;
use crate::computer::Lean;
use crate::explain::{Explanation, MainPoint, MoveBenefit, QUICK_WIN_MOVES, Tactic};
#[cfg(feature = "app")]
use crate::solve::Verdict;
use crate::wording::Wording;

/// An error with no short explanation is linked to the course's chapter on openings if it comes
/// within this many plies of the start.
#[cfg(any(feature = "app", test))]
const OPENING_PLIES: usize = 8;
/// The reason for an error mentions a forced loss that is hard to see only if the winner needs at
/// most this many moves.
const MAX_MENTIONED_LOSS_MOVES: usize = 2 * QUICK_WIN_MOVES;

impl Judgement {
    /// Returns the text of [`Self::reason`], with the sides and columns named as `wording` says.
    pub fn reason_text(&self, wording: Wording) -> String {
        self.notable_reason_text(wording)
            .unwrap_or_else(|| match self.grade {
                Some(Grade::Best) => tr!(wording, "review-no-better-move"),
                _ => tr!(wording, "review-gives-little-away"),
            })
    }

    /// Returns the reason for the grade, or `None` for a good move with no reason worth giving.
    pub(crate) fn notable_reason_text(&self, wording: Wording) -> Option<String> {
        let played = &self.explanation;
        match (self.grade, &self.better_move) {
            (_, Some(better)) => Some(self.error_reason_text(better, wording)),
            (None, _) if self.after.is_none() => Some(self.guess_text(wording)),
            (Some(Grade::Best | Grade::Good), _) => played.good_move_text(wording),
            _ => Some(played.sentence(wording)),
        }
    }

    /// Whether the consequence of the error shows on the board within a few moves.
    pub(super) fn has_short_range_reason(&self) -> bool {
        self.missed_win_length().is_some()
            || matches!(
                self.explanation.main_point(),
                MainPoint::Reason(_) | MainPoint::QuickWin(..)
            )
    }

    /// Returns the explanation that the reason's text is about, which is either that of the played
    /// column or that of a better column.
    #[cfg(any(feature = "app", feature = "cli", test))]
    pub(crate) fn explanation_behind_reason(&self) -> &Explanation {
        if let Some(better) = &self.better_move
            && (self.missed_win_length().is_some() || self.explanation.is_too_deep_to_explain())
        {
            return better;
        }
        &self.explanation
    }

    /// Returns the key of the course's chapter that teaches what this error missed. `move_index` is
    /// the move's index in its game.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn course_chapter_key(&self, move_index: usize) -> &'static str {
        match self.explanation_behind_reason().main_point() {
            MainPoint::Reason(reason) => reason.tactic.key(),
            MainPoint::QuickWin(..) => Tactic::ForcingMoves.key(),
            MainPoint::FacesZugzwang(_) => Tactic::Zugzwang.key(),
            MainPoint::WastesThreat(_) => Tactic::UnderThreat.key(),
            MainPoint::Benefit(MoveBenefit::OpensInCentre) => "centre",
            MainPoint::Benefit(MoveBenefit::StopsAttack(tactic, _)) => tactic.key(),
            _ if move_index < OPENING_PLIES => "opening",
            _ => "odd-and-even",
        }
    }

    /// Returns the length in moves of a quick win that the mover missed, unless the played move
    /// allows an even quicker loss.
    fn missed_win_length(&self) -> Option<usize> {
        let loss = self
            .explanation
            .moves_to_win(self.side.opponent())
            .unwrap_or(QUICK_WIN_MOVES);
        let win = self.better_move.as_ref()?.moves_to_win(self.side);
        win.filter(|&moves| moves <= loss.min(QUICK_WIN_MOVES))
    }

    fn error_reason_text(&self, better: &Explanation, wording: Wording) -> String {
        let column = wording.column_number(better.column);
        if let Some(moves) = self.missed_win_length() {
            let side = wording.side(self.side);
            return match moves {
                1 => tr!(wording, "review-missed-win", side = side, column = column),
                _ => tr!(
                    wording,
                    "review-missed-quick-win",
                    side = side,
                    moves = moves,
                    column = column
                ),
            };
        }
        let played = &self.explanation;
        let fault = match played.main_point() {
            MainPoint::Reason(reason) if reason.tactic == Tactic::MustBlock && reason.is_win() => {
                return played.sentence(wording);
            }
            MainPoint::TooDeepToExplain => match self.mentioned_loss_length(played) {
                Some(moves) => tr!(
                    wording,
                    "review-allows-hidden-win",
                    side = wording.side(self.side.opponent()),
                    moves = moves
                ),
                None => return self.better_benefit_text(better, wording),
            },
            _ => played.sentence(wording),
        };
        format!("{fault} {}", self.prevention_text(better, wording))
    }

    /// Recommends the `better` column, with its benefit unless the played column has the same one.
    fn better_benefit_text(&self, better: &Explanation, wording: Wording) -> String {
        match better.features.benefit {
            Some(benefit) if Some(benefit) != self.explanation.features.benefit => {
                benefit.better_move_text(better.column, self.side, wording)
            }
            _ => tr!(
                wording,
                "review-better",
                column = wording.column_number(better.column)
            ),
        }
    }

    /// Returns how many moves the opponent needs to win after the column of `explanation`, if they
    /// are few enough to mention.
    fn mentioned_loss_length(&self, explanation: &Explanation) -> Option<usize> {
        explanation
            .moves_to_win(self.side.opponent())
            .filter(|&moves| moves <= MAX_MENTIONED_LOSS_MOVES)
    }

    /// Recommends the `better` column, and says how it avoids what the played column allows.
    fn prevention_text(&self, better: &Explanation, wording: Wording) -> String {
        let (played, column) = (&self.explanation, wording.column_number(better.column));
        // Any other column would avoid these errors, so the text gives no reason for the better
        // column.
        if is_about_playing_under_threat(played.main_point()) {
            return tr!(wording, "review-better", column = column);
        }
        let mentioned_reply = played.mentioned_moves().get(1).copied();
        if mentioned_reply == Some(better.column) {
            return tr!(wording, "review-better-takes-cell", column = column);
        }
        let allows_loss = self.mentioned_loss_length(played).is_some();
        let stops_attack = matches!(better.features.benefit, Some(MoveBenefit::StopsAttack(..)));
        let only_delays_loss = self.mentioned_loss_length(better).is_some();
        if allows_loss && (stops_attack || !only_delays_loss) {
            tr!(wording, "review-better-prevents", column = column)
        } else {
            tr!(wording, "review-better", column = column)
        }
    }

    fn guess_text(&self, wording: Wording) -> String {
        let mut sentences = vec![tr!(wording, "review-not-proven")];
        sentences.extend(self.lean.map(|lean| match lean {
            Lean::Towards(side) => tr!(wording, "review-guess-favours", side = wording.side(side)),
            Lean::Even => tr!(wording, "review-guess-unclear"),
        }));
        if let Some(other) = self.guess.filter(|&column| column != self.column) {
            let column = wording.column_number(other);
            sentences.push(tr!(wording, "review-guess-better", column = column));
        }
        sentences.join(" ")
    }

    /// Returns a sentence on the winning chances after the move. They are the user's chances in a
    /// game against the computer, and otherwise the mover's.
    #[cfg(feature = "app")]
    pub(crate) fn chances_text(&self, wording: Wording) -> String {
        let player = wording.user_side.unwrap_or(self.side);
        let percent = [self.chances, 100 - self.chances][player.index()];
        let side = wording.side(player);
        if self.is_guess {
            tr!(
                wording,
                "review-chances-guessed",
                side = side,
                percent = percent
            )
        } else {
            tr!(wording, "review-chances", side = side, percent = percent)
        }
    }

    /// Returns a sentence on the outcome of perfect play after the move.
    #[cfg(feature = "app")]
    pub(crate) fn verdict_text(&self, wording: Wording) -> String {
        match self.explanation.verdict {
            Verdict::Win { winner, moves } => {
                let side = wording.side(winner);
                match moves.map(|moves| moves - usize::from(winner == self.side)) {
                    None | Some(0) => tr!(wording, "review-perfect-play-win", side = side),
                    Some(moves) => tr!(
                        wording,
                        "review-perfect-play-win-in",
                        side = side,
                        moves = moves
                    ),
                }
            }
            Verdict::Draw => tr!(wording, "review-perfect-play-draw"),
            Verdict::NotProven => tr!(wording, "review-perfect-play-not-proven"),
        }
    }
}

/// Whether `point` is that the mover plays, or will have to play, under a threat of either side.
fn is_about_playing_under_threat(point: MainPoint) -> bool {
    match point {
        MainPoint::Reason(reason) => reason.tactic == Tactic::UnderThreat,
        MainPoint::WastesThreat(_) | MainPoint::FacesZugzwang(_) => true,
        _ => false,
    }
}
