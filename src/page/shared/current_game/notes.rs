//! Changes the current game's title, notes and marks.

use super::CurrentGame;
use crate::notation::pgn::{Annotations, MoveMark};
use crate::page::record::Millis;
use crate::page::shared::Environment;

impl CurrentGame {
    pub fn set_title(&mut self, title: &str, env: &Environment) {
        self.record.set_title(title, env.author_id(), env.now());
    }

    /// Replaces the note of the position after `moves`.
    pub fn set_note(&mut self, moves: &[usize], text: &str, env: &Environment) {
        (self.record).set_note(moves, text, env.author_id(), env.now());
    }

    /// Sets or removes the mark on the last of `moves`.
    pub fn set_mark(&mut self, moves: &[usize], mark: Option<MoveMark>, now: Millis) {
        self.record.set_mark(moves, mark, now);
    }

    /// Adds what a link or a review has written, and returns whether any of it was new.
    pub fn add_notes(&mut self, title: &str, annotations: &Annotations, now: Millis) -> bool {
        self.record.add_notes(title, annotations, now)
    }
}
