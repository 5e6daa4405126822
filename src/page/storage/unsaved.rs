//! While the shared store refuses writes, keeps the unsaved data in the tab's store, so that a
//! reload does not lose it.

use super::keys::StorageKey;
use super::{Storage, format};
use crate::page::record::MatchResults;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// At most this many unsaved games, the most recently changed, are kept for a reload. A full store
/// may refuse thousands of games during a migration, but those are still safe under their old keys.
const MAX_UNSAVED_GAMES: usize = 100;

#[derive(Serialize, Deserialize)]
struct UnsavedData {
    /// The JSON text of each unsaved game.
    games: Vec<String>,
    matches: BTreeMap<String, MatchResults>,
    /// Every other unsaved value, as its full key and its text.
    facts: Vec<(String, String)>,
}

impl Storage {
    pub(super) fn save_unsaved_for_reload(&self) {
        let key = StorageKey::UnsavedData.full_key();
        if self.last_error.is_none() {
            return self.tab_store.remove(&key);
        }
        let mut games = Vec::from_iter(self.unsaved_games.values());
        games.sort_by_key(|game| std::cmp::Reverse(game.updated_at));
        games.truncate(MAX_UNSAVED_GAMES);
        let with_results =
            |id: &String| Some((id.clone(), self.own_match_results.get(id)?.clone()));
        let unsaved = UnsavedData {
            games: games.iter().copied().map(format::write_game).collect(),
            matches: games
                .iter()
                .filter_map(|game| with_results(&game.match_id))
                .collect(),
            facts: self.unsaved_items.clone(),
        };
        self.tab_store.set(&key, &format::to_json(&unsaved)).ok();
    }

    pub(super) fn restore_unsaved(&mut self) {
        let text = self.get_tab_text(StorageKey::UnsavedData);
        let Some(unsaved) = text.and_then(|text| serde_json::from_str::<UnsavedData>(&text).ok())
        else {
            return;
        };
        self.unsaved_items = unsaved.facts;
        for (id, results) in &unsaved.matches {
            self.add_to_match(id, results);
        }
        for mut record in unsaved
            .games
            .iter()
            .filter_map(|text| format::read_game(text))
        {
            self.save_game_without_flush(&mut record);
        }
        self.flush();
        self.save_unsaved_for_reload();
    }
}
