//! The plain recursion with its call stack laid open, to be run a call at a time.

use super::{Counts, play};
use crate::clock::Step;
use crate::rules::Position;

/// One call of `Play` that has not yet returned.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The move that led to it; `None` for the first call.
    pub column: Option<usize>,
    pub position: Position,
    /// What its own calls have returned so far.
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

    /// Its value, once it has no more calls to make.
    pub fn value(&self) -> Option<i128> {
        let ending = self
            .position
            .outcome()
            .map(|outcome| Counts::leaf(outcome).net_wins());
        (self.waiting.is_empty()).then(|| ending.unwrap_or(self.returned.iter().sum()))
    }

    /// The calls that it has yet to make.
    pub fn calls_left(&self) -> usize {
        self.waiting.len()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    take_wins: bool,
    /// The first call first. That one stays when it has its value.
    stack: Vec<Call>,
    calls: usize,
    steps: usize,
}

impl Stepper {
    /// Few enough to run from the start within one frame or so, which is how it goes back.
    pub const MOST_CALLS: usize = 20_000;

    /// `None` if the recursion makes more calls than that.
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

    /// The call that is running.
    pub fn current(&self) -> &Call {
        &self.stack[self.stack.len() - 1]
    }

    /// The calls made so far, the first included.
    pub const fn calls(&self) -> usize {
        self.calls
    }

    pub const fn steps(&self) -> usize {
        self.steps
    }

    pub fn is_done(&self) -> bool {
        self.stack.len() == 1 && self.current().value().is_some()
    }

    /// The running call makes its next call, or else returns. Finished if neither is left to do.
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

    /// Runs until the running call has its value; if it already has, until its caller does.
    pub fn finish_call(&mut self) {
        if self.current().value().is_some() {
            self.step();
        }
        let depth = self.stack.len();
        while (self.stack.len() > depth || self.current().value().is_none())
            && self.step().is_unfinished()
        {}
    }

    /// Goes to the state after so many `steps`, or to the end. It goes back by running again.
    pub fn go_to(&mut self, steps: usize) {
        if steps < self.steps {
            *self = Self::new(self.stack[0].position, self.take_wins);
        }
        while self.steps < steps && self.step().is_unfinished() {}
    }
}
