//! The stored games, each under a key of its own.
//!
//! A write merges with what is there. Browsers do not make that one step, so two tabs can still
//! overwrite each other; but each then hears of the other's write, and merges again.

use super::keys::{Key, checksum};
use super::{Problem, Storage, format};
use crate::page::record::Record;
use std::borrow::Cow;

/// How many of its latest writes a tab can make good.
const RECENT: usize = 16;

impl Storage {
    pub fn game(&self, id: &str) -> Option<Record> {
        let text = self.text(Key::Game(id));
        let stored = text.and_then(|text| self.read(id, &text));
        let Some(mut record) = self.unsaved(id).cloned() else {
            return stored.map(Cow::into_owned);
        };
        stored.inspect(|stored| _ = record.absorb(stored));
        Some(record)
    }

    /// Every game, or the text of one that cannot be read.
    pub fn games(&self) -> impl Iterator<Item = Result<Record, String>> {
        let keys = self.shared.keys();
        let stored = keys.iter().filter_map(|key| match Key::parse(key)? {
            Key::Game(id) => Some(id.to_owned()),
            _ => None,
        });
        let unsaved = self.unsaved_games.iter().map(|record| record.id.clone());
        let only_here = unsaved.filter(|id| self.text(Key::Game(id)).is_none());
        let ids: Vec<String> = stored.chain(only_here).collect();
        let text = |id: &str| self.text(Key::Game(id)).unwrap_or_default();
        (ids.into_iter()).map(move |id| self.game(&id).ok_or_else(|| text(&id)))
    }

    /// Merges `record` and the stored game, both ways. Returns whether `record` learnt anything.
    pub fn put(&mut self, record: &mut Record) -> bool {
        let mut is_news = self
            .unsaved(&record.id)
            .is_some_and(|unsaved| record.absorb(unsaved));
        self.unsaved_games.retain(|unsaved| unsaved.id != record.id);
        if self.write(record, &mut is_news).is_err() {
            self.unsaved_games.push(record.clone());
        }
        self.flush();
        is_news
    }

    /// Removes the deleted games for good, to make room.
    pub fn erase_deleted(&mut self) {
        let deleted = self.games().flatten().filter(Record::is_deleted);
        for id in deleted.map(|record| record.id).collect::<Vec<_>>() {
            self.unsaved_games.retain(|unsaved| unsaved.id != id);
            self.shared.remove(&Key::Game(&id).name());
        }
        self.flush();
    }

    /// Makes good whatever another tab's write, `theirs`, overwrote or was overwritten by.
    pub(super) fn reconcile(&mut self, id: &str, theirs: Option<&str>) -> Option<Record> {
        let mut record = self.game(id)?;
        let theirs = theirs.and_then(format::read);
        let mut is_behind = false;
        for copy in self.recent.iter().map(|(copy, _)| copy).chain(&theirs) {
            is_behind |= record.absorb(copy);
        }
        if is_behind {
            self.put(&mut record);
        }
        Some(record)
    }

    pub(super) fn unsaved(&self, id: &str) -> Option<&Record> {
        self.unsaved_games.iter().find(|record| record.id == id)
    }

    pub(super) fn flush_games(&mut self) -> Result<(), Problem> {
        while let Some(mut record) = self.unsaved_games.last().cloned() {
            self.write(&mut record, &mut false)?;
            self.unsaved_games.pop();
        }
        Ok(())
    }

    /// Stores `record`, merged with the game under its key. Text there that cannot be read is
    /// first copied to another key.
    pub(super) fn write(&mut self, record: &mut Record, is_news: &mut bool) -> Result<(), Problem> {
        let key = Key::Game(&record.id).name();
        let before = self.shared.get(&key)?;
        if let Some(text) = &before {
            match self.read(&record.id, text) {
                Some(stored) => *is_news |= record.absorb(&stored),
                None => {
                    let aside = format!("{}.{}", record.id, checksum(text));
                    self.shared.set(&Key::Game(&aside).name(), text)?;
                }
            }
        }
        let text = format::write(record);
        if before.as_ref() != Some(&text) {
            self.shared.set(&key, &text)?;
        }
        self.recent.retain(|(recent, _)| recent.id != record.id);
        self.recent.insert(0, (record.clone(), text));
        self.recent.truncate(RECENT);
        Ok(())
    }

    /// Text that this tab wrote is not parsed again, which would slow every move of a large game.
    fn read(&self, id: &str, text: &str) -> Option<Cow<'_, Record>> {
        let written = self.recent.iter().find(|(_, written)| written == text);
        let record = written.map(|(record, _)| Cow::Borrowed(record));
        let record = record.or_else(|| format::read(text).map(Cow::Owned));
        record.filter(|record| record.id == id)
    }
}
