//! Finds a line of best moves for both sides, from a solved position to the end of the game.
//!
//! The line cannot be read from the transposition table, where a position and its mirror image
//! share an entry. Each move is therefore proven by a new search.

use super::proof::NODES_PER_STEP;
use super::searcher::ResumePoint;
use super::{Bounds, Solver};
use crate::clock::Step;
use crate::rules::Position;

/// Lists the open columns of a position in order of preference, to break ties between equally good
/// moves.
pub(crate) type TieBreakOrder = fn(&Position) -> Vec<usize>;

pub(crate) struct BestLineSearch {
    position: Position,
    /// The exact score of `position`.
    score: i32,
    moves: Vec<usize>,
    tie_break_order: TieBreakOrder,
    /// The columns that may still be the next move, in reverse order: the last is tried first.
    candidates: Vec<usize>,
    resume_point: ResumePoint,
}

impl BestLineSearch {
    /// Starts a line from `position`, whose exact score must be `score`.
    pub fn new(position: Position, score: i32, tie_break_order: TieBreakOrder) -> Self {
        Self {
            position,
            score,
            moves: Vec::new(),
            tie_break_order,
            candidates: Vec::new(),
            resume_point: ResumePoint::default(),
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
                .extend((self.tie_break_order)(&self.position).into_iter().rev());
        }
        let Some((column, next)) = self
            .candidates
            .last()
            .and_then(|&column| Some((column, self.position.after(column).ok()?)))
        else {
            return Step::Finished(());
        };
        // At least one move achieves the position's score, so the last candidate needs no proof.
        let keeps_score = if self.candidates.len() == 1 {
            Step::Finished(true)
        } else {
            self.test_move_keeps_score(&next, solver)
        };
        if let Step::Finished(keeps_score) = keeps_score {
            self.resume_point = ResumePoint::default();
            self.candidates.pop();
            if keeps_score {
                self.candidates.clear();
                self.moves.push(column);
                (self.position, self.score) = (next, -self.score);
            }
        }
        Step::finished_if(self.position.outcome().is_some())
    }

    /// Does one step of the search for whether the move that leads to `next` achieves the
    /// position's score.
    fn test_move_keeps_score(&mut self, next: &Position, solver: &mut Solver) -> Step<bool> {
        let refuting_score = 1 - self.score;
        let book_score = solver.book().and_then(|book| book.score(next));
        match book_score.map_or_else(|| Bounds::without_search(next), Bounds::exactly) {
            bounds if bounds.upper() < refuting_score => Step::Finished(true),
            bounds if bounds.lower() >= refuting_score => Step::Finished(false),
            _ => solver
                .searcher_for(next.rules())
                .test_score(next, refuting_score, NODES_PER_STEP, &mut self.resume_point)
                .map_or(Step::Unfinished, |bound| {
                    Step::Finished(bound < refuting_score)
                }),
        }
    }
}
