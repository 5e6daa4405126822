//! Tests of the game screen, driven by the messages that a user's clicks would send.

mod analysis;
mod analysis_summary;
mod check;
mod computer;
mod hints;
mod players;
mod playing;
mod review;
mod variations;
