//! The stored matches, each under a key of its own. Like games, they merge with what is there.

use super::format::to_json;
use super::keys::Key;
use super::{Problem, Storage, read_or_default};
use crate::page::record::{Match, Record, Score};
use std::collections::BTreeSet;

impl Storage {
    /// Empty until one of its games has a result. If it is damaged, each game adds its own result
    /// again as it is opened.
    pub fn match_with(&self, id: &str) -> Match {
        let mut stored = self.stored_match(id);
        self.matches.get(id).map(|own| stored.absorb(own));
        stored
    }

    fn stored_match(&self, id: &str) -> Match {
        read_or_default(self.text(Key::Match(id)).as_deref())
    }

    /// Between the two who are seated in `record`.
    pub fn score(&self, record: &Record) -> Score {
        self.match_with(&record.match_id)
            .score(&record.players().seated)
    }

    /// Adds a game to its match and to the list of games with friends, without storing the game itself.
    pub fn index_game(&mut self, record: &Record) {
        self.index(record);
        self.flush_if_waiting();
    }

    pub(super) fn add_to_match(&mut self, id: &str, news: &Match) {
        if !news.is_empty() && self.stored_match(id).absorb(news) {
            self.matches.entry(id.to_owned()).or_default().absorb(news);
            self.unsaved_matches.insert(id.to_owned());
        }
    }

    /// Makes good whatever another tab's write, `theirs`, overwrote or was overwritten by.
    pub(super) fn reconcile_match(&mut self, id: &str, theirs: Option<&str>) {
        if theirs.is_some() {
            let mut known: Match = read_or_default(theirs);
            self.matches.get(id).map(|own| known.absorb(own));
            self.add_to_match(id, &known);
            self.flush_if_waiting();
        }
    }

    pub(super) fn flush_matches(&mut self) -> Result<(), Problem> {
        while let Some(id) = self.unsaved_matches.first() {
            let text = to_json(&self.match_with(id));
            self.shared.set(&Key::Match(id).name(), &text)?;
            self.unsaved_matches.pop_first();
        }
        Ok(())
    }

    pub(super) fn erase_matches_but<'a>(&mut self, games: impl Iterator<Item = &'a Record>) {
        let kept = BTreeSet::from_iter(games.map(|record| &record.match_id));
        let ids = self.stored_ids(|key| match key {
            Key::Match(id) => Some(id),
            _ => None,
        });
        for id in ids.iter().filter(|id| !kept.contains(id)) {
            self.shared.remove(&Key::Match(id).name());
        }
    }
}
