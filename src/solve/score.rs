//! Scores, and what is known of one before its proof is complete.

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

/// How much to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Win, draw or loss, which is often much quicker.
    Sign,
    /// The exact score.
    Score,
}

/// The score of winning with the next checker, when `empty` cells are left.
pub(crate) const fn win_now(empty: i32) -> i32 {
    (empty + 1) >> 1
}

impl Bounds {
    pub(crate) const fn new(lower: i32, upper: i32) -> Self {
        Self { lower, upper }
    }

    pub(crate) const fn exactly(score: i32) -> Self {
        Self::new(score, score)
    }

    /// What the rules alone say of `position`, looking one move ahead.
    pub(crate) fn at_sight(position: &Position) -> Self {
        let empty = position.empty_count() as i32;
        let wins = |(_, next): (usize, Position)| matches!(next.outcome(), Some(Outcome::Win(_)));
        match position.outcome() {
            Some(Outcome::Draw) => Self::exactly(0),
            Some(Outcome::Win(_)) => Self::exactly(-win_now(empty + 1)),
            None if position.successors().any(wins) => Self::exactly(win_now(empty)),
            None => Self::new(-win_now(empty - 1), win_now(empty - 2)),
        }
    }

    /// The score is at least this.
    pub const fn lower(self) -> i32 {
        self.lower
    }

    /// The score is at most this.
    pub const fn upper(self) -> i32 {
        self.upper
    }

    /// The score, if it is proven.
    pub fn score(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// 1 for a win, 0 for a draw or -1 for a loss, if that much is proven.
    pub fn sign(self) -> Option<i32> {
        (self.lower.signum() == self.upper.signum()).then_some(self.lower.signum())
    }

    /// The sign or the score, if it is proven.
    pub fn answer(self, goal: Goal) -> Option<i32> {
        match goal {
            Goal::Sign => self.sign(),
            Goal::Score => self.score(),
        }
    }

    /// The bounds of the higher of two scores.
    pub(crate) fn higher(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.max(other.upper))
    }

    /// What these and `other`, both proven of one score, prove together.
    pub(crate) fn within(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// The same knowledge, from the other side.
    pub(crate) const fn flipped(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }

    /// What these bounds, for the side to move in `position`, mean in words.
    pub fn verdict(self, position: &Position) -> Verdict {
        let winner = match self.sign() {
            None => return Verdict::NotProven,
            Some(0) => return Verdict::Draw,
            Some(1) => position.to_move(),
            Some(_) => position.to_move().opponent(),
        };
        // The winner's turns left, less those that the win leaves unplayed.
        let turns = (position.empty_count() + usize::from(winner == position.to_move())) / 2;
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
        /// That side.
        winner: Player,
        /// The winner's own moves from here to the win, against the best defence, if proven.
        moves: Option<usize>,
    },
    /// Neither side can.
    Draw,
    /// The search has not settled it.
    NotProven,
}

impl Verdict {
    /// How the game ends, if that is proven.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Win { winner, .. } => Some(Outcome::Win(winner)),
            Self::Draw => Some(Outcome::Draw),
            Self::NotProven => None,
        }
    }

    /// The text that `Display` writes, in the given wording.
    pub fn words(self, wording: Wording) -> String {
        match self {
            Self::Win { winner, moves } => {
                let winner = wording.name(winner);
                match moves {
                    None => format!("{winner} wins"),
                    Some(0) => format!("{winner} has won"),
                    Some(moves) => format!("{winner} wins in {moves}"),
                }
            }
            Self::Draw => "Draw".to_owned(),
            Self::NotProven => "Not proven".to_owned(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Wording::default()))
    }
}
