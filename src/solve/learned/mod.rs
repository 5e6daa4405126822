//! The learned evaluation: a small network that guesses how a position of any size will end.
//! `docs/evaluation.md` says where it is used.
//!
//! Each open column has a list of facts:
//! - for each begun line that needs one of its cells, whose line it is, and the height and row
//!   parity of the cells that it needs;
//! - for its lowest six empty cells, two at a time, which side has a threat or a live line there;
//! - its room, its distance from the edge, and the run of one colour on top of it.

pub(crate) mod features;
mod file;

use super::Node;
use crate::processor::at_full_speed;
use crate::rules::{Bits, Geometry};
use features::Facts;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

/// The numbers that describe a column, and then the board.
pub(crate) const WIDTH: usize = 48;
/// The numbers that those are mixed into.
pub(crate) const MIXED: usize = 32;
/// A fact's weights are whole multiples of one over this.
pub(crate) const GRAIN: f32 = 64.0;

/// Each column adds up the rows of its facts. What is positive there is added up over the
/// columns, and goes through the head.
pub(crate) struct Network {
    pub facts: Vec<[i16; WIDTH]>,
    /// A row for each of the board's numbers, a constant row, and the output's.
    pub head: Head,
}

pub(crate) type Head = [[f32; MIXED]; WIDTH + 2];

/// The mixed numbers, and the value.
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

/// In four lanes, as one long sum could not be vectorised.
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

/// Nearly `exp`, in arithmetic that gives the same bits on every machine. `power` is over -64.
pub(crate) fn exponential(power: f32) -> f32 {
    (0..6).fold(1.0 + power / 64.0, |root, _| root * root)
}

/// Nearly `tanh`.
fn squash(odds: f32) -> f32 {
    let growth = exponential(2.0 * odds.abs().min(12.0));
    ((growth - 1.0) / (growth + 1.0)).copysign(odds)
}

impl Network {
    /// The network that ships with this crate.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../assets/weights.bin"))
                .expect("a test reads the embedded weights")
        });
        &EMBEDDED
    }

    /// A guess at the result for the side to move, from -1, a loss, to 1, a win. That side cannot
    /// win at once, and has a choice of safe moves.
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

    /// The value of a move to `cell`, which does not win at once, for the side that makes it; and
    /// whether forced moves make that certain.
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
