//! Check my output: compares the output of a student's program with the true counts for the board.

use super::{Context, Screen};
use crate::check::Part;
use crate::count::Method;
use crate::job::{Answer, Task};
use crate::page::jobs::Question;
use crate::page::shared::Sheet;
use crate::page::storage::checksum;

impl Screen {
    pub fn check_question(&self, shared: Context) -> Option<Question> {
        let Some(Sheet::CheckOutput(reports)) = shared.notices.sheet() else {
            return None;
        };
        let mut options = shared.settings.count_options(shared.env);
        options.method = Method::Exact;
        let (text, deeper) = (reports.text(), reports.game());
        (!text.trim().is_empty()).then(|| Question {
            task: Task::Check {
                checksum: checksum(text),
                options,
                is_deeper: deeper.is_some(),
            },
            game: deeper.unwrap_or_else(|| self.board.clone()),
            text: text.to_owned(),
        })
    }

    /// Returns the feedback on the student's output, or `None` until the worker has answered.
    pub fn checked<'a>(&self, shared: Context<'a>) -> Option<&'a [Part]> {
        let Question { game, task, .. } = self.check_question(shared)?;
        match shared.jobs.answer(&game, task)? {
            Answer::Check(parts) => Some(parts),
            _ => None,
        }
    }
}
