//! Checks the report of a student's program, and names the mistakes that would give its figures.

mod compare;
mod counts;
mod example;
pub mod faulty;
mod habits;
mod probe;
pub mod report;
mod search;
mod tic_tac_toe;
mod words;

pub use compare::Difference;
pub use example::Example;
pub use search::Mistakes;
pub use tic_tac_toe::tic_tac_toe;
pub use words::{Part, Reader};

use crate::clock::{Clock, Step};
use crate::count::{Limit, Method, Options};
use crate::rules::{Game, Rules};
use compare::Columns;
use counts::Known;
use faulty::{Fault, Program};
use probe::Probe;
use report::Report;
use search::Search;
use std::time::Duration;

/// The usual time for the search for mistakes in one report.
pub const SEARCH_TIME: Duration = Duration::from_secs(30);

pub struct Findings {
    pub game: Game,
    pub take_wins: bool,
    pub report: Report,
    truth: Columns,
    /// Empty if the report is right.
    pub differences: Vec<Difference>,
    /// The smallest sets of mistakes that give every figure.
    pub explanations: Vec<Mistakes>,
    /// The sets that could be as small, but whose trees were not counted.
    pub unchecked: Vec<Mistakes>,
    /// For each fault in the explanations.
    pub examples: Vec<(Fault, Option<Example>)>,
    pub probe: Option<Probe>,
}

/// Checks reports of one position. What is counted for one is not counted again for the next.
pub struct Checker {
    game: Game,
    take_wins: bool,
    search_time: Duration,
    known: Known,
}

/// One report, while it is being checked.
pub struct Check {
    report: Report,
    truth: Columns,
    /// With the time at which it began.
    search: Option<(Search, Duration)>,
}

impl From<Report> for Check {
    fn from(report: Report) -> Self {
        let (truth, search) = (Vec::new(), None);
        Self {
            report,
            truth,
            search,
        }
    }
}

impl Report {
    /// The square board with as many columns as it has.
    pub fn likely_board(&self) -> Rules {
        let side = self.blocks.len().clamp(3, Rules::MAX_SIDE);
        Rules::with_default_line(side, side).expect("that is a board")
    }
}

impl Checker {
    /// The time in `options` is for the true count.
    pub fn new(game: &Game, mut options: Options, search_time: Duration) -> Self {
        if options.method != Method::Recursive {
            options.method = Method::Exact;
        }
        Self {
            game: game.clone(),
            take_wins: options.take_wins,
            search_time,
            known: Known::new(game.position(), options),
        }
    }

    /// A little work. `Err` is what stopped the true count.
    pub fn step(&mut self, check: &mut Check, clock: Clock) -> Step<Result<Findings, Limit>> {
        let (position, take_wins) = (self.game.position(), self.take_wins);
        if let Some(column) = position.open_columns().nth(check.truth.len()) {
            let sound = Program {
                faults: Vec::new(),
                take_wins,
            };
            match self.known.get(&sound, column) {
                Some(Ok(counts)) => check.truth.push((column, counts)),
                Some(Err(limit)) => return Step::Finished(Err(limit)),
                None => self.known.work_on(&sound, column, clock),
            }
            return Step::Unfinished;
        }
        let start = || {
            (
                Search::new(&check.report, position.open_columns().collect(), take_wins),
                clock(),
            )
        };
        let (search, began) = check.search.get_or_insert_with(start);
        let has_time = clock().saturating_sub(*began) < self.search_time;
        let step = search.step(&check.report, &mut self.known, has_time.then_some(clock));
        step.map(|()| Ok(self.conclude(check)))
    }

    fn conclude(&self, check: &mut Check) -> Findings {
        let (report, game) = (std::mem::take(&mut check.report), self.game.clone());
        let differences = report.differences(&check.truth);
        let search = check.search.take().filter(|_| !differences.is_empty());
        let (explanations, unchecked) = search.map_or_else(Default::default, |(search, _)| {
            (search.found, search.unchecked)
        });
        let is_named = |fault: &Fault| {
            explanations
                .iter()
                .any(|found| found.faults.contains(fault))
        };
        let named = Fault::ALL.into_iter().filter(is_named);
        let quantities = Vec::from_iter(report.quantities());
        let probe = (explanations.len() > 1)
            .then(|| probe::find(&game, self.take_wins, &explanations, &quantities));
        Findings {
            examples: named
                .map(|fault| (fault, example::shortest(&game, fault)))
                .collect(),
            probe: probe.flatten(),
            take_wins: self.take_wins,
            truth: check.truth.clone(),
            game,
            report,
            differences,
            explanations,
            unchecked,
        }
    }
}
