//! Notes which saved game a link was opened as, so that opening it again saves nothing twice.

use super::Storage;
use super::keys::{Key, checksum};
use crate::notation::write_link;
use crate::page::record::Record;

impl Storage {
    /// `record` is new, and made from a link. Returns the copy saved from it before, if that is unchanged.
    pub fn receive_position(&self, record: Record) -> Record {
        if !record.is_saved() {
            return record;
        }
        let key = Key::Received(checksum(&write_link(record.game())));
        // A link's players are given new ids each time, so only their names can be compared.
        let shown = |record: &Record| {
            let movers = record.played().movers.iter();
            let seats = record.players().seated.clone();
            let movers = Vec::from_iter(movers.map(|mover| (mover.role, mover.name.clone())));
            let seats = seats.map(|seat| (seat.name, seat.level));
            (record.game().clone(), record.forfeit, movers, seats)
        };
        let is_unchanged =
            |before: &Record| shown(before) == shown(&record) && !before.is_deleted();
        let before = self.text(key).and_then(|id| self.game(&id));
        if let Some(before) = before.filter(is_unchanged) {
            let place = record.place;
            return Record { place, ..before };
        }
        // Without the note, opening the position again saves it twice.
        self.shared.set(&key.name(), &record.id).ok();
        record
    }
}
