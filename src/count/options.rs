//! The options of a count: its method, its rules, and its limits on time and memory.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How to count. Every method answers the same question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// Gives an estimate at once, and replaces it with the exact count if that fits the time and
    /// memory limits.
    #[default]
    Auto,
    /// Plain recursion with one call for each node. It follows the definition directly, and suits
    /// only small trees.
    Recursive,
    /// The fast exact count. If it reaches a limit, the unfinished columns have no answer.
    Exact,
    /// An unbiased estimate that narrows until the time is up.
    Estimate,
}

impl Method {
    /// Returns whether this method gives only exact counts, and never an estimate.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) const fn is_exact_only(self) -> bool {
        matches!(self, Self::Exact | Self::Recursive)
    }
}

/// The settings of one count. Start from [`Options::default`] and change what you need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The counting method; [`Method::Auto`] by default.
    pub method: Method,
    /// Whether a player who can win at once makes one winning move and no other move. This rule
    /// does not apply to the first move, which is the column being counted.
    pub take_wins: bool,
    /// The time limit; 10 seconds by default. An estimate always makes its first few runs, however
    /// short the limit is.
    pub time: Duration,
    /// The memory allowed, in megabytes of 2^20 bytes; 256 by default.
    pub memory_mb: u32,
    /// The number of threads to use; 1 by default. Without the `threads` feature, only one is ever
    /// used.
    pub threads: usize,
    /// The seed of the random samples behind an estimate.
    pub seed: u64,
    /// Whether [`Method::Auto`] and [`Method::Exact`] may answer from the stored counts; true by
    /// default. Counts are stored for 6x5, 6x6, 7x5 and 7x6 positions with at most one checker,
    /// for four in a row and without `take_wins`.
    pub use_stored: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            method: Method::Auto,
            take_wins: false,
            time: Duration::from_secs(10),
            memory_mb: 256,
            threads: 1,
            seed: 0,
            use_stored: true,
        }
    }
}
