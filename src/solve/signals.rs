//! The flags that coordinate the threads of one search. Their results are shared through the
//! transposition table instead.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const PLACES: usize = 1 << 12;
const NO_BUCKET: usize = usize::MAX;

pub(super) struct Signals {
    stop: AtomicBool,
    /// A small hash set of the transposition-table buckets of the nodes that threads are searching.
    /// A collision is harmless, since it changes only the order of moves.
    busy: [AtomicUsize; PLACES],
}

impl Signals {
    pub fn new() -> Self {
        Self {
            stop: AtomicBool::new(false),
            busy: [const { AtomicUsize::new(NO_BUCKET) }; PLACES],
        }
    }

    pub fn set_stop(&self, stop: bool) {
        self.stop.store(stop, Relaxed);
    }

    pub fn says_stop(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn is_busy(&self, bucket: usize) -> bool {
        self.busy[bucket % PLACES].load(Relaxed) == bucket
    }

    pub fn set_busy(&self, bucket: usize, is_busy: bool) {
        self.busy[bucket % PLACES].store(if is_busy { bucket } else { NO_BUCKET }, Relaxed);
    }
}
