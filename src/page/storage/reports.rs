//! Stores the program output that a student has pasted into the "Check my output" dialog, for as
//! long as the tab lasts.

use super::format::to_json;
use super::keys::StorageKey;
use super::{Storage, parse_or_default};
use crate::notation::{read_link, write_link};
use crate::rules::Game;
use serde::{Deserialize, Serialize};

/// Longer reports are not stored, because the tab's store must always have room for the board.
const MAX_REPORTS_BYTES: usize = 200_000;

/// The output that a student has pasted for the first position, and for each later position that
/// the student has opened to track down a mistake. Each position is one level of the search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PastedReports {
    /// The pasted output for the first position.
    first: String,
    /// For each level below the first, the link to that level's position and the output that was
    /// pasted for it.
    deeper: Vec<(String, String)>,
}

impl PastedReports {
    /// Returns the output that was pasted at the deepest level.
    pub fn deepest_text(&self) -> &str {
        self.deeper.last().map_or(&self.first, |(_, text)| text)
    }

    /// Returns the position of the deepest level, or `None` if there is only the first level.
    pub fn deepest_game(&self) -> Option<Game> {
        read_link(&self.deeper.last()?.0).ok()
    }

    pub fn with_deepest_text(mut self, text: String) -> Self {
        *self
            .deeper
            .last_mut()
            .map_or(&mut self.first, |(_, text)| text) = text;
        self
    }

    pub fn with_deeper_level(mut self, game: &Game) -> Self {
        self.deeper.push((write_link(game), String::new()));
        self
    }

    /// Returns how many levels there are below the first.
    pub const fn depth(&self) -> usize {
        self.deeper.len()
    }

    pub fn truncated_to(mut self, depth: usize) -> Self {
        self.deeper.truncate(depth);
        self
    }
}

impl Storage {
    pub fn pasted_reports(&self) -> PastedReports {
        parse_or_default(self.get_tab_text(StorageKey::PastedReports).as_deref())
    }

    pub fn save_pasted_reports(&self, reports: &PastedReports) {
        let (key, text) = (StorageKey::PastedReports.full_key(), to_json(reports));
        // If the new reports cannot be stored, remove the old ones, so that a reload does not bring
        // back outdated text.
        if text.len() > MAX_REPORTS_BYTES || self.tab_store.set(&key, &text).is_err() {
            self.tab_store.remove(&key);
        }
    }
}
