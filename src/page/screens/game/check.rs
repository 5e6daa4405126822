//! Check my output: compares the output of a student's program with the true counts for the board.

use super::{Context, Screen};
use crate::check::FeedbackPart;
use crate::count::Method;
use crate::job::{Answer, JobSpec};
use crate::page::jobs::WantedJob;
use crate::page::shared::DialogKind;
use crate::page::storage::checksum;

impl Screen {
    pub fn output_check_job(&self, shared: Context) -> Option<WantedJob> {
        let Some(DialogKind::CheckOutput(reports)) = shared.notices.dialog() else {
            return None;
        };
        let mut options = shared.settings.count_options(shared.env);
        options.method = Method::Exact;
        let (text, deeper_game) = (reports.deepest_text(), reports.deepest_game());
        (!text.trim().is_empty()).then(|| WantedJob {
            spec: JobSpec::CheckReport {
                checksum: checksum(text),
                options,
                is_deeper: deeper_game.is_some(),
            },
            game: deeper_game.unwrap_or_else(|| self.board.clone()),
            text: text.to_owned(),
        })
    }

    /// Returns the feedback on the student's output, or `None` until the worker has answered.
    pub fn output_check_result(&self, shared: Context) -> Option<Vec<FeedbackPart>> {
        let WantedJob { game, spec, .. } = self.output_check_job(shared)?;
        let Answer::CheckedReport(outcomes) = shared.jobs.answer(&game, spec)? else {
            return None;
        };
        let wording = shared.settings.wording();
        let parts = outcomes
            .iter()
            .flat_map(|outcome| outcome.feedback_parts(wording));
        Some(parts.collect())
    }
}
