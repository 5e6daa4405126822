//! Helpers for the options that several commands share: time, memory, threads, seed and format.

use std::io;
use std::time::Duration;

/// The megabytes that the program needs apart from its search or count: for its code, the opening
/// book and queued positions.
pub const PROGRAM_OVERHEAD_MB: u32 = 14;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// Returns the number of threads to use: the requested number, but at most one for each core.
pub fn thread_count(requested: Option<u16>) -> usize {
    let cores = crate::pool::available_cores();
    requested.map_or(cores, |requested| cores.min(requested.into()))
}

pub fn seed_or_random(seed: Option<u64>) -> io::Result<u64> {
    seed.map_or_else(getrandom::u64, Ok)
        .map_err(|error| io::Error::other(error.to_string()))
}
