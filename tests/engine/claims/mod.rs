//! Checks the claims that explanations, hints, reviews and Analyze make. These checks share no code
//! with the modules that make the claims. The `referee` is a second solver, used only for checking.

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

/// Counts how often each kind of claim was checked, so that a test can require every kind to occur.
#[derive(Debug, Default)]
pub struct ClaimCounts(BTreeMap<String, u64>);

impl ClaimCounts {
    pub fn add(&mut self, claim: impl Into<String>) {
        *self.0.entry(claim.into()).or_default() += 1;
    }

    pub fn count(&self, claim: &str) -> u64 {
        self.0.get(claim).copied().unwrap_or(0)
    }
}

/// Returns whether `position` has so few empty cells that the solver is sure to finish quickly.
pub fn is_quick_to_solve(position: &Position) -> bool {
    position.rules().cells() - position.disc_count() <= 22
}

/// Returns a stop condition for the solver that allows `max_steps` steps of work. It never stops
/// the search of a position that is quick to solve.
pub fn stop_after_steps(position: &Position, max_steps: u32) -> impl FnMut() -> bool + use<> {
    let (is_quick, mut steps) = (is_quick_to_solve(position), 0);
    move || {
        steps += 1;
        !is_quick && steps > max_steps
    }
}

pub fn referee_scores(position: &Position, referee: &mut Solver) -> Vec<ColumnBounds> {
    referee.solve_columns(position, Goal::Score, stop_after_steps(position, 30))
}

/// Returns whether some score lies within both `a` and `b`.
pub fn bounds_overlap(a: Bounds, b: Bounds) -> bool {
    a.lower() <= b.upper() && b.lower() <= a.upper()
}
