//! How large an input may be. `docs/notation.md` states these.

/// The longest text of moves, of a link or of a grid that [`read`](super::read) accepts, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;
/// The most lines in an array, which may have one for each cell.
pub(super) const MOST_LINES: usize = 300;
/// The deepest that brackets may nest. It is serde_json's limit.
pub(super) const MOST_DEPTH: usize = 127;
/// No board has fewer cells.
pub(super) const FEWEST_CELLS: usize = 9;
