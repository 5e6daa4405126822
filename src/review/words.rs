//! Puts the reason for a move's grade into words.

use super::{Grade, Judgement};
use crate::computer::Lean;
use crate::explain::{Explanation, MainPoint, MoveBenefit, QUICK_WIN_MOVES, Reason, Tactic};
use crate::wording::{Wording, capitalised};
#[cfg(feature = "app")]
use crate::{solve::Verdict, wording::count_with_noun};

/// An error with no short explanation is linked to the course's chapter on openings if it comes
/// within this many plies of the start.
#[cfg(any(feature = "app", test))]
const OPENING_PLIES: usize = 8;

impl Judgement {
    /// Returns the text of [`Self::reason`], with the sides and columns named as `wording` says.
    pub fn reason_text(&self, wording: Wording) -> String {
        self.notable_reason_text(wording)
            .unwrap_or_else(|| match self.grade {
                Some(Grade::Best) => "No move was better.".to_owned(),
                _ => "This gives little away.".to_owned(),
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
        let better = self.better_move.as_ref();
        let is_featured =
            |_: &_| self.missed_win_length().is_some() || self.explanation.is_too_deep_to_explain();
        better.filter(is_featured).unwrap_or(&self.explanation)
    }

    /// Returns the key of the course's chapter that teaches what this error missed. `move_index` is
    /// the move's index in its game.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn course_chapter_key(&self, move_index: usize) -> &'static str {
        let subject = match (self.missed_win_length(), &self.better_move) {
            (Some(_), Some(better)) => better,
            _ => self.explanation_behind_reason(),
        };
        match subject.main_point() {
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
        let (mover_name, column) = (
            wording.side_as_subject(self.side),
            wording.column_number(better.column),
        );
        let played = &self.explanation;
        let was_better = |purpose: Option<&str>| match purpose {
            Some(purpose) => format!("Column {column} was better: it {purpose}."),
            None => format!("Column {column} was better."),
        };
        let other = self.side.opponent();
        let moves_to_lose = played
            .moves_to_win(other)
            .filter(|&moves| moves <= 2 * QUICK_WIN_MOVES);
        let only_delays_loss = better
            .moves_to_win(other)
            .is_some_and(|moves| moves <= 2 * QUICK_WIN_MOVES);
        let prevention = match better.features.benefit {
            _ if played.mentioned_moves().get(1) == Some(&better.column) => Some("takes that cell"),
            Some(MoveBenefit::StopsAttack(..)) if moves_to_lose.is_some() => Some("prevents that"),
            _ => (moves_to_lose.is_some() && !only_delays_loss).then_some("prevents that"),
        };
        capitalised(
            match (self.missed_win_length(), played.main_point(), moves_to_lose) {
                (Some(1), ..) => {
                    format!("{mover_name} missed column {column}, which wins at once.")
                }
                (Some(moves), ..) => {
                    format!(
                        "{mover_name} missed a win in {moves} moves, starting in column {column}."
                    )
                }
                (_, MainPoint::Reason(reason), _)
                    if reason.tactic == Tactic::MustBlock && reason.is_win() =>
                {
                    played.sentence(wording)
                }
                // Any other column would avoid these errors, so the text gives no reason for the better
                // column.
                (
                    _,
                    MainPoint::Reason(Reason {
                        tactic: Tactic::UnderThreat,
                        ..
                    })
                    | MainPoint::WastesThreat(_)
                    | MainPoint::FacesZugzwang(_),
                    _,
                ) => {
                    format!("{} {}", played.sentence(wording), was_better(None))
                }
                _ if !played.is_too_deep_to_explain() => {
                    format!("{} {}", played.sentence(wording), was_better(prevention))
                }
                (.., Some(moves)) => format!(
                    "This lets {} force a win in {moves} moves, which is hard to see. {}",
                    wording.side_as_subject(other),
                    was_better(prevention)
                ),
                _ if better.features.benefit == played.features.benefit => was_better(None),
                _ => was_better(better.benefit_text(wording).as_deref()),
            },
        )
    }

    fn guess_text(&self, wording: Wording) -> String {
        let guess = match self.lean {
            Some(Lean::Towards(side)) => {
                format!(" As a guess, it favours {}.", wording.side_as_subject(side))
            }
            Some(Lean::Even) => " As a guess, it is unclear.".to_owned(),
            None => String::new(),
        };
        let other = self.guess.filter(|&column| column != self.column);
        let other =
            other.map(|column| format!(" Column {} may be better.", wording.column_number(column)));
        format!(
            "Too far ahead to prove.{guess}{}",
            other.unwrap_or_default()
        )
    }

    /// Returns a phrase for the outcome of perfect play after the move, such as "a win in 3 moves
    /// for Red".
    #[cfg(feature = "app")]
    pub(crate) fn verdict_text(&self, wording: Wording) -> String {
        match self.explanation.verdict {
            Verdict::Win { winner, moves } => {
                let moves_left = moves.map(|moves| moves - usize::from(winner == self.side));
                let distance = moves_left
                    .filter(|&moves| moves > 0)
                    .map(|moves| format!(" in {}", count_with_noun(moves, "move")));
                format!(
                    "a win{} for {}",
                    distance.unwrap_or_default(),
                    wording.side_as_subject(winner)
                )
            }
            Verdict::Draw => "a draw".to_owned(),
            _ => "not proven".to_owned(),
        }
    }
}
