//! The page's screens. Each has its own state, messages, view and tests, and imports no other
//! screen.

pub mod editor;
pub mod friend;
pub mod game;
pub mod learn;
pub mod openings;
pub mod saved;
pub mod tree;
