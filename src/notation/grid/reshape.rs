//! Rewrites arrays, grids with blank cells and one-line grids as plain rows, with one line for each
//! row and a visible symbol for each cell.

use super::{symbols, words};
use crate::notation::error::ErrorCause;
use crate::notation::text::is_quote;

const VERTICAL_BORDERS: [char; 4] = ['|', '│', '┃', '║'];
const OPENING_BRACKETS: &str = "[({";
const CLOSING_BRACKETS: &str = "])}";

/// If the grid in `text` leaves its empty cells blank, returns the text with `␣` in each of them.
pub(super) fn mark_blank_cells(text: &str) -> String {
    let mut text = text.to_owned();
    for blank in ["' '", "\" \"", "''", "\"\""] {
        for before in [",", ", ", "[", "{", "("] {
            text = text.replace(&format!("{before}{blank}"), &format!("{before}␣"));
        }
    }
    let text = text.replace("[ ]", "[␣]").replace("( )", "(␣)");
    let mut separators = VERTICAL_BORDERS.into_iter().chain([',', ';', '\t']);
    let marked = separators.find_map(|separator| {
        mark_blanks_in_rows(&text, |line| split_separated_row(line, separator))
    });
    marked
        .or_else(|| mark_blanks_in_rows(&text, split_spaced_row))
        .unwrap_or(text)
}

/// Splits a row such as `| |O| |` or `,O,` into cells at each `separator`. Returns `None` if the
/// line is not such a row.
fn split_separated_row(line: &str, separator: char) -> Option<Vec<String>> {
    let fields = Vec::from_iter(line.split(separator).map(|field| field.trim().to_owned()));
    match &fields[..] {
        _ if line.contains(['-', '─', '=', '[', '{', '(']) => None,
        [_, cells @ .., _] if VERTICAL_BORDERS.contains(&separator) => {
            (cells.len() >= 3).then(|| cells.to_vec())
        }
        cells => (cells.len() >= 3 && !cells.concat().contains(' ')).then_some(fields),
    }
}

/// Splits a row such as `|   O   |`, which has a border at each end and a space on each side of
/// every cell. Returns `None` if the line is not such a row.
fn split_spaced_row(line: &str) -> Option<Vec<String>> {
    let [_, inside, _] = *Vec::from_iter(line.split(VERTICAL_BORDERS)) else {
        return None;
    };
    let cells = inside
        .chars()
        .skip(1)
        .step_by(2)
        .map(|cell| cell.to_string().trim().to_owned());
    // Accept only 4 to 9 cells. A row of 7 or 21 characters would give 3 or 10 cells here, but is
    // more likely 7 cells that are each 1 or 3 characters wide.
    let is_spaced = inside.chars().count() % 2 == 1 && inside.chars().step_by(2).all(|c| c == ' ');
    Some(Vec::from_iter(cells)).filter(|cells| is_spaced && (4..10).contains(&cells.len()))
}

/// Splits each line with `split_row`, and rewrites the rows with `␣` in each blank cell. Returns
/// `None` unless at least three lines are rows, and blanks are how the grid writes its empty cells.
fn mark_blanks_in_rows(
    text: &str,
    split_row: impl Fn(&str) -> Option<Vec<String>>,
) -> Option<String> {
    let rows = Vec::from_iter(text.lines().filter_map(&split_row));
    let has_blanks = rows.iter().flatten().any(String::is_empty);
    // If the grid has a symbol for empty cells, then its blank fields are only a spreadsheet's
    // padding.
    if rows.len() < 3 || !has_blanks || has_symbol_for_empty_cells(&rows) {
        return None;
    }
    let lines = text.lines().map(|line| match split_row(line) {
        Some(cells) => join_with_blanks_marked(&cells),
        None => line.to_owned(),
    });
    Some(Vec::from_iter(lines).join("\n"))
}

fn has_symbol_for_empty_cells(rows: &[Vec<String>]) -> bool {
    let cells: Vec<char> = rows
        .iter()
        .flatten()
        .filter_map(|field| symbols::symbol_of(field.trim_matches(is_quote)))
        .collect();
    let alphabet = symbols::Alphabet::best_match(&cells);
    let [one, other] = alphabet
        .checker_symbols
        .map(|side| cells.iter().filter(|&&cell| cell == side).count());
    // `0` cannot be a checker if that leaves the two sides' counts unbalanced.
    let zero_means_empty = alphabet.checker_symbols.contains(&'0') && one.abs_diff(other) > 1;
    zero_means_empty || cells.iter().any(|&cell| alphabet.is_empty_cell(cell))
}

fn join_with_blanks_marked(cells: &[String]) -> String {
    let marked = cells
        .iter()
        .map(|cell| if cell.is_empty() { "␣" } else { cell });
    Vec::from_iter(marked).join(" ")
}

/// An array that has been split into lines. Each innermost list is one line, and the text between
/// the lists makes up the other lines.
pub(super) struct ArrayLines {
    pub lines: Vec<String>,
    /// The indices of the entries in `lines` that are the array's innermost lists.
    pub list_line_indices: Vec<usize>,
}

/// Splits an array such as `[[0, 1, 0], [2, 1, 0]]` into lines. Returns `None` if `text` has no
/// bracketed list of at least three cells.
pub(super) fn split_array(text: &str) -> Option<Result<ArrayLines, ErrorCause>> {
    let text = simplify_printed_values(text);
    let mut array = ArrayLines {
        lines: Vec::new(),
        list_line_indices: Vec::new(),
    };
    let (mut copied_up_to, mut list_start, mut depth) = (0, None, 0_i32);
    for (at, c) in text.char_indices() {
        if OPENING_BRACKETS.contains(c) {
            (list_start, depth) = (Some(at + 1), depth + 1);
        } else if CLOSING_BRACKETS.contains(c) {
            depth -= 1;
            if let Some(from) = list_start
                .take()
                .filter(|&from| is_list_of_cells(&text[from..at]))
            {
                array
                    .lines
                    .extend(text[copied_up_to..from].lines().map(str::to_owned));
                array.list_line_indices.push(array.lines.len());
                array.lines.push(text[from..at].replace('\n', " "));
                copied_up_to = at;
            }
        }
    }
    array
        .lines
        .extend(text[copied_up_to..].lines().map(str::to_owned));
    // Trim brackets and separators from the text between the lists. Otherwise a comment after a
    // list would start with `],` and would not be recognised as a comment.
    for (_, line) in array
        .lines
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| array.list_line_indices.binary_search(index).is_err())
    {
        *line = line
            .trim_matches(|c| {
                " ,;".contains(c) || OPENING_BRACKETS.contains(c) || CLOSING_BRACKETS.contains(c)
            })
            .to_owned();
    }
    (!array.list_line_indices.is_empty()).then_some(if depth > 0 {
        Err(ErrorCause::UnclosedBracket)
    } else {
        Ok(array)
    })
}

fn is_list_of_cells(text: &str) -> bool {
    let cells = words::split_into_words(text)
        .into_iter()
        .flat_map(words::symbols_of);
    let (known, other): (Vec<char>, Vec<char>) =
        cells.partition(|&symbol| symbols::is_standard_symbol(symbol));
    known.len() >= 2 && known.len() + other.len() >= 3 && other.len() <= known.len() / 2
}

/// Simplifies cell values as programming languages print them: `Some(Red)` becomes `Red`,
/// `np.int8(1)` becomes `1`, and `Cell::Red` becomes `Cell.Red`.
fn simplify_printed_values(text: &str) -> String {
    let text = text.replace("::", ".");
    let mut plain = String::new();
    let mut rest = &text[..];
    while let Some((before, after)) = rest.split_once('(') {
        let name = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.');
        match after.split_once(')').filter(|(value, _)| {
            name.len() < before.len() && symbols::symbol_of(value.trim_matches(is_quote)).is_some()
        }) {
            Some((value, after)) => (plain, rest) = (plain + name + value, after),
            None => (plain, rest) = (plain + before + "(", after),
        }
    }
    plain + rest
}

/// Splits a grid that is written on one line into its rows. The rows may be separated by slashes or
/// semicolons, or may each be one word. Any other words on the line follow the rows, as captions.
pub(super) fn split_line_into_rows(line: &str) -> Option<Vec<String>> {
    let line_words = words::split_into_words(line);
    if let Some(board) = line_words
        .iter()
        .find(|word| word.matches('/').count() >= 2)
    {
        let other_words = Vec::from_iter(line_words.iter().copied().filter(|word| word != board));
        let mut lines = rows_between_slashes(board);
        lines.extend(captions_beside_board(&other_words));
        return Some(lines);
    }
    let parts: Vec<&str> = line.split([';', '/']).collect();
    let spaced_rows = parts
        .iter()
        .filter(|part| words::split_into_words(part).len() >= 3);
    if spaced_rows.count() >= 3 {
        return Some(parts.into_iter().map(str::to_owned).collect());
    }
    let is_row = |word: &&str| symbols::symbol_of(word).is_none() && word.chars().count() >= 3;
    (line_words.len() >= 3 && line_words.iter().all(is_row))
        .then(|| line_words.into_iter().map(str::to_owned).collect())
}

/// Splits a word such as `7/7/3r3` into rows. As in the FEN notation of chess, a number may stand
/// for that many empty cells.
fn rows_between_slashes(board: &str) -> Vec<String> {
    let numbers_count_empty_cells = !board.contains(['0', '.', '_', '-']) || board.contains("10");
    let rows = board.split('/');
    if numbers_count_empty_cells {
        rows.map(expand_counts_of_empty_cells).collect()
    } else {
        rows.map(str::to_owned).collect()
    }
}

/// Replaces each count in `row` with that many dots, so that `3r3` becomes `...r...`.
fn expand_counts_of_empty_cells(row: &str) -> String {
    let mut expanded = String::new();
    for c in row.replace("10", "..........").chars() {
        match c.to_digit(10) {
            Some(count) => expanded += &".".repeat(count as usize),
            None => expanded.push(c),
        }
    }
    expanded
}

/// Turns the other words on the line of a board such as `7/7/3r3` into captions. As in FEN, the
/// first of them may name the side to move.
fn captions_beside_board(mut other_words: &[&str]) -> Vec<String> {
    let mut captions = Vec::new();
    if let [side, rest @ ..] = other_words
        && symbols::symbol_of(side).is_some_and(|symbol| !symbol.is_ascii_digit())
    {
        captions.push(format!("{side} to move"));
        other_words = rest;
    }
    if !other_words.is_empty() {
        captions.push(format!("# then {}", other_words.join(" then ")));
    }
    captions
}
