//! Trains the learned evaluation by self-play.
//!
//! The network starts with random weights. A game begins with some random moves. It ends when the
//! solver proves its outcome or, now and then, when the network's value is decisive. Each
//! position's target value blends that outcome with the values of the positions that followed it.
//! The opening book and the benchmarks' positions are not used.
//!
//! Training uses only basic IEEE arithmetic and does not depend on the number of threads, so a seed
//! should give the same bytes on every machine.

mod games;
mod trainable;

use games::TrainingExample;
use rayon::prelude::*;
use trainable::TrainableNetwork;

/// The number of batches of games in each round. All games in a batch have the same rules.
const BATCHES_PER_ROUND: usize = 40;
/// The learning rate of the first round. It falls linearly towards zero over the rounds.
const INITIAL_LEARNING_RATE: f32 = 0.002;

/// Trains a network for this many `rounds`, and returns the contents of its weights file, which
/// depend only on `rounds` and `seed`. After each round, `on_round` is called with the round's
/// number and its mean squared error.
pub fn train(rounds: u32, seed: u64, mut on_round: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut trainable = TrainableNetwork::new(&mut rng);
    let mut examples: Vec<TrainingExample> = Vec::new();
    for round in 0..rounds {
        let network = trainable.quantise();
        let seeds = [(); BATCHES_PER_ROUND].map(|()| rng.u64(..));
        let learning_rate = INITIAL_LEARNING_RATE * (1.0 - round as f32 / rounds as f32);
        // The examples are shuffled by hand, because `Rng::shuffle` gives a different order where
        // `usize` is narrower.
        (1..examples.len()).for_each(|last| examples.swap(last, rng.u32(..=last as u32) as usize));
        // The network learns from the previous round's games while this round's games are played.
        let learn = || {
            examples
                .iter()
                .map(|example| trainable.learn_from(example, learning_rate))
                .sum::<f32>()
                / examples.len().max(1) as f32
        };
        let play = || {
            seeds
                .par_iter()
                .with_max_len(1)
                .flat_map_iter(|&seed| games::play_batch(&network, seed))
                .collect()
        };
        let error;
        (error, examples) = rayon::join(learn, play);
        on_round(round, error);
    }
    trainable.quantise().to_bytes()
}

#[cfg(test)]
mod tests {
    /// If this test fails, the features or the training have changed, so run
    /// `scripts/build-weights` as well as updating the test.
    #[test]
    fn a_seed_gives_the_same_weights_everywhere() {
        let weights = super::train(10, 1, |_, _| {});
        assert_eq!(weights.last_chunk(), Some(&[44, 228, 242, 148]));
    }
}
