//! The flags that coordinate the threads of one search. Their results are shared through the
//! transposition table instead.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const BUSY_TABLE_SIZE: usize = 1 << 12;
const NO_BUCKET: usize = usize::MAX;

pub(super) struct ThreadSignals {
    stop_requested: AtomicBool,
    /// A small hash set of the transposition-table buckets of the nodes that threads are searching.
    /// A collision is harmless, since it changes only the order of moves.
    busy_buckets: [AtomicUsize; BUSY_TABLE_SIZE],
}

impl ThreadSignals {
    pub fn new() -> Self {
        Self {
            stop_requested: AtomicBool::new(false),
            busy_buckets: [const { AtomicUsize::new(NO_BUCKET) }; BUSY_TABLE_SIZE],
        }
    }

    pub fn set_stop(&self, stop: bool) {
        self.stop_requested.store(stop, Relaxed);
    }

    pub fn should_stop(&self) -> bool {
        self.stop_requested.load(Relaxed)
    }

    pub fn is_busy(&self, bucket: usize) -> bool {
        self.busy_buckets[bucket % BUSY_TABLE_SIZE].load(Relaxed) == bucket
    }

    pub fn set_busy(&self, bucket: usize, is_busy: bool) {
        self.busy_buckets[bucket % BUSY_TABLE_SIZE]
            .store(if is_busy { bucket } else { NO_BUCKET }, Relaxed);
    }
}
