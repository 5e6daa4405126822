//! The fast exact count: sweep forward one ply at a time, merging positions that have the same
//! future and carrying the number of paths to each. One sweep serves several columns, each with
//! its own lane of paths.

mod arrivals;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
mod backward;
mod builder;
mod crew;
#[cfg(feature = "cli")]
mod folder;
mod gap_set;
mod gaps;
mod group;
mod in_memory;
mod layout;
mod lists;
mod merge;
#[cfg(feature = "cli")]
mod on_disk;
mod paths;
mod plan;
mod ply;
#[cfg(target_feature = "simd128")]
mod wasm_simd;

#[cfg(all(feature = "internals", not(target_family = "wasm")))]
pub(super) use backward::count_paths;
pub(super) use in_memory::Sweep;
#[cfg(feature = "cli")]
pub(super) use on_disk::{DiskSweep, Failure};
pub(super) use plan::Plan;

/// The number of gaps in `position`, which drives the number of states under it.
pub(super) fn gap_count(position: &crate::rules::Position) -> usize {
    gaps::list(position).len()
}
