//! Estimates one column's counts without bias, by averaging independent sampling runs.

mod moments;
mod pick;
mod run;

use super::{Counts, Estimate, Tally};
use crate::rules::Position;
use moments::Moments;
use serde::{Deserialize, Serialize};

/// No estimate is reported from fewer runs than this, because its margin could not be trusted.
pub(super) const FIRST_RUNS: u64 = 32;
const FIRST_POPULATION: usize = 512;
/// With more empty cells than this, runs use half as many walkers, so that the first estimate comes
/// within a second.
const MANY_CELLS: usize = 64;
/// The number of walkers doubles after every `MIN_RUNS` runs, at most this many times. Small runs
/// give a first margin quickly, and large runs are better at finding rare lines of play.
const DOUBLINGS: u64 = 3;

/// An estimate is marked as rough if every run of a sparse tree had to halve its positions more
/// often than this. Such runs can miss whole families of long games, and the variance between runs
/// does not reveal that.
const MOST_HALVINGS: f64 = 40.0;
/// An `f64` holds every integer up to this value exactly.
const WHOLE: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// The parameters of one sampling run, which this worker or a helper can make.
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
    /// Makes the run, and then changes the seed, so that calling this again makes an independent
    /// run of the same size.
    pub fn run(&mut self, position: &Position) -> Run {
        let sample = run::sample(position, self.take_wins, self.population, self.seed);
        self.seed = fastrand::Rng::with_seed(!self.seed).u64(..);
        Run {
            population: self.population,
            sample,
        }
    }
}

/// Accumulates the sampling runs of one position into an estimate.
pub(super) struct Estimator {
    position: Position,
    take_wins: bool,
    seeds: fastrand::Rng,
    runs: u64,
    walkers: f64,
    /// The fewest times that any run had to halve its positions. Runs with more walkers need fewer
    /// halvings.
    halvings: f64,
    /// The running statistics of five figures: net wins, Red's wins, Black's wins, draws and calls.
    moments: [Moments; 5],
    /// The exact counts, if the last run covered the whole game tree.
    exact: Option<Counts>,
}

impl Estimator {
    /// Creates an estimator for `position`, in which the game must not be over.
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

    /// Returns the parameters of the next run, with a new seed.
    pub fn order(&mut self) -> Order {
        let first = FIRST_POPULATION >> u8::from(self.position.empty_count() > MANY_CELLS);
        Order {
            take_wins: self.take_wins,
            population: first << (self.runs / FIRST_RUNS).min(DOUBLINGS),
            seed: self.seeds.u64(..),
        }
    }

    /// Makes one more run, and adds it to the estimate.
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
        // The margin is never less than three walkers' share of all games, because an outcome that
        // no walker met could still be that common (the "rule of three").
        let games: f64 = self.moments[1..4].iter().map(Moments::mean).sum();
        let least_margin = (3.0 * games / self.walkers).max(f64::MIN_POSITIVE);
        let figures @ [.., calls] = self
            .moments
            .map(|moments| moments.approximate(least_margin));
        let rough = calls.margin > 0.3 * calls.value || self.halvings > MOST_HALVINGS;
        Some(Tally::Estimate(Estimate::new(figures, self.runs, rough)))
    }
}
