//! The screen that lists the saved games, a page at a time.

mod context;
mod search;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use context::{Context, ContextMut};
pub use words::{date_words, result_words, score_words, side_words};

use crate::computer::Level;
use crate::page::record::{Record, Time};
use crate::page::route::{Filter, LinkSettings, SavedRoute};
use crate::page::shared::Effect;
use crate::text::Wording;
use search::Query;
use std::cell::OnceCell;
use std::collections::BinaryHeap;

const PAGE: usize = 20;

#[derive(Clone, Debug)]
pub enum Message {
    Filter(Filter),
    Search(String),
    /// Goes to this page of the list, counted from 0.
    Turn(usize),
    /// Opens the saved game with this id.
    Open(String),
    SetDeleted(String, bool),
    /// Permanently erases the deleted games, to free space in storage.
    EraseDeleted,
    /// Imports games from this text, which is the contents of an exported file.
    Import(String),
}

pub struct Screen {
    pub route: SavedRoute,
    /// Every readable saved game, with the most recently played first.
    rows: Vec<Row>,
    pub unreadable: usize,
    /// One line of text for each computer level that the user has played, giving the wins, losses
    /// and draws.
    pub results: Vec<String>,
    wording: Wording,
    date_words: fn(Time, bool) -> String,
}

struct Row {
    record: Record,
    /// The texts that a search is matched against. They are built when a search first needs them.
    text: OnceCell<Vec<String>>,
    /// Whether the row stays in the list even if a change, such as deleting the game, makes it fail
    /// the filter. This lasts until the page, the filter or the search changes, so that rows do not
    /// shift under the user's finger and a deletion can be undone in place.
    lingers: bool,
}

impl Screen {
    pub fn open(route: SavedRoute, shared: &mut ContextMut) -> Self {
        // Migrate again, because a tab that still runs an earlier release may have stored games
        // since this tab started.
        shared.storage.move_version_2();
        let (mut records, mut by_time) = (Vec::new(), BinaryHeap::new());
        for (index, game) in shared.storage.games().enumerate() {
            by_time.extend(game.iter().map(|record| (record.played().at, index)));
            records.push(game.ok());
        }
        let unreadable = records.len() - by_time.len();
        let latest = std::iter::from_fn(|| records[by_time.pop()?.1].take());
        let rows: Vec<Row> = latest.map(|record| Row::new(record, false)).collect();
        for Row { record, .. } in rows.iter().filter(|row| row.record.awaits_news()) {
            // Repair the index of games with friends, which can lose an entry if two tabs close at
            // the same instant.
            shared.storage.index_game(record);
        }
        let levels = Level::ALL
            .into_iter()
            .zip(shared.level_results.get(shared.storage));
        let results = levels.filter_map(|(level, results)| {
            Some(format!("Against {level}: {}", results.score_text()?))
        });
        Self {
            route,
            rows,
            results: results.collect(),
            unreadable,
            wording: shared.settings.wording(),
            date_words: shared.env.device().format_date,
        }
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        match message {
            Message::Filter(filter) => self.browse(0).filter = filter,
            Message::Search(words) => self.browse(0).search = words,
            Message::Turn(page) => {
                self.browse(page);
                shared.effects.push(Effect::ScrollIntoView("saved-games"));
            }
            Message::Open(id) => {
                shared.navigation.go_to_game(None, LinkSettings::default());
                if let Some(record) = shared.storage.game(&id) {
                    shared.game_switcher().open(record);
                }
            }
            Message::SetDeleted(id, deleted) => {
                if let Some(mut record) = shared.storage.game(&id) {
                    record.set_deleted(deleted, shared.env.now());
                    shared.storage.put(&mut record);
                    shared.game_switcher().merge_stored_game(&record);
                    self.handle_stored_game(record);
                }
            }
            Message::EraseDeleted => {
                shared.storage.erase_deleted(shared.game.record());
                *self = Self::open(self.route.clone(), shared);
            }
            Message::Import(text) => {
                let outcome = shared.storage.import(&text, shared.env.now());
                shared.level_results.invalidate();
                let in_hand = shared.storage.game(&shared.game.record().id);
                in_hand.inspect(|stored| _ = shared.game_switcher().merge_stored_game(stored));
                shared.notices.notify(words::import_words(outcome));
                *self = Self::open(self.route.clone(), shared);
            }
        }
    }

    /// Adds or replaces the row of a game that has changed in storage.
    pub fn handle_stored_game(&mut self, record: Record) {
        let index = self.rows.iter().position(|row| row.record.id == record.id);
        let old = index.map(|index| self.rows.remove(index));
        let was_listed =
            old.is_some_and(|old| self.is_listed(&old, &Query::new(&self.route.search)));
        let is_later = |row: &Row| row.record.played().at > record.played().at;
        let place = self.rows.partition_point(is_later);
        self.rows.insert(place, Row::new(record, was_listed));
    }

    /// Returns how many games match both `filter` and the current search.
    pub fn count(&self, filter: Filter) -> usize {
        let query = Query::new(&self.route.search);
        let found = self
            .rows
            .iter()
            .filter(|row| self.finds(row, filter, &query));
        found.count()
    }

    /// Returns the games on the current page, the index of that page (from 0), and the number of
    /// pages.
    pub fn page(&self) -> (Vec<&Record>, usize, usize) {
        let query = Query::new(&self.route.search);
        let listed: Vec<&Row> = self
            .rows
            .iter()
            .filter(|row| self.is_listed(row, &query))
            .collect();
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

    fn is_listed(&self, row: &Row, query: &Query) -> bool {
        row.lingers || self.finds(row, self.route.filter, query)
    }

    fn finds(&self, Row { record, text, .. }: &Row, filter: Filter, query: &Query) -> bool {
        let passes = match filter {
            Filter::Deleted => record.is_deleted(),
            _ if record.is_deleted() => false,
            Filter::All => true,
            Filter::Unfinished => record.outcome().is_none(),
            Filter::Finished => record.outcome().is_some(),
        };
        let describe = || search::row_texts(record, self.wording, self.date_words);
        passes && (query.is_empty() || query.is_in(text.get_or_init(describe)))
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
