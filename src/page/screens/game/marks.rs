//! Chooses the marks that are drawn on the game's board, such as threats and grades.

use super::{Context, Screen};
use crate::page::shared::Mark;
use crate::rules::Cell;

impl Screen {
    /// Returns the marks for the board's cells. While a best line or an explanation is shown, its
    /// marks replace the threats.
    pub fn marks(&self, shared: Context) -> Vec<(Cell, Mark)> {
        let (position, shows_threats) = (self.board.position(), shared.settings.get().threats);
        if let Some(shown_count) = self.shown_best_line_moves(shared) {
            return Mark::for_line(position, &self.best_line(shared)[..shown_count]);
        }
        let position_before_move = *self
            .board
            .prefix(self.board.moves().len().saturating_sub(1))
            .position();
        let mut marks = match self.current_explanation(shared) {
            Some((explanation, false)) => return Mark::for_explanation(position, &explanation),
            _ if shows_threats => Mark::for_threats(position),
            // For a move that has been played, mark only the decisive threats. The moves that
            // follow are drawn only after Show me is pressed.
            Some((explanation, true)) => Vec::from_iter(
                explanation
                    .mentioned_threats()
                    .into_iter()
                    .map(|(cell, side)| (cell, Mark::DecisiveThreat(side))),
            ),
            None => Vec::new(),
        };
        marks.retain(|&(cell, _)| position.disc(cell).is_none());
        if let Some((judgement, played_cell)) =
            self.last_move_judgement(shared).zip(self.board.last_move())
        {
            marks.extend(
                judgement
                    .grade
                    .map(|grade| (played_cell, Mark::Grade(grade))),
            );
            let better_cell = self
                .starred_better_column(shared)
                .and_then(|column| position_before_move.landing(column).ok());
            marks.extend(better_cell.map(|cell| (cell, Mark::BetterMove)));
        }
        marks
    }
}
