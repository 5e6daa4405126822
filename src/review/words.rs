//! A judgement's reason, in words.

use super::{Grade, Judgement};
use crate::computer::Lean;
use crate::explain::{Explanation, Idea, Merit, Point, QUICK};
use crate::solve::Verdict;
use crate::wording::{Wording, capitalised, counted};

/// A deep error within this many moves of the start is one of the opening.
const OPENING: usize = 8;

impl Judgement {
    /// [`Self::reason`], in any wording.
    #[doc(hidden)]
    pub fn words(&self, wording: Wording) -> String {
        let played = &self.explanation;
        match (self.grade, &self.better) {
            (_, Some(better)) => self.error_words(better, wording),
            (None, _) if self.after.is_none() => self.guess_words(wording),
            // So far from the end, a game between people is still open.
            (Some(Grade::Best), _) if self.own_chances()[1] >= 25 => match played.point() {
                Point::Deep => "No move was better.".to_owned(),
                Point::Merit(_) if self.score.upper() < 0 => {
                    format!("This {}.", played.merit_words(wording))
                }
                _ => played.sentence(wording),
            },
            (Some(Grade::Good), _) if played.is_deep() => "This gives little away.".to_owned(),
            _ => played.sentence(wording),
        }
    }

    /// The explanation that the reason is about: of the played column, or of a better one.
    #[doc(hidden)]
    pub fn subject(&self) -> &Explanation {
        let better = self.better.as_ref();
        let is_told = |_: &_| self.missed_win().is_some() || self.explanation.is_deep();
        better.filter(is_told).unwrap_or(&self.explanation)
    }

    /// The key of the course's chapter that teaches what an error missed. `index` is the move's place in its game.
    #[doc(hidden)]
    pub fn chapter(&self, index: usize) -> &'static str {
        let subject = match (self.missed_win(), &self.better) {
            (Some(_), Some(better)) => better,
            _ => self.subject(),
        };
        match subject.point() {
            Point::Reason(reason) => reason.idea.key(),
            Point::QuickWin(..) => Idea::ForcingRun.key(),
            Point::Looms(_) => Idea::Zugzwang.key(),
            Point::Wastes(_) => Idea::UnderThreat.key(),
            Point::Merit(Merit::Centre | Merit::MostLines) => "centre",
            _ if index < OPENING => "opening",
            _ => "odd-and-even",
        }
    }

    /// The length of a quick win that was there to be played, unless the move allows a quicker loss.
    fn missed_win(&self) -> Option<usize> {
        let distance = |why: &Explanation, side| match why.verdict {
            Verdict::Win { winner, moves } if winner == side => moves,
            _ => None,
        };
        let loss = distance(&self.explanation, self.side.opponent()).unwrap_or(QUICK);
        distance(self.better.as_ref()?, self.side).filter(|&moves| moves <= loss.min(QUICK))
    }

    fn error_words(&self, better: &Explanation, wording: Wording) -> String {
        let (who, column) = (wording.who(self.side), wording.column(better.column));
        let (played, was_better) = (&self.explanation, format!("Column {column} was better"));
        let [lines, own_lines] = [better, played].map(|why| why.outlook.open_lines);
        // A loss this near matters more than any principle.
        let near_loss = match played.verdict {
            Verdict::Win { winner, moves } if winner != self.side => {
                moves.filter(|&moves| moves <= 2 * QUICK)
            }
            _ => None,
        };
        let has_merit =
            better.outlook.merit.is_some() && better.outlook.merit != played.outlook.merit;
        capitalised(match (self.missed_win(), played.point()) {
            (Some(1), _) => format!("{who} missed column {column}, which wins at once."),
            (Some(moves), _) => {
                format!("{who} missed a win in {moves} moves, starting in column {column}.")
            }
            (_, Point::Reason(reason)) if reason.idea == Idea::MustBlock && reason.is_win() => {
                played.sentence(wording)
            }
            (_, Point::QuickWin(..) | Point::Reason(_))
                if played.lead_up().get(1) == Some(&better.column) =>
            {
                format!(
                    "{} It was better to play there first.",
                    played.sentence(wording)
                )
            }
            _ if !played.is_deep() => format!("{} {was_better}.", played.sentence(wording)),
            _ if near_loss.is_some() => format!(
                "This lets {} force a win in {} moves, which is hard to see. {was_better}.",
                wording.who(self.side.opponent()),
                near_loss.unwrap_or_default()
            ),
            _ if has_merit
                && (better.outlook.merit != Some(Merit::MostLines) || lines > own_lines) =>
            {
                format!("{was_better}: it {}.", better.merit_words(wording))
            }
            _ if lines > own_lines + 1 => {
                format!(
                    "{was_better}: it is part of {lines} lines that {who} could still make, and this of {own_lines}."
                )
            }
            _ if lines >= own_lines
                && better.outlook.from_centre + 2 < played.outlook.from_centre =>
            {
                format!("{was_better}: it is nearer the centre, where most lines cross.")
            }
            _ => format!("{was_better}, for a reason many moves ahead."),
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

    /// What perfect play makes of the position after the move.
    #[doc(hidden)]
    pub fn verdict_words(&self, wording: Wording) -> String {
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
