//! The stored games, each under a key of its own.
//!
//! A write merges with what is there. Browsers do not make that one step, so two tabs can still
//! overwrite each other; but each then hears of the other's write, and merges again.

use super::keys::{Key, checksum};
use super::{Problem, Storage, format};
use crate::page::record::{Match, Record};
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
        let mut ids = self.stored_ids(|key| match key {
            Key::Game(id) => Some(id),
            _ => None,
        });
        let unsaved = self.unsaved_games.keys().cloned();
        ids.extend(unsaved.filter(|id| self.text(Key::Game(id)).is_none()));
        let text = |id: &str| self.text(Key::Game(id)).unwrap_or_default();
        (ids.into_iter()).map(move |id| self.game(&id).ok_or_else(|| text(&id)))
    }

    /// The game that the outside world calls `origin`, or a split of it, whichever `is_wanted`.
    /// Splits are rare, so the search for one may read every game.
    pub fn find_copy(&self, origin: &str, is_wanted: impl Fn(&Record) -> bool) -> Option<Record> {
        let is_split = |record: &Record| record.origin == origin && is_wanted(record);
        let splits = || self.games().flatten().find(is_split);
        Some(self.game(origin)?).filter(&is_wanted).or_else(splits)
    }

    /// Merges `record` and the stored game, both ways. Returns whether `record` learnt anything.
    /// It gets a new id if the stored game has ended another way.
    pub fn put(&mut self, record: &mut Record) -> bool {
        let is_news = self.put_without_flush(record);
        self.flush();
        is_news
    }

    pub(super) fn put_without_flush(&mut self, record: &mut Record) -> bool {
        let unsaved = self.unsaved_games.remove(&record.id);
        let mut is_news = unsaved.is_some_and(|unsaved| record.absorb(&unsaved));
        if self.write(record, &mut is_news).is_err() {
            self.unsaved_games.insert(record.id.clone(), record.clone());
        }
        self.index(record);
        is_news
    }

    /// Brings the game's match, and the list of games with friends, in line with it.
    pub(super) fn index(&mut self, record: &Record) {
        self.add_to_match(&record.match_id, &Match::of(record));
        self.list_friend_game(record);
    }

    /// Removes the deleted games for good, to make room; and each match with no game left but `in_hand`.
    pub fn erase_deleted(&mut self, in_hand: &Record) {
        let (deleted, kept): (Vec<_>, Vec<_>) =
            self.games().flatten().partition(Record::is_deleted);
        for Record { id, .. } in &deleted {
            self.unsaved_games.remove(id);
            self.shared.remove(&Key::Game(id).name());
        }
        self.erase_version_2(&deleted);
        self.erase_matches_but(kept.iter().chain([in_hand]));
        self.flush();
    }

    /// Makes good whatever another tab's write, `theirs`, overwrote or was overwritten by.
    pub(super) fn reconcile(&mut self, id: &str, theirs: Option<&str>) -> Option<Record> {
        let mut record = self.game(id)?;
        let own = self.recent.iter().map(|(own, _)| own);
        let overwritten = own
            .filter(|own| own.id == id && own.outcome().is_some())
            .find(|own| own.conflicts_with(&record));
        if let Some(mut own) = overwritten.cloned() {
            self.put_without_flush(&mut own);
        }
        let theirs = theirs.and_then(format::read_game);
        let mut is_behind = false;
        for copy in self.recent.iter().map(|(copy, _)| copy).chain(&theirs) {
            is_behind |= record.absorb(copy);
        }
        if is_behind {
            self.put_without_flush(&mut record);
        } else {
            self.index(&record);
        }
        self.flush_if_waiting();
        Some(record)
    }

    pub(super) fn unsaved(&self, id: &str) -> Option<&Record> {
        self.unsaved_games.get(id)
    }

    pub(super) fn flush_games(&mut self) -> Result<(), Problem> {
        while let Some(mut record) = self.unsaved_games.values().next().cloned() {
            self.write(&mut record, &mut false)?;
            self.unsaved_games.pop_first();
        }
        Ok(())
    }

    /// Stores `record`, merged with the game under its key. Text there that cannot be read is
    /// first copied to another key.
    pub(super) fn write(&mut self, record: &mut Record, is_news: &mut bool) -> Result<(), Problem> {
        self.split_if_conflicting(record);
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
        let text = format::write_game(record);
        if before.as_ref() != Some(&text) {
            self.shared.set(&key, &text)?;
        }
        self.recent.retain(|(recent, _)| recent.id != record.id);
        self.recent.insert(0, (record.clone(), text));
        self.recent.truncate(RECENT);
        Ok(())
    }

    /// If the stored game has ended another way, `record` becomes a game of its own.
    fn split_if_conflicting(&mut self, record: &mut Record) {
        let text = record
            .outcome()
            .and_then(|_| self.text(Key::Game(&record.id)));
        let stored = text.and_then(|text| self.read(&record.id, &text));
        if stored.is_some_and(|stored| stored.conflicts_with(record)) {
            self.recent.retain(|(recent, _)| recent.id != record.id);
            let is_same = |copy: &Record| copy.id != record.id && copy.ending() == record.ending();
            match self.find_copy(&record.origin, is_same) {
                Some(same) => record.id = same.id,
                None => record.split(&mut self.seeds),
            }
        }
    }

    /// Text that this tab wrote is not parsed again, which would slow every move of a large game.
    fn read(&self, id: &str, text: &str) -> Option<Cow<'_, Record>> {
        let written = self.recent.iter().find(|(_, written)| written == text);
        let record = written.map(|(record, _)| Cow::Borrowed(record));
        let record = record.or_else(|| format::read_game(text).map(Cow::Owned));
        record.filter(|record| record.id == id)
    }
}
