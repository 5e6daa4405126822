//! Which way a position seems to go, where that is not proven.

use crate::rules::Player;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A guess, which may be wrong. It displays as `leans Red`, `leans Black` or `looks close`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lean {
    /// This side seems to win.
    Towards(Player),
    /// It seems a draw, or is too close to call.
    Even,
}

impl fmt::Display for Lean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Towards(side) => write!(f, "leans {side}"),
            Self::Even => f.write_str("looks close"),
        }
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
