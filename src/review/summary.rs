//! Sums up a review: each side's accuracy, and how the game was decided.

use super::{Judgement, Review};
use crate::rules::{Game, Outcome, Player};
use crate::wording::{Wording, capitalised};
use serde::{Deserialize, Serialize};

/// How a game was decided, as data from which the review's summary is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Conclusion {
    /// The move with this index was the turning point.
    TurningPoint(usize),
    /// The outcome is proven from the move with this index onwards, but not for earlier moves.
    ProvenFrom {
        index: usize,
        outcome: Outcome,
    },
    NotProven,
    /// Perfect play had this outcome from the start, and no move changed it.
    OutcomeNeverChanged(Outcome),
    NoMoves,
    /// The board was set up in the editor or from a grid, and no move was played on it.
    OnlySetUpMoves,
}

impl Review {
    /// Returns the moves that have been judged, each with its index in the game.
    pub fn judged(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.judgements
            .iter()
            .enumerate()
            .filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)))
    }

    pub(super) fn summarise(&mut self, game: &Game, setup_move_count: usize) {
        for side in Player::BOTH {
            // A move does not count towards accuracy if every open column had the same score.
            let counted_moves = self.judged().filter(|&(index, judgement)| {
                judgement.side == side
                    && judgement.best.len() < game.prefix(index).position().open_columns().count()
            });
            let points = Vec::from_iter(
                counted_moves.filter_map(|(_, judgement)| judgement.grade?.accuracy_points()),
            );
            let count = points.len() as u32;
            let mean = (points.iter().sum::<u32>() + count / 2).checked_div(count);
            self.accuracy[side.index()] = mean.map(|mean| mean as u8);
            self.graded[side.index()] = points.len();
        }
        // Find the last move that is not proven to have kept the outcome.
        let last_change = self.judged().rfind(|(_, judgement)| {
            judgement.before.is_none() || judgement.before != judgement.after
        });
        let decided = last_change.filter(|(_, judgement)| {
            let loses = judgement.after == Some(Outcome::Win(judgement.side.opponent()));
            loses || judgement.before.and(judgement.after).is_some()
        });
        let deciding = decided.map(|(index, _)| index);
        let turning_point = self.find_turning_point().or(deciding);
        self.conclusion = Some(match (turning_point, last_change) {
            (Some(index), _) => Conclusion::TurningPoint(index),
            (None, Some((index, judgement))) => match judgement.after {
                Some(outcome) => Conclusion::ProvenFrom { index, outcome },
                None => Conclusion::NotProven,
            },
            (None, None) => match self.judged().next().and_then(|(_, first)| first.before) {
                Some(outcome) => Conclusion::OutcomeNeverChanged(outcome),
                None if setup_move_count > 0 => Conclusion::OnlySetUpMoves,
                None => Conclusion::NoMoves,
            },
        });
        (self.deciding, self.turning_point) = (deciding, turning_point);
        self.summary = self.summary_text(Wording::default());
    }

    fn turning_point_text(&self, index: usize, judgement: &Judgement, wording: Wording) -> String {
        let ([before, after], number) =
            (self.chances_before_and_after(index, judgement), index + 1);
        let previous = index
            .checked_sub(1)
            .and_then(|previous_index| self.judgements[previous_index].as_ref());
        let is_guess = judgement.is_guess || previous.is_some_and(|previous| previous.is_guess);
        let (guess, possessive) = (
            if is_guess { "as a guess, " } else { "" },
            wording.possessive(judgement.side),
        );
        match before > after {
            true => format!(
                "Move {number} was the turning point: {guess}{possessive} chances fell from about {before}% to {after}%."
            ),
            false => format!("Move {number} was the turning point."),
        }
    }

    /// Returns a line that gives each side's accuracy, and the number of moves that it is based on.
    #[cfg(any(feature = "app", feature = "cli"))]
    pub(crate) fn accuracy_text(&self, wording: Wording) -> String {
        let [red, black] = Player::BOTH.map(|side| {
            let (side_name, moves) = (wording.side_as_subject(side), self.graded[side.index()]);
            match self.accuracy[side.index()] {
                Some(percent) => format!(
                    "{side_name} {percent}% over {}",
                    crate::wording::count_with_noun(moves, "move")
                ),
                None => format!("{side_name} not graded"),
            }
        });
        format!("Accuracy: {red}, {black}")
    }

    /// Returns the text of [`Self::summary`], with the sides and columns named as `wording` says.
    pub fn summary_text(&self, wording: Wording) -> String {
        let Some(conclusion) = self.conclusion else {
            return String::new();
        };
        capitalised(match conclusion {
            Conclusion::TurningPoint(index) => self.judgements[index]
                .as_ref()
                .map(|judgement| self.turning_point_text(index, judgement, wording))
                .unwrap_or_default(),
            Conclusion::ProvenFrom { index, outcome } => format!(
                "From move {}, {}. Before that, too little is proven.",
                index + 1,
                describe_forced_outcome(outcome, wording)
            ),
            Conclusion::NotProven => "Too little is proven to say who is winning.".to_owned(),
            Conclusion::OutcomeNeverChanged(Outcome::Win(winner)) => format!(
                "{} had a win from the start, and never let it go.",
                wording.side_as_subject(winner)
            ),
            Conclusion::OutcomeNeverChanged(Outcome::Draw) => {
                "It was a draw from the start, and no move changed that.".to_owned()
            }
            Conclusion::NoMoves => "There are no moves to review.".to_owned(),
            Conclusion::OnlySetUpMoves => {
                "This board was set up, not played, so there are no moves to review.".to_owned()
            }
        })
    }
}

fn describe_forced_outcome(outcome: Outcome, wording: Wording) -> String {
    match outcome {
        Outcome::Win(winner) => format!("{} can force a win", wording.side_as_subject(winner)),
        Outcome::Draw => "it is a draw".to_owned(),
    }
}
