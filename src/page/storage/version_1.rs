//! Copies the games and settings of version 1 to the current keys, at start-up.

use super::format::{to_json, version_1};
use super::keys::{StorageKey, VERSION_1_KEY, checksum};
use super::{KeyValueStore, Storage};
use crate::page::record::{GameRecord, Millis};
use serde::{Deserialize, Serialize};

/// Identifies the document of version 1 that was last migrated.
#[derive(PartialEq, Serialize, Deserialize)]
struct MigrationMark {
    checksum: u32,
}

impl Storage {
    /// Stores whatever is new in version 1's shared document, and in the tab's own document.
    /// Returns the game that version 1 would have opened, and whether any of the shared document
    /// is damaged.
    pub fn migrate_version_1(&mut self, now: Millis) -> (Option<GameRecord>, bool) {
        let read = |store: &dyn KeyValueStore, key: &str| store.get(key).ok().flatten();
        let has_tab_board = [StorageKey::Board, StorageKey::Version2Board]
            .iter()
            .any(|key| read(&*self.tab_store, &key.full_key()).is_some());
        let tab_text = read(&*self.tab_store, VERSION_1_KEY).filter(|_| !has_tab_board);
        let tab_document = tab_text.and_then(|text| version_1::read_document(&text));
        let mut game_to_open = tab_document
            .and_then(|document| version_1::read_game(document.games.first()?, now))
            .map(|record| self.migrate_version_1_game(record));

        let text = read(&*self.shared_store, VERSION_1_KEY).unwrap_or_default();
        let mark = MigrationMark {
            checksum: checksum(&text),
        };
        let stored_mark = self.get_text(StorageKey::MigrationMark);
        let stored_mark = stored_mark.and_then(|text| serde_json::from_str(&text).ok());
        if text.is_empty() || stored_mark.as_ref() == Some(&mark) {
            return (game_to_open, false);
        }

        let document = version_1::read_document(&text);
        let is_readable = document.is_some();
        let mut is_damaged = !is_readable && text.starts_with(version_1::DOCUMENT_START);
        let (games, mut settings) = document
            .map(|document| (document.games, Vec::from_iter(document.settings)))
            .unwrap_or_default();
        // Version 1 stored no times. Dating each game 1 ms earlier than the game before it in the
        // list keeps the games in order.
        for (json, age_ms) in games.iter().zip(1..) {
            let record = version_1::read_game(json, now.saturating_sub(age_ms));
            is_damaged |= record.is_none();
            let record = record.map(|record| self.migrate_version_1_game(record));
            game_to_open = game_to_open.or(record);
        }
        settings.retain(|(name, _)| self.get_text(StorageKey::Setting(name)).is_none());
        self.save_settings(&settings);
        if self.last_error.is_none() && (is_readable || is_damaged) {
            // If the mark cannot be stored, the next visit migrates again and finds nothing new.
            self.shared_store
                .set(&StorageKey::MigrationMark.full_key(), &to_json(&mark))
                .ok();
        }
        (game_to_open.filter(|_| !has_tab_board), is_damaged)
    }

    /// Stores `record`, unless it has been migrated before, and returns the stored game. Different
    /// games of version 1 may share an id, so each gets a suffix: `-1`, `-2` and so on.
    fn migrate_version_1_game(&mut self, mut record: GameRecord) -> GameRecord {
        let id = record.id.clone();
        let moves_checksum = |record: &GameRecord| Some(record.version_1_source?[1]);
        for suffix in 1.. {
            record.id = format!("{id}-{suffix}");
            (record.origin_id, record.match_id) = (record.id.clone(), record.id.clone());
            match self.game(&record.id) {
                Some(stored) if moves_checksum(&stored) == moves_checksum(&record) => {
                    return stored;
                }
                Some(_) => {}
                None => break,
            }
        }
        if record.is_saved() {
            self.save_game(&mut record);
        }
        record
    }
}
