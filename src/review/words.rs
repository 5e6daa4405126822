//! Puts the reason for a move's grade into words.

use super::{Grade, Judgement};
use crate::computer::Lean;
use crate::explain::{Explanation, MainPoint, MoveBenefit, QUICK_WIN_MOVES, Tactic};
use crate::wording::{Wording, capitalised};
#[cfg(feature = "app")]
use crate::{solve::Verdict, wording::count_with_noun};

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
                Some(Grade::Best) => "No move was better.".to_owned(),
                _ => "This gives little away.".to_owned(),
            })
    }

    /// Returns the reason for the grade, or `None` for a good move with no reason worth giving.
    pub(crate) fn notable_reason_text(&self, wording: Wording) -> Option<String> {
        let played = &self.explanation;
        match (self.grade, &self.better_move) {
            (_, Some(better)) => Some(capitalised(self.error_reason_text(better, wording))),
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
        let column = wording.column_number(better.column);
        if let Some(moves) = self.missed_win_length() {
            let mover = wording.side_as_subject(self.side);
            return match moves {
                1 => format!("{mover} missed column {column}, which wins at once."),
                _ => format!("{mover} missed a win in {moves} moves, starting in column {column}."),
            };
        }
        let played = &self.explanation;
        let was_better = |purpose: Option<&str>| match purpose {
            Some(purpose) => format!("Column {column} was better: it {purpose}."),
            None => format!("Column {column} was better."),
        };
        match played.main_point() {
            MainPoint::Reason(reason) if reason.tactic == Tactic::MustBlock && reason.is_win() => {
                played.sentence(wording)
            }
            // Any other column would avoid these errors, so the text gives no reason for the better
            // column.
            point if is_about_playing_under_threat(point) => {
                format!("{} {}", played.sentence(wording), was_better(None))
            }
            MainPoint::TooDeepToExplain => match self.mentioned_loss_length(played) {
                Some(moves) => format!(
                    "This lets {} force a win in {moves} moves, which is hard to see. {}",
                    wording.side_as_subject(self.side.opponent()),
                    was_better(self.prevention_text(better))
                ),
                None if better.features.benefit == played.features.benefit => was_better(None),
                None => was_better(better.benefit_text(wording).as_deref()),
            },
            _ => {
                let advice = was_better(self.prevention_text(better));
                format!("{} {advice}", played.sentence(wording))
            }
        }
    }

    /// Returns how many moves the opponent needs to win after the column of `explanation`, if they
    /// are few enough to mention.
    fn mentioned_loss_length(&self, explanation: &Explanation) -> Option<usize> {
        explanation
            .moves_to_win(self.side.opponent())
            .filter(|&moves| moves <= MAX_MENTIONED_LOSS_MOVES)
    }

    /// Returns a phrase for how the `better` column avoids what the played column allows.
    fn prevention_text(&self, better: &Explanation) -> Option<&'static str> {
        let played = &self.explanation;
        let mentioned_reply = played.mentioned_moves().get(1).copied();
        if mentioned_reply == Some(better.column) {
            return Some("takes that cell");
        }
        let allows_loss = self.mentioned_loss_length(played).is_some();
        let stops_attack = matches!(better.features.benefit, Some(MoveBenefit::StopsAttack(..)));
        let only_delays_loss = self.mentioned_loss_length(better).is_some();
        (allows_loss && (stops_attack || !only_delays_loss)).then_some("prevents that")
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

/// Whether `point` is that the mover plays, or will have to play, under a threat of either side.
fn is_about_playing_under_threat(point: MainPoint) -> bool {
    match point {
        MainPoint::Reason(reason) => reason.tactic == Tactic::UnderThreat,
        MainPoint::WastesThreat(_) | MainPoint::FacesZugzwang(_) => true,
        _ => false,
    }
}
