//! Proves that a position has one right move, within a number of nodes so that no clock matters.

use crate::explain::best_line;
use crate::rules::Position;
use crate::solve::{Book, Proof, Solver};
use crate::tutor::{Aim, Tutor, WITHOUT_BOOK};

/// The most nodes to search for one position.
const MOST_NODES: u64 = 600_000;

/// `column` and best moves to the end of the game, if it alone wins or, where none wins, it alone draws.
pub(super) fn prove(position: &Position, column: usize, solver: &mut Solver) -> Option<Vec<usize>> {
    let limit = solver.nodes() + MOST_NODES;
    let mut sign = |column| {
        let mut proof = Proof::new(position.after(column).ok()?);
        while proof.bounds().sign().is_none() && solver.nodes() <= limit {
            proof.advance(solver);
        }
        proof.bounds().flipped().sign()
    };
    let own = sign(column).filter(|&own| own >= 0)?;
    for other in position.open_columns().filter(|&other| other != column) {
        sign(other).filter(|&sign| sign < own)?;
    }
    // Each piece of work is about a sixtieth of that limit.
    let mut pieces = 0..400;
    let line = best_line(&position.after(column).ok()?, solver, || {
        pieces.next().is_none()
    })?;
    Some([vec![column], line].concat())
}

/// Whether the page can answer every try at `position` before it would fetch the opening book.
pub(super) fn needs_no_book(position: &Position, bookless: &mut Solver) -> bool {
    let answers = |column| {
        let tutor = Tutor::new(position, Aim::Best, Some(column), Default::default(), "");
        let mut tutor = tutor.expect("the column is open");
        bookless.clear();
        // The page's table differs from this one, so half is kept in reserve.
        while tutor.nodes() <= WITHOUT_BOOK / 2 {
            if tutor.advance(bookless).is_some() {
                return true;
            }
        }
        false
    };
    !Book::covers(position) || position.open_columns().all(answers)
}
