//! Positions as people write them: move lists, grids and links.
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

mod error;
mod grid;
mod hints;
mod line;
mod link;
mod moves;
mod order;
mod picture;
mod text;
mod write;

pub use error::ReadError;
pub use hints::{Hints, read_size};
pub(crate) use link::link_value;
#[doc(hidden)]
pub use link::names_position;
pub(crate) use write::{read_columns, write_columns};
pub use write::{write_grid, write_link, write_moves};
#[cfg(feature = "cli")]
pub(crate) use {
    line::content, moves::is_score_sheet, picture::is_grid, picture::may_open_grid, text::tidy,
    write::grid_with,
};

use crate::rules::{Game, Rules};
use error::Cause;

/// The longest text that [`read`] accepts, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// Reads one position, in any form. Blank text is the empty board.
pub fn read(text: &str, hints: Hints) -> Result<Game, ReadError> {
    read_forms(text, hints, hints)
}

/// As [`read`], for text pasted beside a board: a move list is played on `board`, while a grid
/// or link brings its own rules. A grid of the board's size takes its line length too.
pub(crate) fn read_on(text: &str, board: Rules) -> Result<Game, ReadError> {
    if !link::is_link(text)
        && let Ok(game) = read_forms(text, board.into(), board.colour_blind().into())
    {
        return Ok(game);
    }
    read_forms(text, board.into(), Hints::default())
}

fn read_forms(text: &str, for_moves: Hints, hints: Hints) -> Result<Game, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLong.into());
    }
    let tidy = text::tidy(text);
    let lines: Vec<&str> = tidy.lines().filter_map(line::content).collect();
    Ok(match lines[..] {
        [] => Game::new(for_moves.rules()?),
        [line] if link::is_link(line) => link::read(line, hints)?,
        [line] => moves::read(line, for_moves)?,
        _ if picture::is_grid(&lines) => grid::read(&lines, hints)?,
        _ if moves::is_score_sheet(&lines) => moves::read(&lines.join(" "), for_moves)?,
        _ => return Err(Cause::SeveralLines(lines.len()).into()),
    })
}
