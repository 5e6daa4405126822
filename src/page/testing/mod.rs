//! Helpers that the page's tests share: simulated tabs, storage and network, and a short name for
//! each screen's `Message`.

mod browser;
#[path = "../../../tests/common/by_hand.rs"]
pub mod by_hand;
mod friends;
mod languages;
mod network;
mod reading;
mod tab;

pub use browser::Browser;
pub use friends::INVITE_FRIEND;
pub use languages::DecimalComma;
pub use network::{HEALTHY_RESPONSE, SimulatedNetwork};
pub use tab::{Tab, file_fetched_action, import_action};

pub use super::jobs::WorkerId;
pub use super::record::{CursorStep, GameRecord, Role};
pub use super::route::{Destination, LearnMode, Route, SavedGamesFilter, SavedRoute};
pub use super::screens::editor::Message as Edit;
pub use super::screens::friend::{Button, Message as WithFriend};
pub use super::screens::game::{ComputerWait, Message as Play, NextGameSuggestion};
pub use super::screens::learn::Message as Learn;
pub use super::screens::openings::Message as Openings;
pub use super::screens::saved::Message as Saved;
pub use super::screens::tree::Message as Tree;
pub use super::shared::{
    Action, AssetFile, DialogKind, GameEnding, Mark, Notice, PickedFile, Sound,
};
pub use super::state::{Message, Screen};
pub use super::storage::{Method, Pace, Settings, StorageError, Theme};
pub use crate::computer::Level;
pub use crate::job::{BookFailure, JobKind, WorkerFailure, WorkerMessage};
pub use crate::notation::{write_link, write_moves};
pub use crate::rules::{Cell, Game, Player, Rules};
pub use crate::solve::{Goal, Solver};
pub use std::rc::Rc;

use super::screens::saved::{players_text, result_text};

pub const SITE_URL: &str = "https://example.org/four/";
pub const NEW_GAME: Action = Action::NewGame;
pub const SAVED_GAMES: Action = Action::GoTo(Destination::Saved(SavedRoute {
    filter: SavedGamesFilter::All,
    search: String::new(),
    page_index: 0,
}));
pub const LEARN: Action = Action::GoTo(Destination::Learn(LearnMode::LastUsed, None));
pub const TREE: Action = Action::GoTo(Destination::tree());
pub const EDITOR: Action = Action::GoTo(Destination::Editor(None));

macro_rules! into_message {
    ($($kind:ty => $variant:ident),*) => {
        $(impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$variant(message)
            }
        })*
    };
}
into_message!(Action => Page, Play => Game, WithFriend => Friend, Saved => Saved, Openings => Openings, Learn => Learn, Tree => Tree, Edit => Editor);

/// Parses column numbers written as one digit each, from 1. For example, "41" gives `[3, 0]`.
pub fn parse_columns(digits: &str) -> Vec<usize> {
    crate::notation::read_columns(digits).unwrap()
}

/// Returns every stored game, including the deleted games, with the most recently played first.
pub fn stored_games(browser: &Rc<Browser>) -> Vec<GameRecord> {
    let mut records: Vec<_> = tab::new_storage(browser.new_tab_store(), &Rc::default())
        .games()
        .flatten()
        .collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.main_line().changed_at));
    records
}

/// Stores a game, as another tab would.
pub fn store_game(browser: &Rc<Browser>, mut record: GameRecord) {
    tab::new_storage(browser.new_tab_store(), &Rc::default()).save_game(&mut record);
}

/// Returns a game's row in Saved games, such as "Ann | Bob | Ann won": Red, Black and the result.
pub fn row_text(record: &GameRecord) -> String {
    let [red, black] = Player::BOTH.map(|side| players_text(record, side, Default::default()));
    format!(
        "{red} | {black} | {}",
        result_text(record, Default::default())
    )
}

pub fn rules_of_size(width: usize, height: usize) -> Rules {
    Rules::with_default_line(width, height).unwrap()
}
