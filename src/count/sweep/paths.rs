//! Numbers of paths: for each state, one for every column being counted.

use crate::count::Limit;
use std::ops::AddAssign;

/// An integer that the caller has shown to be wide enough.
pub(super) trait Paths:
    'static + Copy + Send + Sync + AddAssign + From<u32> + Into<u128>
{
}

impl Paths for u64 {}
impl Paths for u128 {}

/// A row for each state. Where states are most, their paths fit 32 bits, which nearly halves the memory.
pub(super) enum Rows<P> {
    Narrow(Vec<u32>),
    Wide(Vec<P>),
}

impl<P: Paths> Rows<P> {
    pub const NONE: Self = Self::Narrow(Vec::new());

    pub fn of(numbers: &[P]) -> Result<Self, Limit> {
        let narrow = |&number: &P| number.into() as u32;
        Ok(
            match numbers.iter().fold(0, |all, &number| all | number.into()) >> 32 {
                0 => Self::Narrow(list_of(numbers.iter().map(narrow))?),
                _ => Self::Wide(list_of(numbers.iter().copied())?),
            },
        )
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Narrow(numbers) => size_of_val(&numbers[..]),
            Self::Wide(numbers) => size_of_val(&numbers[..]),
        }
    }

    pub fn scatter(&self, lanes: usize, slots: &[u32], totals: &mut [P]) {
        match self {
            Self::Narrow(rows) => scatter::<P>(lanes, rows, slots, totals),
            Self::Wide(rows) => scatter::<P>(lanes, rows, slots, totals),
        }
    }

    /// A copy with the first `kept` of each row's `lanes`.
    pub fn first_lanes(&self, lanes: usize, kept: usize) -> Result<Self, Limit> {
        fn first_lanes<T: Copy>(rows: &[T], lanes: usize, kept: usize) -> Result<Vec<T>, Limit> {
            let mut list = list_with_room(rows.len() / lanes * kept)?;
            rows.chunks_exact(lanes)
                .for_each(|row| list.extend_from_slice(&row[..kept]));
            Ok(list)
        }
        Ok(match self {
            Self::Narrow(rows) => Self::Narrow(first_lanes(rows, lanes, kept)?),
            Self::Wide(rows) => Self::Wide(first_lanes(rows, lanes, kept)?),
        })
    }
}

/// An empty list with room for just `len` items. It does not abort if memory runs out.
pub(super) fn list_with_room<T>(len: usize) -> Result<Vec<T>, Limit> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).or(Err(Limit::Allocation))?;
    Ok(list)
}

/// Collects `items` without spare room.
pub(super) fn list_of<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Limit> {
    let mut list = list_with_room(items.len())?;
    list.extend(items);
    Ok(list)
}

/// Adds row `i` of `rows` to row `slots[i]` of `totals`. A row has `lanes` numbers, 10 at most.
pub(super) fn scatter<P: Paths>(
    lanes: usize,
    rows: &[impl Copy + Into<P>],
    slots: &[u32],
    totals: &mut [P],
) {
    // A row length known at compile time turns each addition into a few vector instructions.
    match lanes {
        1 => scatter_rows::<P, 1>(rows, slots, totals),
        2 => scatter_rows::<P, 2>(rows, slots, totals),
        3 => scatter_rows::<P, 3>(rows, slots, totals),
        4 => scatter_rows::<P, 4>(rows, slots, totals),
        5 => scatter_rows::<P, 5>(rows, slots, totals),
        6 => scatter_rows::<P, 6>(rows, slots, totals),
        7 => scatter_rows::<P, 7>(rows, slots, totals),
        8 => scatter_rows::<P, 8>(rows, slots, totals),
        9 => scatter_rows::<P, 9>(rows, slots, totals),
        _ => scatter_rows::<P, 10>(rows, slots, totals),
    }
}

fn scatter_rows<P: Paths, const LANES: usize>(
    rows: &[impl Copy + Into<P>],
    slots: &[u32],
    totals: &mut [P],
) {
    let (totals, _) = totals.as_chunks_mut::<LANES>();
    let (rows, _) = rows.as_chunks::<LANES>();
    for (row, &slot) in rows.iter().zip(slots) {
        let total = &mut totals[slot as usize];
        for lane in 0..LANES {
            total[lane] += row[lane].into();
        }
    }
}
