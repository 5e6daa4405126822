//! Carries out one tab's orders, and follows what the other tabs store.

use super::facts::{Fact, Facts};
use super::games::Games;
use super::keys::{Key, VERSION_1};
use super::record_json::{self as json, parse};
use super::{News, Order, Problem, Setting, Store, arrivals, export, version_1};
use crate::page::record::{Record, Time};
use serde_json::Value;

pub struct Keeper {
    games: Games,
    /// The store that only this tab and its reloads see.
    own: Box<dyn Store>,
    /// The id of the game on the board.
    on_board: String,
    facts: Facts,
    reported: Option<Problem>,
}

/// What the page finds when it opens.
#[derive(Default)]
pub struct Opening {
    /// The game to put on the board: this tab's own after a reload, or else the latest of any.
    pub record: Option<Record>,
    pub news: Vec<News>,
}

impl Keeper {
    pub fn new(shared: Box<dyn Store>, own: Box<dyn Store>) -> Self {
        Self {
            games: Games::new(shared),
            own,
            on_board: String::new(),
            facts: Facts::default(),
            reported: None,
        }
    }

    /// Reads one game and the settings, however many games there are.
    pub fn open(&mut self, now: Time) -> Opening {
        let read = |text: Option<String>| json::read(&parse(&text?));
        let own = read(self.own.get(&Key::Board.name()).ok().flatten());
        let own_version_1 = self
            .own
            .get(VERSION_1)
            .ok()
            .flatten()
            .filter(|_| own.is_none());
        let mut news = Vec::new();
        let migrated = self.migrate(own_version_1, now, &mut news);
        let mut record = own
            .or(migrated)
            .or_else(|| read(self.games.text(Key::Board)));
        if let Some(record) = &mut record
            && let Some(stored) = self.games.get(&record.id)
        {
            record.absorb(&stored);
        }
        news.push(News::Settings(self.settings()));
        Opening {
            record,
            news: self.with_problem(news),
        }
    }

    pub fn carry_out(&mut self, order: Order, now: Time) -> Vec<News> {
        let mut news = Vec::new();
        match order {
            Order::Save(record) => news.extend(self.save(*record)),
            Order::Remember(record) => _ = self.remember(&record),
            Order::Receive(record, None) => news.push(News::Received(
                Box::new(arrivals::position(&self.games, *record)),
                None,
            )),
            Order::Receive(record, Some(id)) => {
                let (record, arrival) = arrivals::letter(&self.games, &id, *record, now);
                news.push(News::Received(Box::new(record), Some(arrival)));
            }
            Order::SetDeleted { id, deleted } => {
                if let Some(mut record) = self.games.get(&id) {
                    record.set_deleted(deleted, now);
                    news.push(News::Game(Box::new(self.games.put(record, Value::Null))));
                }
            }
            Order::EraseDeleted => {
                self.games.erase_deleted();
                news.push(self.list());
            }
            Order::Set(settings) => self.facts.set(&settings),
            Order::Note(fact) => _ = self.facts.note(&*self.games.store, fact),
            Order::Progress => news.push(News::Progress(self.progress())),
            Order::List => news.push(self.list()),
            Order::Export => {
                news.push(News::Exported(export::export(&self.games, self.progress())))
            }
            Order::Import(text) => {
                let outcome = export::import(&mut self.games, &mut self.facts, &text, now);
                news.push(self.list());
                news.extend(self.games.get(&self.on_board).map(Box::new).map(News::Game));
                news.push(News::Imported(outcome));
            }
        }
        self.with_problem(news)
    }

    /// Another tab has stored `text` under `key`.
    pub fn hear(&mut self, key: &str, text: Option<&str>, now: Time) -> Vec<News> {
        let mut news = Vec::new();
        match Key::parse(key) {
            Some(Key::Game(id)) => {
                news.extend(self.games.reconcile(id, text).map(Box::new).map(News::Game))
            }
            Some(Key::Puzzle(name)) => news.push(News::Noted((
                name.to_owned(),
                parse(text.unwrap_or_default()),
            ))),
            Some(_) => news.push(News::Settings(self.settings())),
            None if key == VERSION_1 => _ = self.migrate(None, now, &mut news),
            None => return news,
        }
        self.with_problem(news)
    }

    /// Catches up after a time in which the tab may have heard nothing, as when it was frozen.
    pub fn catch_up(&mut self, now: Time) -> Vec<News> {
        let mut news = vec![News::Settings(self.settings())];
        self.migrate(None, now, &mut news);
        for id in self.games.recent_ids().iter().chain([&self.on_board]) {
            news.extend(self.games.reconcile(id, None).map(Box::new).map(News::Game));
        }
        self.with_problem(news)
    }

    fn save(&mut self, mut record: Record) -> Option<News> {
        self.on_board.clone_from(&record.id);
        if record.is_saved() {
            record = self.games.put(record, Value::Null);
        }
        let text = self.remember(&record);
        self.games.problem = self.games.store.set(&Key::Board.name(), &text).err();
        record.is_saved().then(|| News::Game(Box::new(record)))
    }

    /// Stores `record` for a reload, and returns its text.
    fn remember(&self, record: &Record) -> String {
        let (key, text) = (
            Key::Board.name(),
            json::write(record, Value::Null).to_string(),
        );
        // Without its own copy a reload opens the shared one, which is better than an old one.
        if self.own.set(&key, &text).is_err() {
            self.own.remove(&key);
        }
        text
    }

    fn list(&self) -> News {
        let mut unreadable = 0;
        let records = self.games.all().filter_map(|(record, _)| {
            unreadable += usize::from(record.is_none());
            record
        });
        News::List(records.collect(), unreadable)
    }

    fn settings(&self) -> Vec<Setting> {
        self.facts.settings(&*self.games.store)
    }

    fn progress(&self) -> Vec<Fact> {
        self.facts.progress(&*self.games.store)
    }

    /// Returns the game that version 1 would open, if there was anything to take over.
    fn migrate(&mut self, own: Option<String>, now: Time, news: &mut Vec<News>) -> Option<Record> {
        let migration = version_1::migrate(&mut self.games, own, now);
        self.facts.set(&migration.settings);
        news.push(News::Settings(migration.settings));
        news.extend(migration.changed.into_iter().map(Box::new).map(News::Game));
        news.extend(migration.is_damaged.then_some(News::Damaged));
        migration.latest
    }

    /// Stores what is waiting, and adds to `news` any change in whether that works.
    fn with_problem(&mut self, mut news: Vec<News>) -> Vec<News> {
        self.games.retry();
        let problem = self
            .facts
            .flush(&*self.games.store)
            .err()
            .or(self.games.problem);
        if std::mem::replace(&mut self.reported, problem) != problem {
            news.push(News::Problem(problem));
        }
        news
    }
}
