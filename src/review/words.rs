//! Puts the reason for a move's grade into words.

use super::{Grade, Judgement};
use crate::computer::Lean;
use crate::explain::{Explanation, Idea, Merit, Point, QUICK, Reason};
use crate::wording::{Wording, capitalised};
#[cfg(feature = "app")]
use crate::{solve::Verdict, wording::counted};

/// An error with no short explanation is linked to the course's chapter on openings if it comes
/// within this many plies of the start.
#[cfg(any(feature = "app", test))]
const OPENING: usize = 8;

impl Judgement {
    /// Returns the text of [`Self::reason`], with the sides and columns named as `wording` says.
    pub fn words(&self, wording: Wording) -> String {
        self.remark(wording).unwrap_or_else(|| match self.grade {
            Some(Grade::Best) => "No move was better.".to_owned(),
            _ => "This gives little away.".to_owned(),
        })
    }

    /// Returns the reason for the grade, or `None` for a good move with no reason worth giving.
    pub(crate) fn remark(&self, wording: Wording) -> Option<String> {
        let played = &self.explanation;
        match (self.grade, &self.better) {
            (_, Some(better)) => Some(self.error_words(better, wording)),
            (None, _) if self.after.is_none() => Some(self.guess_words(wording)),
            (Some(Grade::Best | Grade::Good), _) => played.remark(wording),
            _ => Some(played.sentence(wording)),
        }
    }

    /// Whether the consequence of the error shows on the board within a few moves.
    pub(super) fn has_near_reason(&self) -> bool {
        self.missed_win().is_some()
            || matches!(
                self.explanation.point(),
                Point::Reason(_) | Point::QuickWin(..)
            )
    }

    /// Returns the explanation that the reason's text is about, which is either that of the played
    /// column or that of a better column.
    #[cfg(any(feature = "app", feature = "cli", test))]
    pub(crate) fn subject(&self) -> &Explanation {
        let better = self.better.as_ref();
        let is_told = |_: &_| self.missed_win().is_some() || self.explanation.is_deep();
        better.filter(is_told).unwrap_or(&self.explanation)
    }

    /// Returns the key of the course's chapter that teaches what this error missed. `index` is the
    /// move's index in its game.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn chapter(&self, index: usize) -> &'static str {
        let subject = match (self.missed_win(), &self.better) {
            (Some(_), Some(better)) => better,
            _ => self.subject(),
        };
        match subject.point() {
            Point::Reason(reason) => reason.idea.key(),
            Point::QuickWin(..) => Idea::ForcingRun.key(),
            Point::Looms(_) => Idea::Zugzwang.key(),
            Point::Wastes(_) => Idea::UnderThreat.key(),
            Point::Merit(Merit::Centre) => "centre",
            Point::Merit(Merit::Stops(idea, _)) => idea.key(),
            _ if index < OPENING => "opening",
            _ => "odd-and-even",
        }
    }

    /// Returns the length in moves of a quick win that the mover missed, unless the played move
    /// allows an even quicker loss.
    fn missed_win(&self) -> Option<usize> {
        let loss = self
            .explanation
            .wins_in(self.side.opponent())
            .unwrap_or(QUICK);
        let win = self.better.as_ref()?.wins_in(self.side);
        win.filter(|&moves| moves <= loss.min(QUICK))
    }

    fn error_words(&self, better: &Explanation, wording: Wording) -> String {
        let (who, column) = (wording.who(self.side), wording.column(better.column));
        let played = &self.explanation;
        let was_better = |purpose: Option<&str>| match purpose {
            Some(purpose) => format!("Column {column} was better: it {purpose}."),
            None => format!("Column {column} was better."),
        };
        let other = self.side.opponent();
        let near_loss = played.wins_in(other).filter(|&moves| moves <= 2 * QUICK);
        let puts_off = better
            .wins_in(other)
            .is_some_and(|moves| moves <= 2 * QUICK);
        let prevention = match better.outlook.merit {
            _ if played.lead_up().get(1) == Some(&better.column) => Some("takes that cell"),
            Some(Merit::Stops(..)) if near_loss.is_some() => Some("prevents that"),
            _ => (near_loss.is_some() && !puts_off).then_some("prevents that"),
        };
        capitalised(match (self.missed_win(), played.point(), near_loss) {
            (Some(1), ..) => format!("{who} missed column {column}, which wins at once."),
            (Some(moves), ..) => {
                format!("{who} missed a win in {moves} moves, starting in column {column}.")
            }
            (_, Point::Reason(reason), _) if reason.idea == Idea::MustBlock && reason.is_win() => {
                played.sentence(wording)
            }
            // Any other column would avoid these errors, so the text gives no reason for the better
            // column.
            (
                _,
                Point::Reason(Reason {
                    idea: Idea::UnderThreat,
                    ..
                })
                | Point::Wastes(_)
                | Point::Looms(_),
                _,
            ) => {
                format!("{} {}", played.sentence(wording), was_better(None))
            }
            _ if !played.is_deep() => {
                format!("{} {}", played.sentence(wording), was_better(prevention))
            }
            (.., Some(moves)) => format!(
                "This lets {} force a win in {moves} moves, which is hard to see. {}",
                wording.who(other),
                was_better(prevention)
            ),
            _ if better.outlook.merit == played.outlook.merit => was_better(None),
            _ => was_better(better.merit_words(wording).as_deref()),
        })
    }

    fn guess_words(&self, wording: Wording) -> String {
        let guess = match self.lean {
            Some(Lean::Towards(side)) => format!(" As a guess, it favours {}.", wording.who(side)),
            Some(Lean::Even) => " As a guess, it is unclear.".to_owned(),
            None => String::new(),
        };
        let other = self.guess.filter(|&column| column != self.column);
        let other =
            other.map(|column| format!(" Column {} may be better.", wording.column(column)));
        format!(
            "Too far ahead to prove.{guess}{}",
            other.unwrap_or_default()
        )
    }

    /// Returns a phrase for the outcome of perfect play after the move, such as "a win in 3 moves
    /// for Red".
    #[cfg(feature = "app")]
    pub(crate) fn verdict_words(&self, wording: Wording) -> String {
        match self.explanation.verdict {
            Verdict::Win { winner, moves } => {
                let left = moves.map(|moves| moves - usize::from(winner == self.side));
                let distance = left
                    .filter(|&moves| moves > 0)
                    .map(|moves| format!(" in {}", counted(moves, "move")));
                format!(
                    "a win{} for {}",
                    distance.unwrap_or_default(),
                    wording.who(winner)
                )
            }
            Verdict::Draw => "a draw".to_owned(),
            _ => "not proven".to_owned(),
        }
    }
}
