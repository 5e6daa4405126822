//! The rules of the game: board sizes, positions, moves and outcomes.
//!
//! ```
//! use connect_four::rules::{Game, Outcome, Player, Rules};
//!
//! let mut game = Game::new(Rules::STANDARD);
//! for column in [3, 0, 3, 0, 3, 0, 3] {
//!     game.play(column)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Player::Red)));
//! # Ok::<(), connect_four::rules::MoveError>(())
//! ```

mod bits;
pub(crate) mod checkers;
mod game;
mod geometry;
mod player;
mod position;
mod size;
mod split_bitboard;

pub(crate) use bits::Bits;
pub(crate) use checkers::Checkers;
pub use game::Game;
pub(crate) use geometry::Geometry;
pub use player::{Outcome, Player};
pub use position::{Cell, MoveError, Position};
pub use size::{Rules, RulesError};
