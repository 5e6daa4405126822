//! Perfect-play scores, the bounds on a score that is not fully proven, and verdicts.

use crate::catalogue::tr;
use crate::rules::{Outcome, Player, Position};
use crate::wording::Wording;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The range that a perfect-play score is proven to lie in.
///
/// A score is for the side to move. It is 0 for a draw. A win with the game's `n`-th checker is
/// `1 + (cells - n) / 2`, rounded down, so a sooner win is higher; a loss is the negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    lower: i32,
    upper: i32,
}

/// How much of a position's score the solver should prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Only whether the position is a win, a draw or a loss, which is often much quicker to prove.
    Sign,
    /// The exact score.
    Score,
}

/// Returns the score for winning with the next checker, when the board has `empty_count` empty
/// cells.
pub(crate) const fn immediate_win_score(empty_count: i32) -> i32 {
    (empty_count + 1) >> 1
}

impl Bounds {
    pub(crate) const fn new(lower: i32, upper: i32) -> Self {
        Self { lower, upper }
    }

    pub(crate) const fn exactly(score: i32) -> Self {
        Self::new(score, score)
    }

    /// Returns the bounds that are known without a search. They are exact if the game is over or
    /// the side to move can win at once.
    pub(crate) fn without_search(position: &Position) -> Self {
        let empty = position.empty_cell_count() as i32;
        let wins = |(_, next): (usize, Position)| matches!(next.outcome(), Some(Outcome::Win(_)));
        match position.outcome() {
            Some(Outcome::Draw) => Self::exactly(0),
            Some(Outcome::Win(_)) => Self::exactly(-immediate_win_score(empty + 1)),
            None if position.successors().any(wins) => Self::exactly(immediate_win_score(empty)),
            None => Self::new(
                -immediate_win_score(empty - 1),
                immediate_win_score(empty - 2),
            ),
        }
    }

    /// Returns the lowest score that is still possible.
    pub const fn lower(self) -> i32 {
        self.lower
    }

    /// Returns the highest score that is still possible.
    pub const fn upper(self) -> i32 {
        self.upper
    }

    /// Returns the exact score, if it is proven.
    pub fn score(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Returns 1 for a proven win, 0 for a proven draw or -1 for a proven loss, and otherwise
    /// `None`.
    pub fn sign(self) -> Option<i32> {
        (self.lower.signum() == self.upper.signum()).then_some(self.lower.signum())
    }

    /// Returns the sign or the exact score, whichever `goal` asks for, if it is proven.
    pub fn answer(self, goal: Goal) -> Option<i32> {
        match goal {
            Goal::Sign => self.sign(),
            Goal::Score => self.score(),
        }
    }

    /// Returns the bounds on the maximum of two scores, given the bounds on each.
    pub(crate) fn max_with(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.max(other.upper))
    }

    /// Combines two ranges that are both proven for the same score.
    pub(crate) fn intersect(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// Returns the same bounds from the opponent's point of view.
    pub const fn for_opponent(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }

    /// Converts these bounds, which are for the side to move in `position`, to a verdict such as
    /// "Red wins in 7".
    pub fn verdict(self, position: &Position) -> Verdict {
        let winner = match self.sign() {
            None => return Verdict::NotProven,
            Some(0) => return Verdict::Draw,
            Some(1) => position.to_move(),
            Some(_) => position.to_move().opponent(),
        };
        // A win on the winner's last possible turn scores 1, and each turn sooner adds 1. So the
        // number of moves to the win follows from the turns that the winner has left.
        let turns = (position.empty_cell_count() + usize::from(winner == position.to_move())) / 2;
        let moves = |score: i32| (turns + 1).saturating_sub(score.unsigned_abs() as usize);
        Verdict::Win {
            winner,
            moves: self.score().map(moves),
        }
    }
}

/// The result of perfect play. It displays as `Red wins in 7`, `Red wins`, `Draw` or `Not proven`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// One side can force a win.
    Win {
        /// The side that can force the win.
        winner: Player,
        /// The number of moves that the winner needs against the best defence, including the
        /// winning move, if that is proven.
        moves: Option<usize>,
    },
    /// Neither side can force a win.
    Draw,
    /// The search has not proven the outcome.
    NotProven,
}

impl Verdict {
    /// Returns how the game ends with perfect play, if that is proven.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Win { winner, .. } => Some(Outcome::Win(winner)),
            Self::Draw => Some(Outcome::Draw),
            Self::NotProven => None,
        }
    }

    /// Returns the text that `Display` writes, but in the given wording.
    pub fn text(self, wording: Wording) -> String {
        match self {
            Self::Win { winner, moves } => {
                let colour = wording.colour(winner);
                match moves {
                    None => tr!(wording, "verdict-wins", colour = colour),
                    Some(0) => tr!(wording, "verdict-has-won", colour = colour),
                    Some(moves) => tr!(wording, "verdict-wins-in", colour = colour, moves = moves),
                }
            }
            Self::Draw => tr!(wording, "verdict-draw"),
            Self::NotProven => tr!(wording, "verdict-not-proven"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Wording::default()))
    }
}
