//! What people have written about a game: its title, and a note and a mark for any position.

use super::{AuthorId, GameRecord, MergeableText, Millis, Timestamped};
use crate::notation::pgn::{Annotation, Annotations, MoveMark};
use crate::printable::{sanitise_line, sanitise_note};
use std::collections::BTreeMap;

/// What stands between two titles, or two notes, that were written without sight of each other.
const TITLE_SEPARATOR: &str = " / ";
const NOTE_SEPARATOR: &str = "\n\n";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameNotes {
    pub title: MergeableText,
    /// The notes by the moves that lead to their positions. Those in a deleted variation are kept,
    /// so that restoring the variation restores them.
    pub by_position: BTreeMap<Vec<usize>, PositionNote>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionNote {
    pub text: MergeableText,
    pub mark: Timestamped<Option<MoveMark>>,
}

impl PositionNote {
    fn to_annotation(&self) -> Annotation {
        Annotation {
            note: self.text.join(NOTE_SEPARATOR),
            mark: self.mark.value,
        }
    }
}

impl GameNotes {
    /// Returns the time of the latest change, or 0 if there is none.
    pub fn changed_at(&self) -> Millis {
        let notes = self.by_position.values();
        let times = notes.flat_map(|note| [note.text.edited_at(), note.mark.at]);
        times.fold(self.title.edited_at(), Millis::max)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.title.merge(&other.title);
        for (moves, theirs) in &other.by_position {
            let own = self.entry(moves);
            own.text.merge(&theirs.text);
            own.mark = own.mark.max(theirs.mark);
        }
    }

    fn entry(&mut self, moves: &[usize]) -> &mut PositionNote {
        self.by_position.entry(moves.to_vec()).or_default()
    }
}

impl GameRecord {
    /// Returns the title as it was typed, with any spaces round it. It is empty if there is none.
    pub fn title(&self) -> String {
        self.notes.title.join(TITLE_SEPARATOR)
    }

    /// Returns the mark of the position on the board, and its note as it was typed.
    pub fn annotation_at_cursor(&self) -> Annotation {
        let note = self.notes.by_position.get(self.cursor.moves());
        note.map(PositionNote::to_annotation).unwrap_or_default()
    }

    /// Returns the notes and marks outside deleted variations, without spaces round the notes.
    pub fn annotations(&self) -> Annotations {
        let mut annotations = Annotations::new();
        for (moves, note) in &self.notes.by_position {
            let mut annotation = note.to_annotation();
            annotation.note = annotation.note.trim().to_owned();
            if !annotation.is_empty() && self.tree.contains_visible(moves) {
                annotations.insert(moves.clone(), annotation);
            }
        }
        annotations
    }

    pub fn set_title(&mut self, title: &str, author: AuthorId, now: Millis) {
        let title = sanitise_line(title);
        if title != self.title() {
            let at = self.count_change_to_notes(now);
            self.notes.title.replace(&title, author, at);
        }
    }

    /// Replaces the note of the position after `moves`, if the game has that position.
    pub fn set_note(&mut self, moves: &[usize], text: &str, author: AuthorId, now: Millis) {
        if self.tree.contains_even_if_deleted(moves) {
            let at = self.count_change_to_notes(now);
            let note = self.notes.entry(moves);
            note.text.replace(&sanitise_note(text), author, at);
        }
    }

    /// Sets or removes the mark on the last of `moves`, if the game has that move.
    pub fn set_mark(&mut self, moves: &[usize], mark: Option<MoveMark>, now: Millis) {
        if !moves.is_empty() && self.tree.contains_even_if_deleted(moves) {
            let at = self.count_change_to_notes(now);
            self.notes.entry(moves).mark = Timestamped { at, value: mark };
        }
    }

    /// Adds a title and annotations from a link, a file or a review, and returns whether any was
    /// new. They replace nothing: a different text stands beside the one that the game has, and a
    /// mark that was already chosen stays. The game must already have their variations.
    pub fn add_notes(&mut self, title: &str, annotations: &Annotations, now: Millis) -> bool {
        let at = now.max(self.updated_at + 1);
        let title = sanitise_line(title);
        let mut has_changed = self.notes.title.add(title.trim(), TITLE_SEPARATOR, at);
        for (moves, Annotation { note, mark }) in annotations {
            if !self.tree.contains_even_if_deleted(moves) {
                continue;
            }
            let (own, note) = (self.notes.entry(moves), sanitise_note(note));
            has_changed |= own.text.add(note.trim(), NOTE_SEPARATOR, at);
            if own.mark.at == 0 && mark.is_some() && !moves.is_empty() {
                own.mark = Timestamped { at, value: *mark };
                has_changed = true;
            }
        }
        (self.notes.by_position).retain(|_, note| *note != PositionNote::default());
        if has_changed {
            self.count_change_to_notes(now);
        }
        has_changed
    }

    /// Makes the game belong in Saved games, and returns a time for the change.
    fn count_change_to_notes(&mut self, now: Millis) -> Millis {
        self.mark_saved();
        self.bump_revision(now)
    }
}
