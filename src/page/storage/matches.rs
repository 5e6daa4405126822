//! Stores each match under a key of its own. As with games, a write first merges with the stored
//! copy.

use super::format::to_json;
use super::keys::StorageKey;
use super::{Storage, StorageError, parse_or_default};
use crate::page::record::{GameRecord, MatchResults, MatchScore};
use std::collections::BTreeSet;

impl Storage {
    /// Returns the results of the match with this `id`, which are empty until one of its games has
    /// ended. If the stored match is damaged, each game adds its result again when it is opened.
    pub fn match_results(&self, id: &str) -> MatchResults {
        let mut stored = self.stored_match(id);
        if let Some(own) = self.own_match_results.get(id) {
            stored.merge(own);
        }
        stored
    }

    fn stored_match(&self, id: &str) -> MatchResults {
        parse_or_default(self.get_text(StorageKey::Match(id)).as_deref())
    }

    /// Returns the match's score between the two players who are seated in `record`.
    pub fn match_score(&self, record: &GameRecord) -> MatchScore {
        self.match_results(&record.match_id)
            .score(&record.players().seated)
    }

    /// Adds a game to its match and to the list of games against friends, without storing the game
    /// itself.
    pub fn add_to_indexes(&mut self, record: &GameRecord) {
        self.update_indexes(record);
        self.flush_if_unsaved();
    }

    pub(super) fn add_to_match(&mut self, id: &str, results: &MatchResults) {
        if !results.is_empty() && self.stored_match(id).merge(results) {
            self.own_match_results
                .entry(id.to_owned())
                .or_default()
                .merge(results);
            self.unsaved_matches.insert(id.to_owned());
        }
    }

    /// Repairs a match after another tab has written `other_tabs_text` under its key. Either tab's
    /// write may have overwritten the other's, so the results of both are added again.
    pub(super) fn reconcile_match(&mut self, id: &str, other_tabs_text: Option<&str>) {
        if other_tabs_text.is_some() {
            let mut known: MatchResults = parse_or_default(other_tabs_text);
            if let Some(own) = self.own_match_results.get(id) {
                known.merge(own);
            }
            self.add_to_match(id, &known);
            self.flush_if_unsaved();
        }
    }

    pub(super) fn flush_matches(&mut self) -> Result<(), StorageError> {
        while let Some(id) = self.unsaved_matches.first() {
            let text = to_json(&self.match_results(id));
            self.shared_store
                .set(&StorageKey::Match(id).full_key(), &text)?;
            self.unsaved_matches.pop_first();
        }
        Ok(())
    }

    /// Erases every stored match that none of `games` belongs to.
    pub(super) fn erase_matches_without_games<'a>(
        &mut self,
        games: impl Iterator<Item = &'a GameRecord>,
    ) {
        let kept = BTreeSet::from_iter(games.map(|record| &record.match_id));
        let ids = self.stored_ids(|key| match key {
            StorageKey::Match(id) => Some(id),
            _ => None,
        });
        for id in ids.iter().filter(|id| !kept.contains(id)) {
            self.shared_store.remove(&StorageKey::Match(id).full_key());
        }
    }
}
