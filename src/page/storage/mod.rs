//! What the page keeps between visits, on any [`Store`]. `docs/storage.md` gives the format.

mod arrivals;
mod board;
mod export;
mod facts;
mod format;
mod games;
mod keys;
mod live;
mod settings;
mod version_1;

pub use arrivals::Arrival;
pub use export::{ImportError, Imported, is_export};
pub use facts::Fact;
pub use keys::checksum;
pub use settings::{Method, Pace, Settings, Theme};

use crate::page::record::Record;
use keys::Key;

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
    shared: Box<dyn Store>,
    /// The store that only this tab and its reloads see.
    own: Box<dyn Store>,
    unsaved_games: Vec<Record>,
    /// Whole keys and their texts, the oldest first.
    unsaved_facts: Vec<(String, String)>,
    /// The games that this tab wrote last, the latest first, each with its text.
    recent: Vec<(Record, String)>,
    problem: Option<Problem>,
}

/// What another tab has stored.
pub enum Change {
    Game(Box<Record>),
    Settings,
    Fact(Fact),
}

impl Storage {
    pub fn new(shared: Box<dyn Store>, own: Box<dyn Store>) -> Self {
        Self {
            problem: shared.get(&Key::Board.name()).err(),
            shared,
            own,
            unsaved_games: Vec::new(),
            unsaved_facts: Vec::new(),
            recent: Vec::new(),
        }
    }

    /// Why the latest attempt to store something failed.
    pub const fn problem(&self) -> Option<Problem> {
        self.problem
    }

    /// Another tab has stored `text` under `key`.
    pub fn hear(&mut self, key: &str, text: Option<&str>) -> Option<Change> {
        Some(match Key::parse(key)? {
            Key::Game(id) => Change::Game(self.reconcile(id, text)?.into()),
            Key::Puzzle(name) => Change::Fact((name.to_owned(), text?.parse().ok()?)),
            _ => Change::Settings,
        })
    }

    /// What may have changed while the tab heard nothing, as when it was frozen.
    pub fn catch_up(&mut self, on_board: &str) -> Vec<Change> {
        let recent = self.recent.iter().map(|(record, _)| record.id.as_str());
        let ids: Vec<String> = recent.chain([on_board]).map(str::to_owned).collect();
        let games = ids.iter().filter_map(|id| self.reconcile(id, None));
        let changes = games.map(|record| Change::Game(record.into()));
        changes.chain([Change::Settings]).collect()
    }

    /// Stores what is waiting, until the store refuses.
    fn flush(&mut self) {
        self.problem = self.flush_facts().and_then(|()| self.flush_games()).err();
    }

    fn text(&self, key: Key) -> Option<String> {
        let key = key.name();
        let unsaved = self.unsaved_facts.iter().rfind(|(other, _)| *other == key);
        let unsaved = unsaved.map(|(_, text)| text.clone());
        unsaved.or_else(|| self.shared.get(&key).ok()?)
    }
}
