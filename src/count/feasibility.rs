//! Predicts whether an exact count has any chance of fitting in memory.

use super::sweep::gap_count;
use crate::rules::Position;

/// The largest value of `calls * gaps^10` for which a sweep might fit in 256 MB. Among 126 random
/// positions of all sizes with 25 to 41 empty cells, the largest that finished had a tenth of this
/// value.
const MAX_FEASIBLE_SIZE_SCORE: f64 = 4e39;

/// Returns whether a game tree of about `calls` nodes has far too many distinct states to sweep in
/// `memory_mb` megabytes. In doubt it returns false, because a sweep that cannot fit fails within
/// seconds anyway.
pub(super) fn is_too_large_to_sweep(position: &Position, calls: f64, memory_mb: u32) -> bool {
    let size_score = calls * (gap_count(position) as f64).powi(10);
    size_score > MAX_FEASIBLE_SIZE_SCORE * (f64::from(memory_mb) / 256.0).powi(3)
}
