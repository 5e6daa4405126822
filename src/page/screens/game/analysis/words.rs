//! The text that describes the progress of an analysis.

use super::AnalysisState;
use crate::count::{Limit, Status as CountStatus};
use crate::text::Wording;

impl AnalysisState {
    /// Returns a short label that says how precise the net wins are, or why there are none, such as
    /// "counting…".
    pub fn precision_text(&self) -> String {
        if self.has_recursion_timed_out {
            return "over the time limit".to_owned();
        }
        match self.results.precision_text() {
            Some(precision) => precision,
            None if self.is_counting => "counting…".to_owned(),
            None => "not counted".to_owned(),
        }
    }

    /// Returns a sentence that says whether the count is running, stopped, exact or estimated.
    pub fn count_status_text(&self) -> &'static str {
        let report = self.count_report.as_ref();
        let is_rough = report.is_some_and(|report| report.is_rough());
        if self.was_count_stopped && is_rough {
            return "Stopped. Net wins are rough estimates, and may lie outside their margins.";
        }
        if self.was_count_stopped {
            return "Stopped. Press Analyze to start again.";
        }
        let Some(report) = report else {
            return "Starting…";
        };
        if is_rough {
            return "Net wins are rough estimates, and may lie outside their margins.";
        }
        if report.status == CountStatus::Estimating {
            return "Estimating net wins (± 95% margin)…";
        }
        if report.stored {
            return "Net wins are exact: every game was counted in advance, and the counts are stored.";
        }
        if report.status == CountStatus::Complete && report.is_exact() {
            return "Net wins are exact: every game was counted.";
        }
        if self.has_recursion_timed_out {
            return "Plain recursion cannot finish this tree within the time limit. Settings has longer ones.";
        }
        match report.status {
            CountStatus::Counting => "Counting net wins exactly…",
            CountStatus::Limited(Limit::Time) => {
                "Net wins are estimates (± 95% margin). More time may make them exact."
            }
            _ => "Net wins are estimates (± 95% margin).",
        }
    }

    /// Returns the text that is announced to screen readers when the analysis ends.
    pub(super) fn announcement(&self, wording: Wording) -> String {
        let summary = self.results.summary(wording);
        let mut text = format!("Analysis ready. {} {summary}", self.count_status_text());
        for (column, result) in self.results.open_columns() {
            let column = wording.column_number(column);
            if result.is_best {
                text += &format!(" Best: column {column}, {}.", result.verdict_text(wording));
            } else if result.is_guessed_best {
                text += &format!(" The engine's guess: column {column}.");
            }
        }
        text
    }
}
