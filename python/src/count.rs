//! Counts the net wins of one board.

use crate::arguments::{self, integer_in, thread_count, time_limit, value_error};
use crate::board::Board;
use crate::interrupt;
use connect_four::count::{Counter, Limit, Method, Options, Status, Tally};
use connect_four::internals::clock::stopwatch;
use connect_four::internals::play::total_tally;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTimeoutError};
use pyo3::prelude::*;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct CountOptions<'py> {
    method: String,
    take_wins: bool,
    time: Bound<'py, PyAny>,
    memory: Bound<'py, PyAny>,
    threads: Option<Bound<'py, PyAny>>,
    seed: Bound<'py, PyAny>,
    use_stored: bool,
}

impl CountOptions<'_> {
    fn check(&self) -> PyResult<Options> {
        let mut options = Options::default();
        options.method = match self.method.as_str() {
            "auto" => Method::Auto,
            "exact" => Method::Exact,
            "estimate" => Method::Estimate,
            "recursive" => Method::Recursive,
            other => {
                return Err(value_error(format!(
                    "method must be auto, exact, estimate or recursive, not {other:?}"
                )));
            }
        };
        options.take_wins = self.take_wins;
        options.time = time_limit(&self.time)?;
        options.memory_mb = integer_in("memory", &self.memory, 1..=u32::MAX)?;
        options.threads = thread_count(self.threads.as_ref())?;
        options.seed = arguments::seed(&self.seed)?;
        options.use_stored = self.use_stored;
        Ok(options)
    }
}

/// The fields of the Python class `Tally`, as a dictionary.
#[derive(IntoPyObject)]
pub enum TallyFields {
    Exact {
        exact: bool,
        net_wins: i128,
        red_wins: u128,
        black_wins: u128,
        draws: u128,
        calls: u128,
    },
    Estimate {
        exact: bool,
        net_wins: f64,
        red_wins: f64,
        black_wins: f64,
        draws: f64,
        calls: f64,
        margin: f64,
        red_wins_margin: f64,
        black_wins_margin: f64,
        draws_margin: f64,
        calls_margin: f64,
        rough: bool,
    },
}

impl From<Tally> for TallyFields {
    fn from(tally: Tally) -> Self {
        match tally {
            Tally::Exact(counts) => Self::Exact {
                exact: true,
                net_wins: counts.net_wins(),
                red_wins: counts.red_wins,
                black_wins: counts.black_wins,
                draws: counts.draws,
                calls: counts.calls,
            },
            Tally::Estimate(estimate) => Self::Estimate {
                exact: false,
                net_wins: estimate.net_wins.value,
                red_wins: estimate.red_wins.value,
                black_wins: estimate.black_wins.value,
                draws: estimate.draws.value,
                calls: estimate.calls.value,
                margin: estimate.net_wins.margin,
                red_wins_margin: estimate.red_wins.margin,
                black_wins_margin: estimate.black_wins.margin,
                draws_margin: estimate.draws.margin,
                calls_margin: estimate.calls.margin,
                rough: estimate.rough,
            },
        }
    }
}

/// Returns each open column with its tally, and the tally of the whole position.
#[pyfunction]
pub fn net_wins(
    py: Python,
    board: &Board,
    options: CountOptions,
) -> PyResult<(Vec<(usize, TallyFields)>, TallyFields)> {
    let (position, options) = (board.position(), options.check()?);
    let report = interrupt::run(py, |stop| {
        let (mut counter, clock) = (Counter::new(position, options), stopwatch());
        while counter.step(&clock).is_running() && !stop() {}
        counter.report()
    })?;
    let columns = Vec::from_iter(
        report
            .tallies()
            .map(|(column, tally)| (column, tally.into())),
    );
    if let Status::Limited(limit) = report.status
        && columns.len() < report.columns.len()
    {
        return Err(limit_error(limit));
    }
    let total = total_tally(position, options.take_wins, &report);
    Ok((
        columns,
        total.ok_or_else(|| limit_error(Limit::Overflow))?.into(),
    ))
}

fn limit_error(limit: Limit) -> PyErr {
    let message = format!("{limit}; method=\"auto\" gives an estimate instead");
    match limit {
        Limit::Time => PyTimeoutError::new_err(message),
        Limit::Overflow => PyOverflowError::new_err(message),
        _ => PyMemoryError::new_err(message),
    }
}
