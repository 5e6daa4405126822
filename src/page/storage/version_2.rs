//! Moves the games that version 2 stored to their keys of version 3.
//!
//! They are moved, not copied, since a nearly full store has no room for two of each. A tab of the
//! old release may go on writing them, so this can run any number of times.

use super::import::SplitIndex;
use super::keys::{StorageKey, checksum};
use super::{Storage, format};
use crate::live::{Deed, Request};
use crate::page::record::Record;
use std::collections::BTreeSet;

impl Storage {
    /// Whether start-up must look for old games. A tab of version 2 writes its board with every move.
    pub fn may_have_version_2(&self) -> bool {
        self.get_text(StorageKey::Version2Board).is_some()
            || self.get_text(StorageKey::Board).is_none()
    }

    /// A game that the store refuses stays where it is, and is held in this tab meanwhile.
    pub fn move_version_2(&mut self) {
        let mut splits = SplitIndex::default();
        for (id, text) in self.version_2_games() {
            let is_moved = match format::read_game(&text) {
                Some(record) => {
                    let (mut record, _) = self.assign_storage_id(record, &mut splits);
                    record = self.latest(record);
                    // It was deleted here, but the old tab has since played on in it.
                    if record.played().at > record.deleted.at {
                        record.set_deleted(false, record.played().at);
                    }
                    self.save_game_without_flush(&mut record);
                    self.unsaved_game(&record.id).is_none()
                }
                // It is still counted, and exported, as a game that cannot be read.
                None => (self.shared_store.set(
                    &StorageKey::Game(&format!("{id}.{}", checksum(&text))).name(),
                    &text,
                ))
                .is_ok(),
            };
            if is_moved {
                self.shared_store
                    .remove(&StorageKey::Version2Game(&id).name());
            }
        }
        self.flush_if_unsaved();
    }

    /// Removes the old copies of `erased` games, which found no room to move to.
    pub(super) fn erase_version_2_copies(&self, erased: &[Record]) {
        let erased = BTreeSet::from_iter(erased.iter().map(|record| &record.id));
        for (id, text) in self.version_2_games() {
            if format::read_game(&text).is_some_and(|record| erased.contains(&record.id)) {
                self.shared_store
                    .remove(&StorageKey::Version2Game(&id).name());
            }
        }
    }

    /// Call it once the old board has been read. While any game is left, so is the sign of it.
    pub fn finish_version_2(&mut self) {
        if self.last_error.is_none() && self.get_text(StorageKey::Version2Board).is_some() {
            self.shared_store.remove(&StorageKey::Version2Board.name());
        }
        self.migrate_unsent_move();
    }

    /// Each one's old id, and its text.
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

    /// Version 2 kept it for one tab, as the bytes of its message with a character for each.
    fn migrate_unsent_move(&mut self) -> Option<()> {
        let text = self
            .tab_store
            .get(&StorageKey::Version2Unsent.name())
            .ok()??;
        self.tab_store.remove(&StorageKey::Version2Unsent.name());
        let bytes = Vec::from_iter(text.chars().map(|byte| byte as u8));
        // After the version byte, a move is encoded as it was then.
        let Request { room, deed, .. } = postcard::from_bytes(bytes.get(1..)?).ok()?;
        matches!(deed, Deed::Move { .. }).then(|| self.set_unsent(&room, &deed))
    }
}
