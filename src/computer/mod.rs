//! The computer's levels.

mod lookahead;
mod thinker;

pub use thinker::{Choice, Thinker};

use crate::rules::{Bits, Geometry, Position};
use crate::solve::Node;
use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Perfect => "Perfect",
        }
    }

    /// The level's name in options and saved games.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// Whether the level searches, and so must stay off a page's main thread.
    pub const fn searches(self) -> bool {
        !matches!(self, Self::Random | Self::Easy)
    }
}

/// A move made without searching: Random's if `level` is Random, and otherwise Easy's.
/// `None` if the game is over.
pub fn quick_move(position: &Position, level: Level, seed: u64) -> Option<usize> {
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
