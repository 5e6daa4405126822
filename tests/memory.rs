//! Tests that a count stays within its memory budget. This program holds only one test, because the
//! test measures the memory of the whole process.

#![cfg(not(target_family = "wasm"))]

use connect_four::count::{Limit, Method, Options, Status, net_wins};
use connect_four::rules::{Position, Rules};
use std::time::Duration;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// An allowance for code, stacks and the allocator's bookkeeping, which the memory budget does not
/// cover.
const OVERHEAD_MB: f32 = 4.0;

/// Returns the process's peak resident memory so far, or `None` on systems other than Linux. Unlike
/// the heap's peak, it includes freed memory that the allocator has not returned to the system.
fn peak_resident_mb() -> Option<f32> {
    cfg!(target_os = "linux").then(|| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let mut words = status.split_whitespace();
        words.find(|&word| word == "VmHWM:");
        words.next().unwrap().parse::<f32>().unwrap() / 1024.0
    })
}

#[test]
fn a_count_that_is_too_large_uses_much_of_its_memory_budget_but_no_more() {
    let boards = [(7, 6, 4), (6, 6, 4), (10, 4, 6), (10, 10, 3)];
    let at_start = peak_resident_mb();
    // The budgets are in rising order, because the peak resident memory never falls. The case with
    // two threads comes last, and only its heap is checked: glibc keeps freed memory for each
    // thread, unless the program turns that off as `connect4` does.
    for (memory_mb, threads, boards) in [
        (2, 1, &boards[..]),
        (64, 1, &boards),
        (Options::default().memory_mb, 1, &boards[..1]),
        (16, 2, &boards),
    ] {
        for &(width, height, connect) in boards {
            let mut options = Options::default();
            options.use_stored = false;
            (options.method, options.time) = (Method::Exact, Duration::MAX);
            (options.memory_mb, options.threads) = (memory_mb, threads);
            let position = Position::new(Rules::new(width, height, connect).unwrap());
            HEAP.reset_peak_usage();
            let report = net_wins(&position, options);
            assert_eq!(report.status, Status::Limited(Limit::Memory));

            let (budget, heap) = (memory_mb as f32, HEAP.peak_usage_as_mb());
            assert!(
                (0.4..=1.0).contains(&(heap / budget)),
                "{width}x{height}: {heap} of {budget} MB on the heap"
            );
            if let (Some(peak), Some(at_start), 1) = (peak_resident_mb(), at_start, threads) {
                let resident = peak - at_start;
                assert!(
                    (0.4 * budget..=budget + OVERHEAD_MB).contains(&resident),
                    "{width}x{height}: {resident} of {budget} MB resident"
                );
            }
        }
    }
}
