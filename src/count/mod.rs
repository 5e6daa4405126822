//! Net wins: for each open column, play it and count every way the game can go on to its end.
//! The answer is the games Red wins minus the games Black wins. It measures futures, and is no
//! guide to the best move.
//!
//! ```
//! use connect_four::count::{Options, Tally, net_wins};
//! use connect_four::rules::{Position, Rules};
//!
//! let report = net_wins(&Position::new(Rules::new(3, 3, 3)?), Options::default());
//! let Some(Tally::Exact(counts)) = report.columns[0].tally else { unreachable!() };
//! assert_eq!((counts.net_wins(), counts.calls), (112, 1087));
//! # Ok::<(), connect_four::rules::RulesError>(())
//! ```

mod counter;
mod estimate;
mod exact;
mod feasibility;
mod options;
pub(crate) mod play;
mod recursive;
mod report;
#[cfg(feature = "cli")]
pub(crate) mod scratch;
#[cfg(feature = "internals")]
pub(crate) mod stepper;
mod stored;
mod sweep;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
pub(crate) mod tree;

pub use counter::Counter;
#[cfg(any(feature = "app", feature = "worker", test))]
pub(crate) use estimate::{RunResult, RunSpec};
pub use options::{Method, Options};
pub use report::{Approximate, ColumnCount, Counts, Estimate, Limit, Report, Status, Tally};
#[cfg(any(feature = "app", all(test, feature = "internals")))]
pub(crate) use stored::stored_report;

/// Counts every open column of `position`, until the count is complete or reaches a limit. In a
/// browser, which has no standard clock, use [`Counter::step`] instead.
#[cfg(not(target_family = "wasm"))]
pub fn net_wins(position: &crate::rules::Position, options: Options) -> Report {
    let clock = crate::clock::stopwatch();
    let mut counter = Counter::new(position, options);
    while counter.step(&clock).is_running() {}
    counter.report()
}
