//! Limits on the text that is read as a position. `docs/notation.md` and `docs/pgn.md` document
//! them.

/// The maximum length, in bytes, of a list of moves, a link or a grid that [`read`](super::read)
/// accepts.
pub const MAX_BYTES: usize = 64 * 1024;
/// The maximum length of a line, a table row or a JSON record. The limit is generous because an
/// indented Kaggle replay can take 300 KB.
pub(crate) const MAX_RECORD_BYTES: usize = 1024 * 1024;
/// The maximum length of one game in PGN.
pub(super) const MAX_PGN_BYTES: usize = 4 * 1024 * 1024;
/// The maximum number of moves in one game in PGN, with those of its variations.
pub(super) const MAX_PGN_MOVES: usize = 200_000;
/// The maximum number of tags in one game in PGN, besides those for its rules and its result.
pub(super) const MAX_PGN_TAGS: usize = 200;
/// The maximum number of lines in a text picture of a board, including its borders and titles.
pub(super) const MAX_PICTURE_LINES: usize = 60;
/// The maximum number of lines in one table row or one array. An array may put each cell on a line
/// of its own.
pub(super) const MAX_RECORD_LINES: usize = 300;
/// The maximum number of characters in a grid and its captions, not counting white space. The limit
/// is low because the time taken to find the rows grows faster than the length of the text.
pub(super) const MAX_GRID_CHARS: usize = 8000;
/// The maximum depth to which brackets may nest. It matches the limit of `serde_json`.
pub(super) const MAX_BRACKET_DEPTH: usize = 127;
/// The number of cells on the smallest board, which is 3x3.
pub(super) const MIN_BOARD_CELLS: usize = 9;
/// The names that the field holding the position may have in a table or a JSON record, most likely
/// first.
pub(super) const POSITION_FIELD_NAMES: [&str; 8] = [
    "moves", "position", "pos", "board", "grid", "sequence", "fen", "game",
];
