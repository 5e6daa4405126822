//! Whether an exact count is worth starting.

use super::sweep::gap_count;
use crate::rules::Position;

/// The largest `calls * gaps^10` that has a chance in 256 MB. Among 126 random positions of all
/// sizes with 25 to 41 empty cells, the largest that finished scored a tenth of this.
const REACH: f64 = 4e39;

/// Whether a tree of about `calls` nodes has far too many distinct states for the memory.
/// It errs towards trying, since a sweep that cannot fit finds that out within seconds.
pub(super) fn is_hopeless(position: &Position, calls: f64, memory_mb: u32) -> bool {
    let size = calls * (gap_count(position) as f64).powi(10);
    size > REACH * (f64::from(memory_mb) / 256.0).powi(3)
}
