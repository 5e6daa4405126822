//! The screens. Each owns its state, its messages, its view and its tests, and knows no other.

pub mod editor;
pub mod game;
pub mod learn;
pub mod live;
pub mod saved;
pub mod tree;
