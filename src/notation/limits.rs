//! The bounds of what is read. `docs/notation.md` states these.

/// The longest text of moves, of a link or of a grid that [`read`](super::read) accepts, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;
/// The longest line, row of a table or JSON record. A Kaggle replay, indented, may take 300 KB.
pub(crate) const MAX_RECORD_BYTES: usize = 1024 * 1024;
/// The most lines in a picture, with every border and title,
pub(super) const MOST_PICTURE_LINES: usize = 60;
/// and in a table's row or an array, which may have a line for each cell.
pub(super) const MOST_LINES: usize = 300;
/// The most characters in a grid and its notes, apart from spaces. Finding rows takes longer than in step with them.
pub(super) const MOST_GRID_CHARS: usize = 8000;
/// The deepest that brackets may nest. It is serde_json's limit.
pub(super) const MOST_DEPTH: usize = 127;
/// No board has fewer cells.
pub(super) const FEWEST_CELLS: usize = 9;
/// The names that a position's field may go by, the likeliest first.
pub(super) const POSITION_NAMES: [&str; 8] = [
    "moves", "position", "pos", "board", "grid", "sequence", "fen", "game",
];
