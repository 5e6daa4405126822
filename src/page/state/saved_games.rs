//! The list of saved games, a page at a time.

use crate::page::record::Record;
use std::rc::Rc;

const PAGE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    All,
    Unfinished,
    Finished,
    Deleted,
}

impl Filter {
    pub const ALL: [Self; 4] = [Self::All, Self::Unfinished, Self::Finished, Self::Deleted];

    fn passes(self, record: &Record) -> bool {
        let is_finished = record.game().outcome().is_some();
        match self {
            Self::Deleted => record.is_deleted(),
            _ if record.is_deleted() => false,
            Self::All => true,
            Self::Unfinished => !is_finished,
            Self::Finished => is_finished,
        }
    }
}

pub struct SavedGames {
    /// The latest played first.
    records: Vec<Rc<Record>>,
    /// The ids of games that have left the filter, but keep their rows until the page is turned.
    /// So nothing moves under a finger, and each deletion is undone where it was made.
    lingering: Vec<String>,
    filter: Filter,
    page: usize,
    pub unreadable: usize,
}

impl SavedGames {
    pub(super) fn new(records: Vec<Record>, unreadable: usize) -> Self {
        let mut list = Self {
            records: Vec::new(),
            lingering: Vec::new(),
            filter: Filter::All,
            page: 0,
            unreadable,
        };
        records.into_iter().for_each(|record| list.insert(record));
        list
    }

    pub const fn filter(&self) -> Filter {
        self.filter
    }

    pub fn count(&self, filter: Filter) -> usize {
        self.records
            .iter()
            .filter(|record| filter.passes(record))
            .count()
    }

    /// The page on show, from 0, and the number of pages.
    pub fn page(&self) -> (usize, usize) {
        let pages = self.listed().count().div_ceil(PAGE).max(1);
        (self.page.min(pages - 1), pages)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.listed().skip(self.page().0 * PAGE).take(PAGE)
    }

    pub(super) fn browse(&mut self, filter: Filter, page: usize) {
        (self.filter, self.page) = (filter, page);
        self.lingering.clear();
    }

    pub(super) fn update(&mut self, record: Record) {
        if let Some(index) = self.records.iter().position(|old| old.id == record.id)
            && self.filter.passes(&self.records.remove(index))
            && !self.filter.passes(&record)
        {
            self.lingering.push(record.id.clone());
        }
        self.insert(record);
    }

    fn insert(&mut self, record: Record) {
        let is_later = |other: &Rc<Record>| {
            (other.tree.played_at(), &other.id) > (record.tree.played_at(), &record.id)
        };
        self.records
            .insert(self.records.partition_point(is_later), record.into());
    }

    fn listed(&self) -> impl Iterator<Item = &Rc<Record>> {
        let is_listed = |record: &&Rc<Record>| {
            self.filter.passes(record) || self.lingering.contains(&record.id)
        };
        self.records.iter().filter(is_listed)
    }
}
