//! Proves the scores of all open columns of a position, sharing the work between them.

use super::{Bounds, Goal, Proof, Solver};
use crate::clock::Step;
use crate::rules::Position;
use serde::{Deserialize, Serialize};

/// The proven bounds on the score that the side to move gets by playing one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ColumnBounds {
    /// The column, counted from 0.
    pub column: usize,
    /// The bounds on the score, for the side that plays the column.
    pub bounds: Bounds,
}

impl ColumnBounds {
    /// Returns whether it is proven that none of the other `columns` scores more than this column.
    pub fn is_best(&self, columns: &[Self]) -> bool {
        let mut others = columns.iter().filter(|other| other.column != self.column);
        others.all(|other| other.bounds.upper() <= self.bounds.lower())
    }

    /// Returns the bounds on the best score among `columns`, or `None` if there are no columns.
    pub(crate) fn best_score_bounds<'a>(
        columns: impl IntoIterator<Item = &'a Self>,
    ) -> Option<Bounds> {
        let scores = columns.into_iter().map(|column| column.bounds);
        scores.reduce(Bounds::max_with)
    }

    /// Returns whether it is proven that none of the other `columns` has a better outcome (win,
    /// draw or loss) than this column. How soon the game ends is ignored.
    pub(crate) fn has_best_outcome(&self, columns: &[Self]) -> bool {
        let mut others = columns.iter().filter(|other| other.column != self.column);
        others.all(|other| other.bounds.upper().signum() <= self.bounds.lower().signum())
    }
}

/// A proof in progress for each open column of one position.
pub(crate) struct ColumnProofs {
    proofs: Vec<(usize, Proof)>,
}

impl ColumnProofs {
    pub fn new(position: &Position) -> Self {
        let proof = |(column, next)| (column, Proof::new(next));
        Self {
            proofs: position.successors().map(proof).collect(),
        }
    }

    pub fn bounds(&self) -> Vec<ColumnBounds> {
        let bounds = |(column, proof): &(usize, Proof)| ColumnBounds {
            column: *column,
            bounds: proof.bounds().for_opponent(),
        };
        self.proofs.iter().map(bounds).collect()
    }

    /// Does one step of work towards proving `goal` for every column.
    pub fn advance(&mut self, solver: &mut Solver, goal: Goal) -> Step {
        self.advance_cheapest_proof(solver, |_, bounds| bounds.answer(goal).is_none())
    }

    /// Does one step of work towards the exact scores of the columns for which `is_wanted` returns
    /// true.
    #[cfg(any(feature = "app", feature = "worker", test))]
    pub fn advance_towards_exact_scores(
        &mut self,
        solver: &mut Solver,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Step {
        self.advance_cheapest_proof(solver, |column, bounds| {
            is_wanted(column) && bounds.score().is_none()
        })
    }

    /// Does one step of work towards finding the best columns.
    pub fn advance_towards_best(&mut self, solver: &mut Solver) -> Step {
        let columns = self.bounds();
        let best_lower_bound = columns.iter().map(|column| column.bounds.lower()).max();
        let may_be_best = |bounds: Bounds| Some(bounds.upper()) >= best_lower_bound;
        if columns
            .iter()
            .filter(|column| may_be_best(column.bounds))
            .count()
            <= 1
        {
            return Step::Finished(());
        }
        self.advance_cheapest_proof(solver, |_, bounds| {
            may_be_best(bounds) && bounds.score().is_none()
        })
    }

    /// Does one step of work towards the exact scores that a review needs: those of the best
    /// columns and of `played_column`.
    pub fn advance_for_review(&mut self, solver: &mut Solver, played_column: usize) -> Step {
        let best_lower_bound = self
            .bounds()
            .iter()
            .map(|column| column.bounds.lower())
            .max();
        self.advance_cheapest_proof(solver, |column, bounds| {
            (column == played_column || Some(bounds.upper()) >= best_lower_bound)
                && bounds.score().is_none()
        })
    }

    /// Narrows one column's bounds with `bounds` that were proven elsewhere.
    pub fn narrow_bounds(&mut self, column: usize, bounds: Bounds) {
        let proofs = self
            .proofs
            .iter_mut()
            .filter(|(proof_column, _)| *proof_column == column);
        proofs.for_each(|(_, proof)| proof.narrow_bounds(bounds.for_opponent()));
    }

    /// Of the proofs for which `is_wanted` returns true, advances the one that has used the fewest
    /// nodes so far, so that a hard column does not delay the others. A proof whose outcome is
    /// known, and which lacks only the exact score, counts its nodes eight times.
    fn advance_cheapest_proof(
        &mut self,
        solver: &mut Solver,
        is_wanted: impl Fn(usize, Bounds) -> bool,
    ) -> Step {
        let proofs = self.proofs.iter_mut();
        let next = proofs
            .filter(|(column, proof)| is_wanted(*column, proof.bounds().for_opponent()))
            .map(|(_, proof)| proof)
            .min_by_key(|proof| proof.nodes() << (3 * u8::from(proof.bounds().sign().is_some())));
        let Some(proof) = next else {
            return Step::Finished(());
        };
        proof.advance(solver);
        Step::Unfinished
    }
}
