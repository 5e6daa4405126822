//! Whole games in PGN: their tags, result, variations and notes. `docs/pgn.md` describes the format.

mod annotation;
mod game;

pub use annotation::{Annotation, Annotations, MoveMark};
pub use game::PgnGame;
