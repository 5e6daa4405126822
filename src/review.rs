//! Goes through a game to find who was winning, and the moves that changed it.

use crate::clock::{Clock, SLICE};
use crate::rules::{Game, Outcome, Position};
use crate::solve::{Columns, Goal, Proof, Solver};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The time allowed for one position, or for finding one better move.
const PATIENCE: Duration = Duration::from_secs(3);
/// Earlier positions are harder still, so after a failure they get only a glance.
const GLANCE: Duration = Duration::from_millis(100);

/// One point for each position of the game, from the empty board to the last.
pub type Review = Vec<ReviewPoint>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewPoint {
    /// How perfect play from here ends, if that is proven.
    pub result: Option<Outcome>,
    /// If the move made here threw that result away, a column that keeps it.
    pub better: Option<usize>,
}

pub(crate) struct Reviewer {
    game: Game,
    review: Review,
    /// The position in hand. It counts down, as each proof fills the table for the one before.
    ply: usize,
    question: Question,
    spent: Duration,
    patience: Duration,
}

enum Question {
    Result(Box<Proof>),
    /// Which column keeps this sign?
    Better(Columns, i32),
}

impl Reviewer {
    pub fn new(game: &Game) -> Self {
        let ply = game.moves().len();
        Self {
            game: game.clone(),
            review: vec![ReviewPoint::default(); ply + 1],
            ply,
            question: Question::Result(Box::new(Proof::new(*game.position()))),
            spent: Duration::ZERO,
            patience: PATIENCE,
        }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Gives the position in hand its full time again.
    pub fn restart_clock(&mut self) {
        self.spent = Duration::ZERO;
    }

    /// Works for a slice, and returns whether the review is complete.
    pub fn step(&mut self, solver: &mut Solver, clock: Clock) -> bool {
        let mut now = clock();
        let pause_at = now + SLICE;
        while now < pause_at {
            let answered = self.advance(solver);
            let before = std::mem::replace(&mut now, clock());
            self.spent += now.saturating_sub(before);
            if answered || self.spent >= self.patience {
                if self.ply == 0 {
                    return true;
                }
                self.ply -= 1;
                self.spent = Duration::ZERO;
                self.patience = if answered { PATIENCE } else { GLANCE };
                self.question = Question::Result(Box::new(Proof::new(self.position())));
            }
        }
        false
    }

    fn position(&self) -> Position {
        *self.game.prefix(self.ply).position()
    }

    /// Does a piece of work, and returns whether the position in hand is dealt with.
    fn advance(&mut self, solver: &mut Solver) -> bool {
        match &mut self.question {
            Question::Result(proof) => {
                proof.advance(solver);
                let Some(sign) = proof.bounds().sign() else {
                    return false;
                };
                let (bounds, position) = (proof.bounds(), self.position());
                let result = bounds.verdict(&position).outcome();
                self.review[self.ply].result = result;
                let after = self.review.get(self.ply + 1).and_then(|next| next.result);
                if after.is_none() || after == result {
                    return true;
                }
                self.question = Question::Better(Columns::new(&position), sign);
                (self.spent, self.patience) = (Duration::ZERO, 3 * PATIENCE);
                false
            }
            Question::Better(columns, sign) => {
                columns.advance(solver, Goal::Sign);
                let mut keeping = columns.bounds();
                keeping.retain(|column| column.bounds.lower() >= *sign);
                let best = keeping.iter().max_by_key(|column| column.bounds.lower());
                self.review[self.ply].better = best.map(|best| best.column);
                best.is_some()
            }
        }
    }
}

/// The results before and after the move from position `ply`, if that move changed them.
pub fn change(points: &[ReviewPoint], ply: usize) -> Option<(Outcome, Outcome)> {
    let (before, after) = (points.get(ply)?.result?, points.get(ply + 1)?.result?);
    (before != after).then_some((before, after))
}
