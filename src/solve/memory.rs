//! Allocates the transposition table's memory. The search spends more time waiting for this memory
//! than on anything else.

// This module needs `unsafe` to treat zeroed pages as atomic slots, which threads can share. The
// system zeroes each page when it is first touched, whereas initialising 64 MB in safe code would
// take some milliseconds, which is longer than most searches.
#![allow(unsafe_code)]

use crate::rules::Bits;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The storage for one entry of the transposition table.
///
/// # Safety
///
/// All-zero bytes must be a valid value of the type, and the type must not need to be dropped.
pub(super) unsafe trait TableSlot: Send + Sync + 'static {
    type Word: Bits;

    fn read(&self) -> Self::Word;
    fn write(&self, word: Self::Word);
}

// SAFETY: `AtomicU64` has the layout of a `u64`, for which zero is valid.
unsafe impl TableSlot for AtomicU64 {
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

/// A 128-bit slot that is read and written as two 64-bit halves. It suits only a single thread,
/// because a second thread could read halves of two different entries.
pub(super) type SplitU128Slot = [AtomicU64; 2];

// SAFETY: the array has the layout of two `u64`, for which zero is valid.
unsafe impl TableSlot for SplitU128Slot {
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

// SAFETY: `AtomicU128` has the layout of a `u128`, for which zero is valid.
#[cfg(feature = "threads")]
unsafe impl TableSlot for portable_atomic::AtomicU128 {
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

/// A zero-initialised array of buckets, each a pair of slots. On Linux it asks for huge pages,
/// which save most look-ups a page-table walk.
pub(super) struct Buckets<S> {
    #[cfg(target_os = "linux")]
    memory: (memmap2::MmapRaw, std::marker::PhantomData<S>),
    #[cfg(not(target_os = "linux"))]
    memory: Box<[[S; 2]]>,
}

impl<S: TableSlot> Buckets<S> {
    /// Allocates `len` buckets, or returns `None` if the allocation fails.
    pub fn new(len: usize) -> Option<Self> {
        let layout = std::alloc::Layout::array::<[S; 2]>(len)
            .ok()
            .filter(|layout| layout.size() > 0)?;
        #[cfg(target_os = "linux")]
        let memory = {
            let map = memmap2::MmapMut::map_anon(layout.size()).ok()?;
            // A failure is ignored: without huge pages the table is slower, but still correct.
            map.advise(memmap2::Advice::HugePage).ok();
            (map.into(), std::marker::PhantomData)
        };
        // SAFETY: the layout is that of the slice and has a non-zero size, and zeroed slots are
        // valid.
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

impl<S: TableSlot> Deref for Buckets<S> {
    type Target = [[S; 2]];

    #[inline(always)]
    fn deref(&self) -> &[[S; 2]] {
        // SAFETY: the mapping is page-aligned, started as zeros, and is accessed only through this
        // slice.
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
