//! Checks the counts that a student's program printed (its report), and finds the programming
//! mistakes that would produce any wrong figures.

mod board;
mod compare;
mod counts;
mod evidence;
mod example;
pub mod faulty;
mod habits;
mod probe;
pub mod report;
mod right;
mod search;
mod tic_tac_toe;
mod words;

pub use compare::Difference;
pub use example::Example;
pub use right::RightFor;
pub use search::Mistakes;
pub use tic_tac_toe::tic_tac_toe;
pub use words::{Part, Reader, start_words};

use crate::clock::{Clock, Step};
use crate::count::{Limit, Method, Options};
use crate::rules::Game;
use compare::Columns;
use counts::Known;
use faulty::{Fault, Program};
use habits::Habit;
use probe::Probe;
use report::Report;
use right::Trial;
use search::Search;
use std::time::Duration;

/// The default time limit for finding the mistakes behind one report.
pub const SEARCH_TIME: Duration = Duration::from_secs(30);

/// The result of checking one student's report.
pub struct Findings {
    pub game: Game,
    pub take_wins: bool,
    /// Whether this is a follow-up report, which the student was asked to produce for a position
    /// one move deeper than an earlier report.
    is_deeper: bool,
    pub report: Report,
    truth: Columns,
    /// Whether the report has exactly the playable columns, but numbers them from 1 instead of 0.
    counts_from_one: bool,
    /// The ways in which the report differs from the true counts of `game`.
    pub differences: Vec<Difference>,
    /// The board, rule and numbering for which every figure is correct, if there are any.
    pub right_for: Option<RightFor>,
    /// The smallest sets of mistakes that reproduce every figure of the report. The list is empty
    /// if such a match could be a coincidence.
    pub explanations: Vec<Mistakes>,
    /// Whether the report holds too little information to identify a mistake reliably.
    lacks_evidence: bool,
    /// The sets of mistakes that might also explain the report, but could not be tested in the time
    /// or memory allowed.
    pub unchecked: Vec<Mistakes>,
    /// Each fault that appears in `explanations`, with the shortest game that it gets wrong, if one
    /// was found.
    pub examples: Vec<(Fault, Option<Example>)>,
    pub probe: Option<Probe>,
}

impl Findings {
    /// Whether the report is correct for exactly the board, rule and column numbering that were
    /// asked for.
    pub fn is_as_asked(&self) -> bool {
        self.differences.is_empty() && !self.counts_from_one
    }

    /// Whether the report is correct as asked, and has no line whose numbers were skipped because
    /// they were not understood.
    pub fn matches(&self) -> bool {
        self.is_as_asked() && self.report.passed_over.is_empty()
    }
}

/// Checks students' reports. It caches the counts that it computes, so that later reports can reuse
/// them.
pub struct Checker {
    take_wins: bool,
    search_time: Duration,
    known: Known,
}

/// The state of the check of one report. [`ReportChecker::step`] advances it.
pub struct Check {
    findings: Findings,
    stage: Stage,
    /// The clock's time when the true counts were finished. The time limit for finding mistakes
    /// runs from then.
    counted_at: Duration,
}

enum Stage {
    Counting,
    Trying(Trial),
    Searching(Search),
}

impl Checker {
    /// Creates a checker of reports. The time limit in `options` applies to computing the true
    /// counts, and `search_time` applies to finding mistakes.
    pub fn new(mut options: Options, search_time: Duration) -> Self {
        if options.method != Method::Recursive {
            options.method = Method::Exact;
        }
        Self {
            take_wins: options.take_wins,
            search_time,
            known: Known::new(options),
        }
    }

    /// Starts to check `report` against `game`. If `is_follow_up` is true, there is no search for
    /// mistakes, because the check of the earlier report has already found them or ruled them out.
    pub fn begin(&self, report: Report, game: &Game, is_deeper: bool) -> Check {
        let open = Vec::from_iter(game.position().open_columns());
        let findings = Findings {
            game: game.clone(),
            take_wins: self.take_wins,
            is_deeper,
            counts_from_one: report.has_columns(&open, 1),
            report,
            truth: Vec::new(),
            differences: Vec::new(),
            right_for: None,
            explanations: Vec::new(),
            lacks_evidence: false,
            unchecked: Vec::new(),
            examples: Vec::new(),
            probe: None,
        };
        Check {
            findings,
            stage: Stage::Counting,
            counted_at: Duration::ZERO,
        }
    }

    /// Does a small amount of work on `check`. It finishes with an error if a time or memory limit
    /// stopped the true counts from being computed.
    pub fn step(&mut self, check: &mut Check, clock: Clock) -> Step<Result<(), Limit>> {
        let (found, known) = (&mut check.findings, &mut self.known);
        let has_time = clock().saturating_sub(check.counted_at) < self.search_time;
        match &mut check.stage {
            Stage::Counting => match found.count_truth(known, clock) {
                Step::Finished(Ok(())) => {
                    let trial =
                        Trial::new(&found.report, &found.game, found.take_wins, found.is_deeper);
                    (check.stage, check.counted_at) = (Stage::Trying(trial), clock());
                }
                step => return step,
            },
            Stage::Trying(trial) => {
                match trial.step(&found.report, known, has_time.then_some(clock)) {
                    Step::Unfinished => {}
                    Step::Finished(Some(right_for)) => {
                        found.call_right(right_for);
                        return Step::Finished(Ok(()));
                    }
                    Step::Finished(None) if found.is_deeper => return Step::Finished(Ok(())),
                    Step::Finished(None) => {
                        check.stage = Stage::Searching(Search::new(
                            &found.report,
                            found.game.position(),
                            found.take_wins,
                        ));
                    }
                }
            }
            Stage::Searching(search) => {
                let step = search.step(&found.report, known, has_time.then_some(clock));
                return step.map(|()| {
                    found.name_mistakes(search);
                    Ok(())
                });
            }
        }
        Step::Unfinished
    }
}

impl Check {
    /// Returns the findings, which are complete once [`ReportChecker::step`] has finished.
    pub fn findings(self) -> Findings {
        self.findings
    }
}

impl Findings {
    fn count_truth(&mut self, known: &mut Known, clock: Clock) -> Step<Result<(), Limit>> {
        let (position, sound) = (self.game.position(), Program::sound(self.take_wins));
        let Some(column) = position.open_columns().nth(self.truth.len()) else {
            let habits = Vec::from_iter(self.counts_from_one.then_some(Habit::ColumnsFromOne));
            self.differences = self.report.differences(&self.truth, &habits);
            return Step::Finished(Ok(()));
        };
        match known.get(position, &sound, column) {
            Some(Ok(counts)) => self.truth.push((column, counts)),
            Some(Err(limit)) => return Step::Finished(Err(limit)),
            None => known.work_on(position, &sound, column, clock),
        }
        Step::Unfinished
    }

    fn call_right(&mut self, right_for: RightFor) {
        let habits = right_for.habits(self.take_wins);
        if !habits.is_empty() {
            self.explanations = vec![Mistakes {
                faults: Vec::new(),
                habits,
            }];
        }
        self.right_for = Some(right_for);
    }

    fn name_mistakes(&mut self, search: &mut Search) {
        let is_supported =
            |mistakes| evidence::supports(&self.report, self.game.position(), mistakes);
        self.lacks_evidence =
            !evidence::is_large(&self.truth) || !search.found.iter().all(is_supported);
        if self.lacks_evidence {
            return;
        }
        self.explanations = std::mem::take(&mut search.found);
        self.unchecked = std::mem::take(&mut search.unchecked);
        let is_named = |fault: &Fault| {
            self.explanations
                .iter()
                .any(|found| found.faults.contains(fault))
        };
        let named = Fault::ALL.into_iter().filter(is_named);
        self.examples = named
            .map(|fault| (fault, example::shortest(&self.game, fault)))
            .collect();
        if self.explanations.len() > 1 {
            let quantities = Vec::from_iter(self.report.quantities());
            self.probe = probe::find(&self.game, self.take_wins, &self.explanations, &quantities);
        }
    }
}
