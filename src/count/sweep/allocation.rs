//! Allocates large vectors, and returns an error if memory runs out, where a plain `Vec` would
//! abort the program.

use crate::count::Limit;

/// Returns an empty vector with room for exactly `capacity` items.
pub(super) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, Limit> {
    let mut list = Vec::new();
    list.try_reserve_exact(capacity)
        .or(Err(Limit::Allocation))?;
    Ok(list)
}

/// Copies `items` into an allocation of exactly the right size.
pub(super) fn try_copy_to_box<T: Copy>(items: &[T]) -> Result<Box<[T]>, Limit> {
    let mut list = try_with_capacity(items.len())?;
    list.extend_from_slice(items);
    Ok(list.into())
}

/// Returns the first `len` items of a reusable buffer, after growing it with `filler` if it is
/// shorter. Existing items keep their old values.
#[inline]
pub(super) fn try_grow_to<T: Copy>(
    buffer: &mut Vec<T>,
    len: usize,
    filler: T,
) -> Result<&mut [T], Limit> {
    if buffer.len() < len {
        let more = len - buffer.len();
        buffer
            .try_reserve_exact(more + len / 8)
            .or(Err(Limit::Allocation))?;
        buffer.resize(len, filler);
    }
    Ok(&mut buffer[..len])
}
