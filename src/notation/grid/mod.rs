//! Reads a position from a grid of cells: a text picture of the board, a nested array or a flat
//! list.

mod order;
mod picture;
mod picture_line;
mod reshape;
mod resolve;
mod symbols;
mod words;

pub(super) use symbols::{parse_side, symbol_of};

use super::captions::PositionCaptions;
use super::error::ErrorCause;
use super::limits::{MAX_GRID_CHARS, MAX_RECORD_LINES, MIN_BOARD_CELLS};
use super::line::is_code_fence;
use super::{Hints, Reading};
use crate::rules::{Cell, Checkers, Game, Geometry, Player, Rules};
use resolve::WrittenCells;
use symbols::Alphabet;

/// The width that is assumed in judging whether text near a flat list could be a row of cells.
const USUAL_WIDTH: usize = 7;

/// The cells of a grid, and the captions written around them.
struct WrittenGrid {
    cells: WrittenCells,
    captions: Vec<String>,
}

/// Reads a grid from normalised `text`. Returns `None` if the text does not look like a grid at
/// all. `captions` are treated as if they were written beside the grid.
pub(super) fn read(
    text: &str,
    hints: Hints,
    captions: &[String],
) -> Option<Result<Reading, ErrorCause>> {
    let mut lines: Vec<String> = text
        .lines()
        .filter(|line| !is_code_fence(line))
        .map(str::to_owned)
        .collect();
    if lines.len() > MAX_RECORD_LINES
        || text.chars().filter(|c| !c.is_whitespace()).count() > MAX_GRID_CHARS
    {
        return None;
    }
    let resolve = |grid: WrittenGrid| {
        let captions = PositionCaptions::read(&[captions, &grid.captions].concat());
        resolve::resolve_cells(&grid.cells, captions, hints)
    };
    let standard_reading = find_cells(&reshape::mark_blank_cells(&lines.join("\n")))
        .map(|found| found.and_then(resolve));
    if let Some(Ok(_)) = standard_reading {
        return standard_reading;
    }
    lines.retain(|line| !line.trim().is_empty());
    let custom_readings: Vec<_> = Alphabet::infer_custom(&picture::symbols_in_rows(&lines))
        .map(|alphabet| cells_from_rows(&lines, false, Some(alphabet)).and_then(resolve))
        .collect();
    let readings = standard_reading.into_iter().chain(custom_readings);
    readings.min_by_key(Result::is_err)
}

/// Finds a game that leads to the board whose cells `checker_at` describes.
pub(super) fn from_cells(
    rules: Rules,
    checker_at: impl Fn(Cell) -> Option<Player>,
) -> Result<Game, ErrorCause> {
    let geometry = Geometry::<u128>::new(rules);
    let mut bitboards = [0_u128; 2];
    for cell in Checkers::all_cells(rules) {
        if let Some(side) = checker_at(cell) {
            bitboards[side.index()] |= geometry.cell_bit(cell.column, cell.row);
        }
    }
    resolve::check_no_floating_checkers(&geometry, bitboards)?;
    let [red, black] = bitboards.map(|checkers| checkers.count_ones() as usize);
    match red as isize - black as isize {
        0 => order::find_move_order(rules, bitboards),
        1 => order::find_move_order(rules.with_first(Player::Red), bitboards),
        -1 => order::find_move_order(rules.with_first(Player::Black), bitboards),
        _ => Err(ErrorCause::UnbalancedCheckerCounts(red, black)),
    }
}

/// Reads `lines` as the rows of a grid.
fn cells_from_rows(
    lines: &[String],
    is_array: bool,
    custom_alphabet: Option<Alphabet>,
) -> Result<WrittenGrid, ErrorCause> {
    let picture = picture::read(lines, is_array, custom_alphabet)?;
    let row_length = picture
        .rows
        .first()
        .map(Vec::len)
        .filter(|&row_length| row_length > 0);
    let cells = WrittenCells {
        symbols: picture.rows.concat(),
        row_length: Some(row_length.ok_or(ErrorCause::NoGrid)?),
        is_array,
        custom_alphabet,
    };
    Ok(WrittenGrid {
        cells,
        captions: picture.captions,
    })
}

/// Finds the cells of a grid of any shape that is written in one of the standard alphabets. Returns
/// `None` if `text` does not look like a grid.
fn find_cells(text: &str) -> Option<Result<WrittenGrid, ErrorCause>> {
    let from_rows = |lines: &[String], is_array| cells_from_rows(lines, is_array, None);
    let mut lines: Vec<String> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(str::to_owned)
        .collect();
    let list = match reshape::split_array(text).transpose() {
        Err(cause) => return Some(Err(cause)),
        Ok(Some(array)) if array.list_line_indices.len() >= 2 => {
            return Some(from_rows(&array.lines, true));
        }
        Ok(array) => array,
    };
    let as_picture =
        (picture::count_rows(&lines) >= 2 && lines.len() > 1).then(|| from_rows(&lines, false));
    let line = match (list, as_picture) {
        // Accept the lines as rows only if they are no wider than the widest board. Longer lines
        // may be one flat list that has been wrapped.
        (_, Some(Ok(picture))) if picture.cells.row_length <= Some(Rules::MAX_SIDE) => {
            return Some(Ok(picture));
        }
        (Some(array), _) if picture::count_rows(&array.lines) == 1 => {
            lines = array.lines;
            array.list_line_indices[0]
        }
        (_, Some(as_picture)) => return Some(as_picture),
        (_, None) => (0..lines.len()).max_by_key(|&index| {
            words::longest_cell_run(
                &words::split_into_words(&lines[index]),
                &symbols::is_standard_symbol,
            )
            .cells
            .len()
            .max(lines[index].matches('/').count() * 3)
        })?,
    };
    let grid_line = lines.remove(line);
    lines.retain(|line| !line.is_empty());
    if let Some(rows) =
        reshape::split_line_into_rows(&grid_line).filter(|rows| picture::count_rows(rows) >= 2)
    {
        return Some(from_rows(&[rows, lines].concat(), false));
    }
    cells_from_flat_list(&grid_line, lines)
}

/// Reads `line` as one flat list of cells, with the text's other lines as `captions`. Returns
/// `None` if it does not look like such a list.
fn cells_from_flat_list(
    line: &str,
    mut captions: Vec<String>,
) -> Option<Result<WrittenGrid, ErrorCause>> {
    let line_words = words::split_into_words(line);
    let line_symbols: Vec<char> = line_words
        .iter()
        .flat_map(|word| words::symbols_of(word))
        .collect();
    let alphabet = Alphabet::best_match(&line_symbols);
    let cell_count = line_symbols
        .iter()
        .filter(|&&symbol| alphabet.contains(symbol))
        .count();
    let run = words::longest_cell_run(&line_words, &|symbol| alphabet.contains(symbol));
    let is_run_too_short = run.cells.len() < MIN_BOARD_CELLS;
    let is_four_fifths_cells = 5 * cell_count >= 4 * line_symbols.len();
    if cell_count < MIN_BOARD_CELLS || (is_run_too_short && !is_four_fifths_cells) {
        return None;
    }
    // If more cells lie outside the longest run, an invalid symbol has split the list, which is an
    // error. Other words outside the run, such as a label, are captions.
    let beside_run = run.words_beside(&line_words);
    if is_run_too_short
        || beside_run
            .iter()
            .any(|words| could_be_more_cells(words, &alphabet))
    {
        let invalid_index = line_symbols
            .iter()
            .position(|&symbol| !alphabet.contains(symbol))?;
        return Some(Err(ErrorCause::InvalidCellInFlatList {
            number: invalid_index + 1,
            found: line_symbols[invalid_index].to_string().as_str().into(),
        }));
    }
    let could_be_row = |caption: &String| {
        words::could_be_row(&words::split_into_words(caption), USUAL_WIDTH, &alphabet)
    };
    if captions.iter().any(could_be_row) {
        return Some(Err(ErrorCause::LinesAreNotOneGrid(captions.len() + 1)));
    }
    for words in beside_run {
        if !words.is_empty() {
            captions.push(words.join(" "));
        }
    }
    let cells = WrittenCells {
        symbols: run.cells,
        row_length: None,
        is_array: true,
        custom_alphabet: None,
    };
    Some(Ok(WrittenGrid { cells, captions }))
}

/// Whether the words on one side of a flat list might have been meant as part of it.
fn could_be_more_cells(beside: &[&str], alphabet: &Alphabet) -> bool {
    let is_empty_cell =
        |word: &&str| symbols::symbol_of(word).is_some_and(|symbol| alphabet.is_empty_cell(symbol));
    words::could_be_row(beside, USUAL_WIDTH, alphabet)
        || (beside.len() > 1 && beside.iter().any(is_empty_cell))
}
