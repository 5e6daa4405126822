//! A copy of the network with floating-point weights, which learns by stochastic gradient descent.

use super::games::TrainingExample;
use crate::rules::{Geometry, Rules};
use crate::solve::learned::features::{self, ColumnFeatures};
use crate::solve::learned::{
    DenseWeights, EMBEDDING_SIZE, HIDDEN_SIZE, Network, WEIGHT_SCALE, add_scaled,
    apply_dense_layers, apply_relu, dot,
};
use std::array::from_fn;

/// The largest feature weight that still fits in a signed byte once it is quantised.
const MAX_FEATURE_WEIGHT: f32 = 127.0 / WEIGHT_SCALE;
/// Feature weights learn this many times faster than the others, because each feature occurs in few
/// examples.
const FEATURE_LEARNING_RATE_FACTOR: f32 = 4.0;

pub(super) struct TrainableNetwork {
    feature_weights: Vec<[f32; EMBEDDING_SIZE]>,
    dense_weights: DenseWeights,
}

/// Backpropagates through ReLU: zeroes the `gradient` of each unit whose activation is not
/// positive.
#[inline(always)]
fn relu_backward<const N: usize>(inputs: &[f32; N], mut gradient: [f32; N]) -> [f32; N] {
    for (gradient, &input) in gradient.iter_mut().zip(inputs) {
        *gradient = if input > 0.0 { *gradient } else { 0.0 };
    }
    gradient
}

impl TrainableNetwork {
    pub fn new(rng: &mut fastrand::Rng) -> Self {
        let mut random_weight = |size: f32| size * (2.0 * rng.f32() - 1.0);
        Self {
            feature_weights: (0..features::FEATURE_COUNT)
                .map(|_| from_fn(|_| random_weight(0.05)))
                .collect(),
            dense_weights: from_fn(|_| from_fn(|_| random_weight(0.17))),
        }
    }

    pub fn quantise(&mut self) -> Network {
        self.feature_weights
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-MAX_FEATURE_WEIGHT, MAX_FEATURE_WEIGHT));
        let round =
            |row: &[f32; EMBEDDING_SIZE]| row.map(|weight| (weight * WEIGHT_SCALE).round() as i16);
        Network {
            feature_weights: self.feature_weights.iter().map(round).collect(),
            dense_weights: self.dense_weights,
        }
    }

    /// Takes one step of gradient descent on `example`, and returns the squared error before the
    /// step.
    pub fn learn_from(&mut self, example: &TrainingExample, learning_rate: f32) -> f32 {
        let mut columns = [[0.0; EMBEDDING_SIZE]; Rules::MAX_SIDE];
        let columns = &mut columns[..example.rules.width()];
        let column_features = ColumnFeatures::of(&Geometry::new(example.rules), &example.node);
        let mut board = [0.0; EMBEDDING_SIZE];
        for (index, column) in columns.iter_mut().enumerate() {
            let mut sums = [0.0; EMBEDDING_SIZE];
            for &feature in column_features.in_column(index) {
                add_scaled(&mut sums, 1.0, &self.feature_weights[usize::from(feature)]);
            }
            apply_relu(&mut sums);
            add_scaled(&mut board, 1.0, &sums);
            *column = sums;
        }
        let (hidden, value) = apply_dense_layers(&self.dense_weights, &board);
        let error = example.target_value - value;

        let (mut gradient, mut board_gradient) = ([0.0; HIDDEN_SIZE], [0.0; EMBEDDING_SIZE]);
        add_scaled(
            &mut gradient,
            learning_rate * error,
            &self.dense_weights[EMBEDDING_SIZE + 1],
        );
        let gradient = relu_backward(&hidden, gradient);
        add_scaled(
            &mut self.dense_weights[EMBEDDING_SIZE + 1],
            learning_rate * error,
            &hidden,
        );
        add_scaled(&mut self.dense_weights[EMBEDDING_SIZE], 1.0, &gradient);
        for ((row, &input), input_gradient) in self
            .dense_weights
            .iter_mut()
            .zip(&board)
            .zip(&mut board_gradient)
        {
            *input_gradient = FEATURE_LEARNING_RATE_FACTOR * dot(row, &gradient);
            add_scaled(row, input, &gradient);
        }
        for (index, column) in columns.iter().enumerate() {
            let gradient = relu_backward(column, board_gradient);
            for &feature in column_features.in_column(index) {
                add_scaled(
                    &mut self.feature_weights[usize::from(feature)],
                    1.0,
                    &gradient,
                );
            }
        }
        error * error
    }
}
