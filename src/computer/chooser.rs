//! Chooses the computer's move at any level, in short steps so that the caller stays responsive.

use super::{
    GuessBudget, Guesser, Lean, Level, LevelStrategy, heuristic, lookahead, random_column,
    winning_blocking_or_all_columns,
};
use crate::clock::{Budget, Clock, Step, TIME_SLICE};
use crate::rules::{Outcome, Position};
use crate::solve::{ColumnBounds, ColumnProofs, Goal, Solver, Verdict};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long the Perfect level thinks about a move, by default.
pub(crate) const DEFAULT_PERFECT_TIME_LIMIT: Duration = Duration::from_millis(1400);

/// The Perfect level at first runs only the solver, for a fifth of its time but no longer than
/// this. After that, the solver and the guesser take turns.
const MAX_PROOF_ONLY_TIME: Duration = Duration::from_millis(200);
/// The largest random amount that is added to a guessed move's value, so that games differ.
const MAX_GUESS_NOISE: f32 = 0.01;
/// With fewer checkers than this on the board, Perfect varies its defence in a lost position, so
/// that a player can practise winning against different lines.
const VARIED_DEFENCE_CHECKER_LIMIT: usize = 8;
/// Perfect varies its defence only if the loss is at least this many moves away. It may then choose
/// a move that loses one move sooner.
const VARIED_DEFENCE_MIN_MOVES_TO_LOSS: usize = 12;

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

pub struct MoveChooser {
    time_limit: Duration,
    position: Position,
    level: Level,
    seed: u64,
    column_proofs: ColumnProofs,
    /// The search that guesses a move. It is created only if the solver has not quickly proven one.
    guesser: Option<Guesser>,
    start_time: Option<Duration>,
    varies_defence: bool,
}

impl MoveChooser {
    /// Prepares to choose a move, or returns `None` if the game is over.
    pub fn new(position: &Position, level: Level, seed: u64) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position: *position,
            level,
            seed,
            column_proofs: ColumnProofs::new(position),
            guesser: None,
            start_time: None,
            time_limit: DEFAULT_PERFECT_TIME_LIMIT,
            varies_defence: position.disc_count() < VARIED_DEFENCE_CHECKER_LIMIT,
        })
    }

    /// Sets how long Perfect may think.
    #[must_use]
    pub const fn with_time_limit(mut self, time: Duration) -> Self {
        self.time_limit = time;
        self
    }

    /// Makes Perfect always delay a loss for as long as it can, even in the opening.
    #[must_use]
    pub const fn without_varied_defence(mut self) -> Self {
        self.varies_defence = false;
        self
    }

    /// Returns the bounds that are proven so far for each open column.
    pub fn column_bounds(&self) -> Vec<ColumnBounds> {
        self.column_proofs.bounds()
    }

    /// Thinks for one short step, and returns the move once it is chosen.
    pub fn step(&mut self, solver: &mut Solver, clock: Clock) -> Step<Choice> {
        let rng = &mut fastrand::Rng::with_seed(self.seed);
        let position = &self.position;
        let sensible_columns = winning_blocking_or_all_columns(position);
        let column = match self.level.strategy() {
            LevelStrategy::Heuristic(skill) => {
                heuristic::choose_column(position, &skill, self.seed)
            }
            LevelStrategy::Lookahead(settings) => {
                lookahead::best_column(position, &sensible_columns, &settings, rng)
            }
            LevelStrategy::LearnedEvaluation { max_noise } => {
                let mut candidates = self.column_proofs.bounds();
                candidates.retain(|candidate| sensible_columns.contains(&candidate.column));
                Guesser::new(position, GuessBudget::REVIEW)
                    .best_column(&candidates, &mut || max_noise * rng.f32())
            }
            LevelStrategy::Solve => {
                let choice = self
                    .advance_proofs_and_guess(solver, clock)
                    .result()
                    .and_then(|()| self.best_known_move(&sensible_columns, rng));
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
        self.start_time = None;
    }

    /// Thinks until the move is chosen, and returns it.
    pub fn run_to_end(mut self, solver: &mut Solver, clock: Clock) -> Choice {
        loop {
            if let Step::Finished(choice) = self.step(solver, clock) {
                return choice;
            }
        }
    }

    /// Advances the proofs and the guess for one time slice. Returns `Finished` when the best move
    /// is proven or the time is up.
    fn advance_proofs_and_guess(&mut self, solver: &mut Solver, clock: Clock) -> Step {
        let started = *self.start_time.get_or_insert_with(clock);
        let time_spent = clock().saturating_sub(started);
        let proof_only_time = MAX_PROOF_ONLY_TIME.min(self.time_limit / 5);
        let is_guessing = time_spent >= proof_only_time;
        let stage_end = if is_guessing {
            self.time_limit
        } else {
            proof_only_time
        };
        let time_left = stage_end.saturating_sub(time_spent);
        let proof = Budget::new(clock, TIME_SLICE.min(time_left)).run_steps(|| {
            if is_guessing {
                self.advance_guess();
            }
            let step = self.column_proofs.advance_towards_best(solver);
            // To vary its defence, Perfect also needs the scores of the other columns. It works on
            // those only until guessing would start.
            match step.is_finished() && !is_guessing && self.may_vary_defence() {
                true => self.column_proofs.advance(solver, Goal::Score),
                false => step,
            }
        });
        Step::finished_if(proof.is_finished() || is_guessing && time_left <= TIME_SLICE)
    }

    /// Returns whether Perfect may choose a slightly quicker loss: the game is in its opening, and
    /// is proven to be lost, but only after many moves.
    fn may_vary_defence(&self) -> bool {
        let best = ColumnBounds::best_score_bounds(&self.column_proofs.bounds())
            .filter(|best| self.varies_defence && best.upper() < 0);
        matches!(
            best.map(|best| best.verdict(&self.position)),
            Some(Verdict::Win {
                moves: Some(VARIED_DEFENCE_MIN_MOVES_TO_LOSS..),
                ..
            })
        )
    }

    /// Does one step of the guesser's search, unless some move is already proven to have the best
    /// outcome.
    fn advance_guess(&mut self) {
        let all = self.column_proofs.bounds();
        if !all.iter().any(|candidate| candidate.has_best_outcome(&all)) {
            self.guesser
                .get_or_insert_with(|| Guesser::new(&self.position, GuessBudget::PERFECT_MOVE))
                .advance(&all);
        }
    }

    /// Chooses among the moves that are proven to have the best outcome, preferring the soonest win
    /// or the latest loss. If no move is proven, takes the guesser's choice.
    fn best_known_move(
        &mut self,
        sensible_columns: &[usize],
        rng: &mut fastrand::Rng,
    ) -> Option<Choice> {
        let all = self.column_proofs.bounds();
        let mut candidates = all.clone();
        candidates.retain(|candidate| sensible_columns.contains(&candidate.column));
        let mut proven = candidates.clone();
        proven.retain(|candidate| candidate.has_best_outcome(&all));
        let column = match proven
            .iter()
            .map(|candidate| candidate.bounds.lower())
            .max()
        {
            Some(best_lower_bound) => {
                let min_score = best_lower_bound - i32::from(self.may_vary_defence());
                proven.retain(|candidate| candidate.bounds.lower() >= min_score);
                random_column(
                    &Vec::from_iter(proven.iter().map(|candidate| candidate.column)),
                    rng,
                )?
            }
            None => {
                let guesser = self
                    .guesser
                    .get_or_insert_with(|| Guesser::new(&self.position, GuessBudget::PERFECT_MOVE));
                guesser.best_column(&candidates, &mut || MAX_GUESS_NOISE * rng.f32())?
            }
        };
        let chosen = all.iter().find(|candidate| candidate.column == column)?;
        let result = chosen.bounds.verdict(&self.position).outcome();
        Some(Choice {
            column,
            proven: chosen.has_best_outcome(&all),
            result,
            lean: self
                .guesser
                .as_ref()
                .filter(|_| result.is_none())
                .map(|guesser| guesser.lean(chosen)),
        })
    }
}
