//! Checks the report that a student has pasted.

use super::Answer;
use crate::check::{CheckInProgress, CheckOutcome, DEFAULT_SEARCH_TIME, ReportChecker, report};
use crate::clock::{Budget, Step};
use crate::count::Options;
use crate::notation::file::LineReader;
use crate::rules::Game;

pub(super) struct ReportCheckJob {
    checker: ReportChecker,
    /// One check for each board in the report that is still to be checked, in reverse order.
    pending_checks: Vec<CheckInProgress>,
    outcomes: Vec<CheckOutcome>,
}

impl ReportCheckJob {
    /// If `is_deeper`, the report follows up an earlier one, and `game` is the position that it is
    /// about. Otherwise `game` is the position on the screen, and the report itself says which
    /// board it is about. The error is an answer that says why the report cannot be read.
    pub fn new(
        game: &Game,
        options: Options,
        report_text: &str,
        is_deeper: bool,
    ) -> Result<Self, Box<Answer>> {
        let error_answer = |error| Answer::CheckedReport(vec![CheckOutcome::Unreadable(error)]);
        let reports =
            report::read(LineReader::new(report_text.as_bytes())).map_err(error_answer)?;
        let checker = ReportChecker::new(options, DEFAULT_SEARCH_TIME);
        let begin_check = |report: report::StudentReport| {
            let game = if is_deeper {
                game.clone()
            } else {
                report.choose_game_to_check(game)
            };
            checker.begin(report, &game, is_deeper)
        };
        let pending_checks = reports.into_iter().rev().map(begin_check).collect();
        Ok(Self {
            checker,
            pending_checks,
            outcomes: Vec::new(),
        })
    }

    pub fn step(&mut self, slice_budget: &Budget) -> Step<Answer> {
        while let Some(mut check) = self.pending_checks.pop() {
            match slice_budget.run_steps(|| self.checker.step(&mut check, slice_budget.clock)) {
                Step::Unfinished => {
                    self.pending_checks.push(check);
                    return Step::Unfinished;
                }
                Step::Finished(count_result) => {
                    let findings = check.into_findings();
                    self.outcomes.push(match count_result {
                        Ok(()) => CheckOutcome::Checked(Box::new(findings)),
                        Err(limit) => CheckOutcome::Limited(findings.game.rules(), limit),
                    });
                }
            }
        }
        Step::Finished(Answer::CheckedReport(std::mem::take(&mut self.outcomes)))
    }
}
