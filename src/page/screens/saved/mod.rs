//! The screen that lists the saved games, a page at a time.

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use words::{result_words, side_words};

use crate::notation::write_moves;
use crate::page::record::Record;
use crate::page::route::{Filter, LinkSettings, SavedRoute};
use crate::page::shared::Shared;
use crate::rules::Player;
use crate::text::Wording;
use std::cell::OnceCell;
use std::cmp::Reverse;

const PAGE: usize = 20;

#[derive(Clone, Debug)]
pub enum Message {
    Browse(SavedRoute),
    /// Takes up the game with this id.
    Open(String),
    SetDeleted(String, bool),
    /// Removes the deleted games for good, to make room.
    EraseDeleted,
    /// The text of a file of exported games.
    Import(String),
}

pub struct Screen {
    pub route: SavedRoute,
    /// The latest played first.
    rows: Vec<Row>,
    pub unreadable: usize,
    wording: Wording,
}

struct Row {
    record: Record,
    /// What a search looks in, in lower case.
    text: OnceCell<String>,
    /// It has left the filter, but keeps its place until the page is turned. So nothing moves
    /// under a finger, and each deletion is undone where it was made.
    lingers: bool,
}

impl Screen {
    pub fn open(route: SavedRoute, shared: &Shared) -> Self {
        let (rows, wording) = (Vec::new(), shared.wording());
        let mut screen = Self {
            route,
            rows,
            unreadable: 0,
            wording,
        };
        for game in shared.storage.games() {
            screen.unreadable += usize::from(game.is_err());
            screen
                .rows
                .extend(game.ok().map(|record| Row::new(record, false)));
        }
        screen
            .rows
            .sort_by_cached_key(|row| Reverse(row.record.played().at));
        screen
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        match message {
            Message::Browse(route) => {
                self.route = route;
                self.rows.iter_mut().for_each(|row| row.lingers = false);
            }
            Message::Open(id) => {
                shared
                    .storage
                    .game(&id)
                    .into_iter()
                    .for_each(|record| shared.open(record));
                shared.go_to_game(None, LinkSettings::default());
            }
            Message::SetDeleted(id, deleted) => {
                if let Some(mut record) = shared.storage.game(&id) {
                    record.set_deleted(deleted, shared.now);
                    shared.storage.put(&mut record);
                    shared.absorb(&record);
                    self.replace(record);
                }
            }
            Message::EraseDeleted => {
                shared.storage.erase_deleted();
                *self = Self::open(self.route.clone(), shared);
            }
            Message::Import(text) => {
                let outcome = shared.storage.import(&text, shared.now);
                shared
                    .storage
                    .game(&shared.record.id)
                    .inspect(|stored| _ = shared.absorb(stored));
                shared.tell(words::import_words(outcome));
                *self = Self::open(self.route.clone(), shared);
            }
        }
    }

    /// Takes in a game that has changed.
    pub fn replace(&mut self, record: Record) {
        let index = self.rows.iter().position(|row| row.record.id == record.id);
        let old = index.map(|index| self.rows.remove(index));
        let was_listed = old.is_some_and(|old| self.is_listed(&old));
        let place = self
            .rows
            .partition_point(|row| row.record.played().at > record.played().at);
        self.rows.insert(place, Row::new(record, was_listed));
    }

    /// How many games the search finds under `filter`.
    pub fn count(&self, filter: Filter) -> usize {
        self.rows
            .iter()
            .filter(|row| self.finds(row, filter))
            .count()
    }

    /// The games on show; their page, from 0; and the number of pages.
    pub fn page(&self) -> (Vec<&Record>, usize, usize) {
        let listed: Vec<&Row> = self.rows.iter().filter(|row| self.is_listed(row)).collect();
        let pages = listed.len().div_ceil(PAGE).max(1);
        let page = self.route.page.min(pages - 1);
        let shown = listed.into_iter().skip(page * PAGE).take(PAGE);
        (shown.map(|row| &row.record).collect(), page, pages)
    }

    fn is_listed(&self, row: &Row) -> bool {
        row.lingers || self.finds(row, self.route.filter)
    }

    fn finds(&self, Row { record, text, .. }: &Row, filter: Filter) -> bool {
        let passes = match filter {
            Filter::Deleted => record.is_deleted(),
            _ if record.is_deleted() => false,
            Filter::All => true,
            Filter::Unfinished => record.game().outcome().is_none(),
            Filter::Finished => record.game().outcome().is_some(),
        };
        let describe = || {
            let [red, black] = Player::BOTH.map(|side| side_words(record, side, self.wording));
            let (result, game) = (result_words(record, self.wording), record.game());
            format!(
                "{red} {black} {result} {} {}",
                game.rules().size_label(),
                write_moves(game)
            )
            .to_lowercase()
        };
        let mut words = self.route.search.split_whitespace();
        passes && words.all(|word| text.get_or_init(describe).contains(&word.to_lowercase()))
    }
}

impl Row {
    const fn new(record: Record, lingers: bool) -> Self {
        let text = OnceCell::new();
        Self {
            record,
            text,
            lingers,
        }
    }
}
