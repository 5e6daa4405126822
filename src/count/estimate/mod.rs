//! An unbiased estimate of one column's counts, from independent runs.

mod moments;
mod pick;
mod run;

use super::{Counts, Estimate, Tally};
use crate::rules::Position;
use moments::Moments;
use serde::{Deserialize, Serialize};

/// No estimate is given on fewer runs than this, as its margin could not be trusted.
pub(super) const FIRST_RUNS: u64 = 32;
const FIRST_POPULATION: usize = 512;
/// With more empty cells than this, the first runs are half the size, to answer within a second.
const MANY_CELLS: usize = 64;
/// The population doubles after every `FIRST_RUNS` runs, this many times. Large runs are better
/// at finding rare lines, and small ones give a margin soon.
const DOUBLINGS: u64 = 3;

/// In a sparse tree that is thinned more than this, whole families of long lines go unseen, and no spread shows it.
const MOST_HALVINGS: f64 = 40.0;
/// Floats count exactly up to here.
const WHOLE: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// A run to be made, here or by another worker.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    take_wins: bool,
    population: usize,
    seed: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    population: usize,
    sample: run::Sample,
}

impl Order {
    /// Makes the run, and becomes the order for another of the same size.
    pub fn run(&mut self, position: &Position) -> Run {
        let sample = run::sample(position, self.take_wins, self.population, self.seed);
        self.seed = fastrand::Rng::with_seed(!self.seed).u64(..);
        Run {
            population: self.population,
            sample,
        }
    }
}

/// The runs made so far under one position.
pub(super) struct Estimator {
    position: Position,
    take_wins: bool,
    seeds: fastrand::Rng,
    runs: u64,
    walkers: f64,
    /// The fewest of any run, which larger runs bring down.
    halvings: f64,
    /// Net wins, Red wins, Black wins, draws and calls.
    moments: [Moments; 5],
    /// Set if a run covered the whole tree.
    exact: Option<Counts>,
}

impl Estimator {
    /// `position` is still in play.
    pub fn new(position: Position, take_wins: bool, seed: u64) -> Self {
        Self {
            position,
            take_wins,
            seeds: fastrand::Rng::with_seed(seed),
            runs: 0,
            walkers: 0.0,
            halvings: f64::INFINITY,
            moments: Default::default(),
            exact: None,
        }
    }

    /// The next run to make.
    pub fn order(&mut self) -> Order {
        let first = FIRST_POPULATION >> u8::from(self.position.empty_count() > MANY_CELLS);
        Order {
            take_wins: self.take_wins,
            population: first << (self.runs / FIRST_RUNS).min(DOUBLINGS),
            seed: self.seeds.u64(..),
        }
    }

    /// Makes one more run.
    pub fn advance(&mut self) {
        let run = self.order().run(&self.position);
        self.absorb(run);
    }

    pub fn absorb(&mut self, Run { population, sample }: Run) {
        let [red, black] = sample.wins;
        let values = [red - black, red, black, sample.draws, sample.calls];
        for (moments, value) in self.moments.iter_mut().zip(values) {
            moments.add(value, population as f64);
        }
        self.halvings = self.halvings.min(sample.halvings);
        self.runs += 1;
        self.walkers += population as f64;
        self.exact = (!sample.thinned && sample.calls < WHOLE).then_some(Counts {
            red_wins: red as u128,
            black_wins: black as u128,
            draws: sample.draws as u128,
            calls: sample.calls as u128,
        });
    }

    pub fn tally(&self) -> Option<Tally> {
        if let Some(counts) = self.exact {
            return Some(Tally::Exact(counts));
        }
        if self.runs < FIRST_RUNS {
            return None;
        }
        // An outcome that no walker met may still have three walkers' share of the games.
        let games: f64 = self.moments[1..4].iter().map(Moments::mean).sum();
        let least_margin = (3.0 * games / self.walkers).max(f64::MIN_POSITIVE);
        let figures @ [.., calls] = self
            .moments
            .map(|moments| moments.approximate(least_margin));
        let rough = calls.margin > 0.3 * calls.value || self.halvings > MOST_HALVINGS;
        Some(Tally::Estimate(Estimate::new(figures, self.runs, rough)))
    }
}
