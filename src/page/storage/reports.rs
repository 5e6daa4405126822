//! What a student has pasted into Check my output. It lasts as long as the tab.

use super::format::to_json;
use super::keys::StorageKey;
use super::{Storage, parse_or_default};
use crate::notation::{read_link, write_link};
use crate::rules::Game;
use serde::{Deserialize, Serialize};

/// The tab's board shares this store, and must always find room.
const MAX_REPORTS_BYTES: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reports {
    first: String,
    /// For each level below the first, the link to its position and its report.
    deeper: Vec<(String, String)>,
}

impl Reports {
    /// The report of the deepest level.
    pub fn text(&self) -> &str {
        self.deeper.last().map_or(&self.first, |(_, text)| text)
    }

    /// The position of that level, unless it is the first.
    pub fn game(&self) -> Option<Game> {
        read_link(&self.deeper.last()?.0).ok()
    }

    pub fn with_text(mut self, text: String) -> Self {
        *self
            .deeper
            .last_mut()
            .map_or(&mut self.first, |(_, text)| text) = text;
        self
    }

    pub fn down_to(mut self, game: &Game) -> Self {
        self.deeper.push((write_link(game), String::new()));
        self
    }

    /// How many levels lie below the first.
    pub const fn depth(&self) -> usize {
        self.deeper.len()
    }

    pub fn up_to(mut self, depth: usize) -> Self {
        self.deeper.truncate(depth);
        self
    }
}

impl Storage {
    pub fn reports(&self) -> Reports {
        parse_or_default(
            self.tab_store
                .get(&StorageKey::PastedReports.name())
                .ok()
                .flatten()
                .as_deref(),
        )
    }

    pub fn remember_reports(&self, reports: &Reports) {
        let (key, text) = (StorageKey::PastedReports.name(), to_json(reports));
        // An older report must not come back in place of one that is too long to keep.
        if text.len() > MAX_REPORTS_BYTES || self.tab_store.set(&key, &text).is_err() {
            self.tab_store.remove(&key);
        }
    }
}
