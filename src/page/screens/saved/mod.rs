//! The screen that lists the saved games, a page at a time.

mod context;
mod search;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use context::{Context, ContextMut};
pub use words::{date_text, past_score_text, players_text, result_text};

use crate::catalogue::Language;
use crate::computer::Level;
use crate::page::record::{GameRecord, MatchScore, Millis};
use crate::page::route::{LinkSettings, SavedGamesFilter, SavedRoute};
use crate::page::shared::Effect;
use crate::wording::Wording;
use search::{NamePhrases, SearchQuery};
use std::cell::OnceCell;

const GAMES_PER_PAGE: usize = 20;

#[derive(Clone, Debug)]
pub enum Message {
    SetFilter(SavedGamesFilter),
    Search(String),
    /// Goes to this page of the list, counted from 0.
    GoToPage(usize),
    /// Opens the saved game with this id.
    Open(String),
    /// Deletes the game with this id if the flag is true, and restores it if the flag is false.
    SetDeleted(String, bool),
    /// Permanently erases the deleted games, to free space in storage.
    EraseDeleted,
}

pub struct Screen {
    pub route: SavedRoute,
    /// Every readable saved game, with the most recently played first.
    rows: Vec<GameRow>,
    pub unreadable_game_count: usize,
    /// The user's wins, losses and draws against each computer level that they have played.
    pub results_by_level: Vec<(Level, MatchScore)>,
    /// The wording of the rows' search texts.
    wording: Wording,
    name_phrases: NamePhrases,
    format_date: fn(Language, Millis, bool) -> String,
}

struct GameRow {
    /// The record is boxed so that inserting a row moves little memory.
    record: Box<GameRecord>,
    /// The texts that a search is matched against. They are built when a search first needs them.
    search_texts: OnceCell<Vec<String>>,
    /// Whether the row stays in the list even if a change, such as deleting the game, makes it fail
    /// the filter. This lasts until the page, the filter or the search changes, so that rows do not
    /// shift under the user's finger and a deletion can be undone in place.
    stays_listed: bool,
}

impl Screen {
    pub fn open(route: SavedRoute, shared: &mut ContextMut) -> Self {
        // Migrate again, because a tab that still runs an earlier release may have stored games
        // since this tab started.
        shared.storage.migrate_version_2_games();
        let games: Vec<_> = shared.storage.games().collect();
        let unreadable_game_count = games.iter().filter(|game| game.is_err()).count();
        let mut records: Vec<GameRecord> = games.into_iter().flatten().collect();
        records.sort_by_key(|record| record.main_line().changed_at);
        let newest_first = records.into_iter().rev();
        let rows: Vec<GameRow> = newest_first
            .map(|record| GameRow::new(record, false))
            .collect();
        for GameRow { record, .. } in rows.iter().filter(|row| row.record.needs_friend_updates()) {
            // Repair the index of games with friends, which can lose an entry if two tabs close at
            // the same instant.
            shared.storage.add_to_indexes(record);
        }
        let levels = Level::ALL
            .into_iter()
            .zip(shared.level_results.get(shared.storage));
        let results =
            levels.filter_map(|(level, results)| Some((level, results.score_if_played()?)));
        let wording = shared.settings.wording();
        Self {
            route,
            rows,
            results_by_level: results.collect(),
            unreadable_game_count,
            wording,
            name_phrases: NamePhrases::new(wording),
            format_date: shared.env.device().format_date,
        }
    }

    /// Reads every game from storage again.
    pub fn reload(&mut self, shared: &mut ContextMut) {
        *self = Self::open(self.route.clone(), shared);
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        match message {
            Message::SetFilter(filter) => {
                self.route.filter = filter;
                self.go_to_page(0);
            }
            Message::Search(search) => {
                self.route.search = search;
                self.go_to_page(0);
            }
            Message::GoToPage(page) => {
                self.go_to_page(page);
                shared.effects.push(Effect::ScrollIntoView("saved-games"));
            }
            Message::Open(id) => {
                shared.navigation.go_to_game(None, LinkSettings::default());
                if let Some(record) = shared.storage.game(&id) {
                    shared.game_switcher().open(record);
                }
            }
            Message::SetDeleted(id, is_deleted) => {
                if let Some(mut record) = shared.storage.game(&id) {
                    record.set_deleted(is_deleted, shared.env.now());
                    shared.storage.save_game(&mut record);
                    shared.game_switcher().merge_stored_game(&record);
                    self.handle_stored_game(record);
                }
            }
            Message::EraseDeleted => {
                shared.storage.erase_deleted_games(shared.game.record());
                self.reload(shared);
            }
        }
    }

    /// Makes the search follow a change of language or colours. The page calls this after every
    /// message.
    pub fn sync(&mut self, shared: Context) {
        let wording = shared.settings.wording();
        if wording != self.wording {
            (self.wording, self.name_phrases) = (wording, NamePhrases::new(wording));
            for row in &mut self.rows {
                row.search_texts.take();
            }
        }
    }

    /// Adds or replaces the row of a game that has changed in storage.
    pub fn handle_stored_game(&mut self, record: GameRecord) {
        let index = self.rows.iter().position(|row| row.record.id == record.id);
        let old_row = index.map(|index| self.rows.remove(index));
        let was_listed = old_row.is_some_and(|old_row| self.is_listed(&old_row, &self.query()));
        let is_later =
            |row: &GameRow| row.record.main_line().changed_at > record.main_line().changed_at;
        let insert_at = self.rows.partition_point(is_later);
        self.rows
            .insert(insert_at, GameRow::new(record, was_listed));
    }

    /// Returns how many games match both `filter` and the current search.
    pub fn count_matches(&self, filter: SavedGamesFilter) -> usize {
        let query = self.query();
        let found = self
            .rows
            .iter()
            .filter(|row| self.row_matches(row, filter, &query));
        found.count()
    }

    /// Returns the games on the current page, the index of that page (from 0), and the number of
    /// pages.
    pub fn current_page(&self) -> (Vec<&GameRecord>, usize, usize) {
        let query = self.query();
        let listed: Vec<&GameRow> = self
            .rows
            .iter()
            .filter(|row| self.is_listed(row, &query))
            .collect();
        let page_count = listed.len().div_ceil(GAMES_PER_PAGE).max(1);
        let page = self.route.page_index.min(page_count - 1);
        let shown = listed
            .into_iter()
            .skip(page * GAMES_PER_PAGE)
            .take(GAMES_PER_PAGE);
        (shown.map(|row| &*row.record).collect(), page, page_count)
    }

    fn go_to_page(&mut self, page: usize) {
        self.rows
            .iter_mut()
            .for_each(|row| row.stays_listed = false);
        self.route.page_index = page;
    }

    fn query(&self) -> SearchQuery {
        SearchQuery::new(&self.route.search, &self.name_phrases)
    }

    fn is_listed(&self, row: &GameRow, query: &SearchQuery) -> bool {
        row.stays_listed || self.row_matches(row, self.route.filter, query)
    }

    fn row_matches(&self, row: &GameRow, filter: SavedGamesFilter, query: &SearchQuery) -> bool {
        let record = &row.record;
        let passes_filter = match filter {
            SavedGamesFilter::Deleted => record.is_deleted(),
            _ if record.is_deleted() => false,
            SavedGamesFilter::All => true,
            SavedGamesFilter::Unfinished => record.outcome().is_none(),
            SavedGamesFilter::Finished => record.outcome().is_some(),
        };
        let describe = || search::searchable_texts(record, self.wording, self.format_date);
        passes_filter && (query.is_empty() || query.matches(row.search_texts.get_or_init(describe)))
    }
}

impl GameRow {
    fn new(record: GameRecord, stays_listed: bool) -> Self {
        let search_texts = OnceCell::new();
        Self {
            record: Box::new(record),
            search_texts,
            stays_listed,
        }
    }
}
