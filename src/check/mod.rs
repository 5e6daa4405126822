//! Checks the counts that a student's program printed (its report), and finds the programming
//! mistakes that would produce any wrong figures.

mod board;
mod compare;
mod counts;
mod distinguish;
mod evidence;
mod example;
pub mod faulty;
pub mod report;
mod reporting;
mod search;
mod setup;
mod tic_tac_toe;
mod words;

pub use compare::ReportDifference;
pub use example::Counterexample;
pub use search::MistakeSet;
pub use setup::MatchingSetup;
pub use tic_tac_toe::tic_tac_toe_counts;
pub use words::{FeedbackPart, Frontend, start_instruction};

use crate::clock::{Clock, Step};
use crate::count::{Limit, Method, Options};
use crate::rules::{Game, Rules};
use compare::CountsByColumn;
use counts::CountCache;
use distinguish::DistinguishingTest;
use faulty::{RuleFault, StudentProgram};
use report::{ReportParseError, StudentReport};
use reporting::ReportingMistake;
use search::MistakeSearch;
use serde::{Deserialize, Serialize};
use setup::SetupSearch;
use std::time::Duration;

/// The default time limit for finding the mistakes behind one report.
pub const DEFAULT_SEARCH_TIME: Duration = Duration::from_secs(30);

/// How the check of a pasted report ended. The worker sends it to the page, which puts it into words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CheckOutcome {
    Checked(Box<Findings>),
    Unreadable(ReportParseError),
    /// A limit stopped the true counts for this board from being computed.
    Limited(Rules, Limit),
}

/// The result of checking one student's report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub game: Game,
    pub take_wins: bool,
    /// Whether this is a follow-up report, which the student was asked to produce for a position
    /// one move deeper than an earlier report.
    is_follow_up: bool,
    pub report: StudentReport,
    true_counts: CountsByColumn,
    /// Whether the report has exactly the playable columns, but numbers them from 1 instead of 0.
    numbers_columns_from_one: bool,
    /// The ways in which the report differs from the true counts of `game`.
    pub differences: Vec<ReportDifference>,
    /// The board, rule and numbering for which every figure is correct, if there are any.
    pub matching_setup: Option<MatchingSetup>,
    /// The smallest sets of mistakes that reproduce every figure of the report. The list is empty
    /// if such a match could be a coincidence.
    pub explanations: Vec<MistakeSet>,
    /// Whether the report holds too little information to identify a mistake reliably.
    lacks_evidence: bool,
    /// The sets of mistakes that might also explain the report, but could not be tested in the time
    /// or memory allowed.
    pub unchecked_explanations: Vec<MistakeSet>,
    /// Each fault that appears in `explanations`, with the shortest game that it gets wrong, if one
    /// was found.
    pub counterexamples: Vec<(RuleFault, Option<Counterexample>)>,
    pub distinguishing_test: Option<DistinguishingTest>,
}

impl Findings {
    /// Whether the report is correct for exactly the board, rule and column numbering that were
    /// asked for.
    pub fn is_correct_as_asked(&self) -> bool {
        self.differences.is_empty() && !self.numbers_columns_from_one
    }

    /// Whether the report is correct as asked, and has no line whose numbers were skipped because
    /// they were not understood.
    pub fn is_fully_verified(&self) -> bool {
        self.is_correct_as_asked() && self.report.unrecognised_lines.is_empty()
    }
}

/// Checks students' reports. It caches the counts that it computes, so that later reports can reuse
/// them.
pub struct ReportChecker {
    take_wins: bool,
    search_time: Duration,
    count_cache: CountCache,
}

/// The state of the check of one report. [`ReportChecker::step`] advances it.
pub struct CheckInProgress {
    findings: Findings,
    stage: CheckStage,
    /// The clock's time when the true counts were finished. The time limit for finding mistakes
    /// runs from then.
    search_started_at: Duration,
}

enum CheckStage {
    ComputingTrueCounts,
    FindingMatchingSetup(SetupSearch),
    FindingMistakes(MistakeSearch),
}

impl ReportChecker {
    /// Creates a checker of reports. The time limit in `options` applies to computing the true
    /// counts, and `search_time` applies to finding mistakes.
    pub fn new(mut options: Options, search_time: Duration) -> Self {
        if options.method != Method::Recursive {
            options.method = Method::Exact;
        }
        Self {
            take_wins: options.take_wins,
            search_time,
            count_cache: CountCache::new(options),
        }
    }

    /// Starts to check `report` against `game`. If `is_follow_up` is true, there is no search for
    /// mistakes, because the check of the earlier report has already found them or ruled them out.
    pub fn begin(&self, report: StudentReport, game: &Game, is_follow_up: bool) -> CheckInProgress {
        let open_columns = Vec::from_iter(game.position().open_columns());
        let findings = Findings {
            game: game.clone(),
            take_wins: self.take_wins,
            is_follow_up,
            numbers_columns_from_one: report.has_exactly_columns(&open_columns, 1),
            report,
            true_counts: Vec::new(),
            differences: Vec::new(),
            matching_setup: None,
            explanations: Vec::new(),
            lacks_evidence: false,
            unchecked_explanations: Vec::new(),
            counterexamples: Vec::new(),
            distinguishing_test: None,
        };
        CheckInProgress {
            findings,
            stage: CheckStage::ComputingTrueCounts,
            search_started_at: Duration::ZERO,
        }
    }

    /// Does a small amount of work on `check`. It finishes with an error if a time or memory limit
    /// stopped the true counts from being computed.
    pub fn step(&mut self, check: &mut CheckInProgress, clock: Clock) -> Step<Result<(), Limit>> {
        let (findings, count_cache) = (&mut check.findings, &mut self.count_cache);
        let has_time = clock().saturating_sub(check.search_started_at) < self.search_time;
        match &mut check.stage {
            CheckStage::ComputingTrueCounts => {
                match findings.step_true_counts(count_cache, clock) {
                    Step::Finished(Ok(())) => {
                        let setup_search = SetupSearch::new(
                            &findings.report,
                            &findings.game,
                            findings.take_wins,
                            findings.is_follow_up,
                        );
                        (check.stage, check.search_started_at) =
                            (CheckStage::FindingMatchingSetup(setup_search), clock());
                    }
                    step => return step,
                }
            }
            CheckStage::FindingMatchingSetup(setup_search) => {
                match setup_search.step(&findings.report, count_cache, has_time.then_some(clock)) {
                    Step::Unfinished => {}
                    Step::Finished(Some(setup)) => {
                        findings.record_matching_setup(setup);
                        return Step::Finished(Ok(()));
                    }
                    Step::Finished(None) if findings.is_follow_up => return Step::Finished(Ok(())),
                    Step::Finished(None) => {
                        check.stage = CheckStage::FindingMistakes(MistakeSearch::new(
                            &findings.report,
                            findings.game.position(),
                            findings.take_wins,
                        ));
                    }
                }
            }
            CheckStage::FindingMistakes(search) => {
                let step = search.step(&findings.report, count_cache, has_time.then_some(clock));
                return step.map(|()| {
                    findings.record_explanations(search);
                    Ok(())
                });
            }
        }
        Step::Unfinished
    }
}

impl CheckInProgress {
    /// Returns the findings, which are complete once [`ReportChecker::step`] has finished.
    pub fn into_findings(self) -> Findings {
        self.findings
    }
}

impl Findings {
    fn step_true_counts(
        &mut self,
        count_cache: &mut CountCache,
        clock: Clock,
    ) -> Step<Result<(), Limit>> {
        let (position, correct_program) = (
            self.game.position(),
            StudentProgram::without_faults(self.take_wins),
        );
        let Some(column) = position.open_columns().nth(self.true_counts.len()) else {
            let reporting_mistakes = Vec::from_iter(
                self.numbers_columns_from_one
                    .then_some(ReportingMistake::ColumnsNumberedFromOne),
            );
            self.differences = self
                .report
                .differences(&self.true_counts, &reporting_mistakes);
            return Step::Finished(Ok(()));
        };
        match count_cache.get(position, &correct_program, column) {
            Some(Ok(counts)) => self.true_counts.push((column, counts)),
            Some(Err(limit)) => return Step::Finished(Err(limit)),
            None => count_cache.advance_count(position, &correct_program, column, clock),
        }
        Step::Unfinished
    }

    fn record_matching_setup(&mut self, setup: MatchingSetup) {
        let reporting_mistakes = setup.reporting_mistakes(self.take_wins);
        if !reporting_mistakes.is_empty() {
            self.explanations = vec![MistakeSet {
                faults: Vec::new(),
                reporting_mistakes,
            }];
        }
        self.matching_setup = Some(setup);
    }

    fn record_explanations(&mut self, search: &mut MistakeSearch) {
        let is_supported =
            |mistakes| evidence::supports_diagnosis(&self.report, self.game.position(), mistakes);
        self.lacks_evidence = !evidence::is_tree_large_enough(&self.true_counts)
            || !search.explanations.iter().all(is_supported);
        if self.lacks_evidence {
            return;
        }
        self.explanations = std::mem::take(&mut search.explanations);
        self.unchecked_explanations = std::mem::take(&mut search.unchecked_explanations);
        let is_named = |fault: &RuleFault| {
            self.explanations
                .iter()
                .any(|explanation| explanation.faults.contains(fault))
        };
        let named = RuleFault::ALL.into_iter().filter(is_named);
        self.counterexamples = named
            .map(|fault| (fault, example::shortest_counterexample(&self.game, fault)))
            .collect();
        if self.explanations.len() > 1 {
            let quantities = Vec::from_iter(self.report.quantities_to_compare());
            self.distinguishing_test = distinguish::find_distinguishing_test(
                &self.game,
                self.take_wins,
                &self.explanations,
                &quantities,
            );
        }
    }
}
