//! The fields of a stored game that hold its title, notes and marks.

use super::common::StoredMoves;
use super::is_default;
use crate::notation::pgn::MoveMark;
use crate::page::record::{GameNotes, MergeableText, Millis, PositionNote, Timestamped};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct NoteFields {
    #[serde(default, skip_serializing_if = "is_default")]
    title: MergeableText,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<StoredNote>,
}

#[derive(Serialize, Deserialize)]
struct StoredNote {
    moves: StoredMoves,
    #[serde(default, skip_serializing_if = "is_default")]
    text: MergeableText,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<MoveMark>,
    /// When the mark was last set or removed.
    #[serde(default, skip_serializing_if = "is_default")]
    mark_at: Millis,
}

impl From<&GameNotes> for NoteFields {
    fn from(notes: &GameNotes) -> Self {
        let to_stored = |(moves, note): (&Vec<usize>, &PositionNote)| StoredNote {
            moves: StoredMoves(moves.clone()),
            text: note.text.clone(),
            mark: note.mark.value,
            mark_at: note.mark.at,
        };
        Self {
            title: notes.title.clone(),
            notes: notes.by_position.iter().map(to_stored).collect(),
        }
    }
}

impl From<NoteFields> for GameNotes {
    fn from(fields: NoteFields) -> Self {
        let from_stored = |stored: StoredNote| {
            let (at, value, text) = (stored.mark_at, stored.mark, stored.text);
            let mark = Timestamped { at, value };
            (stored.moves.0, PositionNote { text, mark })
        };
        Self {
            title: fields.title,
            by_position: fields.notes.into_iter().map(from_stored).collect(),
        }
    }
}
