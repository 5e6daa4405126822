//! What a person has done with puzzles. Only facts are stored; the level and streaks follow from them.

use crate::notation::{self, write_link};
use crate::page::record::Time;
use crate::page::state::Effect;
use crate::page::storage::{Fact, Order};
use crate::rules::Game;
use serde_json::Value;

pub(super) const DAY: Time = 24 * 60 * 60 * 1000;
/// Solved puzzles that lead from one level to the next.
const STEP: u8 = 3;
const LEVELS: u8 = 5;

#[derive(Default)]
pub(in crate::page::state) struct Progress {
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

/// A position's name in a fact: its link, without the `?pos=`.
fn name(kind: &str, position: &Game) -> String {
    format!("{kind}/{}", &write_link(position)[5..])
}

impl Progress {
    pub fn add(&mut self, (name, value): &Fact) {
        let Err(index) = self.names.binary_search(name) else {
            return;
        };
        self.names.insert(index, name.clone());
        if let Some((at, difficulty)) = value["at"].as_u64().zip(value["difficulty"].as_u64()) {
            let tried = (
                at,
                difficulty.min(LEVELS.into()) as u8,
                value["solved"] == true,
            );
            self.tries
                .insert(self.tries.partition_point(|other| *other <= tried), tried);
        }
    }

    pub fn standing(&self, now: Time) -> Standing {
        let level = |points: u8| 1 + points / STEP;
        let points =
            self.tries
                .iter()
                .fold(0_u8, |points, &(_, difficulty, solved)| match solved {
                    true if difficulty >= level(points) => (points + 1).min(STEP * LEVELS - 1),
                    false if difficulty <= level(points) => points.saturating_sub(2),
                    _ => points,
                });
        let is_done = |day: &u64| self.has(&format!("daily/{day}"));
        let last = now / DAY - u64::from(!is_done(&(now / DAY)) && now >= DAY);
        Standing {
            level: level(points),
            streak: self
                .tries
                .iter()
                .rev()
                .take_while(|(.., solved)| *solved)
                .count(),
            days: (0..=last).rev().take_while(is_done).count(),
        }
    }

    pub(super) fn has_tried(&self, position: &Game) -> bool {
        self.has(&name("tried", position))
    }

    /// The positions of the person's mistakes that are not yet mended.
    pub(super) fn mistakes(&self) -> Vec<Game> {
        let open = self
            .names
            .iter()
            .filter_map(|name| name.strip_prefix("mistake/"))
            .filter(|link| !self.has(&format!("mended/{link}")));
        open.filter_map(|link| notation::read_link(&format!("?pos={link}")).ok())
            .collect()
    }

    pub fn note_mistake(&mut self, position: &Game, now: Time, effects: &mut Vec<Effect>) {
        self.note(name("mistake", position), now.into(), effects);
    }

    pub(super) fn note_mended(&mut self, position: &Game, now: Time, effects: &mut Vec<Effect>) {
        self.note(name("mended", position), now.into(), effects);
    }

    pub(super) fn note_daily(&mut self, now: Time, effects: &mut Vec<Effect>) {
        self.note(format!("daily/{}", now / DAY), now.into(), effects);
    }

    /// Only the first result of a puzzle counts.
    pub(super) fn note_try(
        &mut self,
        position: &Game,
        difficulty: u8,
        solved: bool,
        now: Time,
        effects: &mut Vec<Effect>,
    ) {
        let mut value = Value::Null;
        (value["at"], value["difficulty"], value["solved"]) =
            (now.into(), difficulty.into(), solved.into());
        self.note(name("tried", position), value, effects);
    }

    fn has(&self, name: &String) -> bool {
        self.names.binary_search(name).is_ok()
    }

    fn note(&mut self, name: String, value: Value, effects: &mut Vec<Effect>) {
        let fact = (name, value);
        self.add(&fact);
        effects.push(Effect::Store(Order::Note(fact)));
    }
}
