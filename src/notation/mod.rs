//! Positions as people write them: move lists, grids, links, and games in PGN.
//!
//! ```
//! use connect_four::notation::{self, Hints};
//!
//! let game = notation::read("1. d1 d2 2. e1 c1", Hints::default())?;
//! assert_eq!(notation::write_moves(&game), "4453");
//! assert_eq!(notation::read(&notation::write_link(&game), Hints::default())?, game);
//!
//! let error = notation::read("1111111", Hints::default()).unwrap_err();
//! assert_eq!(error.to_string(), "move 7: column 1 is full");
//! # Ok::<(), notation::ReadError>(())
//! ```

mod annotations;
mod captions;
mod error;
pub(crate) mod file;
mod grid;
mod hints;
mod layout;
mod limits;
mod line;
mod link;
mod moves;
mod parse;
pub(crate) mod pgn;
mod position;
mod reading;
mod spreadsheet;
mod text;
mod write;

pub use error::{ErrorKind, Place, ReadError};
pub use hints::{Hints, read_size};
pub use layout::{Layout, Turn};
pub use limits::MAX_BYTES;
#[cfg(any(feature = "app", feature = "worker", test))]
pub(crate) use link::has_game_parameter;
#[cfg(any(feature = "app", test))]
pub(crate) use link::link_parameter_value;
pub use reading::{GridReading, Reading};
#[cfg(any(feature = "app", test))]
pub(crate) use write::read_columns;
#[cfg(any(feature = "app", feature = "cli", test))]
pub(crate) use write::write_columns;
pub use write::{write_grid, write_link, write_move_list, write_moves};
#[cfg(feature = "cli")]
pub(crate) use {error::ErrorCause, spreadsheet::looks_rounded, write::write_grid_with_symbols};
pub(crate) use {limits::MAX_RECORD_BYTES, text::strip_ansi_and_normalise};

use crate::rules::{Cell, Game, Player, Rules};

/// Reads one position, in any form. Blank text is the empty board, and a game in PGN gives its main
/// line. A table of one row, and text with a terminal's colour codes, need the feature `files`.
pub fn read(text: &str, hints: Hints) -> Result<Game, ReadError> {
    interpret(text, hints).map(|reading| reading.game)
}

/// Reads one position like [`read`], and also reports how the text was understood.
///
/// ```
/// use connect_four::notation::{Hints, interpret};
///
/// let reading = interpret("[[0, 0, 0], [0, 0, 0], [0, 1, 0]]", Hints::default())?;
/// assert_eq!(reading.game.moves(), [1]);
/// assert!(reading.to_string().contains("1 is Red, 2 is Black. Black to move."));
/// # Ok::<(), connect_four::notation::ReadError>(())
/// ```
pub fn interpret(text: &str, hints: Hints) -> Result<Reading, ReadError> {
    read_single_record(text, hints)?.read(hints)
}

/// Finds a game that leads to a given board. `checker` returns the contents of each cell. The side
/// with more checkers is taken to have moved first; if the counts are equal, `rules` say who did.
///
/// ```
/// use connect_four::notation::from_cells;
/// use connect_four::rules::{Cell, Player, Rules};
///
/// let game = from_cells(Rules::STANDARD, |cell| (cell == Cell { column: 3, row: 0 }).then_some(Player::Red))?;
/// assert_eq!(game.to_string(), "4");
/// # Ok::<(), connect_four::notation::ReadError>(())
/// ```
pub fn from_cells(
    rules: Rules,
    checker: impl Fn(Cell) -> Option<Player>,
) -> Result<Game, ReadError> {
    Ok(grid::from_cells(rules, checker)?)
}

/// Reads `text` as a file in any supported format, and returns its record. It is an error if there
/// is not exactly one record.
fn read_single_record(text: &str, hints: Hints) -> Result<file::FileRecord, ReadError> {
    if text.len() > limits::MAX_RECORD_BYTES {
        return Err(error::ErrorCause::RecordTooLong.into());
    }
    let options = file::FileOptions {
        hints,
        split_mode: file::SplitMode::SinglePosition,
        ..file::FileOptions::default()
    };
    let (mut last, mut count) = (None, 0);
    let text = text.trim_start_matches('\u{feff}');
    file::read(text.as_bytes(), options, &mut |record| {
        (last, count) = (Some(record), count + 1)
    })?;
    Ok(last
        .filter(|_| count == 1)
        .ok_or(error::ErrorCause::SeveralPositions(count))?)
}

/// Reads a position from a link, and from no other notation. The page calls this directly and
/// leaves other notations to a worker, which keeps the larger readers out of the page's download.
#[cfg(any(feature = "app", test))]
pub(crate) fn read_link(link: &str) -> Result<Game, ReadError> {
    Ok(link::read(&text::normalise(link), Hints::default())?)
}

/// Reads text like [`interpret`], when the user has pasted it beside a board whose rules are
/// `board_rules`. It also returns the whole game, with any names and notes.
///
/// A plain list of moves is played under those rules. A grid, a link or a list that states its
/// rules uses its own, except that a grid of the same size as the board also takes the board's line
/// length.
#[cfg(any(feature = "app", feature = "worker", test))]
pub(crate) fn interpret_for_board(
    text: &str,
    board_rules: Rules,
    zero_based: bool,
) -> Result<(Reading, pgn::PgnGame), ReadError> {
    let hints = Hints {
        zero_based,
        move_list_rules: Some(board_rules),
        ..Hints::default()
    };
    let record = read_single_record(text, hints)?;
    let as_move_list = Hints {
        first: None,
        ..hints.for_move_list()
    };
    let (reading, hints) = match record.read(as_move_list) {
        Ok(reading) if !link::is_link(&record.position_text) => (reading, as_move_list),
        _ => (record.read(hints)?, hints),
    };
    Ok((reading, record.read_game(hints)?))
}
