//! Proves that a position has one right move, within a number of nodes so that no clock matters.

use crate::explain::{Explainer, Explanation};
use crate::rules::Position;
use crate::solve::{ColumnBounds, Columns, Goal, Solver, Verdict};

/// The most nodes to search for one position.
const MOST_NODES: u64 = 150_000;
/// A puzzle is played out to the end, so a win takes at most this many of one's own moves,
const LONGEST_WIN: usize = 10;
/// and a draw this many.
const LONGEST_DRAW: usize = 8;

/// The nodes ran out.
pub(super) struct TooHard;

/// The only move that wins or draws, if there is one, and the rest of the game is short.
pub(super) fn find(
    position: &Position,
    solver: &mut Solver,
) -> Result<Option<Explanation>, TooHard> {
    if position.open_columns().count() < 2 {
        return Ok(None);
    }
    let limit = solver.nodes() + MOST_NODES;
    let with_sign = |columns: &Columns, sign| -> Vec<ColumnBounds> {
        let all = columns.bounds().into_iter();
        all.filter(|open| open.bounds.sign() == Some(sign))
            .collect()
    };
    let mut columns = Columns::new(position);
    while with_sign(&columns, 1).len() < 2 && columns.advance(solver, Goal::Sign).is_unfinished() {
        if solver.nodes() > limit {
            return Err(TooHard);
        }
    }
    let only = match (&with_sign(&columns, 1)[..], &with_sign(&columns, 0)[..]) {
        (&[win], _) => win,
        ([], &[draw]) if position.empty_count() <= 2 * LONGEST_DRAW => draw,
        _ => return Ok(None),
    };
    let Some(explainer) = Explainer::new(position, only.column) else {
        return Ok(None);
    };
    let mut explainer = explainer.knowing(only.bounds);
    while explainer.advance(solver).is_unfinished() {
        if solver.nodes() > limit {
            return Err(TooHard);
        }
    }
    let explanation = explainer.explanation();
    let is_long = matches!(explanation.bounds.verdict(position), Verdict::Win { moves, .. } if moves > Some(LONGEST_WIN));
    Ok((!is_long).then_some(explanation))
}
