//! Guesses at who wins a position whose outcome is not proven.

use crate::catalogue::tr;
use crate::rules::Player;
use crate::wording::Wording;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A guess at which side wins, which may be wrong. It displays as `leans Red`, `leans Black` or
/// `unclear`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lean {
    /// This side seems to win.
    Towards(Player),
    /// Neither side clearly seems to win. This does not suggest a draw, since one side wins most
    /// such positions.
    Even,
}

impl Lean {
    /// Returns the text that `Display` writes, but in the given wording.
    pub fn text(self, wording: Wording) -> String {
        match self {
            Self::Towards(side) => tr!(wording, "lean-towards", colour = wording.colour(side)),
            Self::Even => tr!(wording, "lean-even"),
        }
    }

    /// Returns the lean's name in JSON and CSV output.
    #[cfg(feature = "cli")]
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Towards(side) => side.lowercase_name(),
            Self::Even => "even",
        }
    }
}

impl fmt::Display for Lean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Wording::default()))
    }
}

/// The learned evaluation's guess for a position: a lean for each column, and a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// The lean of each open column, from left to right.
    pub leans: Vec<Lean>,
    /// The column that the engine would play.
    pub choice: usize,
}
