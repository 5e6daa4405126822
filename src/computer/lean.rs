//! Which way a position seems to go, where that is not proven.

use crate::rules::Player;
use crate::wording::Wording;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A guess, which may be wrong. It displays as `leans Red`, `leans Black` or `unclear`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lean {
    /// This side seems to win.
    Towards(Player),
    /// Neither side seems to. That is no sign of a draw: most such positions are won by one of them.
    Even,
}

impl Lean {
    /// The text that `Display` writes, in the given wording.
    pub fn words(self, wording: Wording) -> String {
        match self {
            Self::Towards(side) => format!("leans {}", wording.name(side)),
            Self::Even => "unclear".to_owned(),
        }
    }

    /// As JSON and CSV name it.
    #[cfg(feature = "cli")]
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Towards(side) => side.key(),
            Self::Even => "even",
        }
    }
}

impl fmt::Display for Lean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Wording::default()))
    }
}

/// The guess at a whole position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// For each open column, from the left.
    pub leans: Vec<Lean>,
    /// The column that the engine would play.
    pub choice: usize,
}
