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

use super::SearchNode;
use crate::processor::with_avx2_if_available;
use crate::rules::{Bits, Geometry};
use features::ColumnFeatures;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

/// The length of the vector that describes a column. The sum of those vectors describes the board.
pub(crate) const EMBEDDING_SIZE: usize = 48;
/// The number of units in the hidden layer.
pub(crate) const HIDDEN_SIZE: usize = 32;
/// Feature weights are stored as integers, which are the real weights times this scale.
pub(crate) const WEIGHT_SCALE: f32 = 64.0;

/// The network's weights. Each column sums the weight vectors of its features and applies ReLU. The
/// columns' results are then summed, and passed through the dense layers.
pub(crate) struct Network {
    pub feature_weights: Vec<[i16; EMBEDDING_SIZE]>,
    /// One row of hidden weights for each input, then a row of biases, then a row of output
    /// weights.
    pub dense_weights: DenseWeights,
}

pub(crate) type DenseWeights = [[f32; HIDDEN_SIZE]; EMBEDDING_SIZE + 2];

/// Applies the dense layers to the vector that describes the `board`. Returns the hidden layer's
/// activations, and the position's value from -1 to 1.
#[inline(always)]
pub(crate) fn apply_dense_layers(
    weights: &DenseWeights,
    board: &[f32; EMBEDDING_SIZE],
) -> ([f32; HIDDEN_SIZE], f32) {
    let mut hidden = weights[EMBEDDING_SIZE];
    for (row, &input) in weights.iter().zip(board) {
        add_scaled(&mut hidden, input, row);
    }
    apply_relu(&mut hidden);
    (
        hidden,
        approximate_tanh(dot(&weights[EMBEDDING_SIZE + 1], &hidden)),
    )
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(row: &mut [f32; N], factor: f32, other: &[f32; N]) {
    for (sum, other) in row.iter_mut().zip(other) {
        *sum += factor * other;
    }
}

#[inline(always)]
pub(crate) fn apply_relu<const N: usize>(row: &mut [f32; N]) {
    for value in row {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}

/// Returns the dot product. It keeps four partial sums, because the compiler cannot vectorise a
/// single floating-point sum.
#[inline(always)]
pub(crate) fn dot(a: &[f32; HIDDEN_SIZE], b: &[f32; HIDDEN_SIZE]) -> f32 {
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
pub(crate) fn approximate_exp(power: f32) -> f32 {
    (0..6).fold(1.0 + power / 64.0, |root, _| root * root)
}

fn approximate_tanh(input: f32) -> f32 {
    let growth = approximate_exp(2.0 * input.abs().min(12.0));
    ((growth - 1.0) / (growth + 1.0)).copysign(input)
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
    pub fn evaluate<B: Bits>(&self, geometry: &Geometry<B>, node: &SearchNode<B>) -> f32 {
        with_avx2_if_available(
            #[inline(always)]
            || self.forward_pass(geometry, node),
        )
    }

    #[inline(always)]
    fn forward_pass<B: Bits>(&self, geometry: &Geometry<B>, node: &SearchNode<B>) -> f32 {
        let (column_features, mut board) =
            (ColumnFeatures::of(geometry, node), [0.0; EMBEDDING_SIZE]);
        let mut total = [0_i16; EMBEDDING_SIZE];
        for column in 0..geometry.rules.width() {
            let mut sums = [0_i16; EMBEDDING_SIZE];
            for &feature in column_features.in_column(column) {
                for (sum, weight) in sums
                    .iter_mut()
                    .zip(&self.feature_weights[usize::from(feature)])
                {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for (total, sum) in total.iter_mut().zip(sums) {
                *total = total.saturating_add(sum.max(0));
            }
        }
        for (number, total) in board.iter_mut().zip(total) {
            *number = f32::from(total) / WEIGHT_SCALE;
        }
        apply_dense_layers(&self.dense_weights, &board).1
    }

    /// Returns the value of playing `cell` for the side that plays it, and whether forced moves
    /// make that value certain. The move must not win at once.
    pub fn value_of_move<B: Bits>(
        &self,
        geometry: &Geometry<B>,
        node: &SearchNode<B>,
        cell: B,
    ) -> (f32, bool) {
        match node.after(geometry, cell).play_forced_moves(geometry) {
            Break(result) => (-result as f32, true),
            Continue((after_forced_moves, sign)) => (
                -sign as f32 * self.evaluate(geometry, &after_forced_moves),
                false,
            ),
        }
    }
}
