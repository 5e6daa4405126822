//! Numbers of paths: for each state, one for every column being counted.

use std::ops::AddAssign;

/// An integer that the caller has shown to be wide enough.
pub(super) trait Paths:
    'static + Copy + Send + Sync + AddAssign + From<u8> + Into<u128>
{
}

impl Paths for u64 {}
impl Paths for u128 {}

/// Adds row `i` of `rows` to row `slots[i]` of `totals`. A row has `lanes` numbers, 10 at most.
pub(super) fn scatter<P: Paths>(lanes: usize, rows: &[P], slots: &[u32], totals: &mut [P]) {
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

fn scatter_rows<P: Paths, const LANES: usize>(rows: &[P], slots: &[u32], totals: &mut [P]) {
    let (totals, _) = totals.as_chunks_mut::<LANES>();
    let (rows, _) = rows.as_chunks::<LANES>();
    for (row, &slot) in rows.iter().zip(slots) {
        let total = &mut totals[slot as usize];
        for lane in 0..LANES {
            total[lane] += row[lane];
        }
    }
}
