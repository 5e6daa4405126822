//! What is drawn on the game's board, beside its checkers.

use super::Screen;
use crate::page::shared::{Mark, Shared};
use crate::review::Grade;
use crate::rules::Cell;

const BRIEF_LINE: usize = 9;

impl Screen {
    /// The marks on the game's board. A line or a reason takes the place of the threats.
    pub fn marks(&self, shared: &Shared) -> Vec<(Cell, Mark)> {
        let position = self.board.position();
        match (
            self.line_shown(shared),
            self.explanation(shared)
                .filter(|_| self.moment.inspected.is_some()),
        ) {
            (Some(moves), _) => return Mark::line(position, &self.line(shared)[..moves]),
            (None, Some(why)) => return Mark::explaining(position, why),
            _ => {}
        }
        let mut marks = if shared.settings().threats {
            Mark::threats(position)
        } else {
            Vec::new()
        };
        if let Some((judgement, played)) = self.judgement(shared).zip(self.board.last_move()) {
            let before = *self.board.prefix(self.board.moves().len() - 1).position();
            let is_error = judgement.grade.is_some_and(Grade::is_error);
            let why = &judgement.explanation;
            if why.column == judgement.column && !shared.settings().threats {
                marks = Mark::explaining(&before, why);
                // A long line would bury the move that it is about, so then only the deciding threat is drawn.
                let is_brief = marks
                    .iter()
                    .all(|(_, mark)| !matches!(mark, Mark::Ghost(_, BRIEF_LINE..)));
                marks.retain(|&(cell, mark)| {
                    cell != played && (is_brief || matches!(mark, Mark::Decisive(_)))
                });
            }
            marks.extend(judgement.grade.map(|grade| (played, Mark::Grade(grade))));
            let best = judgement
                .best
                .iter()
                .filter(|_| is_error || judgement.grade == Some(Grade::Good));
            marks.extend(
                best.filter_map(|&column| Some((before.landing(column).ok()?, Mark::Best))),
            );
        }
        marks
    }
}
