//! Runs the recursive function `Play` with an explicit call stack, so that it can be shown one call
//! or return at a time.

use super::{Counts, play};
use crate::clock::Step;
use crate::rules::Position;

/// One call of `Play` that has not yet returned.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayCall {
    /// The column that was played to reach this call's position, or `None` for the outermost call.
    pub column: Option<usize>,
    pub position: Position,
    /// The values that this call's recursive calls have returned so far.
    pub returned_values: Vec<i128>,
    untried_moves: Vec<(usize, Position)>,
}

impl PlayCall {
    fn new(column: Option<usize>, position: Position, take_wins: bool) -> Self {
        Self {
            column,
            position,
            returned_values: Vec::new(),
            untried_moves: play::tried_moves(&position, take_wins),
        }
    }

    /// Returns the net wins that this call returns, or `None` while it still has recursive calls to
    /// make.
    pub fn return_value(&self) -> Option<i128> {
        let final_value = self
            .position
            .outcome()
            .map(|outcome| Counts::leaf(outcome).net_wins());
        (self.untried_moves.is_empty())
            .then(|| final_value.unwrap_or(self.returned_values.iter().sum()))
    }

    /// Returns the number of recursive calls that this call has yet to make.
    pub fn calls_left(&self) -> usize {
        self.untried_moves.len()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecursionStepper {
    take_wins: bool,
    /// The calls in progress, outermost first. The outermost call stays on the stack even after it
    /// has its value.
    stack: Vec<PlayCall>,
    call_count: usize,
    step_count: usize,
}

impl RecursionStepper {
    /// The largest recursion that can be stepped through. Stepping back replays the recursion from
    /// its start, and this many calls take about one frame.
    pub const MAX_CALLS: usize = 20_000;

    /// Returns a stepper for `position`, or `None` if the recursion would make more than
    /// [`Self::MAX_CALLS`] calls.
    pub fn new_if_small(position: Position, take_wins: bool) -> Option<Self> {
        let mut trial = Self::new(position, take_wins);
        trial.go_to_step(2 * (Self::MAX_CALLS - 1));
        trial.is_done().then(|| Self::new(position, take_wins))
    }

    fn new(position: Position, take_wins: bool) -> Self {
        Self {
            take_wins,
            stack: vec![PlayCall::new(None, position, take_wins)],
            call_count: 1,
            step_count: 0,
        }
    }

    pub fn stack(&self) -> &[PlayCall] {
        &self.stack
    }

    /// Returns the innermost call, which is the one that is running.
    pub fn current_call(&self) -> &PlayCall {
        &self.stack[self.stack.len() - 1]
    }

    /// Returns the number of calls made so far, including the outermost.
    pub const fn call_count(&self) -> usize {
        self.call_count
    }

    pub const fn step_count(&self) -> usize {
        self.step_count
    }

    pub fn is_done(&self) -> bool {
        self.stack.len() == 1 && self.current_call().return_value().is_some()
    }

    /// Makes the running call's next recursive call, or returns from it if it has none left.
    /// Returns `Finished`, and does nothing, once the outermost call has its value.
    pub fn step(&mut self) -> Step {
        let top = self.stack.len() - 1;
        match self.stack[top].return_value() {
            Some(_) if top == 0 => return Step::Finished(()),
            Some(value) => {
                self.stack.pop();
                self.stack[top - 1].returned_values.push(value);
            }
            None => {
                let (column, next) = self.stack[top].untried_moves.remove(0);
                self.stack
                    .push(PlayCall::new(Some(column), next, self.take_wins));
                self.call_count += 1;
            }
        }
        self.step_count += 1;
        Step::Unfinished
    }

    /// Runs until the running call has its value. If it already has its value, runs until its
    /// caller has one.
    pub fn finish_call(&mut self) {
        if self.current_call().return_value().is_some() {
            self.step();
        }
        let depth = self.stack.len();
        while (self.stack.len() > depth || self.current_call().return_value().is_none())
            && self.step().is_unfinished()
        {}
    }

    /// Moves to the state after this many `steps`, or to the end if that comes first. To move
    /// backwards, it replays the recursion from the start.
    pub fn go_to_step(&mut self, steps: usize) {
        if steps < self.step_count {
            *self = Self::new(self.stack[0].position, self.take_wins);
        }
        while self.step_count < steps && self.step().is_unfinished() {}
    }
}
