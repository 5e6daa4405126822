//! The fast exact count: sweep forward one ply at a time, merging positions that have the same
//! future and carrying the number of paths to each. One sweep serves several columns, each with
//! its own lane of path counts. When memory runs short, it goes on with fewer columns, and leaves
//! the rest to later sweeps.

#[cfg(not(target_family = "wasm"))]
mod backward;
mod gap_set;
mod gaps;
mod group;
mod paths;
mod plies;

use super::{Counts, Limit, Options};
use crate::clock::Step;
use crate::pool::Pool;
use crate::rules::{Geometry, Position};
use gaps::{Gap, Gaps};
use plies::Plies;

/// What one sweep counts.
pub(super) struct Plan {
    pub position: Position,
    /// Open columns, none of which ends the game.
    pub columns: Vec<usize>,
    pub symmetric: bool,
    pub take_wins: bool,
    /// The memory that the sweep may hold.
    pub bytes: usize,
}

impl Plan {
    pub fn new(position: Position, columns: Vec<usize>, options: Options) -> Self {
        // A fifth of the budget is left for the allocator's gaps and the rest of the program.
        let bytes = (u64::from(options.memory_mb) << 20) / 5 * 4;
        Self {
            position,
            columns,
            symmetric: position.is_symmetric(),
            take_wins: options.take_wins,
            bytes: bytes.try_into().unwrap_or(usize::MAX),
        }
    }

    /// The group that a checker in `cell` leads to, the checker's place there, and whether that is a
    /// mirror image. Of a group and its mirror image, only the lower is built.
    fn fold(&self, geometry: &Geometry<u128>, filled: u128, cell: u128) -> (u128, u128, bool) {
        let target = filled | cell;
        match self.symmetric.then(|| geometry.mirror(target)) {
            Some(mirrored) if mirrored < target => (mirrored, geometry.mirror(cell), true),
            _ => (target, cell, false),
        }
    }
}

pub(super) trait Sweep {
    /// Does a few milliseconds of work. At the end, returns the counts of the plan's columns, or of
    /// the first few if memory was short.
    fn advance(&mut self, pool: &Pool) -> Result<Step<Vec<Counts>>, Limit>;
    /// A guess at the work done, in columns.
    fn progress(&self) -> f32;
}

/// Starts a sweep with the narrowest keys and path counts that are safe.
pub(super) fn start(plan: Plan) -> Box<dyn Sweep + Send> {
    let gaps = gaps::list(&plan.position);
    match gaps.len() {
        0..64 => start_with::<1>(gaps, plan),
        64..128 => start_with::<2>(gaps, plan),
        // The most is 576: three in a row on the empty 10x10 board.
        _ => start_with::<10>(gaps, plan),
    }
}

/// Counts every path of up to `depth` moves in one sweep. `goes_on` is told the share done, and may end it.
#[cfg(not(target_family = "wasm"))]
pub(super) fn count_paths(
    plan: &Plan,
    depth: usize,
    goes_on: &mut dyn FnMut(f32) -> bool,
) -> Result<backward::Totals, Limit> {
    let (position, gaps) = (&plan.position, gaps::list(&plan.position));
    match gaps.len() {
        0..64 => backward::count(&Gaps::<1>::new(position, gaps), plan, depth, goes_on),
        64..128 => backward::count(&Gaps::<2>::new(position, gaps), plan, depth, goes_on),
        _ => backward::count(&Gaps::<10>::new(position, gaps), plan, depth, goes_on),
    }
}

/// The number of gaps in `position`, which drives the number of states under it.
pub(super) fn gap_count(position: &Position) -> usize {
    gaps::list(position).len()
}

fn start_with<const N: usize>(gaps: Vec<Gap>, plan: Plan) -> Box<dyn Sweep + Send> {
    let gaps = Gaps::<N>::new(&plan.position, gaps);
    let narrow = |&column: &usize| fill_orders(&plan.position, column).is_some();
    if plan.columns.iter().all(narrow) {
        Box::new(Plies::<N, u64>::new(gaps, plan))
    } else {
        Box::new(Plies::<N, u128>::new(gaps, plan))
    }
}

/// The number of ways to fill the board starting with `first`, wins ignored, if that fits `u64`.
/// Every path of a ply begins a different one of them, so no sum of paths can exceed it.
fn fill_orders(position: &Position, first: usize) -> Option<u64> {
    let rules = position.rules();
    let mut orders: u64 = 1;
    let mut checkers: u128 = 0;
    for column in 0..rules.width() {
        let room = rules.height() - position.column_height(column) - usize::from(column == first);
        for in_column in 1..=room as u128 {
            checkers += 1;
            orders = (u128::from(orders) * checkers / in_column)
                .try_into()
                .ok()?;
        }
    }
    Some(orders)
}
