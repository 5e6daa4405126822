//! A cache of the counts that each correct or faulty program would give for each column. Counts are
//! computed when they are first needed.

use super::faulty::{Program, Sweep};
use crate::clock::{Clock, Step};
use crate::count::{Counter, Counts, Limit, Options, Status, Tally};
use crate::rules::Position;
use rustc_hash::FxHashMap;

/// Identifies one cached count: a position, a program, and a playable column.
type Key = (Position, Program, usize);

pub(super) struct Known {
    options: Options,
    counts: FxHashMap<Key, Result<Counts, Limit>>,
    work: Option<(Key, Work)>,
}

enum Work {
    /// A program with no faults is counted by the library's real counter, which counts all the
    /// columns at once.
    Sound(Box<Counter>),
    Faulty(Box<Sweep>),
}

impl Known {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            counts: FxHashMap::default(),
            work: None,
        }
    }

    pub fn get(
        &self,
        position: &Position,
        program: &Program,
        column: usize,
    ) -> Option<Result<Counts, Limit>> {
        self.counts
            .get(&(*position, program.clone(), column))
            .copied()
    }

    /// Does a small amount of work on the count that `program` gives for `column`, which must be
    /// playable. When the count is finished, [`Self::get`] returns it.
    pub fn work_on(&mut self, position: &Position, program: &Program, column: usize, clock: Clock) {
        let key = (*position, program.clone(), column);
        let current = self.work.take().filter(|(other, _)| *other == key);
        let Some(mut work) = current
            .map(|(_, work)| work)
            .or_else(|| self.start(position, program, column))
        else {
            self.counts.insert(key, Err(Limit::Memory));
            return;
        };
        match &mut work {
            Work::Faulty(sweep) => {
                if let Step::Finished(counts) = sweep.step() {
                    self.counts.insert(key, counts.or(Err(Limit::Memory)));
                    return;
                }
            }
            Work::Sound(counter) => {
                if !counter.step(clock).is_running() {
                    return self.keep(position, program, counter);
                }
            }
        }
        self.work = Some((key, work));
    }

    fn start(&self, position: &Position, program: &Program, column: usize) -> Option<Work> {
        let mut options = self.options;
        options.take_wins = program.take_wins;
        if program.faults.is_empty() {
            return Some(Work::Sound(Counter::new(position, options).into()));
        }
        let sweep = Sweep::new(
            position,
            position.landing(column).ok()?,
            program,
            options.memory_mb,
        );
        Some(Work::Faulty(sweep.ok()?.into()))
    }

    fn keep(&mut self, position: &Position, program: &Program, counter: &Counter) {
        let report = counter.report();
        for open in &report.columns {
            let counts = match (open.tally, report.status) {
                (Some(Tally::Exact(counts)), _) => Ok(counts),
                (_, Status::Limited(limit)) => Err(limit),
                _ => Err(Limit::Time),
            };
            self.counts
                .insert((*position, program.clone(), open.column), counts);
        }
    }
}
