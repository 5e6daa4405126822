//! Shares numbered tasks among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Runs `work` on several threads for each index below `count`, and returns the results in order.
/// Each thread calls `make_state` to make its own working state, and stops when `work` returns
/// `None`.
pub fn parallel_map<T, R: Send>(
    count: usize,
    threads: usize,
    make_state: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, usize) -> Option<R> + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let run = || {
        let mut state = make_state();
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count);
        Vec::from_iter(indices.map_while(|index| Some((index, work(&mut state, index)?))))
    };
    let mut results = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..threads.min(count)).map(|_| scope.spawn(run)));
        let joined = threads.into_iter().map(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        Vec::from_iter(joined.flatten())
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
