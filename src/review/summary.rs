//! Sums up a review: each side's accuracy, and how the game was decided.

use super::{Judgement, Review};
use crate::catalogue::tr;
use crate::rules::{Game, Outcome, Player};
use crate::wording::Wording;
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
            let is_change_proven = judgement.before.is_some() && judgement.after.is_some();
            loses || is_change_proven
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
    }

    /// Whether every move has been judged, and the game has been summed up.
    #[cfg(any(feature = "app", all(test, feature = "internals")))]
    pub(crate) const fn is_complete(&self) -> bool {
        self.conclusion.is_some()
    }

    fn turning_point_text(&self, index: usize, judgement: &Judgement, wording: Wording) -> String {
        let ([before, after], number) =
            (self.chances_before_and_after(index, judgement), index + 1);
        let previous = self.judgement_before(index);
        let is_guess = judgement.is_guess || previous.is_some_and(|previous| previous.is_guess);
        let side = wording.side(judgement.side);
        if before <= after {
            tr!(wording, "review-turning-point", number = number)
        } else if is_guess {
            tr!(
                wording,
                "review-turning-point-guessed-fall",
                number = number,
                side = side,
                before = before,
                after = after
            )
        } else {
            tr!(
                wording,
                "review-turning-point-fall",
                number = number,
                side = side,
                before = before,
                after = after
            )
        }
    }

    /// Returns a line that gives each side's accuracy, and the number of moves that it is based on.
    #[cfg(any(feature = "app", feature = "cli"))]
    pub(crate) fn accuracy_text(&self, wording: Wording) -> String {
        let [red, black] = Player::BOTH.map(|player| {
            let (side, moves) = (wording.side(player), self.graded[player.index()]);
            match self.accuracy[player.index()] {
                Some(percent) => tr!(
                    wording,
                    "review-accuracy-graded",
                    side = side,
                    percent = percent,
                    moves = moves
                ),
                None => tr!(wording, "review-accuracy-ungraded", side = side),
            }
        });
        tr!(wording, "review-accuracy", red = red, black = black)
    }

    /// Returns the text of [`Self::summary`], with the sides and columns named as `wording` says.
    pub fn summary_text(&self, wording: Wording) -> String {
        let Some(conclusion) = self.conclusion else {
            return String::new();
        };
        match conclusion {
            Conclusion::TurningPoint(index) => self.judgements[index]
                .as_ref()
                .map(|judgement| self.turning_point_text(index, judgement, wording))
                .unwrap_or_default(),
            Conclusion::ProvenFrom { index, outcome } => match outcome {
                Outcome::Win(winner) => tr!(
                    wording,
                    "review-win-proven-from",
                    number = index + 1,
                    side = wording.side(winner)
                ),
                Outcome::Draw => tr!(wording, "review-draw-proven-from", number = index + 1),
            },
            Conclusion::NotProven => tr!(wording, "review-too-little-proven"),
            Conclusion::OutcomeNeverChanged(Outcome::Win(winner)) => tr!(
                wording,
                "review-win-throughout",
                side = wording.side(winner)
            ),
            Conclusion::OutcomeNeverChanged(Outcome::Draw) => {
                tr!(wording, "review-draw-throughout")
            }
            Conclusion::NoMoves => tr!(wording, "review-no-moves"),
            Conclusion::OnlySetUpMoves => tr!(wording, "review-only-set-up"),
        }
    }
}
