//! A copy of the network with floating-point weights, which learns by stochastic gradient descent.

use super::games::Example;
use crate::rules::{Geometry, Rules};
use crate::solve::learned::features::{self, Facts};
use crate::solve::learned::{
    GRAIN, Head, MIXED, Network, WIDTH, add, conclude, dot, keep_positive,
};
use std::array::from_fn;

/// The largest feature weight that still fits in a signed byte once it is quantised.
const LARGEST: f32 = 127.0 / GRAIN;
/// Feature weights learn this many times faster than the others, because each feature occurs in few
/// examples.
const FACT_STEPS: f32 = 4.0;

pub(super) struct Student {
    facts: Vec<[f32; WIDTH]>,
    head: Head,
}

/// Backpropagates through ReLU: zeroes the `gradient` of each unit whose activation is not
/// positive.
#[inline(always)]
fn where_positive<const N: usize>(inputs: &[f32; N], mut pull: [f32; N]) -> [f32; N] {
    for (pull, &input) in pull.iter_mut().zip(inputs) {
        *pull = if input > 0.0 { *pull } else { 0.0 };
    }
    pull
}

impl Student {
    pub fn new(rng: &mut fastrand::Rng) -> Self {
        let mut within = |size: f32| size * (2.0 * rng.f32() - 1.0);
        Self {
            facts: (0..features::COUNT)
                .map(|_| from_fn(|_| within(0.05)))
                .collect(),
            head: from_fn(|_| from_fn(|_| within(0.17))),
        }
    }

    pub fn network(&mut self) -> Network {
        self.facts
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-LARGEST, LARGEST));
        let round = |row: &[f32; WIDTH]| row.map(|weight| (weight * GRAIN).round() as i16);
        Network {
            facts: self.facts.iter().map(round).collect(),
            head: self.head,
        }
    }

    /// Takes one step of gradient descent on `example`, and returns the squared error before the
    /// step.
    pub fn study(&mut self, example: &Example, step: f32) -> f32 {
        let mut columns = [[0.0; WIDTH]; Rules::MAX_SIDE];
        let columns = &mut columns[..example.rules.width()];
        let (facts, mut board) = (
            Facts::of(&Geometry::new(example.rules), &example.node),
            [0.0; WIDTH],
        );
        for (index, column) in columns.iter_mut().enumerate() {
            let mut sums = [0.0; WIDTH];
            for &fact in facts.in_column(index) {
                add(&mut sums, 1.0, &self.facts[usize::from(fact)]);
            }
            keep_positive(&mut sums);
            add(&mut board, 1.0, &sums);
            *column = sums;
        }
        let (mixed, value) = conclude(&self.head, &board);
        let error = example.value - value;

        let (mut pull, mut board_pull) = ([0.0; MIXED], [0.0; WIDTH]);
        add(&mut pull, step * error, &self.head[WIDTH + 1]);
        let pull = where_positive(&mixed, pull);
        add(&mut self.head[WIDTH + 1], step * error, &mixed);
        add(&mut self.head[WIDTH], 1.0, &pull);
        for ((row, &input), back) in self.head.iter_mut().zip(&board).zip(&mut board_pull) {
            *back = FACT_STEPS * dot(row, &pull);
            add(row, input, &pull);
        }
        for (index, column) in columns.iter().enumerate() {
            let pull = where_positive(column, board_pull);
            for &fact in facts.in_column(index) {
                add(&mut self.facts[usize::from(fact)], 1.0, &pull);
            }
        }
        error * error
    }
}
