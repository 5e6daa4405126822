//! Checks of each kind of claim, which share no code with what makes the claims.

mod advice;
pub mod analysis;
pub mod board;
pub mod lines;
mod patterns;
pub mod reasons;
pub mod reviews;
pub mod sentences;

use connect_four::rules::Position;
use connect_four::solve::{Bounds, ColumnBounds, Goal, Solver};
use std::collections::BTreeMap;

/// How often each kind of claim was checked.
#[derive(Debug, Default)]
pub struct Met(BTreeMap<String, u64>);

impl Met {
    pub fn add(&mut self, claim: impl Into<String>) {
        *self.0.entry(claim.into()).or_default() += 1;
    }

    pub fn count(&self, claim: &str) -> u64 {
        self.0.get(claim).copied().unwrap_or(0)
    }
}

/// Whether the solver is sure to be quick.
pub fn is_small(position: &Position) -> bool {
    position.rules().cells() - position.disc_count() <= 22
}

/// Stops after `pieces` of work, unless the position is small.
pub fn budget(position: &Position, pieces: u32) -> impl FnMut() -> bool + use<> {
    let (is_small, mut asked) = (is_small(position), 0);
    move || {
        asked += 1;
        !is_small && asked > pieces
    }
}

pub fn scores(position: &Position, referee: &mut Solver) -> Vec<ColumnBounds> {
    referee.solve_columns(position, Goal::Score, budget(position, 30))
}

/// Whether both can be true of one score.
pub fn agree(a: Bounds, b: Bounds) -> bool {
    a.lower() <= b.upper() && b.lower() <= a.upper()
}
