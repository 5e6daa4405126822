//! The two sides, and how a game ends.

use crate::catalogue::{Language, tr};
use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the two sides. It displays as `Red` or `Black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Moves first, unless the [`Rules`](super::Rules) say otherwise.
    Red,
    /// Usually moves second.
    Black,
}

impl Player {
    /// Both sides, Red first.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Black];

    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }

    /// The side's name as it is written in links, command-line options and files.
    pub(crate) const fn lowercase_name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Black => "black",
        }
    }

    /// The side's index in [`Self::BOTH`]: 0 for Red and 1 for Black.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Red => tr!(Language::ENGLISH, "colour-red"),
            Self::Black => tr!(Language::ENGLISH, "colour-black"),
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// This side completed a line.
    Win(Player),
    /// The board filled up without a line.
    Draw,
}

#[cfg(any(feature = "app", feature = "server", all(test, feature = "internals")))]
impl Outcome {
    /// Adds this outcome to a match score, which is `[Red's wins, Black's wins, draws]`, and
    /// returns the new score.
    pub(crate) fn added_to_match_score(self, mut score: [u32; 3]) -> [u32; 3] {
        let index = match self {
            Self::Win(side) => side.index(),
            Self::Draw => 2,
        };
        score[index] = score[index].saturating_add(1);
        score
    }
}
