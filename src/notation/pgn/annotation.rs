//! What a person or a review has written about the positions of a game.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The annotations of a game, by the moves that lead from the empty board to each position.
pub type Annotations = BTreeMap<Vec<usize>, Annotation>;

/// A note on a position, and a mark on the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    /// Plain text, which may have several lines. It is empty if there is only a mark.
    pub note: String,
    /// The empty board has no mark, because no move led to it.
    pub mark: Option<MoveMark>,
}

impl Annotation {
    pub const fn is_empty(&self) -> bool {
        self.note.is_empty() && self.mark.is_none()
    }
}

/// One of chess's six judgements of a move. It is serialised as its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MoveMark {
    #[serde(rename = "!!")]
    Brilliant,
    #[serde(rename = "!")]
    Good,
    #[serde(rename = "!?")]
    Interesting,
    #[serde(rename = "?!")]
    Dubious,
    #[serde(rename = "?")]
    Mistake,
    #[serde(rename = "??")]
    Blunder,
}

impl MoveMark {
    /// Every mark, from the best to the worst.
    pub const ALL: [Self; 6] = [
        Self::Brilliant,
        Self::Good,
        Self::Interesting,
        Self::Dubious,
        Self::Mistake,
        Self::Blunder,
    ];

    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Brilliant => "!!",
            Self::Good => "!",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}
