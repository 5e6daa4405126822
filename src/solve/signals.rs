//! What the threads of one search tell each other, apart from their results.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const PLACES: usize = 1 << 12;
const NO_BUCKET: usize = usize::MAX;

pub(super) struct Signals {
    stop: AtomicBool,
    /// The table's buckets of the searches under way, by hash. A wrong one only changes an order of moves.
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
