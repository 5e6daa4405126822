//! An ordinary player's winning chances, in percent, with a draw as half a win. They are fitted to
//! games between levels 5 to 8: `cargo bench --bench review -- chances` repeats that.

use crate::computer::Lean;
use crate::rules::Position;
use crate::solve::{Bounds, Verdict};

/// What each further move to a forced win takes from the winner's chances, in tenths of a percent,
const PER_MOVE: usize = 30;
/// down to this.
const FARTHEST: usize = 54;
/// For the side that a guess leans to: as for a win some 14 moves off.
const LEANING: u8 = 60;
/// A loss this many of the winner's moves away leaves the loser over 25%, so it is not spoken of as lost.
pub(crate) const DISTANT: usize = 10;
/// A move that gives away fewer points than this is no error in itself.
pub(crate) const SLACK: u8 = 10;

/// The winner's own moves until it wins, if `position` has this score.
pub(crate) fn moves_to_end(position: &Position, score: i32) -> Option<usize> {
    match Bounds::exactly(score).verdict(position) {
        Verdict::Win { moves, .. } => moves,
        _ => None,
    }
}

/// The mover's chances after a move from `position` whose score lies within `bounds`. A win whose
/// distance is not proven counts as the slowest that it may be.
pub(crate) fn after_move(position: &Position, bounds: Bounds, lean: Option<Lean>) -> u8 {
    let of_winner = |moves_left: usize| match moves_left {
        0 => 100,
        _ => 100_usize
            .saturating_sub((moves_left - 1) * PER_MOVE / 10)
            .clamp(FARTHEST, 99) as u8,
    };
    let distance = |score| moves_to_end(position, score).unwrap_or_default();
    match (bounds.sign(), lean) {
        (Some(1), _) => of_winner(distance(bounds.lower()) - 1),
        (Some(-1), _) => 100 - of_winner(distance(bounds.upper())),
        (None, Some(Lean::Towards(side))) if side == position.to_move() => LEANING,
        (None, Some(Lean::Towards(_))) => 100 - LEANING,
        _ => 50,
    }
}
