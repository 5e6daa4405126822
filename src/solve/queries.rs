//! The solver's blocking methods, which advance proofs until they are complete or the caller stops
//! them.

use super::{Bounds, ColumnBounds, ColumnProofs, Goal, Proof, Solver};
use crate::rules::Position;

impl Solver {
    /// Narrows the bounds on the score of `position` until `goal` is proven or `stop` returns true.
    /// `stop` is called every few milliseconds.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        mut stop: impl FnMut() -> bool,
    ) -> Bounds {
        let mut proof = Proof::new(*position);
        while proof.bounds().answer(goal).is_none() && !stop() {
            proof.advance(self);
        }
        proof.bounds()
    }

    /// Like [`Self::solve`], but returns bounds for each open column, on the score that the side to
    /// move gets by playing it.
    pub fn solve_columns(
        &mut self,
        position: &Position,
        goal: Goal,
        mut stop: impl FnMut() -> bool,
    ) -> Vec<ColumnBounds> {
        let mut columns = ColumnProofs::new(position);
        while !stop() && columns.advance(self, goal).is_unfinished() {}
        columns.bounds()
    }

    /// Returns every column with the highest score, from left to right. The list is empty if the
    /// game is over. Returns `None` if `stop` returns true before the best columns are proven.
    pub fn best_moves(
        &mut self,
        position: &Position,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        let mut columns = ColumnProofs::new(position);
        while columns.advance_towards_best(self).is_unfinished() {
            if stop() {
                return None;
            }
        }
        let all = columns.bounds();
        Some(
            all.iter()
                .filter(|column| column.is_best(&all))
                .map(|column| column.column)
                .collect(),
        )
    }
}
