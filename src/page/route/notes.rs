//! The value of `notes=`, which holds a game's title, notes and marks.
//!
//! The value is JSON in URL-safe Base64. Percent-encoding would take up to nine characters for one
//! letter, and would not show that a chat program had cut the link short.

use crate::notation::pgn::{Annotation, Annotations, MoveMark};
use crate::notation::{read_columns, write_columns};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedNotes {
    pub title: String,
    pub annotations: Annotations,
}

/// The JSON inside the value. The keys of its maps are moves, such as `4453`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct NotesJson {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<String, MoveMark>,
}

impl LinkedNotes {
    /// Returns the parameter's value, which is empty if there is nothing to send.
    pub(super) fn encode(&self) -> String {
        if *self == Self::default() {
            return String::new();
        }
        let mut json = NotesJson {
            title: self.title.clone(),
            ..NotesJson::default()
        };
        for (moves, Annotation { note, mark }) in &self.annotations {
            if !note.is_empty() {
                json.notes.insert(write_columns(moves), note.clone());
            }
            if let Some(mark) = *mark {
                json.marks.insert(write_columns(moves), mark);
            }
        }
        URL_SAFE_NO_PAD.encode(serde_json::to_string(&json).expect("every key is a string"))
    }

    /// Returns `None` if the value is damaged.
    pub(super) fn decode(value: &str) -> Option<Self> {
        let json = String::from_utf8(URL_SAFE_NO_PAD.decode(value).ok()?).ok()?;
        let json: NotesJson = serde_json::from_str(&json).ok()?;
        let mut annotations = Annotations::new();
        for (moves, note) in json.notes {
            annotations.entry(read_columns(&moves)?).or_default().note = note;
        }
        for (moves, mark) in json.marks {
            annotations.entry(read_columns(&moves)?).or_default().mark = Some(mark);
        }
        let title = json.title;
        Some(Self { title, annotations })
    }
}
