//! The count stays within its memory budget. This is the only test here, as it watches the heap.

#![cfg(not(target_family = "wasm"))]

use connect_four::count::{Limit, Method, Options, Status, net_wins};
use connect_four::rules::{Position, Rules};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

#[test]
fn a_count_too_large_nears_its_budget_and_stays_within_it() {
    for (width, height, connect) in [(6, 6, 4), (7, 6, 4), (10, 4, 6), (10, 10, 3)] {
        for (memory_mb, threads) in [(2, 1), (16, 2), (64, 1)] {
            let mut options = Options::default();
            (options.method, options.memory_mb, options.threads) =
                (Method::Exact, memory_mb, threads);
            options.time = std::time::Duration::MAX;
            HEAP.reset_peak_usage();
            let report = net_wins(
                &Position::new(Rules::new(width, height, connect).unwrap()),
                options,
            );
            assert_eq!(report.status, Status::Limited(Limit::Memory));
            let peak = HEAP.peak_usage_as_mb();
            assert!(
                (0.4..=1.0).contains(&(peak / memory_mb as f32)),
                "{width}x{height}: {peak} of {memory_mb} MB"
            );
        }
    }
}
