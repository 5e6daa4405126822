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

mod annotations;
mod error;
mod grid;
mod hints;
mod layout;
mod line;
mod link;
mod moves;
mod parse;
mod reading;
mod text;
mod write;

pub use error::{ErrorKind, Place, ReadError};
pub use hints::{Hints, read_size};
pub use layout::{Layout, Turn};
#[doc(hidden)]
pub use link::{link_value, names_position};
pub use reading::{GridReading, Reading};
#[doc(hidden)]
pub use write::{read_columns, write_columns, write_move_list};
pub use write::{write_grid, write_link, write_moves};
#[cfg(feature = "cli")]
pub(crate) use {annotations::is_score_sheet, line::content, text::tidy, write::grid_with};

use crate::rules::{Cell, Game, Player, Rules};
use error::Cause;

/// The longest text that [`read`] accepts, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// Reads one position, in any form. Blank text is the empty board.
pub fn read(text: &str, hints: Hints) -> Result<Game, ReadError> {
    interpret(text, hints).map(|reading| reading.game)
}

/// As [`read`], and tells how the text was understood.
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
    Ok(read_forms(text, hints, hints)?)
}

/// A game that leads to the board whose cells hold what `checker` says. The side with more
/// checkers began; with equal counts, the one that `rules` name.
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

/// Whether `text` looks like a grid, with or without faults.
#[cfg(feature = "cli")]
pub(crate) fn is_grid(text: &str) -> bool {
    grid::read(&text::tidy(text), Hints::default()).is_some()
}

/// Reads only a link, which needs little code: it is all that the page reads by itself.
#[doc(hidden)]
pub fn read_link(link: &str) -> Result<Game, ReadError> {
    Ok(link::read(&text::tidy(link), Hints::default())?)
}

/// As [`interpret`], for text pasted beside a board: a move list is played on `board`, while a
/// grid, a link or a list that states its rules brings its own. A grid of the board's size takes its line length too.
pub(crate) fn interpret_on(
    text: &str,
    board: Rules,
    zero_based: bool,
) -> Result<Reading, ReadError> {
    let for_moves = Hints {
        zero_based,
        ..board.into()
    };
    let unless_stated = Hints::from(board.colour_blind());
    match read_forms(text, for_moves, unless_stated) {
        Ok(reading) if !link::is_link(text) => Ok(reading),
        _ => Ok(read_forms(text, for_moves, Hints::default())?),
    }
}

fn read_forms(text: &str, for_moves: Hints, hints: Hints) -> Result<Reading, Cause> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLong);
    }
    let tidy = text::tidy(text);
    let lines: Vec<&str> = tidy.lines().filter_map(line::content).collect();
    let has_more = tidy
        .lines()
        .filter(|line| !line.trim().is_empty() && !line::is_fence(line))
        .count()
        > lines.len();
    let as_moves = match lines[..] {
        // Alone, `#4453` is the end of a link, and no comment.
        [] => match tidy
            .trim()
            .strip_prefix('#')
            .filter(|moves| moves.bytes().all(|byte| byte.is_ascii_digit()))
        {
            Some(moves) => annotations::read(moves, for_moves),
            None => Ok(Game::new(for_moves.rules()?).into()),
        },
        _ if lines.iter().any(|line| link::is_link(line)) => return read_links(&lines, hints),
        [line] => match stated_rules(line) {
            Some((moves, stated)) => {
                let hints = Hints {
                    zero_based: for_moves.zero_based,
                    ..hints
                };
                return read_with_rules(moves, stated, hints);
            }
            None => annotations::read(line, for_moves),
        },
        _ if annotations::is_score_sheet(&lines) => annotations::read(&lines.join(" "), for_moves),
        _ => Err(Cause::SeveralLines(lines.len())),
    };
    match as_moves {
        // Lines that look blank, or like comments, may be a grid's rows.
        Ok(reading) if has_more && tidy.contains([',', ';', '\t']) && !lines.is_empty() => {
            Ok(grid::read(&tidy, hints)
                .and_then(Result::ok)
                .unwrap_or(reading))
        }
        Ok(reading) => Ok(reading),
        Err(cause) => grid::read(&tidy, hints).unwrap_or(Err(cause)),
    }
}

/// Splits `4453 (8x8, 4 in a row)` into its moves and its rules.
fn stated_rules(line: &str) -> Option<(&str, Rules)> {
    let (moves, rules) = line.strip_suffix(')')?.rsplit_once('(')?;
    // With its line length, a note is surely the rules, and no remark on a flat grid's shape.
    rules
        .contains(" in a row")
        .then_some((moves, rules.parse().ok()?))
}

/// Like a link, a list that states its rules is refused if `hints` contradict them.
fn read_with_rules(moves: &str, stated: Rules, hints: Hints) -> Result<Reading, Cause> {
    let size = (stated.width(), stated.height());
    let mut rules = hints.rules_with(Some(size), Some(stated.connect()))?;
    if stated.first() == Player::Black {
        rules = rules.with_first(Player::Black);
    }
    let hints = Hints {
        zero_based: hints.zero_based,
        ..rules.into()
    };
    annotations::read(moves.trim_end(), hints)
}

/// A link alone, or one in a sentence.
fn read_links(lines: &[&str], hints: Hints) -> Result<Reading, Cause> {
    let text = lines.join(" ");
    let whole = link::read(&text, hints);
    let links = link::find(&text);
    match (&links[..], whole) {
        ([only], Ok(game)) if text.starts_with(only) => Ok(game.into()),
        ([], whole) => Ok(whole?.into()),
        // Moves after a space may be the link's own, and must not be cut off.
        ([only], Err(cause))
            if text.split_once(only).is_some_and(|(_, after)| {
                after
                    .trim_start_matches([' ', ','])
                    .starts_with(|c: char| c.is_ascii_digit())
            }) =>
        {
            Err(cause)
        }
        (_, whole) => {
            let game = whole
                .ok()
                .map_or_else(|| link::read(&links.join("&"), hints), Ok)?;
            let rest = links
                .iter()
                .fold(text.clone(), |rest, link| rest.replace(link, ""));
            let ignored = rest
                .contains(char::is_alphanumeric)
                .then(|| rest.trim().to_owned());
            Ok(Reading {
                ignored: ignored.into_iter().collect(),
                ..game.into()
            })
        }
    }
}
