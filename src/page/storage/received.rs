//! Notes which saved game a link was opened as, so that opening it again saves nothing twice.

use super::Storage;
use super::keys::{StorageKey, checksum};
use crate::notation::write_link;
use crate::page::record::Record;

impl Storage {
    /// `record` is new, and made from a link. Returns the copy saved from it before, if that is unchanged.
    pub fn receive_position(&self, record: Record) -> Record {
        if !record.is_saved() {
            return record;
        }
        let key = StorageKey::OpenedLink(checksum(&write_link(record.game())));
        // A link's players are given new ids each time, so only their names can be compared.
        let visible_content = |record: &Record| {
            let movers = record.played().movers.iter();
            let seats = record.players().seated.clone();
            let movers = Vec::from_iter(movers.map(|mover| (mover.role, mover.name.clone())));
            let seats = seats.map(|seat| (seat.name, seat.level));
            (record.game().clone(), record.forfeit, movers, seats)
        };
        let is_unchanged = |earlier_copy: &Record| {
            visible_content(earlier_copy) == visible_content(&record) && !earlier_copy.is_deleted()
        };
        let earlier_copy = self.get_text(key).and_then(|id| self.game(&id));
        if let Some(earlier_copy) = earlier_copy.filter(is_unchanged) {
            let place = record.place;
            return Record {
                place,
                ..earlier_copy
            };
        }
        // Without the note, opening the position again saves it twice.
        self.shared_store.set(&key.name(), &record.id).ok();
        record
    }
}
