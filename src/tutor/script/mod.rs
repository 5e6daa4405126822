//! Chooses what the tutor says, once `judge.rs` has decided what the position or the move is worth.

mod feedback;
mod prompts;

use crate::explain::Explanation;
use crate::rules::{Player, Position};
use crate::solve::{Bounds, ColumnBounds};

/// Builds the tutor's prompts and feedback for one position, in which the learner is to move.
pub(super) struct TutorScript {
    position: Position,
}

impl TutorScript {
    pub const fn new(position: &Position) -> Self {
        Self {
            position: *position,
        }
    }

    pub fn position_after(&self, moves: &[usize]) -> Position {
        let play = |position: Position, &column| position.after(column).unwrap_or(position);
        moves.iter().fold(self.position, play)
    }

    fn explain_best_move(&self, column: usize, bounds: Bounds) -> Explanation {
        Explanation::without_search(&self.position, column, bounds)
            .ranked_among(&[ColumnBounds { column, bounds }])
    }

    fn opponent(&self) -> Player {
        self.position.to_move().opponent()
    }
}
