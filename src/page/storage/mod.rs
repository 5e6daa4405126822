//! What the page keeps between visits, on any [`Store`]. `docs/storage.md` gives the format.

mod board;
mod export;
mod facts;
mod format;
mod friends;
mod games;
mod import;
mod keys;
mod learning;
mod matches;
mod received;
mod refused;
mod reports;
mod settings;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod version_1;
mod version_2;

pub use board::Board;
pub use export::is_export;
pub use facts::Fact;
pub use import::{ImportError, Imported};
pub use keys::checksum;
pub use reports::Reports;
pub use settings::{Method, Pace, Settings, Theme};

use crate::page::record::{Match, Record};
use keys::StorageKey;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};

/// Text under keys, as in a browser's `localStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Problem>;
    fn set(&self, key: &str, text: &str) -> Result<(), Problem>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Why nothing can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Blocked,
    Full,
}

/// One tab's way to what is stored. Whatever the store refuses waits here, and reads as stored.
pub struct Storage {
    shared_store: Box<dyn Store>,
    /// The store that only this tab and its reloads see.
    tab_store: Box<dyn Store>,
    /// By their ids.
    unsaved_games: BTreeMap<String, Record>,
    /// The ids of those `matches` that are not stored as they stand.
    unsaved_matches: BTreeSet<String>,
    /// Whole keys and their texts, the oldest first.
    unsaved_items: Vec<(String, String)>,
    /// The games that this tab wrote last, the latest first, each with its text.
    recent_writes: Vec<(Record, String)>,
    /// The matches that this tab has added to.
    own_match_results: BTreeMap<String, Match>,
    /// The games that await news from a friend, the latest first.
    friend_games: Vec<Record>,
    last_error: Option<Problem>,
    /// For the id of a game that has to be split.
    rng: fastrand::Rng,
}

/// What another tab has stored.
pub enum Change {
    Game(Box<Record>),
    Settings,
    /// A tab of an earlier release has stored a game, which is now moved to its new key.
    OldGame,
    Fact(Fact),
}

impl Storage {
    pub fn new(shared_store: Box<dyn Store>, tab_store: Box<dyn Store>, seed: u64) -> Self {
        let mut storage = Self {
            last_error: shared_store.get(&StorageKey::Board.name()).err(),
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

    /// Why the latest attempt to store something failed.
    pub const fn problem(&self) -> Option<Problem> {
        self.last_error
    }

    /// Another tab has stored `text` under `key`.
    pub fn hear(&mut self, key: &str, text: Option<&str>) -> Option<Change> {
        match StorageKey::parse(key)? {
            StorageKey::Game(id) => {
                return Some(Change::Game(self.reconcile_game(id, text)?.into()));
            }
            StorageKey::ProgressFact(name) => {
                return Some(Change::Fact((name.to_owned(), text?.parse().ok()?)));
            }
            StorageKey::Setting(_) => return Some(Change::Settings),
            StorageKey::Version2Game(_) if text.is_some() => {
                self.move_version_2();
                return Some(Change::OldGame);
            }
            StorageKey::Match(id) => self.reconcile_match(id, text),
            StorageKey::FriendGames => self.reconcile_friend_games(text),
            _ => {}
        }
        None
    }

    /// What may have changed while the tab heard nothing, as when it was frozen.
    pub fn catch_up(&mut self, current_game_id: &str) -> Vec<Change> {
        if self.get_text(StorageKey::Version2Board).is_some() {
            self.move_version_2();
        }
        self.reconcile_friend_games(None);
        let recent = self
            .recent_writes
            .iter()
            .map(|(record, _)| record.id.as_str());
        let ids: Vec<String> = recent.chain([current_game_id]).map(str::to_owned).collect();
        let games = ids.iter().filter_map(|id| self.reconcile_game(id, None));
        let changes = games.map(|record| Change::Game(record.into()));
        changes.chain([Change::Settings]).collect()
    }

    /// Stores what is waiting, until the store refuses.
    fn flush(&mut self) {
        let flushed = (self.flush_games())
            .and_then(|()| self.flush_matches())
            .and_then(|()| self.flush_items());
        if std::mem::replace(&mut self.last_error, flushed.err())
            .or(self.last_error)
            .is_some()
        {
            self.save_unsaved_for_reload();
        }
    }

    /// The same, but with nothing to store it leaves the last problem as it is.
    fn flush_if_unsaved(&mut self) {
        let is_empty = self.unsaved_games.is_empty() && self.unsaved_matches.is_empty();
        if !is_empty || !self.unsaved_items.is_empty() {
            self.flush();
        }
    }

    /// Stores `text` at the next [`Self::flush`] that the store allows.
    fn queue_item(&mut self, key: StorageKey, text: String) {
        let key = key.name();
        self.unsaved_items.retain(|(other, _)| *other != key);
        self.unsaved_items.push((key, text));
    }

    /// The ids under which one `kind` of key is stored.
    fn stored_ids(&self, id_of: impl Fn(StorageKey<'_>) -> Option<&str>) -> Vec<String> {
        let keys = self.shared_store.keys();
        let ids = keys.iter().filter_map(|key| id_of(StorageKey::parse(key)?));
        ids.map(str::to_owned).collect()
    }

    fn get_text(&self, key: StorageKey) -> Option<String> {
        let key = key.name();
        let unsaved = self.unsaved_items.iter().rfind(|(other, _)| *other == key);
        let unsaved = unsaved.map(|(_, text)| text.clone());
        unsaved.or_else(|| self.shared_store.get(&key).ok()?)
    }
}

/// For what can be made again if it is damaged: each game adds itself to its match and its list as it is opened.
fn parse_or_default<T: DeserializeOwned + Default>(text: Option<&str>) -> T {
    text.and_then(|text| serde_json::from_str(text).ok())
        .unwrap_or_default()
}
