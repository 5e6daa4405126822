//! What each program would count in each column, worked out as it is needed, and kept.

use super::faulty::{Program, Sweep};
use crate::clock::{Clock, Step};
use crate::count::{Counter, Counts, Limit, Options, Status, Tally};
use crate::rules::Position;
use rustc_hash::FxHashMap;

type Key = (Program, usize);

pub(super) struct Known {
    position: Position,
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
    pub fn new(position: &Position, options: Options) -> Self {
        Self {
            position: *position,
            options,
            counts: FxHashMap::default(),
            work: None,
        }
    }

    pub fn get(&self, program: &Program, column: usize) -> Option<Result<Counts, Limit>> {
        self.counts.get(&(program.clone(), column)).copied()
    }

    /// Works a little towards that answer, for an open column.
    pub fn work_on(&mut self, program: &Program, column: usize, clock: Clock) {
        let key = (program.clone(), column);
        let current = self.work.take().filter(|(other, _)| *other == key);
        let Some(mut work) = current
            .map(|(_, work)| work)
            .or_else(|| self.start(program, column))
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
                    return self.keep(program, counter);
                }
            }
        }
        self.work = Some((key, work));
    }

    fn start(&self, program: &Program, column: usize) -> Option<Work> {
        let (position, mut options) = (&self.position, self.options);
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

    fn keep(&mut self, program: &Program, counter: &Counter) {
        let report = counter.report();
        for open in &report.columns {
            let counts = match (open.tally, report.status) {
                (Some(Tally::Exact(counts)), _) => Ok(counts),
                (_, Status::Limited(limit)) => Err(limit),
                _ => Err(Limit::Time),
            };
            self.counts.insert((program.clone(), open.column), counts);
        }
    }
}
