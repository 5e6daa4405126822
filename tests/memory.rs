//! The count stays within its memory budget. This is the only test here, as it watches the heap.

#![cfg(not(target_family = "wasm"))]

use connect_four::count::{Method, Options, net_wins};
use connect_four::rules::{Position, Rules};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

#[test]
fn the_peak_stays_within_the_budget() {
    for (width, height, connect) in [(5, 5, 4), (7, 6, 4), (10, 3, 6), (10, 10, 3)] {
        for (memory_mb, threads) in [(2, 1), (16, 2), (64, 1)] {
            let mut options = Options::default();
            (options.method, options.memory_mb, options.threads) =
                (Method::Exact, memory_mb, threads);
            options.time = std::time::Duration::from_secs(2);
            HEAP.reset_peak_usage();
            net_wins(
                &Position::new(Rules::new(width, height, connect).unwrap()),
                options,
            );
            let peak = HEAP.peak_usage_as_mb();
            assert!(
                peak <= memory_mb as f32,
                "{width}x{height}: {peak} of {memory_mb} MB"
            );
        }
    }
}
