//! Finds puzzles in games between the computer's levels. `docs/puzzles.md` defines the themes and
//! the ratings. It also deals plain positions.

mod generator;
mod only_move;
mod positions;
mod rating;
mod theme;

pub use generator::{Generator, PATIENCE, game_between};
pub use positions::Positions;
pub use rating::difficulty;

use crate::explain::Idea;
use crate::rules::Game;

/// A position with only one move that wins or, where none wins, only one that draws.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub game: Game,
    /// That move, and then best moves for both sides to the end of the game.
    pub solution: Vec<usize>,
    pub theme: Idea,
    /// Whether the move stops the idea, where others carry it out.
    pub is_defence: bool,
    /// On the Elo scale, from which levels find its moves.
    pub rating: u32,
}
