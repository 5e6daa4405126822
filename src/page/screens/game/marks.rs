//! Chooses the marks that are drawn on the game's board, such as threats and grades.

use super::{Context, Screen};
use crate::page::shared::Mark;
use crate::rules::Cell;

impl Screen {
    /// Returns the marks for the board's cells. While a best line or an explanation is shown, its
    /// marks replace the threats.
    pub fn marks(&self, shared: Context) -> Vec<(Cell, Mark)> {
        let (position, shows_threats) = (self.board.position(), shared.settings.get().threats);
        if let Some(moves) = self.visible_line_length(shared) {
            return Mark::for_line(position, &self.best_line(shared)[..moves]);
        }
        let before = *self
            .board
            .prefix(self.board.moves().len().saturating_sub(1))
            .position();
        let mut marks = match self.current_explanation(shared) {
            Some((why, false)) => return Mark::for_explanation(position, &why),
            _ if shows_threats => Mark::for_threats(position),
            // For a move that has been played, mark only the decisive threats. The moves that
            // follow are drawn only after Show me is pressed.
            Some((why, true)) => Vec::from_iter(
                why.mentioned_threats()
                    .into_iter()
                    .map(|(cell, side)| (cell, Mark::DecisiveThreat(side))),
            ),
            None => Vec::new(),
        };
        marks.retain(|&(cell, _)| position.disc(cell).is_none());
        if let Some((judged, played)) = self.last_move_judgement(shared).zip(self.board.last_move())
        {
            marks.extend(judged.grade.map(|grade| (played, Mark::Grade(grade))));
            let better = self
                .starred_better_column(shared)
                .and_then(|column| before.landing(column).ok());
            marks.extend(better.map(|cell| (cell, Mark::BetterMove)));
        }
        marks
    }
}
