//! What the other side would do if it could move twice, and whether a move stops that.

use super::reason::{Idea, assured};
use super::threats::winning_columns;
use crate::rules::Position;

/// The idea and the column by which the other side threatens to win, if `column` leaves it no such win.
pub(super) fn stopped_attack(position: &Position, column: usize) -> Option<(Idea, usize)> {
    let (mover, next) = (position.to_move(), position.after(column).ok()?);
    // A win in one is a nearer danger, and blocking it has a reason of its own.
    let must_block =
        |position: &Position| winning_columns(position, mover.opponent()).next().is_some();
    if must_block(position) || must_block(&next) {
        return None;
    }
    let threatened = attack(&position.passed())?;
    // A move that must be blocked may only put the attack off.
    let afterwards = match winning_columns(&next, mover).next() {
        Some(block) => next.after(block).ok()?.passed(),
        None => next,
    };
    (!must_block(&afterwards) && attack(&afterwards).is_none()).then_some(threatened)
}

/// The simplest win for the side to move that begins with a threat.
fn attack(position: &Position) -> Option<(Idea, usize)> {
    let wins = position.successors().filter_map(|(column, next)| {
        let reason =
            assured(&next).filter(|reason| reason.is_near() && reason.idea != Idea::Zugzwang)?;
        Some((reason.idea, column))
    });
    wins.min()
}
