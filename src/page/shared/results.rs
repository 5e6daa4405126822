//! The visitor's record against each level. Each game's result is one stored fact.

use super::Shared;
use super::board::PLAYED_ON;
use crate::computer::Level;
use crate::page::record::{Role, Score};
use crate::rules::{Outcome, Player};
use serde_json::json;

const KIND: &str = "result/";
/// In the order of a [`Score`].
const RESULTS: [&str; 3] = ["won", "lost", "drawn"];

/// The games against one level.
#[derive(Default)]
pub struct Results {
    pub score: Score,
    /// Whether the latest two were lost.
    pub is_losing: bool,
}

impl Shared {
    /// Notes the game in hand, if it is over and was all played between a person here and one level.
    pub fn note_result(&mut self) {
        let played = self.record.played();
        let is_whole = !self.record.id.ends_with(PLAYED_ON);
        let Some(outcome) = played.game.outcome().filter(|_| is_whole) else {
            return;
        };
        // A computer that opens a rematch does so before the person can choose another level.
        let is_opening = |index, role| index == 0 && matches!(role, Role::Computer(_));
        let role = |side: Player| {
            let (last, rules) = (played.last_mover(side).role, played.game.rules());
            let mut own = (0..)
                .zip(&played.movers)
                .filter(|&(index, _)| rules.side_after(index) == side);
            own.all(|(index, mover)| {
                mover.role == last || is_opening(index, mover.role) && last != Role::Person
            })
            .then_some(last)
        };
        for side in Player::BOTH {
            if let (Some(Role::Person), Some(Role::Computer(level))) =
                (role(side), role(side.opponent()))
            {
                let result = match outcome {
                    Outcome::Win(winner) => RESULTS[usize::from(winner != side)],
                    Outcome::Draw => RESULTS[2],
                };
                let value = json!({ "at": self.now, "level": level.key(), "result": result });
                self.storage
                    .note(&(format!("{KIND}{}", self.record.id), value));
            }
        }
    }

    /// For each level, from the lowest.
    pub fn results(&self) -> [Results; Level::ALL.len()] {
        let mut all: [Results; Level::ALL.len()] = Default::default();
        let mut latest = [[(0, false); 2]; Level::ALL.len()];
        for (_, value) in self
            .storage
            .progress()
            .iter()
            .filter(|(name, _)| name.starts_with(KIND))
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
    pub fn words(&self) -> Option<String> {
        let [won, lost, drawn] = self.score;
        (self.score != [0; 3]).then(|| format!("won {won}, lost {lost}, drawn {drawn}"))
    }
}
