//! Lets the tests and benchmarks compare the guesses that Analyze shows with proofs.

use super::{Guess, GuessBudget, Guesser};
use crate::rules::Position;
use crate::solve::ColumnProofs;

/// Returns the guess that Analyze shows for `position` while no column is proven, or `None` if the
/// game is over.
pub fn guess_position(position: &Position) -> Option<Guess> {
    let mut guesser = position
        .outcome()
        .is_none()
        .then(|| Guesser::new(position, GuessBudget::ANALYSIS))?;
    let unproven = ColumnProofs::new(position).bounds();
    while guesser.advance(&unproven).is_unfinished() {}
    Some(guesser.guess(&unproven))
}
