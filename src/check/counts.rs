//! A cache of the counts that each correct or faulty program would give for each column. Counts are
//! computed when they are first needed.

use super::faulty::{FaultySweep, StudentProgram};
use crate::clock::{Clock, Step};
use crate::count::{Counter, Counts, Limit, Options, Status, Tally};
use crate::rules::Position;
use rustc_hash::FxHashMap;

/// Identifies one cached count: a position, a program, and a playable column.
type CountKey = (Position, StudentProgram, usize);

pub(super) struct CountCache {
    options: Options,
    counts: FxHashMap<CountKey, Result<Counts, Limit>>,
    count_in_progress: Option<(CountKey, RunningCount)>,
}

enum RunningCount {
    /// A program with no faults is counted by the library's real counter, which counts all the
    /// columns at once.
    CorrectProgram(Box<Counter>),
    FaultyProgram(Box<FaultySweep>),
}

impl CountCache {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            counts: FxHashMap::default(),
            count_in_progress: None,
        }
    }

    pub fn get(
        &self,
        position: &Position,
        program: &StudentProgram,
        column: usize,
    ) -> Option<Result<Counts, Limit>> {
        self.counts
            .get(&(*position, program.clone(), column))
            .copied()
    }

    /// Does a small amount of work on the count that `program` gives for `column`, which must be
    /// playable. When the count is finished, [`Self::get`] returns it.
    pub fn advance_count(
        &mut self,
        position: &Position,
        program: &StudentProgram,
        column: usize,
        clock: Clock,
    ) {
        let key = (*position, program.clone(), column);
        let current = self
            .count_in_progress
            .take()
            .filter(|(other, _)| *other == key);
        let Some(mut running_count) = current
            .map(|(_, running_count)| running_count)
            .or_else(|| self.start_count(position, program, column))
        else {
            self.counts.insert(key, Err(Limit::Memory));
            return;
        };
        match &mut running_count {
            RunningCount::FaultyProgram(sweep) => {
                if let Step::Finished(counts) = sweep.step() {
                    self.counts.insert(key, counts.or(Err(Limit::Memory)));
                    return;
                }
            }
            RunningCount::CorrectProgram(counter) => {
                if !counter.step(clock).is_running() {
                    return self.store_counter_results(position, program, counter);
                }
            }
        }
        self.count_in_progress = Some((key, running_count));
    }

    fn start_count(
        &self,
        position: &Position,
        program: &StudentProgram,
        column: usize,
    ) -> Option<RunningCount> {
        let mut options = self.options;
        options.take_wins = program.take_wins;
        if program.faults.is_empty() {
            return Some(RunningCount::CorrectProgram(
                Counter::new(position, options).into(),
            ));
        }
        let sweep = FaultySweep::new(
            position,
            position.landing(column).ok()?,
            program,
            options.memory_mb,
        );
        Some(RunningCount::FaultyProgram(sweep.ok()?.into()))
    }

    fn store_counter_results(
        &mut self,
        position: &Position,
        program: &StudentProgram,
        counter: &Counter,
    ) {
        let report = counter.report();
        for entry in &report.columns {
            let counts = match (entry.tally, report.status) {
                (Some(Tally::Exact(counts)), _) => Ok(counts),
                (_, Status::Limited(limit)) => Err(limit),
                _ => Err(Limit::Time),
            };
            self.counts
                .insert((*position, program.clone(), entry.column), counts);
        }
    }
}
