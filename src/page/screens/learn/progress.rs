//! The user's progress in Learn. Only individual facts, such as a puzzle's result, are stored. The
//! rating and the streaks are computed from those facts.

use super::course::CourseStep;
use super::{Context, ContextMut, pack};
use crate::page::record::Millis;
use crate::page::route::{LearnMode, parse_position_key, position_key};
use crate::page::shared::{DAY_MS, Downloads};
use crate::page::storage::{ProgressFact, Storage};
use crate::puzzle::difficulty;
use crate::rules::Game;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const INITIAL_RATING: i32 = 700;
/// A failed puzzle is offered again once this many other puzzles have been attempted, or after a
/// day.
const PUZZLES_BEFORE_RETRY: usize = 4;

#[derive(Default)]
pub struct LearnProgress {
    /// The value of every stored fact, by its name. A fact is one item of progress, such as
    /// `daily/<day>` for a solved daily puzzle.
    facts: BTreeMap<String, Value>,
    /// The first attempt at each puzzle, with the oldest first.
    first_attempts: Vec<PuzzleAttempt>,
}

/// The value of a fact whose name begins with `tried/`.
#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    at: Millis,
    difficulty: Option<u32>,
    rating: Option<u32>,
    #[serde(default)]
    solved: bool,
}

impl StoredAttempt {
    /// Returns the puzzle's rating. Early releases stored only a difficulty, which counts as the
    /// rating in the middle of that difficulty's range.
    fn puzzle_rating(&self) -> Option<u32> {
        let middle = |difficulty: u32| difficulty.saturating_mul(400).saturating_add(200);
        self.rating.or(self.difficulty.map(middle))
    }
}

struct PuzzleAttempt {
    attempted_at: Millis,
    position_key: String,
    /// The puzzle's rating, or `None` if the puzzle pack had not been downloaded at the time or
    /// does not contain the puzzle.
    puzzle_rating: Option<u32>,
    is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleStats {
    pub rating: u32,
    /// How many of the latest puzzles were solved in a row.
    pub solved_streak: usize,
    /// The number of consecutive days, ending today or yesterday, on which the daily puzzle was
    /// solved.
    pub daily_streak: usize,
}

fn fact_name(kind: &str, position: &Game) -> String {
    format!("{kind}/{}", position_key(position))
}

pub(super) fn step_fact_name(step: &LearnMode) -> String {
    match step {
        LearnMode::Course(chapter_key, index) => format!("step/{chapter_key}/{}", index + 1),
        _ => String::new(),
    }
}

/// Returns the user's Elo rating after one puzzle. A straight line replaces Elo's logistic curve,
/// so that every device computes the same rating in whole numbers.
/// The rating changes less as `earlier_attempts` grows.
fn updated_rating(
    own_rating: i32,
    puzzle_rating: u32,
    is_solved: bool,
    earlier_attempts: i32,
) -> i32 {
    let expected_percent = (50 + (own_rating - puzzle_rating.min(9999) as i32) / 8).clamp(0, 100);
    let k_factor = 40 + 960 / (earlier_attempts + 4);
    (own_rating + k_factor * (100 * i32::from(is_solved) - expected_percent) / 100).max(100)
}

impl LearnProgress {
    pub fn load(storage: &Storage) -> Self {
        let mut progress = Self::default();
        for fact in storage.progress_facts() {
            progress.add_fact(fact);
        }
        progress
    }

    pub fn add_fact(&mut self, (name, value): ProgressFact) {
        if self.facts.contains_key(&name) {
            return;
        }
        if let Some(position) = name.strip_prefix("tried/")
            && let Ok(stored) = StoredAttempt::deserialize(&value)
        {
            let attempted_at = stored.at;
            let attempt = PuzzleAttempt {
                attempted_at,
                position_key: position.to_owned(),
                puzzle_rating: stored.puzzle_rating(),
                is_solved: stored.solved,
            };
            let index = self.first_attempts.partition_point(|other| {
                (other.attempted_at, &*other.position_key) < (attempted_at, position)
            });
            self.first_attempts.insert(index, attempt);
        }
        self.facts.insert(name, value);
    }

    pub fn puzzle_stats(&self, shared: Context) -> PuzzleStats {
        let today = shared.env.today();
        let streak_end_day = today.saturating_sub((!self.has_solved_daily(today)).into());
        PuzzleStats {
            rating: self.own_rating(shared.downloads),
            solved_streak: self
                .first_attempts
                .iter()
                .rev()
                .take_while(|attempt| attempt.is_solved)
                .count(),
            daily_streak: (0..=streak_end_day)
                .rev()
                .take_while(|&day| self.has_solved_daily(day))
                .count(),
        }
    }

    /// Returns the user's rating after all their first attempts. An attempt counts only if its
    /// puzzle's rating is known.
    fn own_rating(&self, downloads: &Downloads) -> u32 {
        let (mut rating, mut earlier_attempts) = (INITIAL_RATING, 0);
        for attempt in &self.first_attempts {
            let rating_from_pack = || {
                let puzzle = parse_position_key(&attempt.position_key)?;
                Some(pack::find_entry(downloads, &puzzle)?.rating)
            };
            if let Some(puzzle_rating) = attempt.puzzle_rating.or_else(rating_from_pack) {
                rating = updated_rating(rating, puzzle_rating, attempt.is_solved, earlier_attempts);
                earlier_attempts += 1;
            }
        }
        rating as u32
    }

    pub fn has_attempted(&self, position: &Game) -> bool {
        self.facts.contains_key(&fact_name("tried", position))
    }

    pub fn has_solved_daily(&self, day: u64) -> bool {
        self.facts.contains_key(&format!("daily/{day}"))
    }

    pub fn has_completed_step(&self, step: &CourseStep) -> bool {
        self.facts.contains_key(&step_fact_name(&step.learn_mode()))
    }

    /// Whether the user has attempted a puzzle since they last completed a step of the course.
    pub fn was_last_activity_a_puzzle(&self) -> bool {
        let tried_at = self
            .first_attempts
            .last()
            .map(|attempt| attempt.attempted_at);
        tried_at.is_some()
            && self
                .facts_with_prefix("step/")
                .all(|(_, at)| at.as_u64() < tried_at)
    }

    /// Returns the positions in which the user has made a mistake, and has not corrected it in
    /// Learn since.
    pub fn uncorrected_mistakes(&self) -> Vec<Game> {
        let corrected_at = self.latest_times_by_position("mended/");
        let mistakes = self.latest_times_by_position("mistake/").into_iter();
        let uncorrected = mistakes.filter(|(position, at)| corrected_at.get(position) < Some(at));
        uncorrected
            .filter_map(|(position, _)| parse_position_key(position))
            .collect()
    }

    /// Returns the failed puzzles that have waited long enough to be offered again, and have not
    /// been solved since.
    pub fn puzzles_due_for_retry(&self, now: Millis) -> Vec<Game> {
        let attempts = self.first_attempts.iter().rev().enumerate();
        let due = attempts.filter(|(later_attempts, attempt)| {
            !attempt.is_solved
                && (*later_attempts >= PUZZLES_BEFORE_RETRY
                    || now.saturating_sub(attempt.attempted_at) >= DAY_MS)
        });
        due.filter_map(|(_, attempt)| self.position_if_uncorrected(&attempt.position_key))
            .collect()
    }

    /// Returns the positions of the opening drill in which the user's latest move threw away the
    /// win.
    pub fn missed_openings(&self) -> Vec<Game> {
        let mut missed = Vec::new();
        // The facts are sorted by name, so the facts for one position are adjacent and in order of
        // time. The latest fact decides whether the position is missed.
        for (name, kept_win) in self.facts_with_prefix("opening/") {
            let key = name.split('/').next();
            missed.pop_if(|last| *last == key);
            missed.extend((*kept_win == false).then_some(key));
        }
        missed
            .into_iter()
            .filter_map(|key| parse_position_key(key?))
            .collect()
    }

    pub fn mark_corrected(&mut self, position: &Game, shared: &mut ContextMut) {
        // Date the correction no earlier than the mistake, which may have been imported from a
        // device whose clock is ahead.
        let at = self
            .latest_time_for("mistake/", position)
            .max(shared.env.now());
        let mut name = fact_name("mended", position);
        if self.facts.contains_key(&name) {
            name = format!("{name}/{at}");
        }
        self.save_fact(name, at.into(), shared.storage);
    }

    pub fn mark_uncorrected(&mut self, position: &Game, storage: &mut Storage) {
        let at = self.latest_time_for("mended/", position).saturating_add(1);
        let name = format!("{}/{at}", fact_name("mistake", position));
        self.save_fact(name, at.into(), storage);
    }

    pub fn mark_daily_solved(&mut self, day: u64, shared: &mut ContextMut) {
        self.save_fact(
            format!("daily/{day}"),
            shared.env.now().into(),
            shared.storage,
        );
    }

    pub fn mark_step_done(&mut self, step: &LearnMode, shared: &mut ContextMut) {
        self.save_fact(
            step_fact_name(step),
            shared.env.now().into(),
            shared.storage,
        );
    }

    /// Saves whether the user kept the win in this position of the opening drill, but only if that
    /// changes whether the position counts as missed.
    pub fn save_opening_result(
        &mut self,
        position: &Game,
        kept_win: bool,
        shared: &mut ContextMut,
    ) {
        if self.missed_openings().contains(position) == kept_win {
            let name = format!("{}/{}", fact_name("opening", position), shared.env.now());
            self.save_fact(name, kept_win.into(), shared.storage);
        }
    }

    /// Saves the result of a puzzle. Only the first attempt affects the rating, but solving a
    /// failed puzzle when it is offered again stops it from returning.
    pub fn save_puzzle_result(
        &mut self,
        position: &Game,
        is_solved: bool,
        shared: &mut ContextMut,
    ) {
        if is_solved
            && self
                .puzzles_due_for_retry(shared.env.now())
                .contains(position)
        {
            self.mark_corrected(position, shared);
        }
        let rating = pack::find_entry(shared.downloads, position).map(|entry| entry.rating);
        let value = json!(StoredAttempt {
            at: shared.env.now(),
            difficulty: rating.map(difficulty),
            rating,
            solved: is_solved,
        });
        self.save_fact(fact_name("tried", position), value, shared.storage);
    }

    /// Returns the facts whose names begin with `prefix`, with the prefix removed from each name.
    fn facts_with_prefix(&self, prefix: &'static str) -> impl Iterator<Item = (&str, &Value)> {
        let facts = self.facts.iter();
        facts.filter_map(move |(name, value)| Some((name.strip_prefix(prefix)?, value)))
    }

    /// Returns, for each position, the latest time among its facts whose names begin with `prefix`.
    fn latest_times_by_position(&self, prefix: &'static str) -> BTreeMap<&str, Millis> {
        let mut latest = BTreeMap::new();
        for (name, at) in self.facts_with_prefix(prefix) {
            let position = name.split_once('/').map_or(name, |(position, _)| position);
            let time: &mut Millis = latest.entry(position).or_default();
            *time = at.as_u64().unwrap_or(0).max(*time);
        }
        latest
    }

    /// Returns the latest time among this position's facts whose names begin with `prefix`, or 0 if
    /// it has none.
    fn latest_time_for(&self, prefix: &'static str, position: &Game) -> Millis {
        let key = position_key(position);
        self.latest_times_by_position(prefix)
            .get(&*key)
            .copied()
            .unwrap_or(0)
    }

    fn position_if_uncorrected(&self, key: &str) -> Option<Game> {
        let is_corrected = self.facts.contains_key(&format!("mended/{key}"));
        parse_position_key(key).filter(|_| !is_corrected)
    }

    fn save_fact(&mut self, name: String, value: Value, storage: &mut Storage) {
        let fact = (name, value);
        storage.save_fact(&fact);
        self.add_fact(fact);
    }
}
