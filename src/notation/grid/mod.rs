//! Reads a position from a grid of cells: a text picture of the board, a nested array or a flat
//! list.

mod order;
mod picture;
mod reshape;
mod settle;
mod symbols;
mod words;

pub(super) use symbols::{of_word as symbol_of, side_of};

use super::error::Cause;
use super::limits::{FEWEST_CELLS, MOST_GRID_CHARS, MOST_LINES};
use super::line::is_fence;
use super::notes::Notes;
use super::{Hints, Reading};
use crate::rules::{Cell, Checkers, Game, Geometry, Player, Rules};
use settle::Cells;
use symbols::Alphabet;

/// Reads a grid from normalised `text`. Returns `None` if the text does not look like a grid at
/// all. `notes` are treated as if they were written beside the grid.
pub(super) fn read(text: &str, hints: Hints, notes: &[String]) -> Option<Result<Reading, Cause>> {
    let mut lines: Vec<String> = text
        .lines()
        .filter(|line| !is_fence(line))
        .map(str::to_owned)
        .collect();
    if lines.len() > MOST_LINES
        || text.chars().filter(|c| !c.is_whitespace()).count() > MOST_GRID_CHARS
    {
        return None;
    }
    let settle = |(cells, beside): (Cells, Vec<String>)| {
        settle::settle(&cells, Notes::read(&[notes, &beside].concat()), hints)
    };
    let usual = cells(&reshape::show_blanks(&lines.join("\n"))).map(|found| found.and_then(settle));
    if let Some(Ok(_)) = usual {
        return usual;
    }
    lines.retain(|line| !line.trim().is_empty());
    let improvised: Vec<_> = Alphabet::improvised(&picture::symbols_in_rows(&lines))
        .map(|alphabet| drawn(&lines, false, Some(alphabet)).and_then(settle))
        .collect();
    let readings = usual.into_iter().chain(improvised);
    readings.min_by_key(Result::is_err)
}

/// Finds a game that leads to the board whose cells `checker` describes.
pub(super) fn from_cells(
    rules: Rules,
    checker: impl Fn(Cell) -> Option<Player>,
) -> Result<Game, Cause> {
    let geometry = Geometry::<u128>::new(rules);
    let mut sides = [0_u128; 2];
    for cell in Checkers::cells(rules) {
        if let Some(side) = checker(cell) {
            sides[side.index()] |= geometry.cell(cell.column, cell.row);
        }
    }
    settle::check_gravity(&geometry, sides)?;
    let [red, black] = sides.map(|checkers| checkers.count_ones() as usize);
    match red as isize - black as isize {
        0 => order::find(rules, sides),
        1 => order::find(rules.with_first(Player::Red), sides),
        -1 => order::find(rules.with_first(Player::Black), sides),
        _ => Err(Cause::Counts(red, black)),
    }
}

/// Reads `lines` as the rows of a grid. Returns the cells, and the notes written around them.
fn drawn(
    lines: &[String],
    is_array: bool,
    alphabet: Option<Alphabet>,
) -> Result<(Cells, Vec<String>), Cause> {
    let picture = picture::read(lines, is_array, alphabet)?;
    let run = picture.rows.first().map(Vec::len).filter(|&run| run > 0);
    let cells = Cells {
        symbols: picture.rows.concat(),
        run: Some(run.ok_or(Cause::NoGrid)?),
        is_array,
        alphabet,
    };
    Ok((cells, picture.notes))
}

/// Finds the cells of a grid of any shape that is written in one of the standard alphabets. Returns
/// the cells and the notes written around them, or `None` if `text` does not look like a grid.
fn cells(text: &str) -> Option<Result<(Cells, Vec<String>), Cause>> {
    let drawn = |lines: &[String], is_array| drawn(lines, is_array, None);
    let mut lines: Vec<String> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(str::to_owned)
        .collect();
    let list = match reshape::array(text).transpose() {
        Err(cause) => return Some(Err(cause)),
        Ok(Some(array)) if array.lists.len() >= 2 => return Some(drawn(&array.lines, true)),
        Ok(array) => array,
    };
    let as_picture =
        (picture::count_rows(&lines) >= 2 && lines.len() > 1).then(|| drawn(&lines, false));
    let line = match (list, as_picture) {
        // Accept the lines as rows only if they are no wider than the widest board. Longer lines
        // may be one flat list that has been wrapped.
        (_, Some(Ok(picture))) if picture.0.run <= Some(Rules::MAX_SIDE) => {
            return Some(Ok(picture));
        }
        (Some(array), _) if picture::count_rows(&array.lines) == 1 => {
            lines = array.lines;
            array.lists[0]
        }
        (_, Some(as_picture)) => return Some(as_picture),
        (_, None) => (0..lines.len()).max_by_key(|&index| {
            words::longest_run(&words::split(&lines[index]), &symbols::is_known)
                .cells
                .len()
                .max(lines[index].matches('/').count() * 3)
        })?,
    };
    let only = lines.remove(line);
    lines.retain(|line| !line.is_empty());
    if let Some(rows) = reshape::rows_in_line(&only).filter(|rows| picture::count_rows(rows) >= 2) {
        return Some(drawn(&[rows, lines].concat(), false));
    }
    flat(&only, lines)
}

fn flat(line: &str, mut notes: Vec<String>) -> Option<Result<(Cells, Vec<String>), Cause>> {
    let all = words::split(line);
    let seen: Vec<char> = all
        .iter()
        .flat_map(|word| words::symbols_of(word))
        .collect();
    let alphabet = Alphabet::nearest(&seen);
    let cells = seen.iter().filter(|&&symbol| alphabet.has(symbol)).count();
    let run = words::longest_run(&all, &|symbol| alphabet.has(symbol));
    if cells < FEWEST_CELLS || run.cells.len() < FEWEST_CELLS && 5 * cells < 4 * seen.len() {
        return None;
    }
    // If more cells lie outside the longest run, an invalid symbol has split the list, which is an
    // error. Other words outside the run, such as a label, are notes.
    let beside = [&all[..run.words.start], &all[run.words.end..]];
    let is_cells = |words: &&[&str]| {
        words::could_be_row(words, 7, &alphabet)
            || words.len() > 1
                && words.iter().any(|word| {
                    symbols::of_word(word).is_some_and(|symbol| alphabet.is_empty(symbol))
                })
    };
    if run.cells.len() < FEWEST_CELLS || beside.iter().any(is_cells) {
        let stray = seen.iter().position(|&symbol| !alphabet.has(symbol))?;
        return Some(Err(Cause::NotAFlatCell {
            number: stray + 1,
            found: seen[stray].to_string().as_str().into(),
        }));
    }
    if notes
        .iter()
        .any(|note| words::could_be_row(&words::split(note), 7, &alphabet))
    {
        return Some(Err(Cause::SeveralLines(notes.len() + 1)));
    }
    notes.extend(
        beside
            .map(|words| words.join(" "))
            .into_iter()
            .filter(|note| !note.is_empty()),
    );
    Some(Ok((
        Cells {
            symbols: run.cells,
            run: None,
            is_array: true,
            alphabet: None,
        },
        notes,
    )))
}
