//! What the page's tests share: tabs without a browser, and short names for each screen's messages.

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
pub use super::record::{Record, Role, Step};
pub use super::route::{Destination, Filter, Mode, Route, SavedRoute};
pub use super::screens::editor::Message as Edit;
pub use super::screens::friend::{Button, Message as WithFriend};
pub use super::screens::game::{Message as Play, NextStep, Wait};
pub use super::screens::learn::Message as Learn;
pub use super::screens::saved::Message as Saved;
pub use super::screens::tree::Message as Tree;
pub use super::shared::{Action, AssetFile, GameEnding, Mark, Notice, Sheet, Sound};
pub use super::state::{Message, Screen};
pub use super::storage::{Method, Pace, Problem, Settings, Theme};
pub use crate::computer::Level;
pub use crate::job::{Kind, WorkerMessage};
pub use crate::notation::{write_link, write_moves};
pub use crate::rules::{Cell, Game, Player, Rules};
pub use crate::solve::{Goal, Solver};
pub use std::rc::Rc;

use super::screens::saved::{result_words, side_words};

pub const SITE: &str = "https://example.org/four/";
pub const NEW_GAME: Action = Action::NewGame;
pub const SAVED_GAMES: Action = Action::Go(Destination::Saved(SavedRoute {
    filter: Filter::All,
    search: String::new(),
    page: 0,
}));
pub const LEARN: Action = Action::Go(Destination::Learn(Mode::Latest, None));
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

/// Columns counted from 1, a digit each.
pub fn columns(digits: &str) -> Vec<usize> {
    crate::notation::read_columns(digits).unwrap()
}

/// Every stored game, deleted or not, the latest played first.
pub fn stored(browser: &Rc<Browser>) -> Vec<Record> {
    let mut records: Vec<_> = tab::storage(browser.view(), &Rc::default())
        .games()
        .flatten()
        .collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.played().at));
    records
}

/// Stores a game, as another tab would.
pub fn store(browser: &Rc<Browser>, mut record: Record) {
    tab::storage(browser.view(), &Rc::default()).put(&mut record);
}

/// A game's row in Saved games: Red, Black and the result.
pub fn row(record: &Record) -> String {
    let [red, black] = Player::BOTH.map(|side| side_words(record, side, Default::default()));
    format!(
        "{red} | {black} | {}",
        result_words(record, Default::default())
    )
}

pub fn small(width: usize, height: usize) -> Rules {
    Rules::with_default_line(width, height).unwrap()
}
