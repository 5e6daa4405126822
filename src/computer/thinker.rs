//! Chooses one move at any level, a slice of time at a time.

use super::lookahead::{self, Effort};
use super::{Level, choose, quick_move, sensible_columns};
use crate::clock::{Clock, SLICE};
use crate::rules::{Outcome, Position};
use crate::solve::{ColumnBounds, Columns, Solver};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const MEDIUM: Effort = Effort {
    depth: 2,
    nodes: 10_000,
    whim: 12,
};
const HARD: Effort = Effort {
    depth: 12,
    nodes: 300_000,
    whim: 2,
};
/// How long Perfect tries to prove its move.
pub(crate) const PROOF_TIME: Duration = Duration::from_millis(1400);

/// Longer than anyone waits, and short enough to add to a clock.
const LONGEST: Duration = Duration::from_secs(1 << 32);

/// A move, and how sure the computer is of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// Counted from 0.
    pub column: usize,
    /// Whether it is proven that no other move has a better result. Only Perfect proves.
    pub proven: bool,
    /// What the move is proven to lead to, with perfect play.
    pub result: Option<Outcome>,
}

#[doc(hidden)]
pub struct Thinker {
    time: Duration,
    position: Position,
    level: Level,
    seed: u64,
    columns: Columns,
    started: Option<Duration>,
}

impl Thinker {
    /// `None` if the game is over.
    pub fn new(position: &Position, level: Level, seed: u64) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position: *position,
            level,
            seed,
            columns: Columns::new(position),
            started: None,
            time: PROOF_TIME,
        })
    }

    /// Gives Perfect this long for its proof.
    #[must_use]
    pub const fn within(mut self, time: Duration) -> Self {
        self.time = time;
        self
    }

    /// Thinks for a moment, and returns the move once it is chosen.
    pub fn step(&mut self, solver: &mut Solver, clock: Clock) -> Option<Choice> {
        let rng = &mut fastrand::Rng::with_seed(self.seed);
        let position = &self.position;
        let sensible = sensible_columns(position);
        let column = match self.level {
            Level::Random | Level::Easy => quick_move(position, self.level, self.seed),
            Level::Medium => lookahead::best(position, &sensible, &MEDIUM, rng),
            Level::Hard => lookahead::best(position, &sensible, &HARD, rng),
            Level::Perfect => {
                let done = self.prove(solver, clock);
                return done.then(|| self.best_known(&sensible, rng)).flatten();
            }
        };
        column.map(|column| Choice {
            column,
            proven: false,
            result: None,
        })
    }

    /// Gives the proof its full time again, from the next step.
    pub fn restart_clock(&mut self) {
        self.started = None;
    }

    /// Thinks until the move is chosen.
    pub fn finish(mut self, solver: &mut Solver, clock: Clock) -> Choice {
        loop {
            if let Some(choice) = self.step(solver, clock) {
                return choice;
            }
        }
    }

    /// Works on the proofs for a slice, and returns whether it is time to move.
    fn prove(&mut self, solver: &mut Solver, clock: Clock) -> bool {
        let now = clock();
        let deadline = *self.started.get_or_insert(now) + self.time.min(LONGEST);
        while self.columns.advance_to_best(solver) {
            match clock() {
                later if later >= deadline => break,
                later if later >= now + SLICE => return false,
                _ => {}
            }
        }
        true
    }

    /// Takes a proven win or draw. Failing that, it guesses among the moves not proven to lose,
    /// and failing that, it holds out longest.
    fn best_known(&self, sensible: &[usize], rng: &mut fastrand::Rng) -> Option<Choice> {
        let all = self.columns.bounds();
        let mut candidates = all.clone();
        candidates.retain(|candidate| sensible.contains(&candidate.column));
        let those = |keep: &dyn Fn(&ColumnBounds) -> bool| -> Vec<usize> {
            let kept = candidates.iter().filter(|candidate| keep(candidate));
            kept.map(|candidate| candidate.column).collect()
        };
        let assured = candidates
            .iter()
            .map(|candidate| candidate.bounds.lower())
            .max()?;
        let hopeful = those(&|candidate| candidate.bounds.upper() >= 0);
        let column = if assured >= 0 || hopeful.is_empty() {
            choose(
                &those(&|candidate| candidate.bounds.lower() == assured),
                rng,
            )?
        } else {
            lookahead::best(&self.position, &hopeful, &HARD, rng)?
        };
        let chosen = all.iter().find(|open| open.column == column)?;
        Some(Choice {
            column,
            proven: chosen.keeps_result(&all),
            result: chosen.bounds.verdict(&self.position).outcome(),
        })
    }
}
