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

fn read_text(store: &dyn KeyValueStore, key: &str) -> Option<String> {
    store.get(key).ok().flatten()
}

impl Storage {
    /// Stores whatever is new in version 1's shared document, and in the tab's own document.
    /// Returns the game that version 1 would have opened, and whether any of the shared document
    /// is damaged.
    pub fn migrate_version_1(&mut self, now: Millis) -> (Option<GameRecord>, bool) {
        let has_tab_board = [StorageKey::Board, StorageKey::Version2Board]
            .into_iter()
            .any(|key| self.get_tab_text(key).is_some());
        if has_tab_board {
            // A later version has been used in this tab, so no game of version 1 is opened.
            let (_, is_damaged) = self.migrate_shared_document(now);
            return (None, is_damaged);
        }
        let tab_game = self.migrate_tab_document(now);
        let (latest_shared_game, is_damaged) = self.migrate_shared_document(now);
        (tab_game.or(latest_shared_game), is_damaged)
    }

    /// Migrates and returns the latest game of the tab's own document.
    fn migrate_tab_document(&mut self, now: Millis) -> Option<GameRecord> {
        let text = read_text(&*self.tab_store, VERSION_1_KEY)?;
        let document = version_1::read_document(&text)?;
        let record = version_1::read_game(document.games.first()?, now)?;
        Some(self.migrate_version_1_game(record))
    }

    /// Migrates the shared document, unless it is unchanged since the last migration. Returns its
    /// latest readable game, and whether any of it is damaged.
    fn migrate_shared_document(&mut self, now: Millis) -> (Option<GameRecord>, bool) {
        let text = read_text(&*self.shared_store, VERSION_1_KEY).unwrap_or_default();
        let mark = MigrationMark {
            checksum: checksum(&text),
        };
        let stored_mark = self.get_text(StorageKey::MigrationMark);
        let stored_mark = stored_mark.and_then(|text| serde_json::from_str(&text).ok());
        if text.is_empty() || stored_mark.as_ref() == Some(&mark) {
            return (None, false);
        }

        let document = version_1::read_document(&text);
        let is_readable = document.is_some();
        let mut is_damaged = !is_readable && text.starts_with(version_1::DOCUMENT_START);
        let (games, mut settings) = document
            .map(|document| (document.games, Vec::from_iter(document.settings)))
            .unwrap_or_default();
        let mut latest_game = None;
        // Version 1 stored no times. Dating each game 1 ms earlier than the game before it in the
        // list keeps the games in order.
        for (json, age_ms) in games.iter().zip(1..) {
            let Some(record) = version_1::read_game(json, now.saturating_sub(age_ms)) else {
                is_damaged = true;
                continue;
            };
            let stored = self.migrate_version_1_game(record);
            latest_game = latest_game.or(Some(stored));
        }
        settings.retain(|(name, _)| self.get_text(StorageKey::Setting(name)).is_none());
        self.save_settings(&settings);
        if self.last_error.is_none() && (is_readable || is_damaged) {
            // If the mark cannot be stored, the next visit migrates again and finds nothing new.
            self.shared_store
                .set(&StorageKey::MigrationMark.full_key(), &to_json(&mark))
                .ok();
        }
        (latest_game, is_damaged)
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
