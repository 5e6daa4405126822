//! The screen that lists the saved games, a page at a time.

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use words::{result_words, side_words};

use crate::computer::Level;
use crate::notation::write_moves;
use crate::page::record::Record;
use crate::page::route::{Destination, Filter, LinkSettings, SavedRoute};
use crate::page::shared::{Effect, Shared};
use crate::rules::Player;
use crate::text::Wording;
use std::cell::OnceCell;
use std::collections::BinaryHeap;

const PAGE: usize = 20;

#[derive(Clone, Debug)]
pub enum Message {
    Filter(Filter),
    Search(String),
    /// To this page, from 0.
    Turn(usize),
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
    /// A line for each level that has been played.
    pub results: Vec<String>,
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
        let (mut records, mut by_time) = (Vec::new(), BinaryHeap::new());
        for (index, game) in shared.storage.games().enumerate() {
            by_time.extend(game.iter().map(|record| (record.played().at, index)));
            records.push(game.ok());
        }
        let unreadable = records.len() - by_time.len();
        let latest = std::iter::from_fn(|| records[by_time.pop()?.1].take());
        let rows = latest.map(|record| Row::new(record, false)).collect();
        let levels = Level::ALL.into_iter().zip(shared.results());
        let results = levels
            .filter_map(|(level, results)| Some(format!("Against {level}: {}", results.words()?)));
        Self {
            route,
            rows,
            results: results.collect(),
            unreadable,
            wording: shared.wording(),
        }
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        match message {
            Message::Filter(filter) => self.browse(0).filter = filter,
            Message::Search(words) => self.browse(0).search = words,
            Message::Turn(page) => {
                self.browse(page);
                shared.effects.push(Effect::Reveal("saved-games"));
            }
            Message::Open(id) => {
                if let Some(record) = shared.storage.game(&id) {
                    // Only its room can go on with a live game.
                    if let Some(room) = record.room().filter(|_| record.outcome().is_none()) {
                        return shared.go(Destination::Live(room.to_owned()));
                    }
                    shared.open(record);
                }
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
                let in_hand = shared.storage.game(&shared.record.id);
                in_hand.inspect(|stored| _ = shared.absorb(stored));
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
        let is_later = |row: &Row| row.record.played().at > record.played().at;
        let place = self.rows.partition_point(is_later);
        self.rows.insert(place, Row::new(record, was_listed));
    }

    /// How many games the search finds under `filter`.
    pub fn count(&self, filter: Filter) -> usize {
        let found = self.rows.iter().filter(|row| self.finds(row, filter));
        found.count()
    }

    /// The games on show; their page, from 0; and the number of pages.
    pub fn page(&self) -> (Vec<&Record>, usize, usize) {
        let listed: Vec<&Row> = self.rows.iter().filter(|row| self.is_listed(row)).collect();
        let pages = listed.len().div_ceil(PAGE).max(1);
        let page = self.route.page.min(pages - 1);
        let shown = listed.into_iter().skip(page * PAGE).take(PAGE);
        (shown.map(|row| &row.record).collect(), page, pages)
    }

    fn browse(&mut self, page: usize) -> &mut SavedRoute {
        self.rows.iter_mut().for_each(|row| row.lingers = false);
        self.route.page = page;
        &mut self.route
    }

    fn is_listed(&self, row: &Row) -> bool {
        row.lingers || self.finds(row, self.route.filter)
    }

    fn finds(&self, Row { record, text, .. }: &Row, filter: Filter) -> bool {
        let passes = match filter {
            Filter::Deleted => record.is_deleted(),
            _ if record.is_deleted() => false,
            Filter::All => true,
            Filter::Unfinished => record.outcome().is_none(),
            Filter::Finished => record.outcome().is_some(),
        };
        let describe = || {
            let [red, black] = Player::BOTH.map(|side| side_words(record, side, self.wording));
            let (result, game) = (result_words(record, self.wording), record.game());
            let (size, moves) = (game.rules().size_label(), write_moves(game));
            lower_case(&format!("{red} {black} {result} {size} {moves}"))
        };
        let mut words = self.route.search.split_whitespace();
        passes && words.all(|word| text.get_or_init(describe).contains(&lower_case(word)))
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

fn lower_case(text: &str) -> String {
    // The browser has the tables already; Rust's would add 7 KB to the download.
    #[cfg(all(target_family = "wasm", feature = "app"))]
    return js_sys::JsString::from(text).to_lower_case().into();
    #[cfg(not(all(target_family = "wasm", feature = "app")))]
    text.to_lowercase()
}
