//! The computer's levels.

mod glance;
mod guesser;
mod lean;
mod level;
mod lookahead;
mod thinker;

pub(crate) use guesser::{Guesser, Reach};
#[doc(hidden)]
pub use lean::Guess;
pub use lean::Lean;
pub use level::{Level, ParseLevelError};
pub use thinker::Choice;
#[cfg(feature = "cli")]
pub(crate) use thinker::PROOF_TIME;
#[doc(hidden)]
pub use thinker::Thinker;

use crate::rules::{Bits, Geometry, Position};
use crate::solve::Node;
use level::Style;

/// The move of `level`, or `None` if the game is over. `seed` fixes its random choices. Only
/// Perfect uses `solver`, for about `time` at most.
#[cfg(not(target_family = "wasm"))]
pub fn choose_move(
    position: &Position,
    level: Level,
    seed: u64,
    solver: &mut crate::solve::Solver,
    time: std::time::Duration,
) -> Option<Choice> {
    Some(
        Thinker::new(position, level, seed)?
            .within(time)
            .finish(solver, &crate::clock::stopwatch()),
    )
}

/// The guess that Analyze shows for `position`, if nothing is proven of it; `None` if the game is over.
#[doc(hidden)]
pub fn survey(position: &Position) -> Option<Guess> {
    let mut guesser = position
        .outcome()
        .is_none()
        .then(|| Guesser::new(position, Reach::SURVEY))?;
    let unproven = crate::solve::Columns::new(position).bounds();
    while guesser.advance(&unproven).is_unfinished() {}
    Some(guesser.guess(&unproven))
}

/// The move of a level that does not search. `None` for any other, or if the game is over.
#[doc(hidden)]
pub fn quick_move(position: &Position, level: Level, seed: u64) -> Option<usize> {
    match level.style() {
        Style::Glance(eye) => glance::choose(position, &eye, seed),
        _ => None,
    }
}

/// The columns that win at once; failing that, those that block a win; failing that, all.
fn sensible_columns(position: &Position) -> Vec<usize> {
    let geometry = Geometry::<u128>::new(position.rules());
    let node = Node::new(&geometry, position);
    let playable = geometry.playable(node.filled);
    let choices = [node.own_threats & playable, node.other_threats & playable];
    let cells = choices
        .into_iter()
        .find(|cells| cells.any())
        .unwrap_or(playable);
    let open = position.open_columns();
    open.filter(|&column| (cells & geometry.column(column)).any())
        .collect()
}

/// One of `columns`, evenly. It draws a `u32`, so that a seed plays alike on every machine.
fn choose(columns: &[usize], rng: &mut fastrand::Rng) -> Option<usize> {
    (!columns.is_empty()).then(|| columns[rng.u32(..columns.len() as u32) as usize])
}
