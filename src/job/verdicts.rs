//! The job that proves every column's verdict, in this worker and in any helpers. It adds the
//! learned evaluation's guess while some verdicts are unproven.

use super::Answer;
use crate::clock::{Budget, Step};
use crate::computer::{GuessBudget, Guesser};
use crate::rules::{Position, Rules};
use crate::solve::{ColumnBounds, ColumnProofs, Goal, Solver};
use std::time::Duration;

/// The guess starts only after this time, because verdicts that are proven sooner need no guess.
const DELAY_BEFORE_GUESS: Duration = Duration::from_millis(150);

pub(super) struct VerdictsJob {
    position: Position,
    column_proofs: ColumnProofs,
    time_limit: Duration,
    guesser: Option<Guesser>,
    is_guess_complete: bool,
    /// The helper that each column is assigned to, indexed by [`Self::canonical_column`]. `None`
    /// means this worker.
    assigned_helpers: [Option<usize>; Rules::MAX_SIDE],
}

impl VerdictsJob {
    pub fn new(position: Position, time_limit: Duration) -> Self {
        let is_in_progress = position.outcome().is_none();
        Self {
            position,
            column_proofs: ColumnProofs::new(&position),
            time_limit,
            guesser: is_in_progress.then(|| Guesser::new(&position, GuessBudget::ANALYSIS)),
            is_guess_complete: false,
            assigned_helpers: [None; Rules::MAX_SIDE],
        }
    }

    /// Works for one time slice. Returns the answer so far, and whether the job is finished.
    pub fn step(
        &mut self,
        solver: &mut Solver,
        slice_budget: &Budget,
        elapsed: Duration,
    ) -> (Answer, Step) {
        let column_bounds = self.column_proofs.bounds();
        let has_unproven_column = column_bounds
            .iter()
            .any(|open_column| open_column.bounds.sign().is_none());
        let should_guess = has_unproven_column
            && !self.is_guess_complete
            && elapsed >= DELAY_BEFORE_GUESS.min(self.time_limit);
        let step = match self.guesser.as_mut().filter(|_| should_guess) {
            Some(guesser) => {
                self.is_guess_complete = slice_budget
                    .run_steps(|| guesser.advance(&column_bounds))
                    .is_finished();
                Step::Unfinished
            }
            None => {
                self.rebalance_towards(None);
                let own_columns = Vec::from_iter(
                    self.unproven_columns_of(None)
                        .iter()
                        .map(|open_column| open_column.column),
                );
                let is_own = |column| own_columns.contains(&column);
                let proofs = &mut self.column_proofs;
                let step = slice_budget.run_steps(|| {
                    match proofs.advance_towards_exact_scores(solver, is_own) {
                        // With its own columns proven, the worker joins in on the helpers' columns.
                        Step::Finished(()) => proofs.advance(solver, Goal::Score),
                        unfinished => unfinished,
                    }
                });
                Step::finished_if(step.is_finished() || elapsed >= self.time_limit)
            }
        };
        let column_bounds = self.column_proofs.bounds();
        let guesser = self.guesser.as_ref().filter(|_| self.is_guess_complete);
        let guess = guesser.map(|guesser| guesser.guess(&column_bounds));
        (Answer::Verdicts(column_bounds, guess), step)
    }

    /// Rebalances the assignment of columns, and returns the columns that this helper is to solve.
    pub fn assign_columns(&mut self, helper_index: usize) -> Vec<ColumnBounds> {
        self.rebalance_towards(Some(helper_index));
        self.unproven_columns_of(Some(helper_index))
    }

    /// Takes back the columns that are assigned to any helper with an index of `helper_count` or
    /// more.
    pub fn unassign_helpers_from(&mut self, helper_count: usize) {
        for helper_index in &mut self.assigned_helpers {
            helper_index.take_if(|helper_index| *helper_index >= helper_count);
        }
    }

    pub fn merge_bounds(&mut self, proven_bounds: ColumnBounds) {
        self.column_proofs
            .narrow_bounds(proven_bounds.column, proven_bounds.bounds);
    }

    /// In a symmetric position, maps a column and its mirror image to the same column. The two are
    /// assigned together, because proving one fills the transposition table for the other.
    fn canonical_column(&self, column: usize) -> usize {
        self.position.canonical_column(column)
    }

    /// Returns the columns whose exact score is unproven and that are assigned to this helper, or
    /// to this worker if `helper_index` is `None`.
    fn unproven_columns_of(&self, helper_index: Option<usize>) -> Vec<ColumnBounds> {
        let mut columns = self.column_proofs.bounds();
        columns.retain(|open_column| {
            open_column.bounds.score().is_none()
                && self.assigned_helpers[self.canonical_column(open_column.column)] == helper_index
        });
        columns
    }

    /// Reassigns columns to this helper (or to this worker, if `receiver_index` is `None`) from any
    /// worker that has at least two more. Columns are moved as seldom as possible, because their
    /// entries in the transposition table cannot move with them.
    fn rebalance_towards(&mut self, receiver_index: Option<usize>) {
        loop {
            let columns_of = |helper_index| {
                let columns = self
                    .unproven_columns_of(helper_index)
                    .into_iter()
                    .map(|open_column| open_column.column);
                Vec::from_iter(columns.filter(|&column| self.canonical_column(column) == column))
            };
            let largest_share = self
                .assigned_helpers
                .iter()
                .map(|&helper_index| columns_of(helper_index))
                .max_by_key(Vec::len);
            match largest_share
                .filter(|largest_share| largest_share.len() >= columns_of(receiver_index).len() + 2)
            {
                Some(largest_share) => self.assigned_helpers[largest_share[0]] = receiver_index,
                None => return,
            }
        }
    }
}
