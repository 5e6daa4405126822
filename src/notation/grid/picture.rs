//! Finds the rows of cells in a text picture of a board, among its borders, labels and notes. A
//! line that is neither a row nor clearly something else is an error.

use super::symbols::{self, Alphabet};
use super::words::{self, CellRun};
use crate::notation::error::ErrorCause;
use crate::rules::Rules;

/// A parsed picture of a board. `rows` are in the order written and all have the same length.
/// `notes` hold the text that is not part of a row.
pub(super) struct ParsedPicture {
    pub rows: Vec<Vec<char>>,
    pub notes: Vec<String>,
}

struct PictureLine<'a> {
    text: &'a str,
    words: Vec<&'a str>,
    /// The comment at the end of the line, starting at a marker such as `#` or `<-`. It is empty if
    /// there is no comment.
    comment: &'a str,
    cell_run: CellRun,
}

impl<'a> PictureLine<'a> {
    fn new(line: &'a str) -> Self {
        let marker_offsets = [" #", " //", " <-", " ←", " /*", "\t#"]
            .iter()
            .filter_map(|marker| line.find(marker));
        // A marker starts a comment only if at least three cells come before it. Otherwise a marker
        // such as `#` may itself be a cell.
        let end = marker_offsets
            .filter(|&at| {
                words::longest_cell_run(
                    &words::split_into_words(&line[..at]),
                    &symbols::is_standard_symbol,
                )
                .cells
                .len()
                    >= 3
            })
            .min();
        let (text, comment) = line.split_at(end.unwrap_or(line.len()));
        Self {
            text,
            words: words::split_into_words(text),
            comment,
            cell_run: CellRun::default(),
        }
    }

    /// Returns `-` or `_` if the line consists only of that character. Such a line could be either
    /// a border or a row of empty cells.
    fn dash_character(&self) -> Option<char> {
        ['-', '_'].into_iter().find(|&dash| {
            !self.words.is_empty()
                && self
                    .words
                    .iter()
                    .all(|word| word.chars().all(|c| c == dash))
        })
    }

    fn is_border(&self) -> bool {
        self.words
            .iter()
            .all(|word| word.chars().all(|c| "+-=_*~".contains(c)))
    }

    fn looks_like_row(&self) -> bool {
        self.cell_run.cells.len() >= 3
            && !self.is_border()
            && words::count_column_labels(&self.words) < self.cell_run.cells.len().max(3)
    }
}

/// Counts the lines that contain at least three consecutive cells.
pub(super) fn count_rows(lines: &[String]) -> usize {
    lines
        .iter()
        .filter(|line| {
            words::longest_cell_run(&PictureLine::new(line).words, &symbols::is_standard_symbol)
                .cells
                .len()
                >= 3
        })
        .count()
}

/// Returns the symbols of the lines that look most like rows, without assuming an alphabet. Those
/// are the longest series of equally long lines that have at most three different symbols each.
pub(super) fn symbols_in_rows(lines: &[String]) -> Vec<char> {
    let symbols = |line: &String| {
        Vec::from_iter(
            words::split_into_words(line)
                .into_iter()
                .flat_map(words::symbols_of),
        )
    };
    let mut rows: Vec<Vec<char>> = lines.iter().map(symbols).collect();
    rows.retain(|row| {
        (3..=Rules::MAX_SIDE).contains(&row.len()) && symbols::distinct_symbols(row).len() <= 3
    });
    let longest = rows
        .chunk_by(|a, b| a.len() == b.len())
        .max_by_key(|rows| rows.len());
    longest
        .filter(|rows| rows.len() >= 3)
        .unwrap_or_default()
        .concat()
}

/// Finds the rows and the notes in the lines `texts`. If `is_array` is true, other text, such as a
/// programming language's keywords, may come between the rows. If `alphabet` is `None`, the
/// standard alphabet that matches best is used.
pub(super) fn read(
    texts: &[String],
    is_array: bool,
    alphabet: Option<Alphabet>,
) -> Result<ParsedPicture, ErrorCause> {
    let mut lines: Vec<PictureLine> = texts.iter().map(|text| PictureLine::new(text)).collect();
    lines.retain(|line| !line.words.is_empty());
    update_cell_runs(&mut lines, &symbols::is_standard_symbol);
    remove_row_numbers(&mut lines);
    let row_symbols: Vec<char> = lines
        .iter()
        .filter(|line| line.looks_like_row())
        .flat_map(|line| line.cell_run.cells.clone())
        .collect();
    let alphabet = alphabet.unwrap_or_else(|| Alphabet::best_match(&row_symbols));
    update_cell_runs(&mut lines, &|symbol| alphabet.contains(symbol));

    let row_lines: Vec<&PictureLine> = lines.iter().filter(|line| line.looks_like_row()).collect();
    let is_all_dashes = row_lines.is_empty();
    let row_lines = if is_all_dashes {
        lines
            .iter()
            .filter(|line| line.dash_character().is_some())
            .collect()
    } else {
        row_lines
    };
    let lengths: Vec<usize> = row_lines
        .iter()
        .map(|line| line.cell_run.cells.len())
        .collect();
    let width = *lengths
        .iter()
        .max_by_key(|&length| {
            (
                lengths.iter().filter(|&other| other == length).count(),
                length,
            )
        })
        .ok_or(ErrorCause::NoGrid)?;
    // A line of dashes is an empty row, rather than a border, only if the grid uses no other symbol
    // for empty cells and the line has the same shape as the rows.
    let is_shaped_like_rows = |line: &PictureLine| {
        let length = |line: &PictureLine| line.text.trim().chars().count();
        let is_spaced = line.words.len() > 1 && line.words.iter().all(|word| word.len() == 1);
        let is_as_long = |row: &&PictureLine| {
            length(row).abs_diff(length(line)) <= 2
                || row.cell_run.word_range.len() < row.words.len()
        };
        is_spaced
            || is_array
            || is_all_dashes
            || line.cell_run.cells.len().abs_diff(width) <= 1 && row_lines.iter().any(is_as_long)
    };
    let is_empty_row = |line: &PictureLine| {
        let is_other_empty = |&symbol: &char| {
            alphabet.is_empty_cell(symbol) && Some(symbol) != line.dash_character()
        };
        line.dash_character().is_some()
            && !row_lines
                .iter()
                .any(|row| row.cell_run.cells.iter().any(is_other_empty))
            && is_shaped_like_rows(line)
    };
    let is_row = |line: &PictureLine| {
        line.cell_run.cells.len() == width && (line.looks_like_row() || is_empty_row(line))
    };
    let first = lines.iter().position(is_row).unwrap_or(0);
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    if !is_all_dashes
        && !is_array
        && lines[last].dash_character().is_some()
        && lines[first].dash_character().is_some()
    {
        return Err(ErrorCause::AmbiguousBorderOrEmptyRow);
    }

    let mut picture = ParsedPicture {
        rows: Vec::new(),
        notes: Vec::new(),
    };
    for (index, line) in lines.iter().enumerate() {
        let row = picture.rows.len() + 1;
        if is_row(line) {
            let outside_run = [
                &line.words[..line.cell_run.word_range.start],
                &line.words[line.cell_run.word_range.end..],
            ];
            if outside_run.iter().any(|words| {
                words::longest_cell_run(words, &|symbol| alphabet.contains(symbol))
                    .cells
                    .len()
                    >= width
            }) {
                return Err(ErrorCause::GridsSideBySide(row));
            }
            picture.rows.push(line.cell_run.cells.clone());
            let notes = outside_run.into_iter().map(|words| words.join(" "));
            // A number beside a row is the row's label, so it is not kept as a note.
            picture
                .notes
                .extend(notes.filter(|note| note.parse::<u8>().is_err()));
        } else if line.is_border() && !is_empty_row(line)
            || words::count_column_labels(&line.words) >= width
        {
        } else if words::could_be_row(&line.words, width.max(3), &alphabet)
            || (first..last).contains(&index) && !is_array && !is_comment(line.text)
        {
            return Err(invalid_row_error(line, row, width, &alphabet));
        } else {
            picture.notes.push(line.text.trim().to_owned());
        }
        picture.notes.push(line.comment.trim().to_owned());
    }
    picture.notes.retain(|note| !note.is_empty());
    Ok(picture)
}

fn is_comment(text: &str) -> bool {
    ["#", "//", "/*"]
        .iter()
        .any(|marker| text.trim_start().starts_with(marker))
}

fn update_cell_runs(lines: &mut [PictureLine], is_cell: &dyn Fn(char) -> bool) {
    lines
        .iter_mut()
        .for_each(|line| line.cell_run = words::longest_cell_run(&line.words, is_cell));
}

/// Removes row numbers from the start or the end of the rows. The numbers must be consecutive and
/// include 3, because 0, 1 and 2 could be cells.
fn remove_row_numbers(lines: &mut [PictureLine]) {
    for at_start in [true, false] {
        let label = |line: &PictureLine| {
            if at_start {
                line.words.first()
            } else {
                line.words.last()
            }?
            .parse::<u8>()
            .ok()
        };
        let is_labelled = |line: &PictureLine| {
            line.cell_run.cells.len() >= 3
                && words::count_column_labels(&line.words) < 4
                && label(line).is_some()
        };
        let labels: Vec<u8> = lines
            .iter()
            .filter(|line| is_labelled(line))
            .filter_map(label)
            .collect();
        if labels.len() >= 3
            && labels.contains(&3)
            && labels.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
        {
            for line in lines.iter_mut().filter(|line| is_labelled(line)) {
                line.words
                    .remove(if at_start { 0 } else { line.words.len() - 1 });
            }
            update_cell_runs(lines, &symbols::is_standard_symbol);
        }
    }
}

/// Returns the error for a line that is not a valid row, but cannot safely be ignored.
fn invalid_row_error(
    line: &PictureLine,
    row: usize,
    width: usize,
    alphabet: &Alphabet,
) -> ErrorCause {
    let cells: Vec<char> = line
        .words
        .iter()
        .flat_map(|word| words::symbols_of(word))
        .collect();
    match cells.iter().find(|&&symbol| !alphabet.contains(symbol)) {
        Some(&symbol) if symbols::is_standard_symbol(symbol) && cells.len() == width => {
            ErrorCause::MixedCellSymbols {
                row,
                found: symbols::symbol_text(symbol).as_str().into(),
            }
        }
        Some(symbol) => ErrorCause::InvalidCellInRow {
            row,
            found: symbol.to_string().as_str().into(),
        },
        None => ErrorCause::WrongRowLength {
            row,
            cells: cells.len(),
            width,
        },
    }
}
