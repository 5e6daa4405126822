//! Lets the tests and benchmarks compare the guesses that Analyze shows with proofs.

use super::{Guess, Guesser, Reach};
use crate::rules::Position;
use crate::solve::Columns;

/// The guess that Analyze shows for `position` while no column is proven, or `None` if the game is over.
pub fn survey(position: &Position) -> Option<Guess> {
    let mut guesser = position
        .outcome()
        .is_none()
        .then(|| Guesser::new(position, Reach::SURVEY))?;
    let unproven = Columns::new(position).bounds();
    while guesser.advance(&unproven).is_unfinished() {}
    Some(guesser.guess(&unproven))
}
