//! Finds the rows of cells in a picture of a board, among its borders, titles and labels.

use super::error::Cause;
use super::text::is_quote;

pub(super) const EMPTY: &str = "._-·";
/// The ways to write the two sides, the usual first player first.
pub(super) const DISC_PAIRS: [[char; 2]; 6] = [
    ['r', 'b'],
    ['x', 'o'],
    ['x', '0'],
    ['1', '2'],
    ['●', '○'],
    ['r', 'y'],
];

/// Spacing, borders and list punctuation, which hold no cell.
fn is_frame(c: char) -> bool {
    " |[](),;:".contains(c) || is_quote(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

fn is_cell(c: char) -> bool {
    EMPTY.contains(c) || DISC_PAIRS.iter().any(|pair| pair.contains(&c))
}

struct Line {
    /// Its characters, in lower case and without the frame.
    symbols: Vec<char>,
    /// Its length with the frame.
    length: usize,
    /// Whether it is a name such as Bob: capitalised, and all disc letters, but not of one pair.
    is_name: bool,
}

impl Line {
    fn new(text: &str) -> Self {
        let symbols: Vec<char> = text
            .to_ascii_lowercase()
            .chars()
            .filter(|&c| !is_frame(c))
            .collect();
        let rest = text
            .trim_end_matches(':')
            .strip_prefix(|c: char| c.is_ascii_uppercase());
        let is_capitalised = rest.is_some_and(|rest| rest.chars().all(|c| c.is_ascii_lowercase()));
        let covers = |pair: &[char; 2]| symbols.iter().all(|c| pair.contains(c));
        Self {
            is_name: is_capitalised
                && symbols.iter().all(|&c| is_cell(c))
                && !DISC_PAIRS.iter().any(covers),
            symbols,
            length: text.chars().count(),
        }
    }

    /// Whether it numbers or letters the columns, perhaps with words after them.
    fn is_heading(&self) -> bool {
        let text: String = self.symbols.iter().collect();
        // 0 1 2 alone is also a row of three cells, and is taken as one.
        ["123", "abc", "0123"]
            .iter()
            .any(|start| text.starts_with(start))
    }

    fn is_row(&self) -> bool {
        self.symbols.len() >= 3 && !self.is_name && self.symbols.iter().all(|&c| is_cell(c))
    }

    /// Whether it could be either a border or an empty row.
    fn is_dashes(&self) -> bool {
        self.is_row()
            && ['-', '_']
                .iter()
                .any(|dash| self.symbols.iter().all(|c| c == dash))
    }

    fn is_border(&self) -> bool {
        !self.is_row() && self.symbols.iter().all(|&c| "+-=_*".contains(c))
    }
}

/// The lines, without row numbers if they have them.
fn unlabelled(texts: &[&str]) -> Vec<Line> {
    let split = |text: &str| {
        let (label, rest) = text.split_once(is_frame)?;
        Some((label.parse::<u8>().ok()?, Line::new(rest))).filter(|(_, rest)| rest.is_row())
    };
    let labels: Vec<u8> = texts
        .iter()
        .filter_map(|text| Some(split(text)?.0))
        .collect();
    let in_sequence = labels.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
    // 0, 1 and 2 may be cells.
    let has_labels = in_sequence && labels.len() >= 3 && labels.contains(&3);
    let line = |text: &&str| {
        split(text)
            .filter(|_| has_labels)
            .map_or_else(|| Line::new(text), |(_, rest)| rest)
    };
    texts.iter().map(line).collect()
}

/// Whether a line that reads as moves could also open a grid.
#[cfg(feature = "cli")]
pub(crate) fn may_open_grid(text: &str) -> bool {
    let line = Line::new(text);
    line.is_row() || line.is_heading()
}

/// Whether `texts` are the lines of a grid and not a list of games.
pub(crate) fn is_grid(texts: &[&str]) -> bool {
    let mut rows = unlabelled(texts);
    rows.retain(Line::is_row);
    let count = |symbol| {
        rows.iter()
            .flat_map(|row| &row.symbols)
            .filter(|&&c| c == symbol)
            .count()
    };
    let beyond_moves = |row: &Line| row.symbols.iter().any(|&c| !"012b".contains(c));
    // Rows of digits are move lists too; a grid has an empty cell, or is a full board.
    let is_numeric_grid = rows.len() >= 3
        && rows
            .iter()
            .all(|row| row.symbols.len() == rows[0].symbols.len())
        && texts.len() <= rows.len() + 4
        && (count('0') > 0 || count('1').abs_diff(count('2')) <= 1);
    rows.len() >= 2 && (rows.iter().any(beyond_moves) || is_numeric_grid)
}

/// A line of dashes is an empty row only if it is shaped like the rows, and the grid has no
/// other mark for empty cells.
fn drop_borders(lines: &mut Vec<Line>) -> Result<(), Cause> {
    lines.retain(|line| !line.is_border());
    let drawn = || {
        lines
            .iter()
            .filter(|line| line.is_row() && !line.is_dashes())
    };
    let Some(shape) = drawn().next().map(|row| (row.symbols.len(), row.length)) else {
        return Ok(());
    };
    let marks: String = drawn().flat_map(|row| &row.symbols).collect();
    let zero_is_empty = marks.contains('1') && marks.contains('0');
    let is_like_a_row = |line: &Line| {
        let other_mark = |mark: char| mark != line.symbols[0] && EMPTY.contains(mark);
        (line.symbols.len(), line.length) == shape && !zero_is_empty && !marks.contains(other_mark)
    };
    lines.retain(|line| !line.is_dashes() || is_like_a_row(line));
    // Under the discs it must be a border, and then the top line may be one too.
    match lines
        .iter()
        .rfind(|line| line.is_row())
        .is_some_and(Line::is_dashes)
    {
        true => Err(Cause::BorderOrRow),
        false => Ok(()),
    }
}

/// Whether a row leaves a cell blank between separators, which would make the board smaller.
fn has_blank_cell(text: &str) -> bool {
    let inside = text.strip_prefix(['|', '│']).unwrap_or(text);
    let inside = inside.trim_end_matches(is_frame);
    Line::new(text).is_row()
        && inside
            .split(['|', '│', ',', ';'])
            .any(|field| field.trim().is_empty())
}

/// The rows of cells, top row first, all of one length.
pub(super) fn rows(texts: &[&str]) -> Result<Vec<Vec<char>>, Cause> {
    if texts.iter().any(|text| has_blank_cell(text)) {
        return Err(Cause::BlankCell);
    }
    let mut lines = unlabelled(texts);
    drop_borders(&mut lines)?;

    // Words above or below are ignored, but a row with a slip in it must not pass for words.
    let whole = || lines.iter().filter(|line| line.is_row());
    let width = whole().next().map_or(0, |row| row.symbols.len());
    let marks: String = whole()
        .flat_map(|row| &row.symbols)
        .filter(|c| !c.is_alphabetic())
        .collect();
    let is_part = |line: &Line| {
        let length = line.symbols.len();
        let cells = line.symbols.iter().filter(|&&c| is_cell(c)).count();
        let nearly_a_row = length.abs_diff(width) <= 1 && length - cells <= (length / 4).max(1);
        let mut runs = line.symbols.split(|&c| !marks.contains(c));
        let row_and_words = runs.any(|run| run.len() >= 3 && run.len().abs_diff(width) <= 1);
        !line.is_heading() && !line.is_name && (cells == length || nearly_a_row || row_and_words)
    };
    let first = lines.iter().position(is_part).unwrap_or(0);
    let last = lines.iter().rposition(is_part).unwrap_or(0);
    let rows: Vec<Vec<char>> = lines
        .into_iter()
        .take(last + 1)
        .skip(first)
        .map(|line| line.symbols)
        .collect();

    for (row, symbols) in (1..).zip(&rows) {
        if let Some(stray) = symbols.iter().find(|&&c| !is_cell(c)) {
            let found = stray.to_string().as_str().into();
            return Err(Cause::NotACell { row, found });
        }
        let (cells, first) = (symbols.len(), rows[0].len());
        if cells != first {
            return Err(Cause::Ragged { row, cells, first });
        }
    }
    Ok(rows)
}
