//! Moves the games that version 2 stored to their keys of version 3.
//!
//! The games are moved, not copied, since a nearly full store has no room for two of each. An open
//! tab of the old release may keep storing games, so the migration can run any number of times.

use super::import::SplitIndex;
use super::keys::StorageKey;
use super::{Storage, format};
use crate::live::{RoomAction, RoomRequest};
use crate::page::record::GameRecord;
use std::collections::BTreeSet;

impl Storage {
    /// Whether start-up must look for games of version 2. A tab of version 2 writes its board with
    /// every move, so no such game can be left if only a board of version 3 is stored.
    pub fn may_have_version_2_games(&self) -> bool {
        self.get_text(StorageKey::Version2Board).is_some()
            || self.get_text(StorageKey::Board).is_none()
    }

    /// Moves every game of version 2 to its new key. If the store refuses a game, the game stays
    /// under its old key, and this tab holds it in memory meanwhile.
    pub fn migrate_version_2_games(&mut self) {
        let mut splits = SplitIndex::default();
        for (id, text) in self.version_2_games() {
            let is_moved = match format::read_game(&text) {
                Some(record) => {
                    let (mut record, _) = self.assign_storage_id(record, &mut splits);
                    record = self.merged_with_stored(record);
                    // Restore a deleted game if a tab of the old release has moved in it since the
                    // deletion.
                    if record.main_line().changed_at > record.deleted.at {
                        record.set_deleted(false, record.main_line().changed_at);
                    }
                    self.save_game_without_flush(&mut record);
                    self.unsaved_game(&record.id).is_none()
                }
                // Unreadable text is moved too, so that it is still counted and exported as a game
                // that cannot be read.
                None => self.keep_unreadable_game(&id, &text).is_ok(),
            };
            if is_moved {
                self.shared_store
                    .remove(&StorageKey::Version2Game(&id).full_key());
            }
        }
        self.flush_if_unsaved();
    }

    /// Removes the version 2 copies of the `erased` games. Such a copy remains if the store had no
    /// room to move it.
    pub(super) fn erase_version_2_copies(&self, erased: &[GameRecord]) {
        let erased = BTreeSet::from_iter(erased.iter().map(|record| &record.id));
        for (id, text) in self.version_2_games() {
            if format::read_game(&text).is_some_and(|record| erased.contains(&record.id)) {
                self.shared_store
                    .remove(&StorageKey::Version2Game(&id).full_key());
            }
        }
    }

    /// Removes the board of version 2, and migrates its unsent move. Call this after the board has
    /// been loaded. After a storage error the old board stays, so that the next start-up looks for
    /// old games again.
    pub fn finish_version_2_migration(&mut self) {
        if self.last_error.is_none() && self.get_text(StorageKey::Version2Board).is_some() {
            self.shared_store
                .remove(&StorageKey::Version2Board.full_key());
        }
        self.migrate_unsent_move();
    }

    /// Returns the old id and the text of each game that is still stored in version 2.
    fn version_2_games(&self) -> Vec<(String, String)> {
        let ids = self.stored_ids(|key| match key {
            StorageKey::Version2Game(id) => Some(id),
            _ => None,
        });
        let with_text = |id: String| {
            self.get_text(StorageKey::Version2Game(&id))
                .map(|text| (id, text))
        };
        ids.into_iter().filter_map(with_text).collect()
    }

    /// Migrates the unsent move that version 2 kept in the tab's store, as the bytes of the request
    /// with one character for each byte.
    fn migrate_unsent_move(&mut self) -> Option<()> {
        let text = self.get_tab_text(StorageKey::Version2UnsentMove)?;
        self.tab_store
            .remove(&StorageKey::Version2UnsentMove.full_key());
        let bytes = Vec::from_iter(text.chars().map(|byte| byte as u8));
        // The first byte is the protocol's version. The encoding of a move after that byte has not
        // changed.
        let RoomRequest {
            room_id, action, ..
        } = postcard::from_bytes(bytes.get(1..)?).ok()?;
        matches!(action, RoomAction::Move { .. }).then(|| self.set_unsent_action(&room_id, &action))
    }
}
