//! The job that proves every column's verdict, in this worker and in any helpers. It adds a
//! heuristic guess while some verdicts are unproven.

use super::Answer;
use crate::clock::{Budget, Step};
use crate::computer::{Guesser, Reach};
use crate::rules::{Position, Rules};
use crate::solve::{ColumnBounds, Columns, Goal, Solver};
use std::time::Duration;

/// The guess starts only after this time, because verdicts that are proven sooner need no guess.
const QUICK: Duration = Duration::from_millis(150);

pub(super) struct Verdicts {
    position: Position,
    columns: Columns,
    time: Duration,
    guesser: Option<Guesser>,
    is_guessed: bool,
    /// The helper that each column is assigned to, indexed by [`Self::canonical_column`]. `None`
    /// means this worker.
    lent: [Option<usize>; Rules::MAX_SIDE],
}

impl Verdicts {
    pub fn new(position: Position, time: Duration) -> Self {
        let in_play = position.outcome().is_none();
        Self {
            position,
            columns: Columns::new(&position),
            time,
            guesser: in_play.then(|| Guesser::new(&position, Reach::SURVEY)),
            is_guessed: false,
            lent: [None; Rules::MAX_SIDE],
        }
    }

    /// Works for one time slice. Returns the answer so far, and whether the job is finished.
    pub fn step(&mut self, solver: &mut Solver, slice: &Budget, timed: Duration) -> (Answer, Step) {
        let known = self.columns.bounds();
        let is_open = known.iter().any(|open| open.bounds.sign().is_none());
        let guessing = is_open && !self.is_guessed && timed >= QUICK.min(self.time);
        let step = match self.guesser.as_mut().filter(|_| guessing) {
            Some(guesser) => {
                self.is_guessed = slice.run(|| guesser.advance(&known)).is_finished();
                Step::Unfinished
            }
            None => {
                self.deal(None);
                let own = Vec::from_iter(self.share(None).iter().map(|open| open.column));
                let step = slice.run(|| {
                    match self
                        .columns
                        .advance_among(solver, |column| own.contains(&column))
                    {
                        Step::Finished(()) => self.columns.advance(solver, Goal::Score),
                        unfinished => unfinished,
                    }
                });
                Step::finished_if(step.is_finished() || timed >= self.time)
            }
        };
        let known = self.columns.bounds();
        let guesser = self.guesser.as_ref().filter(|_| self.is_guessed);
        let guess = guesser.map(|guesser| guesser.guess(&known));
        (Answer::Verdicts(known, guess), step)
    }

    /// Rebalances the assignment of columns, and returns the columns that this helper is to solve.
    pub fn lend(&mut self, helper: usize) -> Vec<ColumnBounds> {
        self.deal(Some(helper));
        self.share(Some(helper))
    }

    /// Takes back the columns that are assigned to any helper with an index of `helper_count` or
    /// more.
    pub fn recall(&mut self, helpers: usize) {
        for helper in &mut self.lent {
            helper.take_if(|helper| *helper >= helpers);
        }
    }

    pub fn learn(&mut self, open: ColumnBounds) {
        self.columns.narrow(open.column, open.bounds);
    }

    /// In a symmetric position, maps a column and its mirror image to the same column. The two are
    /// assigned together, because proving one fills the transposition table for the other.
    fn lot(&self, column: usize) -> usize {
        self.position.folded(column)
    }

    /// Returns the unproven columns that are assigned to `helper`, or to this worker if `helper` is
    /// `None`.
    fn share(&self, helper: Option<usize>) -> Vec<ColumnBounds> {
        let mut open = self.columns.bounds();
        open.retain(|open| {
            open.bounds.score().is_none() && self.lent[self.lot(open.column)] == helper
        });
        open
    }

    /// Moves columns to `receiver` from any worker that has at least two more. Columns are moved as
    /// seldom as possible, because their entries in the transposition table cannot move with them.
    fn deal(&mut self, taker: Option<usize>) {
        loop {
            let lots = |helper| {
                let columns = self.share(helper).into_iter().map(|open| open.column);
                Vec::from_iter(columns.filter(|&column| self.lot(column) == column))
            };
            let most = self
                .lent
                .iter()
                .map(|&helper| lots(helper))
                .max_by_key(Vec::len);
            match most.filter(|most| most.len() >= lots(taker).len() + 2) {
                Some(most) => self.lent[most[0]] = taker,
                None => return,
            }
        }
    }
}
