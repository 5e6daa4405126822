//! The table's memory. The search waits on it more than on anything else.

// Threads share atomic slots, and only a cast puts those in pages that the system zeroes as they
// are touched. Filling 64 MB first would take some milliseconds, which is longer than most searches.
#![allow(unsafe_code)]

use crate::rules::Bits;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The place of one entry.
///
/// # Safety
///
/// Zeroed bytes must be a valid value, which needs no drop.
pub(super) unsafe trait Slot: Send + Sync + 'static {
    type Word: Bits;

    fn read(&self) -> Self::Word;
    fn write(&self, word: Self::Word);
}

// SAFETY: it is laid out as a `u64`.
unsafe impl Slot for AtomicU64 {
    type Word = u64;

    #[inline(always)]
    fn read(&self) -> u64 {
        self.load(Relaxed)
    }

    #[inline(always)]
    fn write(&self, word: u64) {
        self.store(word, Relaxed);
    }
}

/// A wide slot for one thread alone, since another could read half of each of two entries.
pub(super) type Halves = [AtomicU64; 2];

// SAFETY: it is laid out as two `u64`.
unsafe impl Slot for Halves {
    type Word = u128;

    #[inline(always)]
    fn read(&self) -> u128 {
        u128::from(self[1].read()) << 64 | u128::from(self[0].read())
    }

    #[inline(always)]
    fn write(&self, word: u128) {
        self[0].write(word as u64);
        self[1].write((word >> 64) as u64);
    }
}

// SAFETY: it is laid out as a `u128`.
#[cfg(feature = "threads")]
unsafe impl Slot for portable_atomic::AtomicU128 {
    type Word = u128;

    #[inline(always)]
    fn read(&self) -> u128 {
        self.load(Relaxed)
    }

    #[inline(always)]
    fn write(&self, word: u128) {
        self.store(word, Relaxed);
    }
}

/// Pairs of slots that begin as zero. On Linux they ask for huge pages, which spare most look-ups a page walk.
pub(super) struct Buckets<S> {
    #[cfg(target_os = "linux")]
    memory: (memmap2::MmapRaw, std::marker::PhantomData<S>),
    #[cfg(not(target_os = "linux"))]
    memory: Box<[[S; 2]]>,
}

impl<S: Slot> Buckets<S> {
    /// `None` if the memory cannot be had.
    pub fn new(len: usize) -> Option<Self> {
        let layout = std::alloc::Layout::array::<[S; 2]>(len)
            .ok()
            .filter(|layout| layout.size() > 0)?;
        #[cfg(target_os = "linux")]
        let memory = {
            let map = memmap2::MmapMut::map_anon(layout.size()).ok()?;
            // Only a hint: without huge pages the table is slower, and no less right.
            map.advise(memmap2::Advice::HugePage).ok();
            (map.into(), std::marker::PhantomData)
        };
        // SAFETY: the layout is the slice's and is not empty, and zeroed slots are valid.
        #[cfg(not(target_os = "linux"))]
        let memory = unsafe {
            let start = std::ptr::NonNull::new(std::alloc::alloc_zeroed(layout))?;
            Box::from_raw(std::ptr::slice_from_raw_parts_mut(
                start.cast().as_ptr(),
                len,
            ))
        };
        Some(Self { memory })
    }
}

impl<S: Slot> Deref for Buckets<S> {
    type Target = [[S; 2]];

    #[inline(always)]
    fn deref(&self) -> &[[S; 2]] {
        // SAFETY: the map is aligned to a page, began as zero, and is reached in no other way.
        #[cfg(target_os = "linux")]
        return unsafe {
            std::slice::from_raw_parts(
                self.memory.0.as_mut_ptr().cast(),
                self.memory.0.len() / size_of::<[S; 2]>(),
            )
        };
        #[cfg(not(target_os = "linux"))]
        return &self.memory;
    }
}
