//! The computer's levels.

mod guesser;
mod lean;
mod lookahead;
mod thinker;

pub(crate) use guesser::{Guesser, Reach};
#[doc(hidden)]
pub use lean::Guess;
pub use lean::Lean;
pub use thinker::Choice;
#[cfg(feature = "cli")]
pub(crate) use thinker::PROOF_TIME;
#[doc(hidden)]
pub use thinker::Thinker;

use crate::rules::{Bits, Geometry, Position};
use crate::solve::Node;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// How well the computer plays. It parses from its name, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Any open column.
    Random,
    /// Takes a win, blocks a loss, and is otherwise random.
    Easy,
    /// Looks three moves ahead.
    Medium,
    /// Looks up to 13 moves ahead.
    Hard,
    /// Solves the position, and guesses with the learned evaluation if that takes too long.
    Perfect,
}

/// A text that is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is random, easy, medium, hard or perfect")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        Self::ALL
            .into_iter()
            .find(|level| level.key().eq_ignore_ascii_case(text))
            .ok_or(ParseLevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The move of `level`, or `None` if the game is over. `seed` fixes its random choices. Only
/// Perfect uses `solver`, for about `time` at most.
#[cfg(not(target_family = "wasm"))]
pub fn choose_move(
    position: &Position,
    level: Level,
    seed: u64,
    solver: &mut crate::solve::Solver,
    time: std::time::Duration,
) -> Option<Choice> {
    Some(
        Thinker::new(position, level, seed)?
            .within(time)
            .finish(solver, &crate::clock::stopwatch()),
    )
}

/// The guess that Analyze shows for `position`, if nothing is proven of it; `None` if the game is over.
#[doc(hidden)]
pub fn survey(position: &Position) -> Option<Guess> {
    let mut guesser = position
        .outcome()
        .is_none()
        .then(|| Guesser::new(position, Reach::SURVEY))?;
    let unproven = crate::solve::Columns::new(position).bounds();
    while guesser.advance(&unproven).is_unfinished() {}
    Some(guesser.guess(&unproven))
}

impl Level {
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Perfect => "Perfect",
        }
    }

    /// The level's name in options and saved games.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// Whether the level searches, and so must stay off a page's main thread.
    #[doc(hidden)]
    pub const fn searches(self) -> bool {
        !matches!(self, Self::Random | Self::Easy)
    }
}

/// A move made without searching: Random's if `level` is Random, and otherwise Easy's.
/// `None` if the game is over.
pub(crate) fn quick_move(position: &Position, level: Level, seed: u64) -> Option<usize> {
    let columns = match level {
        Level::Random => position.open_columns().collect(),
        _ => sensible_columns(position),
    };
    choose(&columns, &mut fastrand::Rng::with_seed(seed))
}

/// The columns that win at once; failing that, those that block a win; failing that, all.
fn sensible_columns(position: &Position) -> Vec<usize> {
    let geometry = Geometry::<u128>::new(position.rules());
    let node = Node::new(&geometry, position);
    let playable = geometry.playable(node.filled);
    let choices = [node.own_threats & playable, node.other_threats & playable];
    let cells = choices
        .into_iter()
        .find(|cells| cells.any())
        .unwrap_or(playable);
    let open = position.open_columns();
    open.filter(|&column| (cells & geometry.column(column)).any())
        .collect()
}

/// One of `columns`, evenly. It draws a `u32`, so that a seed plays alike on every machine.
fn choose(columns: &[usize], rng: &mut fastrand::Rng) -> Option<usize> {
    (!columns.is_empty()).then(|| columns[rng.u32(..columns.len() as u32) as usize])
}
