//! Remembers which saved game each link was opened as, so that opening a link again does not save a
//! duplicate.

use super::Storage;
use super::keys::{StorageKey, checksum};
use crate::notation::write_link;
use crate::page::record::GameRecord;

impl Storage {
    /// Takes a new `record` that was made from a link. Returns the game that was saved from the
    /// same link before, if that game is unchanged, and otherwise returns `record`.
    pub fn reuse_game_from_same_link(&self, record: GameRecord) -> GameRecord {
        if !record.is_saved() {
            return record;
        }
        let key = StorageKey::GameIdForLink(checksum(&write_link(record.game())));
        // A link's players get new ids each time that the link is opened, so the comparison leaves
        // ids out.
        let visible_content = |record: &GameRecord| {
            let movers = record.main_line().movers.iter();
            let seats = record.players().seated.clone();
            let movers = Vec::from_iter(movers.map(|mover| (mover.role, mover.name.clone())));
            let seats = seats.map(|seat| (seat.name, seat.level));
            (record.game().clone(), record.early_ending, movers, seats)
        };
        let is_unchanged = |earlier_copy: &GameRecord| {
            visible_content(earlier_copy) == visible_content(&record) && !earlier_copy.is_deleted()
        };
        let earlier_copy = self.get_text(key).and_then(|id| self.game(&id));
        if let Some(earlier_copy) = earlier_copy.filter(is_unchanged) {
            let cursor = record.cursor;
            return GameRecord {
                cursor,
                ..earlier_copy
            };
        }
        // If this write fails, opening the link again only saves a duplicate.
        self.shared_store.set(&key.full_key(), &record.id).ok();
        record
    }
}
