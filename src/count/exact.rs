//! Runs one of the two exact methods, the plain recursion or the sweep, until every column is
//! counted.

use super::recursive::{self, ResumableRecursion};
use super::sweep::{MemorySweep, SweepPlan};
use super::{Counts, Limit, Method, Options};
use crate::clock::Step;
use crate::pool::Pool;
use crate::rules::Position;

/// Counts a list of columns exactly, in one or more passes.
pub(super) struct ExactCounter {
    position: Position,
    options: Options,
    /// The columns that are not yet counted. The current pass covers the first `columns_in_pass` of
    /// them.
    pending_columns: Vec<usize>,
    columns_in_pass: usize,
    total_column_count: usize,
    current_pass: Option<CountingPass>,
    calls_done: u128,
}

enum CountingPass {
    Recursion(Box<dyn ResumableRecursion + Send>),
    Sweep(Box<MemorySweep>),
}

impl ExactCounter {
    /// Prepares to count `columns`. Playing any of them must not end the game.
    pub fn new(position: Position, columns: Vec<usize>, options: Options) -> Self {
        Self {
            position,
            options,
            columns_in_pass: match options.method {
                Method::Recursive => 1,
                _ => columns.len(),
            },
            total_column_count: columns.len(),
            pending_columns: columns,
            current_pass: None,
            calls_done: 0,
        }
    }

    /// Does a few milliseconds of work, and returns the counts of any columns that it finished.
    pub fn advance(&mut self, pool: &Pool) -> Result<Vec<(usize, Counts)>, Limit> {
        self.columns_in_pass = self.columns_in_pass.min(self.pending_columns.len());
        let mut pass = self
            .current_pass
            .take()
            .map_or_else(|| self.start_pass(), Ok)?;
        let finished = match &mut pass {
            CountingPass::Recursion(recursion) => {
                Ok(recursion.advance().map(|()| vec![recursion.counts()]))
            }
            CountingPass::Sweep(sweep) => sweep.advance(pool),
        };
        match finished {
            Ok(Step::Unfinished) => self.current_pass = Some(pass),
            Ok(Step::Finished(counts)) => {
                let calls = counts.iter().map(|counts| counts.calls);
                self.calls_done = calls.fold(self.calls_done, u128::saturating_add);
                self.columns_in_pass = counts.len();
                return Ok(self
                    .pending_columns
                    .drain(..self.columns_in_pass)
                    .zip(counts)
                    .collect());
            }
            // After a failed allocation, retry with one column at a time, which repeats work but
            // needs a fraction of the memory.
            Err(Limit::Allocation) if self.columns_in_pass > 1 => self.columns_in_pass = 1,
            Err(limit) => return Err(limit),
        }
        Ok(Vec::new())
    }

    /// Returns the number of nodes counted so far.
    pub fn calls_done(&self) -> u128 {
        match &self.current_pass {
            Some(CountingPass::Recursion(recursion)) => self.calls_done + recursion.counts().calls,
            _ => self.calls_done,
        }
    }

    /// Returns a guess at the fraction of the work that is done, from 0 to 1. A recursion's
    /// progress within a column is not included.
    pub fn progress(&self) -> f32 {
        let current_pass_progress = match &self.current_pass {
            Some(CountingPass::Sweep(sweep)) => sweep.progress_in_columns(),
            _ => 0.0,
        };
        ((self.total_column_count - self.pending_columns.len()) as f32 + current_pass_progress)
            / self.total_column_count as f32
    }

    fn start_pass(&self) -> Result<CountingPass, Limit> {
        let take_wins = self.options.take_wins;
        let columns = self.pending_columns[..self.columns_in_pass].to_vec();
        if self.options.method == Method::Recursive {
            let child = self.position.after(columns[0]);
            let child = child.expect("only open columns are counted");
            return Ok(CountingPass::Recursion(recursive::start_recursion(
                &child, take_wins,
            )));
        }
        let plan = SweepPlan::new(self.position, columns, self.options);
        Ok(CountingPass::Sweep(MemorySweep::new(plan)?.into()))
    }
}
