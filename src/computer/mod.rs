//! The computer's moves, at twelve levels from random to perfect.
//!
//! ```
//! use connect_four::computer::{Level, choose_move};
//! use connect_four::rules::Game;
//! use connect_four::solve::Solver;
//! use std::time::Duration;
//!
//! // Red has three checkers in the leftmost column, so Black must block there.
//! let game: Game = "12121".parse()?;
//! let (seed, time) = (1, Duration::from_secs(1));
//! let choice = choose_move(game.position(), Level::Hard, seed, &mut Solver::default(), time);
//! assert_eq!(choice.map(|choice| choice.column), Some(0));
//! # Ok::<(), connect_four::notation::ReadError>(())
//! ```

pub(crate) mod chooser;
mod guesser;
mod heuristic;
pub(crate) mod lean;
mod level;
mod lookahead;
#[cfg(feature = "internals")]
pub(crate) mod survey;

pub use chooser::Choice;
#[cfg(feature = "cli")]
pub(crate) use chooser::DEFAULT_PERFECT_TIME_LIMIT;
pub(crate) use chooser::MoveChooser;
pub(crate) use guesser::{GuessBudget, Guesser};
pub(crate) use lean::Guess;
pub use lean::Lean;
pub use level::{Level, ParseLevelError};

use crate::rules::{Bits, Geometry, Position};
use crate::solve::SearchNode;
use level::LevelStrategy;

/// Returns the move that `level` plays, or `None` if the game is over. `seed` fixes the random
/// choices. Only Perfect uses `solver`, and it thinks for about `time` at most.
#[cfg(not(target_family = "wasm"))]
pub fn choose_move(
    position: &Position,
    level: Level,
    seed: u64,
    solver: &mut crate::solve::Solver,
    time: std::time::Duration,
) -> Option<Choice> {
    Some(
        MoveChooser::new(position, level, seed)?
            .with_time_limit(time)
            .run_to_end(solver, &crate::clock::stopwatch()),
    )
}

/// Returns the move of a level that does not search. Returns `None` for any other level, or if the
/// game is over.
#[cfg(any(feature = "app", test))]
pub(crate) fn move_without_search(position: &Position, level: Level, seed: u64) -> Option<usize> {
    match level.strategy() {
        LevelStrategy::Heuristic(skill) => heuristic::choose_column(position, &skill, seed),
        _ => None,
    }
}

/// Returns the columns that win at once. If there are none, returns those that block an immediate
/// win, and if there are none of those, every open column.
fn winning_blocking_or_all_columns(position: &Position) -> Vec<usize> {
    let geometry = Geometry::<u128>::new(position.rules());
    let node = SearchNode::new(&geometry, position);
    let playable = geometry.playable_cells(node.filled);
    let choices = [
        node.own_threats & playable,
        node.opponent_threats & playable,
    ];
    let cells = choices
        .into_iter()
        .find(|cells| cells.any())
        .unwrap_or(playable);
    let open = position.open_columns();
    open.filter(|&column| (cells & geometry.column_mask(column)).any())
        .collect()
}

/// Returns one of `columns`, each with the same chance. The random number is a `u32` and not a
/// `usize`, so that a seed gives the same move on every machine.
fn random_column(columns: &[usize], rng: &mut fastrand::Rng) -> Option<usize> {
    (!columns.is_empty()).then(|| columns[rng.u32(..columns.len() as u32) as usize])
}
