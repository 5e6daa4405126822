//! What to count, and what it may cost.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How to count. Every method answers the same question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// An estimate at once, replaced by the exact count if that fits the budget.
    #[default]
    Auto,
    /// Plain recursion, one call a node: the definition, for small trees.
    Recursive,
    /// The fast exact count, or the limit that stopped it.
    Exact,
    /// An unbiased estimate that narrows until the time is up.
    Estimate,
}

impl Method {
    /// Whether it gives no answer where it cannot give the exact one.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) const fn must_be_exact(self) -> bool {
        matches!(self, Self::Exact | Self::Recursive)
    }
}

/// The settings of one count. Start from [`Options::default`] and change what you need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// How to count.
    pub method: Method,
    /// Whether a player who can win at once makes one winning move and no other. The analysed
    /// column's own move is exempt.
    pub take_wins: bool,
    /// The time allowed; 10 seconds by default. An estimate always takes its first few runs,
    /// however short this is.
    pub time: Duration,
    /// The memory allowed, in megabytes of 2^20 bytes; 256 by default.
    pub memory_mb: u32,
    /// The threads to use; 1 by default, and always without the `threads` feature.
    pub threads: usize,
    /// Fixes the sequence of samples behind an estimate.
    pub seed: u64,
    /// Whether [`Method::Auto`] and [`Method::Exact`] may answer from the stored counts; true by
    /// default. Those cover 6x5, 6x6, 7x5 and 7x6 with up to one checker, and no wins taken.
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
