//! The screens. Each owns its state, its messages, its view and its tests, and knows no other.

pub mod editor;
pub mod friend;
pub mod game;
pub mod learn;
pub mod saved;
pub mod tree;
