//! Stores each game under a key of its own.
//!
//! A write first merges the game with the stored copy. Browsers do not make the read and the write
//! one atomic step, so two tabs can still overwrite each other. Each tab then gets a storage event
//! for the other's write, and merges again.

use super::keys::{StorageKey, checksum};
use super::{Storage, StorageError, format};
use crate::page::record::{GameRecord, MatchResults};
use std::borrow::Cow;

/// How many of its latest written games a tab remembers, so that it can restore them if another tab
/// overwrites them.
const MAX_RECENT_WRITES: usize = 16;

impl Storage {
    pub fn game(&self, id: &str) -> Option<GameRecord> {
        let text = self.get_text(StorageKey::Game(id));
        let stored = text.and_then(|text| self.parse_game(id, &text));
        let Some(mut record) = self.unsaved_game(id).cloned() else {
            return stored.map(Cow::into_owned);
        };
        if let Some(stored) = stored {
            record.merge(&stored);
        }
        Some(record)
    }

    /// Returns every game, including deleted ones. A game that cannot be read is returned as an
    /// error that holds its text.
    pub fn games(&self) -> impl Iterator<Item = Result<GameRecord, String>> {
        let mut ids = self.stored_ids(|key| match key {
            StorageKey::Game(id) => Some(id),
            _ => None,
        });
        let unsaved = self.unsaved_games.keys().cloned();
        ids.extend(unsaved.filter(|id| self.get_text(StorageKey::Game(id)).is_none()));
        let text = |id: &str| self.get_text(StorageKey::Game(id)).unwrap_or_default();
        (ids.into_iter()).map(move |id| self.game(&id).ok_or_else(|| text(&id)))
    }

    /// Returns the game with the id `origin_id` if `is_wanted` accepts it, or else a game that was
    /// split from it and that `is_wanted` accepts. Splits are rare, so the search for a split game
    /// may read every game.
    pub fn find_game_by_origin(
        &self,
        origin_id: &str,
        is_wanted: impl Fn(&GameRecord) -> bool,
    ) -> Option<GameRecord> {
        let is_split = |record: &GameRecord| record.origin_id == origin_id && is_wanted(record);
        let splits = || self.games().flatten().find(is_split);
        Some(self.game(origin_id)?)
            .filter(&is_wanted)
            .or_else(splits)
    }

    /// Merges the stored copy into `record`, and stores the result. Returns whether the merge
    /// changed `record`. If the stored copy has ended differently, `record` gets a different id.
    pub fn save_game(&mut self, record: &mut GameRecord) -> bool {
        let has_changed = self.save_game_without_flush(record);
        self.flush();
        has_changed
    }

    pub(super) fn save_game_without_flush(&mut self, record: &mut GameRecord) -> bool {
        let unsaved = self.unsaved_games.remove(&record.id);
        let mut has_changed = unsaved.is_some_and(|unsaved| record.merge(&unsaved));
        if self.merge_and_write(record, &mut has_changed).is_err() {
            self.unsaved_games.insert(record.id.clone(), record.clone());
        }
        self.update_indexes(record);
        has_changed
    }

    /// Updates the game's match, and the list of games against friends, from `record`.
    pub(super) fn update_indexes(&mut self, record: &GameRecord) {
        self.add_to_match(&record.match_id, &MatchResults::from_record(record));
        self.index_friend_game(record);
    }

    /// Erases the deleted games permanently, to make room. Also erases each match that has no game
    /// left, except the match of `current_game`.
    pub fn erase_deleted_games(&mut self, current_game: &GameRecord) {
        let (deleted, kept): (Vec<_>, Vec<_>) =
            self.games().flatten().partition(GameRecord::is_deleted);
        for GameRecord { id, .. } in &deleted {
            self.unsaved_games.remove(id);
            self.shared_store.remove(&StorageKey::Game(id).full_key());
        }
        self.erase_version_2_copies(&deleted);
        self.erase_matches_without_games(kept.iter().chain([current_game]));
        self.flush();
    }

    /// Repairs a game after another tab has written `other_tabs_text` under its key. Either tab's
    /// write may have overwritten the other's, so both are merged into the stored game. Returns the
    /// merged game.
    pub(super) fn reconcile_game(
        &mut self,
        id: &str,
        other_tabs_text: Option<&str>,
    ) -> Option<GameRecord> {
        let mut record = self.game(id)?;
        let own = self.recent_writes.iter().map(|(own, _)| own);
        let overwritten = own
            .filter(|own| own.id == id && own.outcome().is_some())
            .find(|own| own.conflicts_with(&record));
        if let Some(mut own) = overwritten.cloned() {
            self.save_game_without_flush(&mut own);
        }
        let other_tabs_copy = other_tabs_text.and_then(format::read_game);
        let mut is_stored_copy_stale = false;
        for copy in self
            .recent_writes
            .iter()
            .map(|(copy, _)| copy)
            .chain(&other_tabs_copy)
        {
            is_stored_copy_stale |= record.merge(copy);
        }
        if is_stored_copy_stale {
            self.save_game_without_flush(&mut record);
        } else {
            self.update_indexes(&record);
        }
        self.flush_if_unsaved();
        Some(record)
    }

    pub(super) fn unsaved_game(&self, id: &str) -> Option<&GameRecord> {
        self.unsaved_games.get(id)
    }

    pub(super) fn flush_games(&mut self) -> Result<(), StorageError> {
        while let Some(mut record) = self.unsaved_games.values().next().cloned() {
            self.merge_and_write(&mut record, &mut false)?;
            self.unsaved_games.pop_first();
        }
        Ok(())
    }

    /// Stores `record`, merged with the game that is under its key, and sets `has_changed` if the
    /// merge changed `record`. Unreadable text under that key is first copied to another key, so
    /// that it is not lost.
    pub(super) fn merge_and_write(
        &mut self,
        record: &mut GameRecord,
        has_changed: &mut bool,
    ) -> Result<(), StorageError> {
        self.split_if_conflicting(record);
        let key = StorageKey::Game(&record.id).full_key();
        let before = self.shared_store.get(&key)?;
        if let Some(text) = &before {
            match self.parse_game(&record.id, text) {
                Some(stored) => *has_changed |= record.merge(&stored),
                None => self.keep_unreadable_game(&record.id, text)?,
            }
        }
        let text = format::write_game(record);
        if before.as_ref() != Some(&text) {
            self.shared_store.set(&key, &text)?;
        }
        self.recent_writes
            .retain(|(recent, _)| recent.id != record.id);
        self.recent_writes.insert(0, (record.clone(), text));
        self.recent_writes.truncate(MAX_RECENT_WRITES);
        Ok(())
    }

    /// Stores the unreadable `text` of the game with this `id` under a key that no game can have,
    /// because a valid id has no dot.
    pub(super) fn keep_unreadable_game(&self, id: &str, text: &str) -> Result<(), StorageError> {
        let backup_id = format!("{id}.{}", checksum(text));
        self.shared_store
            .set(&StorageKey::Game(&backup_id).full_key(), text)
    }

    /// If the stored copy has ended differently, gives `record` another id: the id of an earlier
    /// split that ended the same way, or else a new one.
    fn split_if_conflicting(&mut self, record: &mut GameRecord) {
        let text = record
            .outcome()
            .and_then(|_| self.get_text(StorageKey::Game(&record.id)));
        let stored = text.and_then(|text| self.parse_game(&record.id, &text));
        if stored.is_some_and(|stored| stored.conflicts_with(record)) {
            self.recent_writes
                .retain(|(recent, _)| recent.id != record.id);
            let is_same = |copy: &GameRecord| {
                copy.id != record.id && copy.result_key() == record.result_key()
            };
            match self.find_game_by_origin(&record.origin_id, is_same) {
                Some(same) => record.id = same.id,
                None => record.assign_new_id(&mut self.rng),
            }
        }
    }

    /// Parses the stored text of the game with this `id`. Text that this tab wrote recently is not
    /// parsed again, because that would slow every move of a large game.
    fn parse_game(&self, id: &str, text: &str) -> Option<Cow<'_, GameRecord>> {
        let written = self
            .recent_writes
            .iter()
            .find(|(_, written)| written == text);
        let record = written.map(|(record, _)| Cow::Borrowed(record));
        let record = record.or_else(|| format::read_game(text).map(Cow::Owned));
        record.filter(|record| record.id == id)
    }
}
