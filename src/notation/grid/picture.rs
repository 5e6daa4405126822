//! Finds the rows of cells in a text picture of a board, among its borders, labels and captions. A
//! line that is neither a row nor clearly something else is an error.

use super::picture_line::{LineEnd, PictureLine};
use super::symbols::{self, Alphabet};
use super::words;
use crate::notation::error::ErrorCause;
use crate::rules::Rules;

/// A parsed picture of a board. `rows` are in the order written and all have the same length.
/// `captions` hold the text that is not part of a row.
pub(super) struct ParsedPicture {
    pub rows: Vec<Vec<char>>,
    pub captions: Vec<String>,
}

/// What the rows of one picture look like, which tells them from its other lines.
struct RowShape<'a> {
    alphabet: Alphabet,
    /// The number of cells in a row.
    width: usize,
    is_array: bool,
    /// The lines that look like rows or, if there are none, the lines of dashes.
    likely_rows: Vec<&'a PictureLine<'a>>,
    /// Whether `likely_rows` are the lines of dashes.
    is_all_dashes: bool,
}

impl<'a> RowShape<'a> {
    fn infer(
        lines: &'a [PictureLine<'a>],
        alphabet: Alphabet,
        is_array: bool,
    ) -> Result<Self, ErrorCause> {
        let mut likely_rows = Vec::from_iter(lines.iter().filter(|line| line.looks_like_row()));
        let is_all_dashes = likely_rows.is_empty();
        if is_all_dashes {
            likely_rows.extend(lines.iter().filter(|line| line.dash_character().is_some()));
        }
        let lengths = Vec::from_iter(likely_rows.iter().map(|line| line.cell_run.cells.len()));
        Ok(Self {
            alphabet,
            width: most_common_length(&lengths).ok_or(ErrorCause::NoGrid)?,
            is_array,
            likely_rows,
            is_all_dashes,
        })
    }

    fn is_row(&self, line: &PictureLine) -> bool {
        line.cell_run.cells.len() == self.width
            && (line.looks_like_row() || self.is_row_of_dashes(line))
    }

    /// A line of dashes is an empty row, rather than a border, only if the grid uses no other
    /// symbol for empty cells and the line has the same shape as the rows.
    fn is_row_of_dashes(&self, line: &PictureLine) -> bool {
        let Some(dash) = line.dash_character() else {
            return false;
        };
        let uses_other_empty_symbol = self
            .likely_rows
            .iter()
            .flat_map(|row| &row.cell_run.cells)
            .any(|&symbol| self.alphabet.is_empty_cell(symbol) && symbol != dash);
        !uses_other_empty_symbol && self.is_shaped_like_rows(line)
    }

    fn is_shaped_like_rows(&self, dashes: &PictureLine) -> bool {
        let is_spaced = dashes.words.len() > 1 && dashes.words.iter().all(|word| word.len() == 1);
        if is_spaced || self.is_array || self.is_all_dashes {
            return true;
        }
        let text_length = |line: &PictureLine| line.text.trim().chars().count();
        let may_be_as_long = |row: &&PictureLine| {
            let has_other_words = row.cell_run.word_range.len() < row.words.len();
            text_length(row).abs_diff(text_length(dashes)) <= 2 || has_other_words
        };
        dashes.cell_run.cells.len().abs_diff(self.width) <= 1
            && self.likely_rows.iter().any(may_be_as_long)
    }

    fn is_border_or_column_labels(&self, line: &PictureLine) -> bool {
        let is_border = line.is_border() && !self.is_row_of_dashes(line);
        is_border || words::count_column_labels(&line.words) >= self.width
    }

    /// Returns the captions on either side of the cells of `line`, which is row number `row`. It is
    /// an error if either side holds a row of its own.
    fn captions_beside_row(
        &self,
        line: &PictureLine,
        row: usize,
    ) -> Result<Vec<String>, ErrorCause> {
        let mut captions = Vec::new();
        for beside in line.cell_run.words_beside(&line.words) {
            let run = words::longest_cell_run(beside, &|symbol| self.alphabet.contains(symbol));
            if run.cells.len() >= self.width {
                return Err(ErrorCause::GridsSideBySide(row));
            }
            let caption = beside.join(" ");
            let is_row_number = caption.parse::<u8>().is_ok();
            if !is_row_number {
                captions.push(caption);
            }
        }
        Ok(captions)
    }
}

/// Returns the length that occurs most often. If several do, returns the greatest of them.
fn most_common_length(lengths: &[usize]) -> Option<usize> {
    let occurrences = |length: usize| lengths.iter().filter(|&&other| other == length).count();
    lengths
        .iter()
        .copied()
        .max_by_key(|&length| (occurrences(length), length))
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

/// Finds the rows and the captions in the lines `texts`. If `is_array` is true, other text, such as
/// a programming language's keywords, may come between the rows. If `alphabet` is `None`, the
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

    let shape = RowShape::infer(&lines, alphabet, is_array)?;
    collect_rows_and_captions(&lines, &shape)
}

fn collect_rows_and_captions(
    lines: &[PictureLine],
    shape: &RowShape,
) -> Result<ParsedPicture, ErrorCause> {
    let is_row = |line: &PictureLine| shape.is_row(line);
    let first_row = lines.iter().position(is_row).unwrap_or(0);
    let last_row = lines.iter().rposition(is_row).unwrap_or(0);
    let has_dashes_at_both_ends =
        lines[first_row].dash_character().is_some() && lines[last_row].dash_character().is_some();
    if has_dashes_at_both_ends && !shape.is_all_dashes && !shape.is_array {
        return Err(ErrorCause::AmbiguousBorderOrEmptyRow);
    }

    let mut picture = ParsedPicture {
        rows: Vec::new(),
        captions: Vec::new(),
    };
    for (index, line) in lines.iter().enumerate() {
        let row = picture.rows.len() + 1;
        if shape.is_row(line) {
            picture
                .captions
                .extend(shape.captions_beside_row(line, row)?);
            picture.rows.push(line.cell_run.cells.clone());
        } else if !shape.is_border_or_column_labels(line) {
            let interrupts_rows =
                (first_row..last_row).contains(&index) && !shape.is_array && !is_comment(line.text);
            if interrupts_rows
                || words::could_be_row(&line.words, shape.width.max(3), &shape.alphabet)
            {
                return Err(invalid_row_error(line, row, shape.width, &shape.alphabet));
            }
            picture.captions.push(line.text.trim().to_owned());
        }
        picture.captions.push(line.comment.trim().to_owned());
    }
    picture.captions.retain(|caption| !caption.is_empty());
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
    for end in [LineEnd::Left, LineEnd::Right] {
        let numbers = Vec::from_iter(lines.iter().filter_map(|line| line.row_number(end)));
        let are_consecutive = numbers
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) == 1);
        if numbers.len() >= 3 && numbers.contains(&3) && are_consecutive {
            for line in lines.iter_mut() {
                if line.row_number(end).is_some() {
                    line.remove_word_at(end);
                }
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
