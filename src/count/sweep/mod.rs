//! The sweep, which is the fast exact count: dynamic programming over the game tree, one ply at a
//! time.
//!
//! The sweep does not store whole positions. A "gap" is the set of empty cells that one side still
//! needs to complete a line, and two positions with the same column heights and the same gaps have
//! the same future. Such positions are merged into one "state", which records the number of paths
//! (move sequences) that reach it. Each path to a state is one node of the game tree, so adding up
//! the paths gives the counts.
//!
//! The states with the same column heights form a "group", within which a state's "key" has one bit
//! for each gap. Each ply builds its groups (the "targets") from those of the ply before (the
//! "sources"), along one "link" for each move. One sweep counts several columns together: each
//! state has a separate number of paths for each first move, and each of those numbers is called a
//! "lane".

mod allocation;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
mod backward;
mod batches;
mod builder;
#[cfg(feature = "cli")]
mod folder;
mod gap_set;
mod gaps;
mod group;
mod in_memory;
mod keys;
mod layout;
mod merge;
#[cfg(feature = "cli")]
mod on_disk;
mod paths;
mod plan;
mod ply;
#[cfg(target_feature = "simd128")]
mod wasm_simd;

#[cfg(all(feature = "internals", not(target_family = "wasm")))]
pub(super) use backward::count_subtrees;
pub(super) use in_memory::MemorySweep;
#[cfg(feature = "cli")]
pub(super) use on_disk::{DiskSweep, DiskSweepError};
pub(super) use plan::SweepPlan;

/// Returns the number of gaps (incomplete lines that are still possible) in `position`. The number
/// of states that a sweep needs grows steeply with it.
pub(super) fn gap_count(position: &crate::rules::Position) -> usize {
    gaps::list_gaps(position).len()
}
