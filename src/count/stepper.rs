//! Runs the recursive function `Play` with an explicit call stack, so that it can be shown one call
//! or return at a time.

use super::{Counts, play};
use crate::clock::Step;
use crate::rules::Position;

/// One call of `Play` that has not yet returned.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The column that was played to reach this call's position, or `None` for the outermost call.
    pub column: Option<usize>,
    pub position: Position,
    /// The values that this call's recursive calls have returned so far.
    pub returned: Vec<i128>,
    waiting: Vec<(usize, Position)>,
}

impl Call {
    fn new(column: Option<usize>, position: Position, take_wins: bool) -> Self {
        Self {
            column,
            position,
            returned: Vec::new(),
            waiting: play::moves(&position, take_wins),
        }
    }

    /// Returns the net wins that this call returns, or `None` while it still has recursive calls to
    /// make.
    pub fn value(&self) -> Option<i128> {
        let ending = self
            .position
            .outcome()
            .map(|outcome| Counts::leaf(outcome).net_wins());
        (self.waiting.is_empty()).then(|| ending.unwrap_or(self.returned.iter().sum()))
    }

    /// Returns the number of recursive calls that this call has yet to make.
    pub fn calls_left(&self) -> usize {
        self.waiting.len()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    take_wins: bool,
    /// The calls in progress, outermost first. The outermost call stays on the stack even after it
    /// has its value.
    stack: Vec<Call>,
    calls: usize,
    steps: usize,
}

impl Stepper {
    /// The largest recursion that can be stepped through. Stepping back replays the recursion from
    /// its start, and this many calls take about one frame.
    pub const MOST_CALLS: usize = 20_000;

    /// Returns a stepper for `position`, or `None` if the recursion would make more than
    /// [`Self::MAX_CALLS`] calls.
    pub fn if_small(position: Position, take_wins: bool) -> Option<Self> {
        let mut trial = Self::new(position, take_wins);
        trial.go_to(2 * (Self::MOST_CALLS - 1));
        trial.is_done().then(|| Self::new(position, take_wins))
    }

    fn new(position: Position, take_wins: bool) -> Self {
        Self {
            take_wins,
            stack: vec![Call::new(None, position, take_wins)],
            calls: 1,
            steps: 0,
        }
    }

    pub fn stack(&self) -> &[Call] {
        &self.stack
    }

    /// Returns the innermost call, which is the one that is running.
    pub fn current(&self) -> &Call {
        &self.stack[self.stack.len() - 1]
    }

    /// Returns the number of calls made so far, including the outermost.
    pub const fn calls(&self) -> usize {
        self.calls
    }

    pub const fn steps(&self) -> usize {
        self.steps
    }

    pub fn is_done(&self) -> bool {
        self.stack.len() == 1 && self.current().value().is_some()
    }

    /// Makes the running call's next recursive call, or returns from it if it has none left.
    /// Returns `Finished`, and does nothing, once the outermost call has its value.
    pub fn step(&mut self) -> Step {
        let top = self.stack.len() - 1;
        match self.stack[top].value() {
            Some(_) if top == 0 => return Step::Finished(()),
            Some(value) => {
                self.stack.pop();
                self.stack[top - 1].returned.push(value);
            }
            None => {
                let (column, next) = self.stack[top].waiting.remove(0);
                self.stack
                    .push(Call::new(Some(column), next, self.take_wins));
                self.calls += 1;
            }
        }
        self.steps += 1;
        Step::Unfinished
    }

    /// Runs until the running call has its value. If it already has its value, runs until its
    /// caller has one.
    pub fn finish_call(&mut self) {
        if self.current().value().is_some() {
            self.step();
        }
        let depth = self.stack.len();
        while (self.stack.len() > depth || self.current().value().is_none())
            && self.step().is_unfinished()
        {}
    }

    /// Moves to the state after this many `steps`, or to the end if that comes first. To move
    /// backwards, it replays the recursion from the start.
    pub fn go_to(&mut self, steps: usize) {
        if steps < self.steps {
            *self = Self::new(self.stack[0].position, self.take_wins);
        }
        while self.steps < steps && self.step().is_unfinished() {}
    }
}
