//! Learns the evaluation from games against itself, whose ends the solver proves.
//!
//! The network starts at random. A game begins with some random moves, and ends when the solver
//! proves its result or, now and then, when the value is clear. Each position learns from that
//! result and from the values that followed it. The book and the benchmarks' positions take no part.
//!
//! Only basic IEEE arithmetic is used, and the number of threads changes nothing, so a seed should
//! give the same bytes everywhere.

mod games;
mod student;

use games::Example;
use rayon::prelude::*;
use student::Student;

/// A round plays this many batches, each on one board.
const BATCHES: usize = 40;
/// The size of a learning step, which falls evenly to nothing.
const FIRST_STEP: f32 = 0.002;

/// The bytes of the weights after so many `rounds`. They depend on nothing but the arguments.
/// `show` is told each round and its mean squared error.
pub fn train(rounds: u32, seed: u64, mut show: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut student, mut examples) = (Student::new(&mut rng), Vec::<Example>::new());
    for round in 0..rounds {
        let (network, seeds) = (student.network(), [(); BATCHES].map(|()| rng.u64(..)));
        let step = FIRST_STEP * (1.0 - round as f32 / rounds as f32);
        // The generator's own shuffle would draw differently where `usize` is narrower.
        (1..examples.len()).for_each(|last| examples.swap(last, rng.u32(..=last as u32) as usize));
        // The last round's games are studied while this one's are played.
        let study = || {
            examples
                .iter()
                .map(|example| student.study(example, step))
                .sum::<f32>()
                / examples.len().max(1) as f32
        };
        let play = || {
            seeds
                .par_iter()
                .with_max_len(1)
                .flat_map_iter(|&seed| games::batch(&network, seed))
                .collect()
        };
        let error;
        (error, examples) = rayon::join(study, play);
        show(round, error);
    }
    student.network().to_bytes()
}

#[cfg(test)]
mod tests {
    /// If this fails, the facts or the training have changed: run `scripts/build-weights` too.
    #[test]
    fn a_seed_gives_the_same_weights_everywhere() {
        let weights = super::train(10, 1, |_, _| {});
        assert_eq!(weights.last_chunk(), Some(&[44, 228, 242, 148]));
    }
}
