//! Chooses the computer's move at any level, in short steps so that the caller stays responsive.

use super::{Guesser, Lean, Level, Reach, Style, choose, glance, lookahead, sensible_columns};
use crate::clock::{Budget, Clock, SLICE, Step};
use crate::rules::{Outcome, Position};
use crate::solve::{ColumnBounds, Columns, Goal, Solver, Verdict};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long Perfect tries to prove its move, by default.
pub(crate) const PROOF_TIME: Duration = Duration::from_millis(1400);

/// Perfect at first runs only the solver, for a fifth of its time but no longer than this. After
/// that, the solver and the guesser take turns.
const FIRST_TRY: Duration = Duration::from_millis(200);
/// The largest random amount that is added to a guessed move's value, so that games differ.
const WHIM: f32 = 0.01;
/// With fewer checkers than this on the board, Perfect varies its defence in a lost position, so
/// that a player can practise winning against different lines.
const OPENING: usize = 8;
/// Perfect varies its defence only if the loss is at least this many moves away. It may then choose
/// a move that loses one move sooner.
const FAR_OFF: usize = 12;

/// The computer's move, and what the computer knows about its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// The column to play, counted from 0.
    pub column: usize,
    /// Whether it is proven that no other move has a better outcome. This can be true only for
    /// Perfect.
    pub proven: bool,
    /// The outcome of perfect play after the move, if that is proven.
    pub result: Option<Outcome>,
    /// Perfect's guess at the outcome, if the outcome is not proven.
    pub lean: Option<Lean>,
}

pub struct Thinker {
    time: Duration,
    position: Position,
    level: Level,
    seed: u64,
    columns: Columns,
    /// The search that guesses a move. It is created only if the solver has not quickly proven one.
    guesser: Option<Guesser>,
    started: Option<Duration>,
    varies_defence: bool,
}

impl Thinker {
    /// Prepares to choose a move, or returns `None` if the game is over.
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

    /// Sets how long Perfect may think.
    #[must_use]
    pub const fn within(mut self, time: Duration) -> Self {
        self.time = time;
        self
    }

    /// Makes Perfect always delay a loss for as long as it can, even in the opening.
    #[must_use]
    pub const fn stubborn(mut self) -> Self {
        self.varies_defence = false;
        self
    }

    /// Returns the bounds that are proven so far for each open column.
    pub fn columns(&self) -> Vec<ColumnBounds> {
        self.columns.bounds()
    }

    /// Thinks for one short step, and returns the move once it is chosen.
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

    /// Restarts Perfect's time limit from the next step.
    pub fn restart_clock(&mut self) {
        self.started = None;
    }

    /// Thinks until the move is chosen, and returns it.
    pub fn finish(mut self, solver: &mut Solver, clock: Clock) -> Choice {
        loop {
            if let Step::Finished(choice) = self.step(solver, clock) {
                return choice;
            }
        }
    }

    /// Advances the proofs and the guess for one time slice. Returns `Finished` when the best move
    /// is proven or the time is up.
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
            // To vary its defence, Perfect also needs the scores of the other columns. It works on
            // those only until guessing would start.
            match step.is_finished() && !guesses && self.may_give_ground() {
                true => self.columns.advance(solver, Goal::Score),
                false => step,
            }
        });
        Step::finished_if(proof.is_finished() || guesses && left <= SLICE)
    }

    /// Returns whether Perfect may choose a slightly quicker loss: the game is in its opening, and
    /// is proven to be lost, but only after many moves.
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

    /// Does one step of the guesser's search, unless some move is already proven to have the best
    /// outcome.
    fn guess(&mut self) {
        let all = self.columns.bounds();
        if !all.iter().any(|open| open.keeps_result(&all)) {
            self.guesser
                .get_or_insert_with(|| Guesser::new(&self.position, Reach::MOVE))
                .advance(&all);
        }
    }

    /// Chooses among the moves that are proven to have the best outcome, preferring the soonest win
    /// or the latest loss. If no move is proven, takes the guesser's choice.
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
