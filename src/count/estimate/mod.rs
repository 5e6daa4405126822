//! Estimates one column's counts without bias, by averaging independent sampling runs.

mod moments;
mod pick;
mod run;

use super::{Counts, Estimate, Tally};
use crate::rules::Position;
use moments::Moments;
use serde::{Deserialize, Serialize};

/// No estimate is reported from fewer runs than this, because its margin could not be trusted.
const MIN_RUNS: u64 = 32;
const INITIAL_WALKER_COUNT: usize = 512;
/// With more empty cells than this, runs use half as many walkers, so that the first estimate comes
/// within a second.
const LARGE_POSITION_EMPTY_CELLS: usize = 64;
/// The number of walkers doubles after every `MIN_RUNS` runs, at most this many times. Small runs
/// give a first margin quickly, and large runs are better at finding rare lines of play.
const MAX_POPULATION_DOUBLINGS: u64 = 3;

/// An estimate is marked as rough if the margin of its calls is more than this fraction of them.
const MAX_RELIABLE_RELATIVE_MARGIN: f64 = 0.3;
/// An estimate is also marked as rough if every run of a sparse tree had to halve its positions
/// more often than this. Such runs can miss whole families of long games, and the variance between
/// runs does not reveal that.
const MAX_RELIABLE_HALVINGS: f64 = 40.0;
/// An `f64` holds every integer up to this value exactly.
const MAX_EXACT_F64_INTEGER: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// The parameters of one sampling run, which this worker or a helper can make.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RunSpec {
    take_wins: bool,
    walker_count: usize,
    seed: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RunResult {
    walker_count: usize,
    totals: run::RunTotals,
}

impl RunSpec {
    /// Makes the run, and then changes the seed, so that calling this again makes an independent
    /// run of the same size.
    pub fn run(&mut self, position: &Position) -> RunResult {
        let totals = run::sample_tree(position, self.take_wins, self.walker_count, self.seed);
        self.seed = fastrand::Rng::with_seed(!self.seed).u64(..);
        RunResult {
            walker_count: self.walker_count,
            totals,
        }
    }
}

/// Accumulates the sampling runs of one position into an estimate.
pub(super) struct Estimator {
    position: Position,
    take_wins: bool,
    seed_generator: fastrand::Rng,
    run_count: u64,
    total_walkers: f64,
    /// The fewest times that any run had to halve its positions. Runs with more walkers need fewer
    /// halvings.
    min_population_halvings: f64,
    /// The running statistics of five figures: net wins, Red's wins, Black's wins, draws and calls.
    moments: [Moments; 5],
    /// The exact counts, if the last run covered the whole game tree.
    exact_counts: Option<Counts>,
}

impl Estimator {
    /// Creates an estimator for `position`, in which the game must not be over.
    pub fn new(position: Position, take_wins: bool, seed: u64) -> Self {
        Self {
            position,
            take_wins,
            seed_generator: fastrand::Rng::with_seed(seed),
            run_count: 0,
            total_walkers: 0.0,
            min_population_halvings: f64::INFINITY,
            moments: Default::default(),
            exact_counts: None,
        }
    }

    /// Returns the parameters of the next run, with a new seed.
    pub fn next_run_spec(&mut self) -> RunSpec {
        let initial_walker_count = INITIAL_WALKER_COUNT
            >> u8::from(self.position.empty_cell_count() > LARGE_POSITION_EMPTY_CELLS);
        RunSpec {
            take_wins: self.take_wins,
            walker_count: initial_walker_count
                << (self.run_count / MIN_RUNS).min(MAX_POPULATION_DOUBLINGS),
            seed: self.seed_generator.u64(..),
        }
    }

    /// Makes one more run, and adds it to the estimate.
    pub fn make_run(&mut self) {
        let run = self.next_run_spec().run(&self.position);
        self.add_run(run);
    }

    pub fn add_run(
        &mut self,
        RunResult {
            walker_count,
            totals,
        }: RunResult,
    ) {
        let [red, black] = totals.wins_by_side;
        let values = [red - black, red, black, totals.draws, totals.calls];
        for (moments, value) in self.moments.iter_mut().zip(values) {
            moments.add(value, walker_count as f64);
        }
        self.min_population_halvings = self.min_population_halvings.min(totals.population_halvings);
        self.run_count += 1;
        self.total_walkers += walker_count as f64;
        self.exact_counts = (!totals.has_skipped_moves && totals.calls < MAX_EXACT_F64_INTEGER)
            .then_some(Counts {
                red_wins: red as u128,
                black_wins: black as u128,
                draws: totals.draws as u128,
                calls: totals.calls as u128,
            });
    }

    pub fn tally(&self) -> Option<Tally> {
        if let Some(counts) = self.exact_counts {
            return Some(Tally::Exact(counts));
        }
        if self.run_count < MIN_RUNS {
            return None;
        }
        // The margin is never less than three walkers' share of all games, because an outcome that
        // no walker met could still be that common (the "rule of three").
        let games: f64 = self.moments[1..4].iter().map(Moments::mean).sum();
        let min_margin = (3.0 * games / self.total_walkers).max(f64::MIN_POSITIVE);
        let figures @ [.., calls] = self
            .moments
            .map(|moments| moments.mean_with_margin(min_margin));
        let rough = calls.margin > MAX_RELIABLE_RELATIVE_MARGIN * calls.value
            || self.min_population_halvings > MAX_RELIABLE_HALVINGS;
        Some(Tally::Estimate(Estimate::new(
            figures,
            self.run_count,
            rough,
        )))
    }
}
