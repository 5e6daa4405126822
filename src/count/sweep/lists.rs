//! Long lists that report a lack of memory, where a plain `Vec` would abort.

use crate::count::Limit;

/// An empty list with room for just `len` items.
pub(super) fn list_with_room<T>(len: usize) -> Result<Vec<T>, Limit> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).or(Err(Limit::Allocation))?;
    Ok(list)
}

/// A copy without spare room.
pub(super) fn copy_of<T: Copy>(items: &[T]) -> Result<Box<[T]>, Limit> {
    let mut list = list_with_room(items.len())?;
    list.extend_from_slice(items);
    Ok(list.into())
}

/// The first `len` items of a list that is used again and again. What they hold is left over, or `filler`.
#[inline]
pub(super) fn stretch<T: Copy>(
    list: &mut Vec<T>,
    len: usize,
    filler: T,
) -> Result<&mut [T], Limit> {
    if list.len() < len {
        let more = len - list.len();
        list.try_reserve_exact(more + len / 8)
            .or(Err(Limit::Allocation))?;
        list.resize(len, filler);
    }
    Ok(&mut list[..len])
}
