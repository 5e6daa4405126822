//! Checks the arguments that several functions share.

use connect_four::internals::clock::{MIN_TIME_LIMIT, UNLIMITED_TIME};
use connect_four::notation::{self, Hints};
use connect_four::rules::Rules;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Reads the integer argument `name`. PyO3's own conversion would raise `OverflowError` for a
/// negative number, and would not name the argument.
pub fn integer_in<T>(name: &str, value: &Bound<PyAny>, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let integer = value.extract::<u64>().ok();
    let integer = integer.and_then(|integer| T::try_from(integer).ok());
    integer
        .filter(|integer| range.contains(integer))
        .ok_or_else(|| {
            let (lowest, highest) = range.into_inner();
            value_error(format!(
                "{name} must be an integer from {lowest} to {highest}, not {value:?}"
            ))
        })
}

pub fn hints(size: Option<&Bound<PyAny>>, connect: Option<&Bound<PyAny>>) -> PyResult<Hints> {
    let mut hints = Hints::default();
    hints.size = size
        .map(|size| notation::read_size(&size.to_string()))
        .transpose()
        .map_err(value_error)?;
    hints.connect = connect
        .map(|connect| integer_in("connect", connect, Rules::LINES))
        .transpose()?;
    Ok(hints)
}

/// Returns the rules of a board that states none of its own.
pub fn rules(hints: Hints) -> Result<Rules, String> {
    hints.to_rules().map_err(|error| error.to_string())
}

pub fn time_limit(seconds: &Bound<PyAny>) -> PyResult<Duration> {
    match seconds.extract().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) => Ok(time.clamp(MIN_TIME_LIMIT, UNLIMITED_TIME)),
        _ => Err(value_error(format!(
            "time must be a number of seconds, such as 10 or 0.5, not {seconds:?}"
        ))),
    }
}

/// Returns the requested number of threads, but at most one for each core.
pub fn thread_count(requested: Option<&Bound<PyAny>>) -> PyResult<usize> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    match requested {
        Some(requested) => Ok(integer_in("threads", requested, 1..=65_535)?.min(cores)),
        None => Ok(cores),
    }
}

pub fn seed(seed: &Bound<PyAny>) -> PyResult<u64> {
    integer_in("seed", seed, 0..=u64::MAX)
}
