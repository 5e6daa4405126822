//! The text that describes the progress of an analysis.

use super::AnalysisState;
use crate::count::{Limit, Status as CountStatus};
use crate::text::Wording;

impl AnalysisState {
    /// Returns a short label that says how precise the net wins are, or why there are none, such as
    /// "counting…".
    pub fn precision_text(&self) -> String {
        match self.results.precision_text() {
            _ if self.has_recursion_timed_out => "over the time limit".to_owned(),
            Some(precision) => precision,
            None if self.is_counting => "counting…".to_owned(),
            None => "not counted".to_owned(),
        }
    }

    /// Returns a sentence that says whether the count is running, stopped, exact or estimated.
    pub fn count_status_text(&self) -> &'static str {
        let report = self.count_report.as_ref();
        let is_rough = report.is_some_and(|report| report.is_rough());
        match report.map(|report| (report.status, report.is_exact())) {
            _ if self.was_count_stopped && is_rough => {
                "Stopped. Net wins are rough estimates, and may lie outside their margins."
            }
            _ if self.was_count_stopped => "Stopped. Press Analyze to start again.",
            None => "Starting…",
            _ if is_rough => "Net wins are rough estimates, and may lie outside their margins.",
            Some((CountStatus::Estimating, _)) => "Estimating net wins (± 95% margin)…",
            _ if report.is_some_and(|report| report.stored) => {
                "Net wins are exact: every game was counted in advance, and the counts are stored."
            }
            Some((CountStatus::Complete, true)) => "Net wins are exact: every game was counted.",
            _ if self.has_recursion_timed_out => {
                "Plain recursion cannot finish this tree within the time limit. Settings has longer ones."
            }
            Some((CountStatus::Counting, _)) => "Counting net wins exactly…",
            Some((CountStatus::Limited(Limit::Time), _)) => {
                "Net wins are estimates (± 95% margin). More time may make them exact."
            }
            Some(_) => "Net wins are estimates (± 95% margin).",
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
