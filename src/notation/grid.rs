//! Pictures of a board, top row first.

use super::error::Cause;
use super::text::is_quote;
use super::{Hints, order};
use crate::rules::{Cell, Game, Geometry};

const EMPTY: &str = "._-·";
/// The ways to write the two sides, the usual first player first.
const DISC_PAIRS: [[char; 2]; 6] = [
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

fn symbols(line: &str) -> Vec<char> {
    line.chars()
        .filter(|&c| !is_frame(c))
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// A line that numbers or letters the columns, perhaps with words after it.
fn is_heading(symbols: &[char]) -> bool {
    let text: String = symbols.iter().collect();
    let starts = |order: &str| text.starts_with(&order[..text.len().clamp(3, 4)]);
    // 0 1 2 alone is also a row of three cells, and is taken as one.
    starts("1234") || starts("abcd") || text.starts_with("0123")
}

fn is_row(symbols: &[char]) -> bool {
    symbols.len() >= 3 && symbols.iter().all(|&c| is_cell(c)) && !is_heading(symbols)
}

/// Whether a line that reads as moves could also open a grid.
#[cfg(feature = "cli")]
pub(crate) fn may_open_grid(line: &str) -> bool {
    let symbols = symbols(line);
    is_row(&symbols) || is_heading(&symbols)
}

/// Whether `lines` are a grid and not a list of games.
pub(crate) fn is_grid(lines: &[&str]) -> bool {
    let rows: Vec<Vec<char>> = lines
        .iter()
        .map(|line| symbols(line))
        .filter(|s| is_row(s))
        .collect();
    let beyond_moves = |row: &Vec<char>| row.iter().any(|c| !"012b".contains(*c));
    // Rows of only 1 and 2 are move lists too; it takes a 0 or a frame to make them a grid.
    let has_empty_cell = rows.iter().any(|row| row.contains(&'0'));
    let is_numeric_grid = rows.len() >= 3
        && rows.iter().all(|row| row.len() == rows[0].len())
        && lines.len() <= rows.len() + 4
        && (has_empty_cell || is_balanced(&rows));
    rows.len() >= 2 && (rows.iter().any(beyond_moves) || is_numeric_grid)
}

/// Whether a grid of 1 and 2 could be a full board.
fn is_balanced(rows: &[Vec<char>]) -> bool {
    let count = |disc| rows.iter().flatten().filter(|&&c| c == disc).count();
    count('1').abs_diff(count('2')) <= 1
}

/// The rows of cells, without borders, titles, or headings.
fn rows(lines: &[&str]) -> Result<Vec<Vec<char>>, Cause> {
    let mut all: Vec<(&str, Vec<char>)> = lines.iter().map(|&line| (line, symbols(line))).collect();
    all.retain(|(_, symbols)| !symbols.iter().all(|c| "+-=_*".contains(*c)) || is_row(symbols));

    // A line of dashes is an empty row only if the grid has no other mark for empty cells, and
    // it is as long as the rows and spaced like them.
    let is_rule = |symbols: &[char]| symbols.iter().all(|&c| c == symbols[0] && "-_".contains(c));
    let drawn = all
        .iter()
        .filter(|(_, symbols)| is_row(symbols) && !is_rule(symbols));
    let drawn: Vec<(usize, Vec<char>)> = drawn
        .map(|(line, s)| (line.chars().count(), s.clone()))
        .collect();
    if let Some((length, model)) = drawn.first() {
        let has = |mark: char| drawn.iter().any(|(_, symbols)| symbols.contains(&mark));
        let other_mark =
            |dash| EMPTY.chars().any(|mark| mark != dash && has(mark)) || has('1') && has('0');
        let mut under_discs = false;
        all.retain(|(line, symbols)| {
            under_discs |= is_row(symbols) && !is_rule(symbols);
            let same_shape = symbols.len() == model.len() && line.chars().count() == *length;
            !is_rule(symbols) || same_shape && !under_discs && !other_mark(symbols[0])
        });
    }

    // Words above or below are ignored, but a row with a slip in it must not pass for words.
    let width = all
        .iter()
        .find(|(_, symbols)| is_row(symbols))
        .map_or(0, |(_, row)| row.len());
    let is_part = |(_, symbols): &(&str, Vec<char>)| {
        let cells = symbols.iter().filter(|&&c| is_cell(c)).count();
        let nearly = symbols.len().abs_diff(width) <= 1 && 2 * cells > symbols.len();
        !is_heading(symbols) && (nearly || cells == symbols.len())
    };
    let first = all.iter().position(is_part).unwrap_or(0);
    let last = all.iter().rposition(is_part).unwrap_or(0);
    let rows: Vec<Vec<char>> = all
        .into_iter()
        .take(last + 1)
        .skip(first)
        .map(|(_, row)| row)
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

/// The symbols of the two sides.
fn disc_pair(rows: &[Vec<char>]) -> Result<[char; 2], Cause> {
    let mut used: Vec<char> = rows.concat();
    used.retain(|&c| !EMPTY.contains(c));
    // 0 is a disc beside X, and otherwise an empty cell.
    if !used.contains(&'x') && (used.contains(&'1') || used.contains(&'2') || used == rows.concat())
    {
        used.retain(|&c| c != '0');
    }
    used.sort_unstable();
    used.dedup();
    let covers = |pair: &[char; 2]| used.iter().all(|c| pair.contains(c));
    let mixed = || Cause::MixedDiscs(String::from_iter(&used).as_str().into());
    DISC_PAIRS.into_iter().find(covers).ok_or_else(mixed)
}

pub(super) fn read(lines: &[&str], hints: Hints) -> Result<Game, Cause> {
    let rows = rows(lines)?;
    let width = rows.first().map_or(0, Vec::len);
    let rules = hints.rules_with(Some((width, rows.len())), stated_line(lines))?;
    let pair = disc_pair(&rows)?;
    let geometry = Geometry::<u128>::new(rules);
    let mut sides = [0_u128; 2];
    for (row, symbols) in rows.iter().rev().enumerate() {
        for (column, symbol) in symbols.iter().enumerate() {
            let Some(side) = pair.iter().position(|disc| disc == symbol) else {
                continue;
            };
            if row > 0 && (sides[0] | sides[1]) & geometry.cell(column, row - 1) == 0 {
                return Err(Cause::Floating(Cell { column, row }));
            }
            sides[side] |= geometry.cell(column, row);
        }
    }
    let [first, second] = sides.map(|discs| discs.count_ones() as usize);
    let swapped = [sides[1], sides[0]];
    match first as isize - second as isize {
        1 => order::find(rules, sides),
        -1 => order::find(rules, swapped),
        // Either side may have begun. The usual one is believed unless that is impossible.
        0 => order::find(rules, sides).or_else(|cause| match cause {
            Cause::OrderTooHard => Err(cause),
            _ => order::find(rules, swapped).or(Err(cause)),
        }),
        _ => Err(Cause::Counts(first, second)),
    }
}

/// The line length in a title such as `Line of 5`, as [`write_grid`](super::write_grid) adds.
fn stated_line(lines: &[&str]) -> Option<usize> {
    let title = lines.first()?.to_ascii_lowercase();
    title.strip_prefix("line of ")?.parse().ok()
}
