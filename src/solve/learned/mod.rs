//! The learned evaluation: a small neural network that guesses how a position of any size will end.
//! `docs/evaluation.md` says where it is used.
//!
//! The input is a list of features for each open column:
//! - for each started line that needs a cell of the column: whose line it is, and the height and
//!   row parity of the cells that the line needs;
//! - for the column's lowest six empty cells, in pairs: which side has a threat there, or a line
//!   that it can still complete;
//! - the column's number of empty cells, its distance from the edge, and the run of one colour at
//!   its top.

pub(crate) mod features;
mod file;

use super::Node;
use crate::processor::at_full_speed;
use crate::rules::{Bits, Geometry};
use features::Facts;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

/// The length of the vector that describes a column. The sum of those vectors describes the board.
pub(crate) const WIDTH: usize = 48;
/// The number of units in the hidden layer.
pub(crate) const MIXED: usize = 32;
/// Feature weights are stored as integers, which are the real weights times this scale.
pub(crate) const GRAIN: f32 = 64.0;

/// The network's weights. Each column sums the weight vectors of its features and applies ReLU. The
/// columns' results are then summed, and passed through the dense layers.
pub(crate) struct Network {
    pub facts: Vec<[i16; WIDTH]>,
    /// One row of hidden weights for each input, then a row of biases, then a row of output
    /// weights.
    pub head: Head,
}

pub(crate) type Head = [[f32; MIXED]; WIDTH + 2];

/// Applies the dense layers to the vector that describes the `board`. Returns the hidden layer's
/// activations, and the position's value from -1 to 1.
#[inline(always)]
pub(crate) fn conclude(head: &Head, board: &[f32; WIDTH]) -> ([f32; MIXED], f32) {
    let mut mixed = head[WIDTH];
    for (row, &input) in head.iter().zip(board) {
        add(&mut mixed, input, row);
    }
    keep_positive(&mut mixed);
    (mixed, squash(dot(&head[WIDTH + 1], &mixed)))
}

#[inline(always)]
pub(crate) fn add<const N: usize>(row: &mut [f32; N], times: f32, other: &[f32; N]) {
    for (sum, other) in row.iter_mut().zip(other) {
        *sum += times * other;
    }
}

#[inline(always)]
pub(crate) fn keep_positive<const N: usize>(row: &mut [f32; N]) {
    for value in row {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}

/// Returns the dot product. It keeps four partial sums, because the compiler cannot vectorise a
/// single floating-point sum.
#[inline(always)]
pub(crate) fn dot(a: &[f32; MIXED], b: &[f32; MIXED]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        for i in 0..4 {
            lanes[i] += a[i] * b[i];
        }
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Approximates `exp(power)` with basic arithmetic, so that every machine gives the same bits.
/// `power` must be greater than -64.
pub(crate) fn exponential(power: f32) -> f32 {
    (0..6).fold(1.0 + power / 64.0, |root, _| root * root)
}

fn squash(odds: f32) -> f32 {
    let growth = exponential(2.0 * odds.abs().min(12.0));
    ((growth - 1.0) / (growth + 1.0)).copysign(odds)
}

impl Network {
    /// Returns the network that ships with this crate.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../assets/weights.bin"))
                .expect("a test reads the embedded weights")
        });
        &EMBEDDED
    }

    /// Guesses the outcome for the side to move, from -1 (a loss) to 1 (a win). That side must have
    /// no immediate win, and at least two safe moves.
    pub fn value<B: Bits>(&self, geometry: &Geometry<B>, node: &Node<B>) -> f32 {
        at_full_speed(
            #[inline(always)]
            || self.evaluate(geometry, node),
        )
    }

    #[inline(always)]
    fn evaluate<B: Bits>(&self, geometry: &Geometry<B>, node: &Node<B>) -> f32 {
        let (facts, mut board) = (Facts::of(geometry, node), [0.0; WIDTH]);
        let mut total = [0_i16; WIDTH];
        for column in 0..geometry.rules.width() {
            let mut sums = [0_i16; WIDTH];
            for &fact in facts.in_column(column) {
                for (sum, weight) in sums.iter_mut().zip(&self.facts[usize::from(fact)]) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for (total, sum) in total.iter_mut().zip(sums) {
                *total = total.saturating_add(sum.max(0));
            }
        }
        for (number, total) in board.iter_mut().zip(total) {
            *number = f32::from(total) / GRAIN;
        }
        conclude(&self.head, &board).1
    }

    /// Returns the value of playing `cell` for the side that plays it, and whether forced moves
    /// make that value certain. The move must not win at once.
    pub fn value_of_move<B: Bits>(
        &self,
        geometry: &Geometry<B>,
        node: &Node<B>,
        cell: B,
    ) -> (f32, bool) {
        match node.after(geometry, cell).quieten(geometry) {
            Break(result) => (-result as f32, true),
            Continue((quiet, sign)) => (-sign as f32 * self.value(geometry, &quiet), false),
        }
    }
}
