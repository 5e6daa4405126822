//! The game's screen, driven as a person would.

mod analysis;
mod analysis_words;
mod check;
mod computer;
mod hints;
mod history;
mod playing;
mod review;
mod variations;
