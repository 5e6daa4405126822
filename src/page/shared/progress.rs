//! What a person has done with puzzles. Only facts are stored; the level and streaks follow from them.

use super::Shared;
use crate::page::record::Time;
use crate::page::route::{position_key, read_position_key};
use crate::page::storage::Fact;
use crate::rules::Game;
use serde_json::json;

pub const DAY: Time = 24 * 60 * 60 * 1000;
/// Solved puzzles that lead from one level to the next.
const STEP: u8 = 3;
const LEVELS: u8 = 5;

#[derive(Default)]
pub struct Progress {
    /// Sorted.
    names: Vec<String>,
    /// When each puzzle was first tried, its difficulty, and whether it was solved; the oldest first.
    tries: Vec<(Time, u8, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1 to 5.
    pub level: u8,
    /// Puzzles solved in a row.
    pub streak: usize,
    /// Days in a row with the daily puzzle solved, up to today or yesterday.
    pub days: usize,
}

fn name(kind: &str, position: &Game) -> String {
    format!("{kind}/{}", position_key(position))
}

impl Shared {
    pub fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        let facts = self.storage.progress();
        facts.iter().for_each(|fact| progress.add(fact));
        progress
    }

    pub fn note_mistake(&mut self, position: &Game) {
        self.storage
            .note(&(name("mistake", position), self.now.into()));
    }
}

impl Progress {
    pub fn add(&mut self, (name, value): &Fact) {
        let Err(place) = self.names.binary_search(name) else {
            return;
        };
        self.names.insert(place, name.clone());
        if let Some((at, difficulty)) = value["at"].as_u64().zip(value["difficulty"].as_u64()) {
            let difficulty = difficulty.min(LEVELS.into()) as u8;
            let tried = (at, difficulty, value["solved"] == true);
            let place = self.tries.partition_point(|other| *other <= tried);
            self.tries.insert(place, tried);
        }
    }

    pub fn standing(&self, now: Time) -> Standing {
        let level = |points: u8| 1 + points / STEP;
        let mut points = 0_u8;
        for &(_, difficulty, solved) in &self.tries {
            points = match solved {
                true if difficulty >= level(points) => (points + 1).min(STEP * LEVELS - 1),
                false if difficulty <= level(points) => points.saturating_sub(2),
                _ => points,
            };
        }
        let streak = self.tries.iter().rev().take_while(|(.., solved)| *solved);
        let is_done = |day: &u64| self.has(&format!("daily/{day}"));
        let last = now / DAY - u64::from(!is_done(&(now / DAY)) && now >= DAY);
        Standing {
            level: level(points),
            streak: streak.count(),
            days: (0..=last).rev().take_while(is_done).count(),
        }
    }

    pub fn has_tried(&self, position: &Game) -> bool {
        self.has(&name("tried", position))
    }

    /// The positions of the person's mistakes that are not yet mended.
    pub fn mistakes(&self) -> Vec<Game> {
        let all = (self.names.iter()).filter_map(|name| name.strip_prefix("mistake/"));
        let open = all.filter(|key| !self.has(&format!("mended/{key}")));
        open.filter_map(read_position_key).collect()
    }

    pub fn note_mended(&mut self, position: &Game, shared: &mut Shared) {
        self.note((name("mended", position), shared.now.into()), shared);
    }

    pub fn note_daily(&mut self, shared: &mut Shared) {
        let name = format!("daily/{}", shared.now / DAY);
        self.note((name, shared.now.into()), shared);
    }

    /// Only the first result of a puzzle counts.
    pub fn note_try(&mut self, position: &Game, difficulty: u8, solved: bool, shared: &mut Shared) {
        let value = json!({ "at": shared.now, "difficulty": difficulty, "solved": solved });
        self.note((name("tried", position), value), shared);
    }

    fn has(&self, name: &String) -> bool {
        self.names.binary_search(name).is_ok()
    }

    fn note(&mut self, fact: Fact, shared: &mut Shared) {
        self.add(&fact);
        shared.storage.note(&fact);
    }
}
