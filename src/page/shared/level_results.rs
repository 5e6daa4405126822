//! The user's wins, losses and draws against each level of the computer. Storage holds one fact for
//! each finished game.

use crate::computer::Level;
use crate::page::record::{GameRecord, MatchScore, Millis, Role};
use crate::page::storage::Storage;
use crate::rules::{Outcome, Player};
use serde_json::json;
use std::cell::OnceCell;
use std::collections::BTreeSet;

const FACT_NAME_PREFIX: &str = "result/";
/// The stored names of the three results, in the order of a [`MatchScore`].
const RESULT_NAMES: [&str; 3] = ["won", "lost", "drawn"];

/// The user's results against each level, from the lowest level up.
pub type ResultsByLevel = [LevelResults; Level::ALL.len()];

/// The user's results against one level.
#[derive(Clone, Copy, Default)]
pub struct LevelResults {
    pub score: MatchScore,
    pub has_lost_last_two: bool,
}

impl LevelResults {
    /// Returns the wins, losses and draws, or `None` before the first game.
    pub fn score_if_played(&self) -> Option<MatchScore> {
        (self.score != [0; 3]).then_some(self.score)
    }
}

/// Caches the results against each level, because reading them goes through every key in storage.
#[derive(Default)]
pub struct LevelResultsCache(OnceCell<ResultsByLevel>);

impl LevelResultsCache {
    pub fn get(&self, storage: &Storage) -> ResultsByLevel {
        *self.0.get_or_init(|| read_results(storage))
    }

    /// Empties the cache. Call this whenever the stored results may have changed.
    pub fn invalidate(&mut self) {
        self.0.take();
    }

    /// Stores the result of `record`, if the game is over and counts for a level.
    pub fn store_result(&mut self, record: &GameRecord, storage: &mut Storage, now: Millis) {
        if let Some((outcome, (side, level))) = record.outcome().zip(person_and_level(record)) {
            let result = match outcome {
                Outcome::Win(winner) => RESULT_NAMES[usize::from(winner != side)],
                Outcome::Draw => RESULT_NAMES[2],
            };
            let value = json!({ "at": now, "level": level.key(), "result": result });
            storage.save_fact(&(format!("{FACT_NAME_PREFIX}{}", record.result_key()), value));
            self.invalidate();
        }
    }
}

/// Returns whether the game counts towards the user's results against a level.
pub fn counts_for_level(record: &GameRecord) -> bool {
    person_and_level(record).is_some()
}

/// Returns the person's side and the computer's level, if those two played the whole game.
fn person_and_level(record: &GameRecord) -> Option<(Player, Level)> {
    let (main_line, rules) = (record.main_line(), record.game().rules());
    // The first move may be by another level, because the computer opens a rematch before the
    // person can choose a new level.
    let is_computers_opening = |index, role| index == 0 && matches!(role, Role::Computer(_));
    let role_throughout = |side: Player| {
        let last_role = main_line.last_mover(side).role;
        let mut movers = (0..)
            .zip(&main_line.movers)
            .filter(|&(index, _)| rules.side_to_move_after(index) == side);
        movers
            .all(|(index, mover)| {
                mover.role == last_role
                    || is_computers_opening(index, mover.role) && last_role != Role::Person
            })
            .then_some(last_role)
    };
    let person = main_line
        .person_against_computer()
        .filter(|_| !record.began_from_other_game)?;
    match (
        role_throughout(person)?,
        role_throughout(person.opponent())?,
    ) {
        (Role::Person, Role::Computer(level)) => Some((person, level)),
        _ => None,
    }
}

fn read_results(storage: &Storage) -> ResultsByLevel {
    let mut by_level = ResultsByLevel::default();
    // For each level, this holds the times of the last two games, and whether each was lost.
    let mut last_two = [[(0, false); 2]; Level::ALL.len()];
    // Equal values count once, because an import can add a result from storage version 2 under a
    // second name.
    let mut seen_values = BTreeSet::new();
    for (name, value) in storage.progress_facts() {
        if !name.starts_with(FACT_NAME_PREFIX) || !seen_values.insert(value.to_string()) {
            continue;
        }
        let level = value["level"]
            .as_str()
            .and_then(|key| key.parse::<Level>().ok());
        let result = RESULT_NAMES
            .iter()
            .position(|&name| value["result"] == name);
        if let (Some(level), Some(result), Some(at)) = (level, result, value["at"].as_u64()) {
            let results = &mut by_level[level as usize];
            let [last, second_last] = &mut last_two[level as usize];
            let game = (at, result == 1);
            (*last, *second_last) = (game.max(*last), game.min(*last).max(*second_last));
            results.score[result] += 1;
            results.has_lost_last_two = last.1 && second_last.1;
        }
    }
    by_level
}
