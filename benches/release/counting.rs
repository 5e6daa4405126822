//! Compares the time and the peak heap memory of both exact counts, with one thread and ample memory.

use crate::shared::{random_and_middle_games, timed};
use crate::{HEAP, released_position};
use connect_four::rules::Rules;
use std::time::Duration;

const POSITIONS: usize = 32;

/// Returns the exact net wins of each open column, as counted by the crate `$engine`. This is a
/// macro because the two crates' types have the same names but are distinct.
macro_rules! exact_net_wins {
    ($engine:ident, $position:expr) => {{
        use $engine::count::{Method, Options, Tally, net_wins};
        let mut options = Options::default();
        options.method = Method::Exact;
        options.time = Duration::from_secs(3600);
        options.memory_mb = 16_000;
        let report = net_wins($position, options);
        Vec::from_iter(report.columns.iter().map(|column| match column.tally {
            Some(Tally::Exact(counts)) => counts.net_wins(),
            _ => panic!("no exact count: {:?}", report.status),
        }))
    }};
}

/// The time and the peak heap memory of several counts, each summed over the counts.
#[derive(Default)]
struct TotalCost {
    seconds: f64,
    megabytes: f32,
}

impl TotalCost {
    /// Runs `work`, adds its time and its peak memory to the totals, and returns its result.
    fn measure<R>(&mut self, work: impl FnOnce() -> R) -> R {
        HEAP.reset_peak_usage();
        let (result, seconds) = timed(work);
        self.seconds += seconds;
        self.megabytes += HEAP.peak_usage_as_mb();
        result
    }
}

pub fn compare_exact_counts() {
    let (mut before, mut now) = (TotalCost::default(), TotalCost::default());
    for game in random_and_middle_games(Rules::STANDARD, 13..17).take(POSITIONS) {
        assert_eq!(
            before.measure(|| exact_net_wins!(released, &released_position(&game))),
            now.measure(|| exact_net_wins!(connect_four, game.position())),
            "{game}"
        );
    }
    println!(
        "7x6, 13 to 16 checkers, {POSITIONS} positions: {:.1} s -> {:.1} s, {:.2}x; mean peak {:.0} MB -> {:.0} MB, {:.2} of it",
        before.seconds,
        now.seconds,
        before.seconds / now.seconds,
        before.megabytes / POSITIONS as f32,
        now.megabytes / POSITIONS as f32,
        now.megabytes / before.megabytes
    );
}
