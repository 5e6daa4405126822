//! Checks the report of a student's program, and names the mistakes that would give its figures.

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

/// The usual time for the search for mistakes in one report.
pub const SEARCH_TIME: Duration = Duration::from_secs(30);

pub struct Findings {
    pub game: Game,
    pub take_wins: bool,
    /// Whether the report follows on from one a level above.
    is_deeper: bool,
    pub report: Report,
    truth: Columns,
    /// Whether the report has the open columns, each under the next one's number.
    counts_from_one: bool,
    /// From the true figures of `game`.
    pub differences: Vec<Difference>,
    pub right_for: Option<RightFor>,
    /// The smallest sets of mistakes that give every figure, unless they could do so by chance.
    pub explanations: Vec<Mistakes>,
    /// Whether the report is too little to name a mistake from.
    lacks_evidence: bool,
    /// The sets that could be as small, but whose trees were not counted.
    pub unchecked: Vec<Mistakes>,
    /// For each fault in the explanations.
    pub examples: Vec<(Fault, Option<Example>)>,
    pub probe: Option<Probe>,
}

impl Findings {
    /// Whether the report is right for just what was asked.
    pub fn is_as_asked(&self) -> bool {
        self.differences.is_empty() && !self.counts_from_one
    }

    /// Whether it is so, and every number in it that may be a figure was compared.
    pub fn matches(&self) -> bool {
        self.is_as_asked() && self.report.passed_over.is_empty()
    }
}

/// Checks reports. What is counted for one is not counted again for the next.
pub struct Checker {
    take_wins: bool,
    search_time: Duration,
    known: Known,
}

/// One report, while it is being checked.
pub struct Check {
    findings: Findings,
    stage: Stage,
    /// The time at which the true count ended.
    counted_at: Duration,
}

enum Stage {
    Counting,
    Trying(Trial),
    Searching(Search),
}

impl Checker {
    /// The time in `options` is for the true count.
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

    /// If `is_deeper`, no mistake is looked for: the level above has named it, or has ruled it out.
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

    /// A little work. `Err` is what stopped the true count.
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
    /// Once [`Checker::step`] has finished.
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
