//! The players of a match or a tournament.

use crate::computer::{Level, choose_move};
use crate::rules::Game;
use crate::solve::Solver;
use std::time::Duration;

/// One running copy of a player. It plays one game after another.
pub trait Contestant: Send {
    /// Called before each game.
    fn begin_game(&mut self) {}

    /// Returns an open column, or forfeits the game. `seed` fixes any random choice.
    fn choose_column(&mut self, game: &Game, seed: u64) -> Result<usize, Forfeit>;
}

/// Why a contestant gave up a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeit {
    pub cause: String,
    /// Whether the contestant ran out of time. Otherwise it broke a rule.
    pub is_timeout: bool,
}

impl Forfeit {
    pub const fn broken_rule(cause: String) -> Self {
        Self {
            cause,
            is_timeout: false,
        }
    }

    pub const fn timeout(cause: String) -> Self {
        Self {
            cause,
            is_timeout: true,
        }
    }
}

pub struct Computer {
    level: Level,
    time_limit: Duration,
    solver: Solver,
}

impl Computer {
    /// `time_limit` applies to each of the Perfect level's searches.
    pub fn new(level: Level, time_limit: Duration) -> Self {
        Self {
            level,
            time_limit,
            solver: Solver::with_book(),
        }
    }
}

impl Contestant for Computer {
    fn choose_column(&mut self, game: &Game, seed: u64) -> Result<usize, Forfeit> {
        let choice = choose_move(
            game.position(),
            self.level,
            seed,
            &mut self.solver,
            self.time_limit,
        );
        Ok(choice.expect("the game is not over").column)
    }
}
