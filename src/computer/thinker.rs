//! Chooses one move at any level, a slice of time at a time.

use super::{Guesser, Lean, Level, Reach, Style, choose, glance, lookahead, sensible_columns};
use crate::clock::{Budget, Clock, SLICE, Step};
use crate::rules::{Outcome, Position};
use crate::solve::{ColumnBounds, Columns, Goal, Solver, Verdict};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long Perfect tries to prove its move.
pub(crate) const PROOF_TIME: Duration = Duration::from_millis(1400);

/// The proof goes first, for a fifth of the time, and this long at most. Then it takes turns with the guess.
const FIRST_TRY: Duration = Duration::from_millis(200);
/// The most that chance adds to a guess's value, so that games differ.
const WHIM: f32 = 0.01;
/// Before this many checkers, Perfect varies its defence, so that the win against it can be practised:
const OPENING: usize = 8;
/// where the loss is at least this many moves off, it may give up one of them.
const FAR_OFF: usize = 12;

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
    /// Where that is not proven, Perfect's guess at it.
    pub lean: Option<Lean>,
}

pub struct Thinker {
    time: Duration,
    position: Position,
    level: Level,
    seed: u64,
    columns: Columns,
    /// Started once the proof has had a first try.
    guesser: Option<Guesser>,
    started: Option<Duration>,
    varies_defence: bool,
}

impl Thinker {
    /// `None` if the game is over.
    pub fn new(position: &Position, level: Level, seed: u64) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position: *position,
            level,
            seed,
            columns: Columns::new(position),
            guesser: None,
            started: None,
            time: PROOF_TIME,
            varies_defence: position.disc_count() < OPENING,
        })
    }

    /// Gives Perfect this long for its proof.
    #[must_use]
    pub const fn within(mut self, time: Duration) -> Self {
        self.time = time;
        self
    }

    /// Makes Perfect hold out as long as it can, even in the opening.
    #[must_use]
    pub const fn stubborn(mut self) -> Self {
        self.varies_defence = false;
        self
    }

    /// What is proven of each open column.
    pub fn columns(&self) -> Vec<ColumnBounds> {
        self.columns.bounds()
    }

    /// Thinks for a moment, and returns the move once it is chosen.
    pub fn step(&mut self, solver: &mut Solver, clock: Clock) -> Step<Choice> {
        let rng = &mut fastrand::Rng::with_seed(self.seed);
        let position = &self.position;
        let sensible = sensible_columns(position);
        let column = match self.level.style() {
            Style::Glance(eye) => glance::choose(position, &eye, self.seed),
            Style::Lookahead(effort) => lookahead::best(position, &sensible, &effort, rng),
            Style::Learned { whim } => {
                let mut open = self.columns.bounds();
                open.retain(|open| sensible.contains(&open.column));
                Guesser::new(position, Reach::GLANCE).choice(&open, &mut || whim * rng.f32())
            }
            Style::Proof => {
                let choice = self
                    .prove(solver, clock)
                    .result()
                    .and_then(|()| self.best_known(&sensible, rng));
                return choice.map_or(Step::Unfinished, Step::Finished);
            }
        };
        column.map_or(Step::Unfinished, |column| {
            Step::Finished(Choice {
                column,
                proven: false,
                result: None,
                lean: None,
            })
        })
    }

    /// Gives the proof its full time again, from the next step.
    pub fn restart_clock(&mut self) {
        self.started = None;
    }

    /// Thinks until the move is chosen.
    pub fn finish(mut self, solver: &mut Solver, clock: Clock) -> Choice {
        loop {
            if let Step::Finished(choice) = self.step(solver, clock) {
                return choice;
            }
        }
    }

    /// Works on the proofs and the guess for a slice, and is finished when it is time to move.
    fn prove(&mut self, solver: &mut Solver, clock: Clock) -> Step {
        let started = *self.started.get_or_insert_with(clock);
        let (spent, first_try) = (
            clock().saturating_sub(started),
            FIRST_TRY.min(self.time / 5),
        );
        let guesses = spent >= first_try;
        let left = if guesses { self.time } else { first_try }.saturating_sub(spent);
        let proof = Budget::new(clock, SLICE.min(left)).run(|| {
            if guesses {
                self.guess();
            }
            let step = self.columns.advance_to_best(solver);
            // The next best defences get only the first try.
            match step.is_finished() && !guesses && self.may_give_ground() {
                true => self.columns.advance(solver, Goal::Score),
                false => step,
            }
        });
        Step::finished_if(proof.is_finished() || guesses && left <= SLICE)
    }

    /// Whether it is proven to be in an opening that is lost, but not for a long time.
    fn may_give_ground(&self) -> bool {
        let best = ColumnBounds::highest(&self.columns.bounds())
            .filter(|best| self.varies_defence && best.upper() < 0);
        matches!(
            best.map(|best| best.verdict(&self.position)),
            Some(Verdict::Win {
                moves: Some(FAR_OFF..),
                ..
            })
        )
    }

    /// Does a piece of work on the guess, unless a proven move makes it needless.
    fn guess(&mut self) {
        let all = self.columns.bounds();
        if !all.iter().any(|open| open.keeps_result(&all)) {
            self.guesser
                .get_or_insert_with(|| Guesser::new(&self.position, Reach::MOVE))
                .advance(&all);
        }
    }

    /// Takes a move that is proven to keep the result, the soonest win or the latest loss first.
    /// Failing that, it guesses.
    fn best_known(&mut self, sensible: &[usize], rng: &mut fastrand::Rng) -> Option<Choice> {
        let all = self.columns.bounds();
        let mut candidates = all.clone();
        candidates.retain(|candidate| sensible.contains(&candidate.column));
        let mut proven = candidates.clone();
        proven.retain(|candidate| candidate.keeps_result(&all));
        let column = match proven
            .iter()
            .map(|candidate| candidate.bounds.lower())
            .max()
        {
            Some(assured) => {
                let least = assured - i32::from(self.may_give_ground());
                proven.retain(|candidate| candidate.bounds.lower() >= least);
                choose(
                    &Vec::from_iter(proven.iter().map(|candidate| candidate.column)),
                    rng,
                )?
            }
            None => {
                let guesser = self
                    .guesser
                    .get_or_insert_with(|| Guesser::new(&self.position, Reach::MOVE));
                guesser.choice(&candidates, &mut || WHIM * rng.f32())?
            }
        };
        let chosen = all.iter().find(|open| open.column == column)?;
        let result = chosen.bounds.verdict(&self.position).outcome();
        Some(Choice {
            column,
            proven: chosen.keeps_result(&all),
            result,
            lean: self
                .guesser
                .as_ref()
                .filter(|_| result.is_none())
                .map(|guesser| guesser.lean(chosen)),
        })
    }
}
