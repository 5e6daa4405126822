//! What is drawn on the game's board, beside its checkers.

use super::Screen;
use crate::page::shared::{Mark, Shared};
use crate::review::Grade;
use crate::rules::Cell;

const BRIEF_LINE: usize = 9;

fn is_long(marks: &[(Cell, Mark)]) -> bool {
    (marks.iter()).any(|(_, mark)| matches!(mark, Mark::Ghost(_, BRIEF_LINE..)))
}

impl Screen {
    /// A line or a reason takes the place of the threats.
    pub fn marks(&self, shared: &Shared) -> Vec<(Cell, Mark)> {
        let (position, shows_threats) = (self.board.position(), shared.settings().threats);
        if let Some(moves) = self.line_shown(shared) {
            return Mark::line(position, &self.line(shared)[..moves]);
        }
        if let Some(why) = self.explanation(shared) {
            // A long line would bury the board, so it waits for Best line.
            let marks = Mark::explaining(position, why);
            return if is_long(&marks) {
                Mark::line(position, &[why.column])
            } else {
                marks
            };
        }
        let mut marks = Mark::threats(position);
        marks.retain(|_| shows_threats);
        let Some((judged, played)) = self.judgement(shared).zip(self.board.last_move()) else {
            return marks;
        };
        let before = *self.board.prefix(self.board.moves().len() - 1).position();
        if judged.explanation.column == judged.column && !shows_threats {
            marks = Mark::explaining(&before, &judged.explanation);
            // A long line would bury the move that it is about, so then only the deciding threat is drawn.
            let is_long = is_long(&marks);
            let is_kept = |mark| !is_long || matches!(mark, Mark::Decisive(_));
            marks.retain(|&(cell, mark)| cell != played && is_kept(mark));
        }
        marks.extend(judged.grade.map(|grade| (played, Mark::Grade(grade))));
        if matches!(judged.grade, Some(grade) if grade.is_error() || grade == Grade::Good) {
            let best = judged.best.iter().flat_map(|&best| before.landing(best));
            marks.extend(best.map(|cell| (cell, Mark::Best)));
        }
        marks
    }
}
