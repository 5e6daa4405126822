//! The game on the board, saved or not, and the one that was left for it.

use super::keys::Key;
use super::{Storage, format};
use crate::page::record::Record;

impl Storage {
    /// This tab's own two games after a reload, or else those of the tab that was used last.
    pub fn board(&self) -> Option<(Record, Option<Record>)> {
        let read = |text: Option<String>| format::read_board(&text?);
        let own = read(self.own.get(&Key::Board.name()).ok().flatten());
        let (record, left) = own.or_else(|| read(self.text(Key::Board)))?;
        Some((self.latest(record), left.map(|left| self.latest(left))))
    }

    /// `record`, with all that is stored of it.
    pub fn latest(&self, mut record: Record) -> Record {
        (self.game(&record.id)).inspect(|stored| _ = record.absorb(stored));
        record
    }

    /// Stores the board for a reload of this tab.
    pub fn remember_board(&self, record: &Record, left: Option<&Record>) {
        let key = Key::Board.name();
        // Without its own copy a reload opens the shared one, which is better than an old one.
        if self.own.set(&key, &self.board_text(record, left)).is_err() {
            self.own.remove(&key);
        }
    }

    /// Stores it for new tabs too. An unplayed board keeps a way to another tab's unfinished game.
    pub fn share_board(&mut self, record: &Record, left: Option<&Record>) {
        let is_blank = !record.is_saved() && left.is_none();
        let shared = is_blank.then(|| format::read_board(&self.text(Key::Board)?));
        let mut others = (shared.flatten().into_iter())
            .flat_map(|(board, left)| [Some(board), left])
            .flatten();
        let other = others.find(|other| other.is_saved() && other.outcome().is_none());
        let text = self.board_text(record, left.or(other.as_ref()));
        self.flush();
        self.problem = (self.problem).or(self.shared.set(&Key::Board.name(), &text).err());
    }

    fn board_text(&self, record: &Record, left: Option<&Record>) -> String {
        let is_stored = |game: &Record| game.is_saved() && self.unsaved(&game.id).is_none();
        format::write_board(record, left, is_stored)
    }
}
