//! Grids: pictures, arrays, flat lists and records.

mod order;
mod picture;
mod reshape;
mod settle;
mod stated;
mod symbols;
mod words;

pub(super) use symbols::of_word as symbol_of;

use super::error::Cause;
use super::line::is_fence;
use super::text::is_quote;
use super::{Hints, Reading};
use crate::rules::{Cell, Checkers, Game, Geometry, Player, Rules};
use settle::Cells;
use stated::Stated;
use symbols::Alphabet;

/// More than any picture has, with every border and note; an array may have a line for each cell.
const MOST_LINES: usize = 300;
/// No board has fewer cells.
const FEWEST_CELLS: usize = 9;

/// `None` if the tidy `text` is nothing like a grid.
pub(super) fn read(text: &str, hints: Hints) -> Option<Result<Reading, Cause>> {
    if text.lines().count() > MOST_LINES {
        return None;
    }
    let text = text
        .lines()
        .filter(|line| !is_fence(line))
        .collect::<Vec<_>>()
        .join("\n");
    let (text, mut notes) = board_field(&text).unwrap_or_else(|| (text.clone(), Vec::new()));
    let found = cells(&reshape::show_blanks(&text))?;
    Some(found.and_then(|(cells, mut beside)| {
        notes.append(&mut beside);
        settle::settle(&cells, Stated::read(&notes), hints)
    }))
}

/// The game that ends with these checkers.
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

/// The cells in `text`, and the notes round them.
fn cells(text: &str) -> Option<Result<(Cells, Vec<String>), Cause>> {
    let drawn = |lines: &[String], is_array| {
        let picture = picture::read(lines, is_array)?;
        let run = picture
            .rows
            .first()
            .map(Vec::len)
            .filter(|&run| run > 0)
            .ok_or(Cause::NoGrid)?;
        Ok((
            Cells {
                symbols: picture.rows.concat(),
                run: Some(run),
                is_array,
            },
            picture.notes,
        ))
    };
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
        // One long list may be wrapped over lines that are not its rows.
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
    // A stray in the midst of the cells; words beyond them, such as a label, are notes.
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
        },
        notes,
    )))
}

/// In a record, the value of the field `board`, and each other field.
fn board_field(text: &str) -> Option<(String, Vec<String>)> {
    let lower = text.to_ascii_lowercase();
    let value_at = |(at, key): (usize, &str)| {
        let after = text[at + key.len()..]
            .trim_start_matches(is_quote)
            .trim_start()
            .strip_prefix([':', '='])?
            .trim_start();
        let is_whole_word = !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        (is_whole_word
            && text[..at].contains(['{', '('])
            && after.starts_with(|c| is_quote(c) || c == '['))
        .then_some((at, text.len() - after.len()))
    };
    let (key, start) = lower.match_indices("board").find_map(value_at)?;
    let value = &text[start..];
    let opening = value.chars().next()?;
    let mut depth = 0;
    let (end, closing) = value.char_indices().find(|&(at, c)| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        if opening == '[' {
            depth == 0
        } else {
            at > 0 && is_quote(c)
        }
    })?;
    let (value, after) = value.split_at(end + closing.len_utf8());
    let fields = [&text[..key], after]
        .into_iter()
        .flat_map(|part| part.split([',', '\n']));
    let fields = fields.map(|field| {
        field
            .trim_matches(|c| " {}()".contains(c) || is_quote(c))
            .replace(is_quote, "")
    });
    Some((
        value.replace("\\n", "\n"),
        fields.filter(|field| !field.is_empty()).collect(),
    ))
}
