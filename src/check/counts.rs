//! What each program would count in each column, worked out as it is needed, and kept.

use super::faulty::{Program, Sweep};
use crate::clock::{Clock, Step};
use crate::count::{Counter, Counts, Limit, Options, Status, Tally};
use crate::rules::Position;
use rustc_hash::FxHashMap;

/// A position, a program, and an open column.
type Key = (Position, Program, usize);

pub(super) struct Known {
    options: Options,
    counts: FxHashMap<Key, Result<Counts, Limit>>,
    work: Option<(Key, Work)>,
}

enum Work {
    /// A program with no fault is left to the real counter, which does all columns together.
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

    /// Works a little towards that answer, for an open column.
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
