//! While the shared store is full, the tab's own store takes what a reload would otherwise lose.

use super::keys::Key;
use super::{Storage, format};
use crate::page::record::Match;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A full store may have refused thousands of games in a migration, and those are safe where they were.
const MOST_GAMES: usize = 100;

#[derive(Serialize, Deserialize)]
struct Refused {
    games: Vec<String>,
    matches: BTreeMap<String, Match>,
    /// Whole keys and their texts.
    facts: Vec<(String, String)>,
}

impl Storage {
    pub(super) fn keep_refused(&self) {
        let key = Key::Refused.name();
        if self.problem.is_none() {
            return self.own.remove(&key);
        }
        let mut games = Vec::from_iter(self.unsaved_games.values());
        games.sort_by_key(|game| std::cmp::Reverse(game.updated));
        games.truncate(MOST_GAMES);
        let with_id = |id: &String| Some((id.clone(), self.matches.get(id)?.clone()));
        let refused = Refused {
            games: games.iter().copied().map(format::write_game).collect(),
            matches: games
                .iter()
                .filter_map(|game| with_id(&game.match_id))
                .collect(),
            facts: self.unsaved_facts.clone(),
        };
        self.own.set(&key, &format::to_json(&refused)).ok();
    }

    pub(super) fn load_refused(&mut self) {
        let text = self.own.get(&Key::Refused.name()).ok().flatten();
        let Some(refused) = text.and_then(|text| serde_json::from_str::<Refused>(&text).ok())
        else {
            return;
        };
        self.unsaved_facts = refused.facts;
        for (id, results) in &refused.matches {
            self.add_to_match(id, results);
        }
        for mut record in refused
            .games
            .iter()
            .filter_map(|text| format::read_game(text))
        {
            self.put_without_flush(&mut record);
        }
        self.flush();
        self.keep_refused();
    }
}
