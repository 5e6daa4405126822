//! Helpers that the page's tests share: simulated tabs, storage and network, and a short name for
//! each screen's `Message`.

mod browser;
#[path = "../../../tests/common/by_hand.rs"]
pub mod by_hand;
mod friends;
mod network;
mod reading;
mod tab;

pub use browser::Browser;
pub use friends::FRIEND;
pub use network::{HEALTHY, Network};
pub use tab::{Tab, fetched};

pub use super::jobs::WorkerId;
pub use super::record::{CursorStep, GameRecord, Role};
pub use super::route::{Destination, LearnMode, Route, SavedGamesFilter, SavedRoute};
pub use super::screens::editor::Message as Edit;
pub use super::screens::friend::{Button, Message as WithFriend};
pub use super::screens::game::{ComputerWait, Message as Play, NextGameSuggestion};
pub use super::screens::learn::Message as Learn;
pub use super::screens::saved::Message as Saved;
pub use super::screens::tree::Message as Tree;
pub use super::shared::{Action, AssetFile, GameEnding, Mark, Notice, Sheet, Sound};
pub use super::state::{Message, Screen};
pub use super::storage::{Method, Pace, Settings, StorageError, Theme};
pub use crate::computer::Level;
pub use crate::job::{JobKind, WorkerMessage};
pub use crate::notation::{write_link, write_moves};
pub use crate::rules::{Cell, Game, Player, Rules};
pub use crate::solve::{Goal, Solver};
pub use std::rc::Rc;

use super::screens::saved::{players_text, result_text};

pub const SITE: &str = "https://example.org/four/";
pub const NEW_GAME: Action = Action::NewGame;
pub const SAVED_GAMES: Action = Action::Go(Destination::Saved(SavedRoute {
    filter: SavedGamesFilter::All,
    search: String::new(),
    page: 0,
}));
pub const LEARN: Action = Action::Go(Destination::Learn(LearnMode::LastUsed, None));
pub const TREE: Action = Action::Go(Destination::tree());
pub const EDITOR: Action = Action::Go(Destination::Editor(None));

macro_rules! into_message {
    ($($kind:ty => $variant:ident),*) => {
        $(impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$variant(message)
            }
        })*
    };
}
into_message!(Action => Page, Play => Game, WithFriend => Friend, Saved => Saved, Learn => Learn, Tree => Tree, Edit => Editor);

/// Parses column numbers written as one digit each, from 1. For example, "41" gives `[3, 0]`.
pub fn columns(digits: &str) -> Vec<usize> {
    crate::notation::read_columns(digits).unwrap()
}

/// Returns every stored game, including the deleted games, with the most recently played first.
pub fn stored(browser: &Rc<Browser>) -> Vec<GameRecord> {
    let mut records: Vec<_> = tab::storage(browser.view(), &Rc::default())
        .games()
        .flatten()
        .collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.main_line().changed_at));
    records
}

/// Stores a game, as another tab would.
pub fn store(browser: &Rc<Browser>, mut record: GameRecord) {
    tab::storage(browser.view(), &Rc::default()).save_game(&mut record);
}

/// Returns a game's row in Saved games, such as "Ann | Bob | Ann won": Red, Black and the result.
pub fn row(record: &GameRecord) -> String {
    let [red, black] = Player::BOTH.map(|side| players_text(record, side, Default::default()));
    format!(
        "{red} | {black} | {}",
        result_text(record, Default::default())
    )
}

pub fn small(width: usize, height: usize) -> Rules {
    Rules::with_default_line(width, height).unwrap()
}
