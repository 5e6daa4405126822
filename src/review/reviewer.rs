//! Reviews a game from its last move to its first, one time slice at a time.

use super::judge::judge_move;
use super::{Grade, Judgement, Review};
use crate::clock::{Budget, Clock, Step, TIME_SLICE};
use crate::computer::{GuessBudget, Guesser};
use crate::explain::Explainer;
use crate::rules::{Game, Position};
use crate::solve::{ColumnBounds, ColumnProofs, Solver};
use crate::wording::Wording;
use std::time::Duration;

/// If the position after a move could not be proven, the time for that move is divided by this
/// number, because earlier positions are harder still.
const HARD_POSITION_TIME_DIVISOR: u32 = 30;

pub struct Reviewer {
    game: Game,
    /// The time allowed for one move, including its explanation.
    time_per_move: Duration,
    review: Review,
    /// The index of the first move to judge.
    first_move_index: usize,
    /// The number of moves from the start of the game that have no judgement yet. The review goes
    /// backwards, so that each proof fills the transposition table for the move before it.
    unjudged_move_count: usize,
    current_move: Option<MoveUnderReview>,
    time_on_current_move: Duration,
}

struct MoveUnderReview {
    position: Position,
    played_column: usize,
    time_limit: Duration,
    column_proofs: ColumnProofs,
    guesser: Option<Guesser>,
    /// The move's judgement, once the search for scores has ended.
    pending_judgement: Option<PendingJudgement>,
}

struct PendingJudgement {
    judgement: Judgement,
    /// For an error, the unfinished explainers of the better move and the played move. They are run
    /// from the end of the list.
    explainers: Vec<Explainer>,
}

impl MoveUnderReview {
    /// Does one step of work, and returns the judgement once it is complete.
    fn advance(&mut self, solver: &mut Solver, time_spent: Duration) -> Option<Judgement> {
        let Some(mut pending) = self.pending_judgement.take() else {
            if self.advance_search(solver, time_spent).is_finished() {
                self.pending_judgement = Some(self.judge());
            }
            return None;
        };
        let Some(mut explainer) = pending.explainers.pop() else {
            return Some(pending.judgement);
        };
        if explainer.advance(solver).is_unfinished() && time_spent < self.time_limit {
            pending.explainers.push(explainer);
        } else {
            self.add_explanation(&explainer, &mut pending.judgement);
        }
        self.pending_judgement = Some(pending);
        None
    }

    /// Does one step of proving the columns' scores or, once that has ended, of guessing.
    fn advance_search(&mut self, solver: &mut Solver, time_spent: Duration) -> Step {
        // The search for scores stops after three quarters of the time, to leave the rest for the
        // explanation.
        if time_spent < self.time_limit - self.time_limit / 4 {
            let step = self
                .column_proofs
                .advance_for_review(solver, self.played_column);
            if step.is_unfinished() {
                return Step::Unfinished;
            }
        }
        self.advance_guess()
    }

    /// Does one step of the heuristic guess, if the outcome of the best move or of the played move
    /// is unproven.
    fn advance_guess(&mut self) -> Step {
        let columns = self.column_proofs.bounds();
        let is_unproven = ColumnBounds::best_score_bounds(&columns)
            .is_some_and(|best| best.sign().is_none())
            || columns.iter().any(|open_column| {
                open_column.column == self.played_column && open_column.bounds.sign().is_none()
            });
        if !is_unproven {
            return Step::Finished(());
        }
        self.guesser
            .get_or_insert_with(|| Guesser::new(&self.position, GuessBudget::REVIEW))
            .advance(&columns)
    }

    /// Judges the move from the search so far. If it is an error, the better move and the played
    /// move each get an explainer, provided that their outcome is proven.
    fn judge(&self) -> PendingJudgement {
        let judgement = judge_move(
            &self.position,
            self.played_column,
            &self.column_proofs.bounds(),
            self.guesser.as_ref(),
        );
        let mut explainers = Vec::new();
        if judgement.grade.is_some_and(Grade::is_error) {
            for explanation in judgement.better_move.iter().chain([&judgement.explanation]) {
                if explanation.bounds.sign().is_some()
                    && let Some(explainer) = Explainer::new(&self.position, explanation.column)
                {
                    explainers.push(explainer.with_known_bounds(explanation.bounds));
                }
            }
        }
        PendingJudgement {
            judgement,
            explainers,
        }
    }

    /// Puts what `explainer` has found into `judgement`, for the played move or the better move.
    fn add_explanation(&self, explainer: &Explainer, judgement: &mut Judgement) {
        let explanation = explainer
            .explanation()
            .ranked_among(&self.column_proofs.bounds());
        if explanation.column == self.played_column {
            judgement.explanation = explanation.marked_as_error();
        } else {
            judgement.better_move = Some(explanation);
        }
    }
}

impl Reviewer {
    /// The default time limit for reviewing one move.
    pub const DEFAULT_TIME_PER_MOVE: Duration = Duration::from_secs(3);

    pub fn new(game: &Game, time_per_move: Duration) -> Self {
        let unjudged_move_count = game.moves().len();
        let review = Review {
            judgements: vec![None; unjudged_move_count],
            ..Review::default()
        };
        Self {
            game: game.clone(),
            time_per_move,
            review,
            first_move_index: 0,
            unjudged_move_count,
            current_move: None,
            time_on_current_move: Duration::ZERO,
        }
    }

    /// Skips the moves before `first_move_index`, such as those that were generated to reach a
    /// set-up board.
    #[must_use]
    pub fn starting_at(self, first_move_index: usize) -> Self {
        Self {
            first_move_index: first_move_index.min(self.unjudged_move_count),
            ..self
        }
    }

    /// Returns the review so far as data alone: its `summary` and each `reason` are empty. So a
    /// worker needs no catalogue, and the page words the review in the user's language.
    pub const fn review(&self) -> &Review {
        &self.review
    }

    /// Returns the review so far, with its `summary` and each `reason` written out in English.
    pub fn review_with_sentences(&self) -> Review {
        let mut review = self.review.clone();
        for judgement in review.judgements.iter_mut().flatten() {
            judgement.reason = judgement.reason_text(Wording::default());
        }
        review.summary = review.summary_text(Wording::default());
        review
    }

    /// Gives the move that is being reviewed its full time again.
    pub fn restart_clock(&mut self) {
        self.time_on_current_move = Duration::ZERO;
    }

    /// Works for one time slice.
    pub fn step(&mut self, solver: &mut Solver, clock: Clock) -> Step {
        let mut now = clock();
        Budget::new(clock, TIME_SLICE).run_steps(|| {
            if self.unjudged_move_count == self.first_move_index {
                self.review.summarise(&self.game, self.first_move_index);
                return Step::Finished(());
            }
            self.advance(solver);
            let before = std::mem::replace(&mut now, clock());
            self.time_on_current_move += now.saturating_sub(before);
            Step::Unfinished
        })
    }

    fn advance(&mut self, solver: &mut Solver) {
        let index = self.unjudged_move_count - 1;
        let mut current = self
            .current_move
            .take()
            .unwrap_or_else(|| self.start_move(index));
        let Some(judgement) = current.advance(solver, self.time_on_current_move) else {
            self.current_move = Some(current);
            return;
        };
        self.review.judgements[index] = Some(judgement);
        self.unjudged_move_count = index;
        self.time_on_current_move = Duration::ZERO;
    }

    fn start_move(&self, index: usize) -> MoveUnderReview {
        let position = *self.game.prefix(index).position();
        let played_column = self.game.moves()[index];
        let next = self
            .review
            .judgements
            .get(index + 1)
            .and_then(Option::as_ref);
        let mut column_proofs = ColumnProofs::new(&position);
        if let Some(next) = next {
            column_proofs.narrow_bounds(played_column, next.best_score.for_opponent());
        }
        let is_hard = next.is_some_and(|next| next.before.is_none());
        MoveUnderReview {
            position,
            played_column,
            time_limit: if is_hard {
                self.time_per_move / HARD_POSITION_TIME_DIVISOR
            } else {
                self.time_per_move
            },
            column_proofs,
            guesser: None,
            pending_judgement: None,
        }
    }
}
