//! Plays a proven position out with best moves on both sides.
//!
//! The table folds mirror images, so a line cannot be read off it: each move is proven anew.

use super::proof::PIECE;
use super::team::Trail;
use super::{Bounds, Solver};
use crate::clock::Step;
use crate::rules::Position;

/// The open columns of a position, those to prefer among equals first.
pub(crate) type Preference = fn(&Position) -> Vec<usize>;

pub(crate) struct BestLine {
    position: Position,
    /// Its exact score.
    score: i32,
    moves: Vec<usize>,
    preference: Preference,
    /// The columns that may still be the next move, the first to try last.
    candidates: Vec<usize>,
    trail: Trail,
}

impl BestLine {
    /// `score` is the exact score of `position`.
    pub fn new(position: Position, score: i32, preference: Preference) -> Self {
        Self {
            position,
            score,
            moves: Vec::new(),
            preference,
            candidates: Vec::new(),
            trail: Trail::default(),
        }
    }

    /// The moves found so far.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// Does one piece of work. The line is finished at the end of the game.
    pub fn advance(&mut self, solver: &mut Solver) -> Step {
        if self.candidates.is_empty() {
            self.candidates
                .extend((self.preference)(&self.position).into_iter().rev());
        }
        let Some((column, next)) = self
            .candidates
            .last()
            .and_then(|&column| Some((column, self.position.after(column).ok()?)))
        else {
            return Step::Finished(());
        };
        // Some move keeps the score, so the last needs no proof.
        let keeps = if self.candidates.len() == 1 {
            Step::Finished(true)
        } else {
            self.is_kept_in(&next, solver)
        };
        if let Step::Finished(keeps) = keeps {
            self.trail = Trail::default();
            self.candidates.pop();
            if keeps {
                self.candidates.clear();
                self.moves.push(column);
                (self.position, self.score) = (next, -self.score);
            }
        }
        Step::finished_if(self.position.outcome().is_some())
    }

    /// Searches a little for whether the move to `next` keeps the score.
    fn is_kept_in(&mut self, next: &Position, solver: &mut Solver) -> Step<bool> {
        let too_much = 1 - self.score;
        let booked = solver.book().and_then(|book| book.score(next));
        match booked.map_or_else(|| Bounds::at_sight(next), Bounds::exactly) {
            bounds if bounds.upper() < too_much => Step::Finished(true),
            bounds if bounds.lower() >= too_much => Step::Finished(false),
            _ => solver
                .searcher(next.rules())
                .test(next, too_much, PIECE, &mut self.trail)
                .map_or(Step::Unfinished, |bound| Step::Finished(bound < too_much)),
        }
    }
}
