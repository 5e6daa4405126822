//! The text that describes the progress of an analysis.

use super::AnalysisState;
use crate::catalogue::tr;
use crate::count::{Limit, Status as CountStatus};
use crate::wording::Wording;

impl AnalysisState {
    /// Returns a short label that says how precise the net wins are, or why there are none, such as
    /// "counting…".
    pub fn precision_text(&self, wording: Wording) -> String {
        if self.has_recursion_timed_out {
            return tr!(wording, "precision-timed-out");
        }
        match self.results.precision_text(wording) {
            Some(precision) => precision,
            None if self.is_counting => tr!(wording, "precision-counting"),
            None => tr!(wording, "analysis-not-counted"),
        }
    }

    /// Returns a sentence that says whether the count is running, stopped, exact or estimated.
    pub fn count_status_text(&self, wording: Wording) -> String {
        let report = self.count_report.as_ref();
        let is_rough = report.is_some_and(|report| report.is_rough());
        if self.was_count_stopped && is_rough {
            return tr!(wording, "analysis-status-stopped-rough");
        }
        if self.was_count_stopped {
            return tr!(wording, "analysis-status-stopped");
        }
        let Some(report) = report else {
            return tr!(wording, "analysis-status-starting");
        };
        if is_rough {
            return tr!(wording, "analysis-status-rough");
        }
        if report.status == CountStatus::Estimating {
            return tr!(wording, "analysis-status-estimating");
        }
        if report.stored {
            return tr!(wording, "analysis-status-stored");
        }
        if report.status == CountStatus::Complete && report.is_exact() {
            return tr!(wording, "analysis-status-exact");
        }
        if self.has_recursion_timed_out {
            return tr!(wording, "analysis-status-timed-out");
        }
        match report.status {
            CountStatus::Counting => tr!(wording, "analysis-status-counting"),
            CountStatus::Limited(Limit::Time) => {
                tr!(wording, "analysis-status-needs-time")
            }
            _ => tr!(wording, "analysis-status-estimated"),
        }
    }

    /// Returns the text that is announced to screen readers when the analysis ends.
    pub(super) fn announcement(&self, wording: Wording) -> String {
        let mut sentences = vec![
            tr!(wording, "analysis-ready"),
            self.count_status_text(wording),
            self.results.summary(wording),
        ];
        for (column, result) in self.results.open_columns() {
            let column = wording.column_number(column);
            if result.is_best {
                let verdict = result.verdict_text(wording);
                sentences.push(tr!(
                    wording,
                    "analysis-ready-best",
                    column = column,
                    verdict = verdict
                ));
            } else if result.is_guessed_best {
                sentences.push(tr!(wording, "analysis-ready-guess", column = column));
            }
        }
        sentences.join(" ")
    }
}
