//! Runs one of the two exact methods, the plain recursion or the sweep, until every column is
//! counted.

use super::recursive::{self, Recursion};
use super::sweep::{Plan, Sweep};
use super::{Counts, Limit, Method, Options};
use crate::clock::Step;
use crate::pool::Pool;
use crate::rules::Position;

/// Counts a list of columns exactly, in one or more passes.
pub(super) struct Exact {
    position: Position,
    options: Options,
    /// The columns that are not yet counted. The current pass covers the first `columns_in_pass` of
    /// them.
    waiting: Vec<usize>,
    lanes: usize,
    columns: usize,
    pass: Option<Pass>,
    calls_done: u128,
}

enum Pass {
    Recursion(Box<dyn Recursion + Send>),
    Sweep(Box<Sweep>),
}

impl Exact {
    /// Prepares to count `columns`. Playing any of them must not end the game.
    pub fn new(position: Position, columns: Vec<usize>, options: Options) -> Self {
        Self {
            position,
            options,
            lanes: match options.method {
                Method::Recursive => 1,
                _ => columns.len(),
            },
            columns: columns.len(),
            waiting: columns,
            pass: None,
            calls_done: 0,
        }
    }

    /// Does a few milliseconds of work, and returns the counts of any columns that it finished.
    pub fn advance(&mut self, pool: &Pool) -> Result<Vec<(usize, Counts)>, Limit> {
        self.lanes = self.lanes.min(self.waiting.len());
        let mut pass = self.pass.take().map_or_else(|| self.start(), Ok)?;
        let finished = match &mut pass {
            Pass::Recursion(recursion) => {
                Ok(recursion.advance().map(|()| vec![recursion.counts()]))
            }
            Pass::Sweep(sweep) => sweep.advance(pool),
        };
        match finished {
            Ok(Step::Unfinished) => self.pass = Some(pass),
            Ok(Step::Finished(counts)) => {
                let calls = counts.iter().map(|counts| counts.calls);
                self.calls_done = calls.fold(self.calls_done, u128::saturating_add);
                self.lanes = counts.len();
                return Ok(self.waiting.drain(..self.lanes).zip(counts).collect());
            }
            // After a failed allocation, retry with one column at a time, which repeats work but
            // needs a fraction of the memory.
            Err(Limit::Allocation) if self.lanes > 1 => self.lanes = 1,
            Err(limit) => return Err(limit),
        }
        Ok(Vec::new())
    }

    /// Returns the number of nodes counted so far.
    pub fn calls_done(&self) -> u128 {
        match &self.pass {
            Some(Pass::Recursion(recursion)) => self.calls_done + recursion.counts().calls,
            _ => self.calls_done,
        }
    }

    /// Returns a guess at the fraction of the work that is done, from 0 to 1. A recursion's
    /// progress within a column is not included.
    pub fn progress(&self) -> f32 {
        let in_hand = match &self.pass {
            Some(Pass::Sweep(sweep)) => sweep.progress(),
            _ => 0.0,
        };
        ((self.columns - self.waiting.len()) as f32 + in_hand) / self.columns as f32
    }

    fn start(&self) -> Result<Pass, Limit> {
        let take_wins = self.options.take_wins;
        let columns = self.waiting[..self.lanes].to_vec();
        if self.options.method == Method::Recursive {
            let child = self.position.after(columns[0]);
            let child = child.expect("only open columns are counted");
            return Ok(Pass::Recursion(recursive::start(&child, take_wins)));
        }
        let plan = Plan::new(self.position, columns, self.options);
        Ok(Pass::Sweep(Sweep::new(plan)?.into()))
    }
}
