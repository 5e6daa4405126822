//! Finds a line of best moves for both sides, from a solved position to the end of the game.
//!
//! The line cannot be read from the transposition table, where a position and its mirror image
//! share an entry. Each move is therefore proven by a new search.

use super::proof::PIECE;
use super::team::Trail;
use super::{Bounds, Solver};
use crate::clock::Step;
use crate::rules::Position;

/// Lists the open columns of a position in order of preference, to break ties between equally good
/// moves.
pub(crate) type Preference = fn(&Position) -> Vec<usize>;

pub(crate) struct BestLine {
    position: Position,
    /// The exact score of `position`.
    score: i32,
    moves: Vec<usize>,
    preference: Preference,
    /// The columns that may still be the next move, in reverse order: the last is tried first.
    candidates: Vec<usize>,
    trail: Trail,
}

impl BestLine {
    /// Starts a line from `position`, whose exact score must be `score`.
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

    /// Returns the moves of the line that have been found so far.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// Does one step of work, and returns `Finished` once the line has reached the end of the game.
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
        // At least one move achieves the position's score, so the last candidate needs no proof.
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

    /// Does one step of the search for whether the move that leads to `next` achieves the
    /// position's score.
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
