//! Finds puzzles in games between the computer's levels, and generates sets of distinct positions.
//! `docs/puzzles.md` defines the puzzles' themes and ratings.

mod generator;
mod only_move;
mod positions;
mod rating;
mod theme;

pub use generator::{MAX_GAMES_WITHOUT_PUZZLE, PuzzleGenerator, play_game_between};
pub use positions::RandomPositions;
pub use rating::difficulty;

use crate::explain::Tactic;
use crate::rules::Game;

/// A position in which exactly one move wins or, if no move wins, exactly one move draws.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub game: Game,
    /// The right move, followed by best moves for both sides to the end of the game.
    pub solution: Vec<usize>,
    pub theme: Tactic,
    /// True if the right move prevents the tactic in `theme`, and false if the move carries it out.
    pub is_defence: bool,
    /// The puzzle's difficulty on the Elo scale, estimated from which of the computer's levels
    /// solve it.
    pub rating: u32,
}
