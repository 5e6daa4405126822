//! Estimates an ordinary player's winning chances, in percent, with a draw counted as half a win.
//! The constants are fitted to games between the computer's levels 5 to 8, and `cargo bench --bench
//! review -- chances` repeats the fit.

use crate::computer::Lean;
use crate::rules::Position;
use crate::solve::{Bounds, Verdict};

/// Each extra move that a forced win takes lowers the winner's chances by this many tenths of a
/// percentage point.
const PERMILLE_LOST_PER_MOVE: usize = 30;
/// The chances of a side with a forced win never fall below this percentage, however distant the
/// win is.
const MIN_FORCED_WIN_PERCENT: usize = 54;
/// The chances of the side that a heuristic guess favours. They equal those of a forced win in
/// about 14 moves.
const FAVOURED_SIDE_PERCENT: u8 = 60;
/// A position is not described as lost if the winner needs at least this many moves, because the
/// loser's chances are then still over 25%.
pub(crate) const MIN_DISTANT_LOSS_MOVES: usize = 10;
/// A move that lowers the mover's chances by fewer percentage points than this is not an error for
/// that reason alone.
pub(crate) const MIN_ERROR_PERCENT_DROP: u8 = 10;

/// Returns how many of its own moves the winner needs if `position` has this score, or `None` for a
/// draw.
pub(crate) fn moves_to_win(position: &Position, score: i32) -> Option<usize> {
    match Bounds::exactly(score).verdict(position) {
        Verdict::Win { moves, .. } => moves,
        _ => None,
    }
}

/// Returns the mover's chances after a move from `position` whose score lies within `bounds`. If
/// the length of a win is not proven, the longest possible length is assumed.
pub(crate) fn percent_after_move(position: &Position, bounds: Bounds, lean: Option<Lean>) -> u8 {
    let winner_percent = |moves_left: usize| match moves_left {
        0 => 100,
        _ => 100_usize
            .saturating_sub((moves_left - 1) * PERMILLE_LOST_PER_MOVE / 10)
            .clamp(MIN_FORCED_WIN_PERCENT, 99) as u8,
    };
    let moves_needed = |score| moves_to_win(position, score).unwrap_or_default();
    match (bounds.sign(), lean) {
        (Some(1), _) => winner_percent(moves_needed(bounds.lower()) - 1),
        (Some(-1), _) => 100 - winner_percent(moves_needed(bounds.upper())),
        (None, Some(Lean::Towards(side))) if side == position.to_move() => FAVOURED_SIDE_PERCENT,
        (None, Some(Lean::Towards(_))) => 100 - FAVOURED_SIDE_PERCENT,
        _ => 50,
    }
}
