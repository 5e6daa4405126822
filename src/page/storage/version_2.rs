//! Moves the games that version 2 stored to their keys of version 3.
//!
//! They are moved, not copied, since a nearly full store has no room for two of each. A tab of the
//! old release may go on writing them, so this can run any number of times.

use super::import::Splits;
use super::keys::{Key, checksum};
use super::{Storage, format};
use crate::live::{Deed, Request};
use crate::page::record::Record;
use std::collections::BTreeSet;

impl Storage {
    /// Whether start-up must look for old games. A tab of version 2 writes its board with every move.
    pub fn may_have_version_2(&self) -> bool {
        self.text(Key::OldBoard).is_some() || self.text(Key::Board).is_none()
    }

    /// A game that the store refuses stays where it is, and is held in this tab meanwhile.
    pub fn move_version_2(&mut self) {
        let mut splits = Splits::default();
        for (id, text) in self.old_games() {
            let is_moved = match format::read_game(&text) {
                Some(record) => {
                    let (mut record, _) = self.place(record, &mut splits);
                    record = self.latest(record);
                    // It was deleted here, but the old tab has since played on in it.
                    if record.played().at > record.deleted.at {
                        record.set_deleted(false, record.played().at);
                    }
                    self.put_without_flush(&mut record);
                    self.unsaved(&record.id).is_none()
                }
                // It is still counted, and exported, as a game that cannot be read.
                None => (self.shared.set(
                    &Key::Game(&format!("{id}.{}", checksum(&text))).name(),
                    &text,
                ))
                .is_ok(),
            };
            if is_moved {
                self.shared.remove(&Key::OldGame(&id).name());
            }
        }
        self.flush_if_waiting();
    }

    /// Removes the old copies of `erased` games, which found no room to move to.
    pub(super) fn erase_version_2(&self, erased: &[Record]) {
        let erased = BTreeSet::from_iter(erased.iter().map(|record| &record.id));
        for (id, text) in self.old_games() {
            if format::read_game(&text).is_some_and(|record| erased.contains(&record.id)) {
                self.shared.remove(&Key::OldGame(&id).name());
            }
        }
    }

    /// Call it once the old board has been read. While any game is left, so is the sign of it.
    pub fn finish_version_2(&mut self) {
        if self.problem.is_none() && self.text(Key::OldBoard).is_some() {
            self.shared.remove(&Key::OldBoard.name());
        }
        self.take_over_unsent_move();
    }

    /// Each one's old id, and its text.
    fn old_games(&self) -> Vec<(String, String)> {
        let ids = self.stored_ids(|key| match key {
            Key::OldGame(id) => Some(id),
            _ => None,
        });
        let with_text = |id: String| self.text(Key::OldGame(&id)).map(|text| (id, text));
        ids.into_iter().filter_map(with_text).collect()
    }

    /// Version 2 kept it for one tab, as the bytes of its message with a character for each.
    fn take_over_unsent_move(&mut self) -> Option<()> {
        let text = self.own.get(&Key::OldUnsent.name()).ok()??;
        self.own.remove(&Key::OldUnsent.name());
        let bytes = Vec::from_iter(text.chars().map(|byte| byte as u8));
        // After the version byte, a move is encoded as it was then.
        let Request { room, deed, .. } = postcard::from_bytes(bytes.get(1..)?).ok()?;
        matches!(deed, Deed::Move { .. }).then(|| self.set_unsent(&room, &deed))
    }
}
