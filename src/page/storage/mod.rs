//! What the page keeps between visits. `docs/storage.md` gives the format.
//!
//! The page's state sends [`Order`]s and hears [`News`]. A [`Keeper`] carries the orders out on
//! any [`Store`], so the tests run it with no browser.

mod arrivals;
mod export;
mod facts;
mod games;
mod keeper;
mod keys;
mod record_json;
mod settings;
mod version_1;

pub use arrivals::Arrival;
pub use export::{ImportError, Imported};
pub use facts::Fact;
pub use keeper::{Keeper, Opening};
pub use settings::{Method, Pace, Setting, Settings, Theme};

use crate::page::record::Record;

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

#[derive(Clone, Debug)]
pub enum Order {
    /// The game on the board has changed, or is another.
    Save(Box<Record>),
    /// The game on the board has followed another tab, which has already stored it.
    Remember(Box<Record>),
    /// Opens a game that came from a link or from text, with the id that the link gave it.
    Receive(Box<Record>, Option<String>),
    SetDeleted {
        id: String,
        deleted: bool,
    },
    /// Removes the deleted games for good, to make room.
    EraseDeleted,
    Set(Vec<Setting>),
    /// Stores a fact about puzzles, unless one of that name is there.
    Note(Fact),
    Progress,
    List,
    Export,
    Import(String),
}

#[derive(Clone, Debug)]
pub enum News {
    /// A game as it is now stored.
    Game(Box<Record>),
    /// The answer to [`Order::Receive`].
    Received(Box<Record>, Option<Arrival>),
    Settings(Vec<Setting>),
    /// Every game, and the number that cannot be read.
    List(Vec<Record>, usize),
    /// Every fact about puzzles.
    Progress(Vec<Fact>),
    /// One more, from another tab.
    Noted(Fact),
    Exported(String),
    Imported(Result<Imported, ImportError>),
    /// Saving has begun to fail, or works again.
    Problem(Option<Problem>),
    /// Some of what version 1 stored cannot be read.
    Damaged,
}
