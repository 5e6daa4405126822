//! What a person has done in Learn. Only facts are stored; the rating and the streaks follow from them.

use super::course::Step;
use super::{Context, ContextMut, pack};
use crate::page::record::Time;
use crate::page::route::{Mode, position_key, read_position_key};
use crate::page::shared::DAY;
use crate::page::storage::{Fact, Storage};
use crate::puzzle::difficulty;
use crate::rules::Game;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FIRST_RATING: i32 = 700;
/// A failed puzzle comes back after this many others, or after a day.
const REST: usize = 4;

#[derive(Default)]
pub struct Progress {
    /// Sorted by name.
    facts: Vec<Fact>,
    /// Each puzzle's first result, the oldest first.
    tries: Vec<Try>,
}

struct Try {
    at: Time,
    position: String,
    /// `None` if the pack had not come, or does not hold it.
    rating: Option<u32>,
    is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rating: u32,
    /// Puzzles solved in a row.
    pub streak: usize,
    /// Days in a row with the daily puzzle solved, up to today or yesterday.
    pub days: usize,
}

fn name(kind: &str, position: &Game) -> String {
    format!("{kind}/{}", position_key(position))
}

pub(super) fn step_name(step: &Mode) -> String {
    match step {
        Mode::Course(chapter, place) => format!("step/{chapter}/{}", place + 1),
        _ => String::new(),
    }
}

/// Elo's rule, with a straight line for his curve, which keeps `exp` out of the download. The steps
/// shrink as the `earlier` results add up.
fn rated(own: i32, puzzle: u32, is_solved: bool, earlier: i32) -> i32 {
    let expected = (50 + (own - puzzle.min(9999) as i32) / 8).clamp(0, 100);
    let step = 40 + 960 / (earlier + 4);
    (own + step * (100 * i32::from(is_solved) - expected) / 100).max(100)
}

impl Progress {
    pub fn load(storage: &Storage) -> Self {
        let mut progress = Self::default();
        for fact in storage.progress() {
            progress.add(fact);
        }
        progress
    }

    pub fn add(&mut self, (name, value): Fact) {
        let Err(place) = self.find(&name) else { return };
        if let (Some(position), Some(at)) = (name.strip_prefix("tried/"), value["at"].as_u64()) {
            let number = |field: &str| u16::try_from(value[field].as_u64()?).ok().map(u32::from);
            let tried = Try {
                at,
                position: position.to_owned(),
                // A difficulty alone stands for the middle of its band.
                rating: number("rating").or(number("difficulty").map(|band| 200 + 400 * band)),
                is_solved: value["solved"] == true,
            };
            let place = self
                .tries
                .partition_point(|other| (other.at, &*other.position) < (at, position));
            self.tries.insert(place, tried);
        }
        self.facts.insert(place, (name, value));
    }

    pub fn standing(&self, shared: Context) -> Standing {
        let (mut own, mut earlier) = (FIRST_RATING, 0);
        for tried in &self.tries {
            let looked_up =
                || Some(pack::find(shared.downloads, &read_position_key(&tried.position)?)?.rating);
            if let Some(puzzle) = tried.rating.or_else(looked_up) {
                (own, earlier) = (rated(own, puzzle, tried.is_solved, earlier), earlier + 1);
            }
        }
        let today = shared.env.today();
        let last = today.saturating_sub((!self.has_daily(today)).into());
        Standing {
            rating: own as u32,
            streak: self
                .tries
                .iter()
                .rev()
                .take_while(|tried| tried.is_solved)
                .count(),
            days: (0..=last)
                .rev()
                .take_while(|&day| self.has_daily(day))
                .count(),
        }
    }

    pub fn has_tried(&self, position: &Game) -> bool {
        self.find(&name("tried", position)).is_ok()
    }

    pub fn has_daily(&self, day: u64) -> bool {
        self.find(&format!("daily/{day}")).is_ok()
    }

    pub fn has_done(&self, step: &Step) -> bool {
        self.find(&step_name(&step.mode())).is_ok()
    }

    /// Whether the person has tried a puzzle since they last did a step of the course.
    pub fn was_last_at_puzzles(&self) -> bool {
        let tried_at = self.tries.last().map(|tried| tried.at);
        tried_at.is_some() && self.under("step/").all(|(_, at)| at.as_u64() < tried_at)
    }

    /// The positions of the person's mistakes that have not been mended since they were last made.
    pub fn mistakes(&self) -> Vec<Game> {
        let mended = self.latest("mended/");
        let made = self.latest("mistake/").into_iter();
        let left = made.filter(|(position, at)| mended.get(position) < Some(at));
        left.filter_map(|(position, _)| read_position_key(position))
            .collect()
    }

    /// The failed puzzles that have rested, and are not yet mended.
    pub fn due(&self, now: Time) -> Vec<Game> {
        let tries = self.tries.iter().rev().enumerate();
        let rested = tries.filter(|(since, tried)| {
            !tried.is_solved && (*since >= REST || now.saturating_sub(tried.at) >= DAY)
        });
        rested
            .filter_map(|(_, tried)| self.unmended(&tried.position))
            .collect()
    }

    /// The positions of the opening drill where the person's latest move let the win go.
    pub fn missed_openings(&self) -> Vec<Game> {
        let mut missed = Vec::new();
        // Each position's facts lie together, in order of time.
        for (name, kept) in self.under("opening/") {
            let key = name.split('/').next();
            missed.pop_if(|last| *last == key);
            missed.extend((*kept == false).then_some(key));
        }
        missed
            .into_iter()
            .filter_map(|key| read_position_key(key?))
            .collect()
    }

    pub fn note_mended(&mut self, position: &Game, shared: &mut ContextMut) {
        // The mistake may have come from a device whose clock is ahead.
        let at = self.latest_of("mistake/", position).max(shared.env.now());
        let mut name = name("mended", position);
        if self.find(&name).is_ok() {
            name = format!("{name}/{at}");
        }
        self.note(name, at.into(), shared.storage);
    }

    pub fn note_unmended(&mut self, position: &Game, storage: &mut Storage) {
        let at = self.latest_of("mended/", position).saturating_add(1);
        let name = format!("{}/{at}", name("mistake", position));
        self.note(name, at.into(), storage);
    }

    pub fn note_daily(&mut self, day: u64, shared: &mut ContextMut) {
        self.note(
            format!("daily/{day}"),
            shared.env.now().into(),
            shared.storage,
        );
    }

    pub fn note_step(&mut self, step: &Mode, shared: &mut ContextMut) {
        self.note(step_name(step), shared.env.now().into(), shared.storage);
    }

    /// Only a change is stored.
    pub fn note_opening(&mut self, position: &Game, kept_win: bool, shared: &mut ContextMut) {
        if self.missed_openings().contains(position) == kept_win {
            let name = format!("{}/{}", name("opening", position), shared.env.now());
            self.note(name, kept_win.into(), shared.storage);
        }
    }

    /// Only the first result of a puzzle counts, but a later one may mend it.
    pub fn note_try(&mut self, position: &Game, is_solved: bool, shared: &mut ContextMut) {
        if is_solved && self.due(shared.env.now()).contains(position) {
            self.note_mended(position, shared);
        }
        let rating = pack::find(shared.downloads, position).map(|entry| entry.rating);
        let value = json!({
            "at": shared.env.now(),
            "difficulty": rating.map(difficulty),
            "rating": rating,
            "solved": is_solved,
        });
        self.note(name("tried", position), value, shared.storage);
    }

    /// The facts whose names begin with `start`, by the rest of their names.
    fn under(&self, start: &'static str) -> impl Iterator<Item = (&str, &Value)> {
        let facts = self.facts.iter();
        facts.filter_map(move |(name, value)| Some((name.strip_prefix(start)?, value)))
    }

    /// For each position, the latest time among its facts whose names begin with `start`.
    fn latest(&self, start: &'static str) -> BTreeMap<&str, Time> {
        let mut latest = BTreeMap::new();
        for (name, at) in self.under(start) {
            let position = name.split_once('/').map_or(name, |(position, _)| position);
            let time: &mut Time = latest.entry(position).or_default();
            *time = at.as_u64().unwrap_or(0).max(*time);
        }
        latest
    }

    /// That time for one position, or 0 if it has no such fact.
    fn latest_of(&self, start: &'static str, position: &Game) -> Time {
        let key = position_key(position);
        self.latest(start).get(&*key).copied().unwrap_or(0)
    }

    fn unmended(&self, key: &str) -> Option<Game> {
        self.find(&format!("mended/{key}")).err()?;
        read_position_key(key)
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.facts
            .binary_search_by(|(other, _)| other.as_str().cmp(name))
    }

    fn note(&mut self, name: String, value: Value, storage: &mut Storage) {
        let fact = (name, value);
        storage.note(&fact);
        self.add(fact);
    }
}
