//! Finds the attack that the opponent would start if the side to move passed, and tests whether a
//! move prevents that attack.

use super::reason::{Tactic, reason_last_mover_cannot_lose};
use super::threats::winning_columns;
use crate::rules::Position;

/// Returns the tactic and the first column of the opponent's threatened attack, if playing `column`
/// leaves the opponent with no such attack.
pub(super) fn stopped_attack(position: &Position, column: usize) -> Option<(Tactic, usize)> {
    let (mover, next) = (position.to_move(), position.after(column).ok()?);
    // A threat to win in one move is more urgent than any attack, and is explained as a block
    // instead.
    let must_block =
        |position: &Position| winning_columns(position, mover.opponent()).next().is_some();
    if must_block(position) || must_block(&next) {
        return None;
    }
    let threatened = simplest_attack(&position.after_null_move())?;
    // A move that the opponent must block may only delay the attack, so look at the position after
    // the block.
    let afterwards = match winning_columns(&next, mover).next() {
        Some(block) => next.after(block).ok()?.after_null_move(),
        None => next,
    };
    (!must_block(&afterwards) && simplest_attack(&afterwards).is_none()).then_some(threatened)
}

/// Returns the tactic and column of the simplest short win for the side to move that begins with a
/// threat.
fn simplest_attack(position: &Position) -> Option<(Tactic, usize)> {
    let wins = position.successors().filter_map(|(column, next)| {
        let reason = reason_last_mover_cannot_lose(&next)
            .filter(|reason| reason.is_short_range() && reason.tactic != Tactic::Zugzwang)?;
        Some((reason.tactic, column))
    });
    wins.min()
}
