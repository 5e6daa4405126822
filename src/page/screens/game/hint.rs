//! The Hint feature, which gives a clue first, and then the column.

use super::{Context, ContextMut, Screen};
use crate::catalogue::tr;
use crate::computer::Choice;
use crate::explain::Explanation;
use crate::page::shared::retry_workers;
use crate::wording::Wording;

impl Screen {
    pub(super) fn ask_for_hint(&mut self, shared: &mut ContextMut) {
        let state = &mut self.position_state;
        state.refusal = None;
        state.inspected_column = None;
        state.shown_best_line_moves = None;
        state.hint_presses = state.hint_presses.saturating_add(1);
        retry_workers(shared.jobs, shared.notices);
    }

    /// Returns the hinted move and its explanation, once Hint has been pressed and the worker has
    /// finished.
    pub(super) fn hint<'a>(&self, shared: Context<'a>) -> Option<(Choice, &'a Explanation)> {
        (self.position_state.hint_presses > 0).then(|| shared.jobs.hint(&self.board))?
    }

    /// Returns the column to highlight as a hint. The first press of Hint gives only a clue and the
    /// second gives the column, unless there is no clue to give.
    pub fn hinted_column(&self, shared: Context) -> Option<usize> {
        let (choice, explanation) = self.hint(shared)?;
        (self.position_state.hint_presses > 1
            || explanation
                .clue_text(self.personal_wording(shared))
                .is_none())
        .then_some(choice.column)
    }
}

pub(super) fn hint_text(hint: Choice, explanation: &Explanation, wording: Wording) -> String {
    let column = wording.column_number(hint.column);
    let reason = explanation.good_move_text(wording);
    let advice = match (hint.proven, &reason) {
        (true, _) => tr!(wording, "game-hint-column", column = column),
        (false, Some(_)) => tr!(wording, "game-hint-guess-with-reason", column = column),
        (false, None) => tr!(wording, "game-hint-guess", column = column),
    };
    match reason {
        Some(reason) => format!("{advice} {reason}"),
        None => advice,
    }
}
