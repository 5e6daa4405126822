//! The user's progress in Learn. Only individual facts, such as a puzzle's result, are stored. The
//! rating and the streaks are computed from those facts.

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
/// A failed puzzle is offered again once this many other puzzles have been attempted, or after a
/// day.
const REST: usize = 4;

#[derive(Default)]
pub struct Progress {
    /// Every stored fact, sorted by name for binary search.
    facts: Vec<Fact>,
    /// The first attempt at each puzzle, with the oldest first.
    tries: Vec<Try>,
}

struct Try {
    at: Time,
    position: String,
    /// The puzzle's rating, or `None` if the puzzle pack had not been downloaded at the time or
    /// does not contain the puzzle.
    rating: Option<u32>,
    is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rating: u32,
    /// How many of the latest puzzles were solved in a row.
    pub streak: usize,
    /// The number of consecutive days, ending today or yesterday, on which the daily puzzle was
    /// solved.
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

/// Returns the user's Elo rating after one puzzle. A straight line replaces Elo's logistic curve,
/// which keeps `exp` out of the download. The rating changes less as `earlier_attempts` grows.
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
                // A fact with a difficulty but no rating is given the rating in the middle of that
                // difficulty's range.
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

    /// Whether the user has attempted a puzzle since they last completed a step of the course.
    pub fn was_last_at_puzzles(&self) -> bool {
        let tried_at = self.tries.last().map(|tried| tried.at);
        tried_at.is_some() && self.under("step/").all(|(_, at)| at.as_u64() < tried_at)
    }

    /// Returns the positions in which the user has made a mistake, and has not corrected it in
    /// Learn since.
    pub fn mistakes(&self) -> Vec<Game> {
        let mended = self.latest("mended/");
        let made = self.latest("mistake/").into_iter();
        let left = made.filter(|(position, at)| mended.get(position) < Some(at));
        left.filter_map(|(position, _)| read_position_key(position))
            .collect()
    }

    /// Returns the failed puzzles that have waited long enough to be offered again, and have not
    /// been solved since.
    pub fn due(&self, now: Time) -> Vec<Game> {
        let tries = self.tries.iter().rev().enumerate();
        let rested = tries.filter(|(since, tried)| {
            !tried.is_solved && (*since >= REST || now.saturating_sub(tried.at) >= DAY)
        });
        rested
            .filter_map(|(_, tried)| self.unmended(&tried.position))
            .collect()
    }

    /// Returns the positions of the opening drill in which the user's latest move threw away the
    /// win.
    pub fn missed_openings(&self) -> Vec<Game> {
        let mut missed = Vec::new();
        // The facts are sorted by name, so those for one position are adjacent and in order of
        // time, and the last one decides.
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
        // Date the correction no earlier than the mistake, which may have been imported from a
        // device whose clock is ahead.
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

    /// Saves whether the user kept the win in this position of the opening drill, but only if that
    /// changes whether the position counts as missed.
    pub fn note_opening(&mut self, position: &Game, kept_win: bool, shared: &mut ContextMut) {
        if self.missed_openings().contains(position) == kept_win {
            let name = format!("{}/{}", name("opening", position), shared.env.now());
            self.note(name, kept_win.into(), shared.storage);
        }
    }

    /// Saves the result of a puzzle. Only the first attempt affects the rating, but solving a
    /// failed puzzle when it is offered again stops it from returning.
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

    /// Returns the facts whose names begin with `prefix`, with the prefix removed from each name.
    fn under(&self, start: &'static str) -> impl Iterator<Item = (&str, &Value)> {
        let facts = self.facts.iter();
        facts.filter_map(move |(name, value)| Some((name.strip_prefix(start)?, value)))
    }

    /// Returns, for each position, the latest time among its facts whose names begin with `prefix`.
    fn latest(&self, start: &'static str) -> BTreeMap<&str, Time> {
        let mut latest = BTreeMap::new();
        for (name, at) in self.under(start) {
            let position = name.split_once('/').map_or(name, |(position, _)| position);
            let time: &mut Time = latest.entry(position).or_default();
            *time = at.as_u64().unwrap_or(0).max(*time);
        }
        latest
    }

    /// Returns the latest time among this position's facts whose names begin with `prefix`, or 0 if
    /// it has none.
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
