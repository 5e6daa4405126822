//! The table's memory. The search waits on it more than on anything else.

use bytemuck::Pod;
use std::ops::{Deref, DerefMut};

/// A zeroed slice. On Linux it asks for huge pages, which spare most look-ups a page walk.
pub(super) struct Zeroed<T> {
    #[cfg(target_os = "linux")]
    memory: (memmap2::MmapMut, std::marker::PhantomData<T>),
    #[cfg(not(target_os = "linux"))]
    memory: Box<[T]>,
}

impl<T: Pod> Zeroed<T> {
    /// `None` if the memory cannot be had.
    pub fn new(len: usize) -> Option<Self> {
        #[cfg(target_os = "linux")]
        let memory = {
            let map = memmap2::MmapMut::map_anon(len.checked_mul(size_of::<T>())?).ok()?;
            // Only a hint: without huge pages the table is slower, and no less right.
            map.advise(memmap2::Advice::HugePage).ok();
            (map, std::marker::PhantomData)
        };
        #[cfg(not(target_os = "linux"))]
        let memory = bytemuck::try_zeroed_slice_box(len).ok()?;
        Some(Self { memory })
    }
}

impl<T: Pod> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        #[cfg(target_os = "linux")]
        return bytemuck::cast_slice(&self.memory.0);
        #[cfg(not(target_os = "linux"))]
        return &self.memory;
    }
}

impl<T: Pod> DerefMut for Zeroed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        #[cfg(target_os = "linux")]
        return bytemuck::cast_slice_mut(&mut self.memory.0);
        #[cfg(not(target_os = "linux"))]
        return &mut self.memory;
    }
}
