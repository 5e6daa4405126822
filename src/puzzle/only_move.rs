//! Proves that a position has exactly one right move. The search is limited by nodes instead of
//! time, so that the result is the same on every machine.

use crate::explain::best_line;
use crate::rules::Position;
use crate::solve::{Book, Proof, Solver};
use crate::tutor::{MAX_NODES_WITHOUT_BOOK, Objective, Tutor};

const MAX_NODES_PER_POSITION: u64 = 600_000;

/// Returns `column` followed by best moves to the end of the game, if it is proven to be the only
/// winning move or, where no move wins, the only drawing move.
pub(super) fn prove_only_solution(
    position: &Position,
    column: usize,
    solver: &mut Solver,
) -> Option<Vec<usize>> {
    let node_limit = solver.nodes() + MAX_NODES_PER_POSITION;
    let mut sign = |column| {
        let mut proof = Proof::new(position.after(column).ok()?);
        while proof.bounds().sign().is_none() && solver.nodes() <= node_limit {
            proof.advance(solver);
        }
        proof.bounds().for_opponent().sign()
    };
    let column_sign = sign(column).filter(|&column_sign| column_sign >= 0)?;
    for other in position.open_columns().filter(|&other| other != column) {
        sign(other).filter(|&sign| sign < column_sign)?;
    }
    // Limit the search for the best line too. One step searches about a sixtieth of
    // `MAX_NODES_PER_POSITION`.
    let mut steps = 0..400;
    let line = best_line(&position.after(column).ok()?, solver, || {
        steps.next().is_none()
    })?;
    Some([vec![column], line].concat())
}

/// Whether the tutor can answer every move in `position` before the page would download the opening
/// book.
pub(super) fn needs_no_book(position: &Position, solver_without_book: &mut Solver) -> bool {
    let can_answer = |column| {
        let mut tutor =
            Tutor::new(position, Objective::BestMove, Some(column)).expect("the column is open");
        solver_without_book.clear();
        // Allow only half of the tutor's limit, because the page's transposition table differs from
        // this one and may need more nodes.
        while tutor.nodes_searched() <= MAX_NODES_WITHOUT_BOOK / 2 {
            if tutor.advance(solver_without_book).is_some() {
                return true;
            }
        }
        false
    };
    !Book::covers(position) || position.open_columns().all(can_answer)
}
