//! The visitor's record against each level. Each game's result is one stored fact.

use super::Shared;
use crate::computer::Level;
use crate::page::record::{Record, Role, Score};
use crate::rules::{Outcome, Player};
use serde_json::json;
use std::collections::BTreeSet;

const KIND: &str = "result/";
/// In the order of a [`Score`].
const RESULTS: [&str; 3] = ["won", "lost", "drawn"];

/// For each level, from the lowest.
pub type LevelResults = [Results; Level::ALL.len()];

/// The games against one level.
#[derive(Clone, Copy, Default)]
pub struct Results {
    pub score: Score,
    /// Whether the latest two were lost.
    pub is_losing: bool,
}

/// The side of the person and the level, if the whole game was played between those two.
fn against_one_level(record: &Record) -> Option<(Player, Level)> {
    let (played, rules) = (record.played(), record.game().rules());
    // A computer that opens a rematch does so before the person can choose another level.
    let is_opening = |index, role| index == 0 && matches!(role, Role::Computer(_));
    let role = |side: Player| {
        let last = played.last_mover(side).role;
        let mut own = (0..)
            .zip(&played.movers)
            .filter(|&(index, _)| rules.side_after(index) == side);
        own.all(|(index, mover)| {
            mover.role == last || is_opening(index, mover.role) && last != Role::Person
        })
        .then_some(last)
    };
    let person = played.lone_person().filter(|_| !record.is_played_on)?;
    match (role(person)?, role(person.opponent())?) {
        (Role::Person, Role::Computer(level)) => Some((person, level)),
        _ => None,
    }
}

impl Shared {
    /// Whether the game in hand counts towards the record against a level.
    pub fn counts_for_level(&self) -> bool {
        against_one_level(&self.record).is_some()
    }

    /// Notes the game in hand, if it is over and counts.
    pub fn note_result(&mut self) {
        if let Some((outcome, (side, level))) =
            self.record.outcome().zip(against_one_level(&self.record))
        {
            let result = match outcome {
                Outcome::Win(winner) => RESULTS[usize::from(winner != side)],
                Outcome::Draw => RESULTS[2],
            };
            let value = json!({ "at": self.now, "level": level.key(), "result": result });
            (self.storage).note(&(format!("{KIND}{}", self.record.ending()), value));
            self.reread_results();
        }
    }

    pub fn results(&self) -> LevelResults {
        *self.level_results.get_or_init(|| self.read_results())
    }

    /// Call it when the stored results may have changed.
    pub fn reread_results(&mut self) {
        self.level_results.take();
    }

    fn read_results(&self) -> LevelResults {
        let mut all = LevelResults::default();
        let mut latest = [[(0, false); 2]; Level::ALL.len()];
        // An import may have brought a result of version 2 back under a second name.
        let mut seen = BTreeSet::new();
        let facts = self.storage.progress().into_iter();
        for (_, value) in
            facts.filter(|(name, value)| name.starts_with(KIND) && seen.insert(value.to_string()))
        {
            let level = value["level"]
                .as_str()
                .and_then(|key| key.parse::<Level>().ok());
            let result = RESULTS.iter().position(|&result| value["result"] == result);
            if let (Some(level), Some(result), Some(at)) = (level, result, value["at"].as_u64()) {
                let (results, [last, before]) =
                    (&mut all[level as usize], &mut latest[level as usize]);
                let game = (at, result == 1);
                (*last, *before) = (game.max(*last), game.min(*last).max(*before));
                results.score[result] += 1;
                results.is_losing = last.1 && before.1;
            }
        }
        all
    }
}

impl Results {
    /// `None` before the first game.
    pub fn score_text(&self) -> Option<String> {
        let [won, lost, drawn] = self.score;
        (self.score != [0; 3]).then(|| format!("won {won}, lost {lost}, drawn {drawn}"))
    }
}
