//! Saves and loads what the page keeps between visits, in any key-value store. `docs/storage.md`
//! describes the format.

mod board;
mod export;
mod facts;
mod format;
mod friends;
mod games;
mod import;
mod import_queue;
mod keys;
mod learning;
mod matches;
mod opened_links;
mod pgn;
mod reports;
mod settings;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod unsaved;
mod version_1;
mod version_2;

pub use board::BoardState;
pub use export::{ExportError, is_export};
pub use facts::ProgressFact;
pub use import::ImportEffect;
pub use import_queue::{ImportQueue, ImportStop, ImportedItem};
pub use keys::checksum;
pub use pgn::SeenHashes;
pub use reports::PastedReports;
pub use settings::{Method, Pace, Settings, Theme};

use crate::page::record::{GameRecord, MatchResults};
use keys::StorageKey;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};

/// A store of text values under text keys, such as a browser's `localStorage`.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The reason that a store refused a read or a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

/// One tab's access to the stored data. If the store refuses a write, the data waits here, and
/// later reads return it as if it had been stored.
pub struct Storage {
    /// The store that all tabs share: `localStorage` in a browser.
    shared_store: Box<dyn KeyValueStore>,
    /// The store that only this tab and its reloads see: `sessionStorage` in a browser.
    tab_store: Box<dyn KeyValueStore>,
    /// The games that the shared store has refused, by id.
    unsaved_games: BTreeMap<String, GameRecord>,
    /// The ids of the matches that have results which are not stored yet.
    unsaved_matches: BTreeSet<String>,
    /// Every other value that is not stored yet, as its full key and its text, the oldest first.
    unsaved_items: Vec<(String, String)>,
    /// The games that this tab wrote most recently, the latest first, each with the text that was
    /// written.
    recent_writes: Vec<(GameRecord, String)>,
    /// The results that this tab has added to each match, by the match's id.
    own_match_results: BTreeMap<String, MatchResults>,
    /// The games in which a friend's move or rematch may arrive, the most recently played first.
    friend_games: Vec<GameRecord>,
    last_error: Option<StorageError>,
    /// Generates the new id of a game that has to be split from a conflicting copy.
    rng: fastrand::Rng,
}

/// A change that another tab has made to the stored data.
pub enum StorageChange {
    Game(Box<GameRecord>),
    Settings,
    /// A tab of an earlier release stored a game of version 2, and this tab has moved the game to
    /// its key of version 3.
    Version2GameMoved,
    ProgressFact(ProgressFact),
}

impl Storage {
    pub fn new(
        shared_store: Box<dyn KeyValueStore>,
        tab_store: Box<dyn KeyValueStore>,
        seed: u64,
    ) -> Self {
        let mut storage = Self {
            last_error: shared_store.get(&StorageKey::Board.full_key()).err(),
            shared_store,
            tab_store,
            unsaved_games: BTreeMap::new(),
            unsaved_matches: BTreeSet::new(),
            unsaved_items: Vec::new(),
            recent_writes: Vec::new(),
            own_match_results: BTreeMap::new(),
            friend_games: Vec::new(),
            rng: fastrand::Rng::with_seed(seed),
        };
        storage.restore_unsaved();
        storage.load_friend_games();
        storage
    }

    /// Returns the error from the latest attempt to store something, or `None` if that attempt
    /// succeeded.
    pub const fn last_error(&self) -> Option<StorageError> {
        self.last_error
    }

    /// Handles the event that another tab has stored `text` under `key`. Returns the change, if the
    /// page needs to react to it.
    pub fn handle_storage_event(&mut self, key: &str, text: Option<&str>) -> Option<StorageChange> {
        match StorageKey::parse(key)? {
            StorageKey::Game(id) => {
                return Some(StorageChange::Game(self.reconcile_game(id, text)?.into()));
            }
            StorageKey::ProgressFact(name) => {
                return Some(StorageChange::ProgressFact((
                    name.to_owned(),
                    text?.parse().ok()?,
                )));
            }
            StorageKey::Setting(_) => return Some(StorageChange::Settings),
            StorageKey::Version2Game(_) if text.is_some() => {
                self.migrate_version_2_games();
                return Some(StorageChange::Version2GameMoved);
            }
            StorageKey::Match(id) => self.reconcile_match(id, text),
            StorageKey::FriendGameIds => self.reconcile_friend_games(text),
            _ => {}
        }
        None
    }

    /// Reads again whatever may have changed while this tab received no storage events, as happens
    /// when the browser freezes a tab.
    pub fn reload_missed_changes(&mut self, current_game_id: &str) -> Vec<StorageChange> {
        if self.get_text(StorageKey::Version2Board).is_some() {
            self.migrate_version_2_games();
        }
        self.reconcile_friend_games(None);
        let recent = self
            .recent_writes
            .iter()
            .map(|(record, _)| record.id.as_str());
        let ids: Vec<String> = recent.chain([current_game_id]).map(str::to_owned).collect();
        let games = ids.iter().filter_map(|id| self.reconcile_game(id, None));
        let changes = games.map(|record| StorageChange::Game(record.into()));
        changes.chain([StorageChange::Settings]).collect()
    }

    /// Writes the unsaved games, matches and other values to the shared store, stopping at the
    /// first error.
    fn flush(&mut self) {
        let flushed = (self.flush_games())
            .and_then(|()| self.flush_matches())
            .and_then(|()| self.flush_items());
        let had_error = self.last_error.is_some();
        self.last_error = flushed.err();
        // The first success after an error removes the copy that was kept for a reload.
        if had_error || self.last_error.is_some() {
            self.save_unsaved_for_reload();
        }
    }

    /// Flushes only if something is unsaved. Otherwise the last error is left as it is.
    fn flush_if_unsaved(&mut self) {
        let is_all_saved = self.unsaved_games.is_empty()
            && self.unsaved_matches.is_empty()
            && self.unsaved_items.is_empty();
        if !is_all_saved {
            self.flush();
        }
    }

    fn flush_items(&mut self) -> Result<(), StorageError> {
        while let Some((key, text)) = self.unsaved_items.first() {
            self.shared_store.set(key, text)?;
            self.unsaved_items.remove(0);
        }
        Ok(())
    }

    /// Queues `text` to be stored under `key` by the next successful [`Self::flush`].
    fn queue_item(&mut self, key: StorageKey, text: String) {
        let key = key.full_key();
        self.unsaved_items.retain(|(other, _)| *other != key);
        self.unsaved_items.push((key, text));
    }

    /// Returns the id in each stored key for which `id_of` finds one.
    fn stored_ids(&self, id_of: impl Fn(StorageKey<'_>) -> Option<&str>) -> Vec<String> {
        let keys = self.shared_store.keys();
        let ids = keys.iter().filter_map(|key| id_of(StorageKey::parse(key)?));
        ids.map(str::to_owned).collect()
    }

    /// Returns the text under `key`: the unsaved text if there is one, or else the shared store's.
    fn get_text(&self, key: StorageKey) -> Option<String> {
        let key = key.full_key();
        let unsaved = self.unsaved_items.iter().rfind(|(other, _)| *other == key);
        let unsaved = unsaved.map(|(_, text)| text.clone());
        unsaved.or_else(|| self.shared_store.get(&key).ok()?)
    }

    /// Returns the text under `key` in this tab's own store.
    fn get_tab_text(&self, key: StorageKey) -> Option<String> {
        self.tab_store.get(&key.full_key()).ok()?
    }
}

/// Parses JSON, and returns the default if the text is missing or damaged. This suits data that can
/// be rebuilt: a game adds itself to its match, and to the list of games with friends, when it is
/// opened.
fn parse_or_default<T: DeserializeOwned + Default>(text: Option<&str>) -> T {
    text.and_then(|text| serde_json::from_str(text).ok())
        .unwrap_or_default()
}
