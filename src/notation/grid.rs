//! Grids: from rows of cells to a game.

use super::error::Cause;
use super::picture::{self, DISC_PAIRS, EMPTY};
use super::{Hints, order};
use crate::rules::{Cell, Game, Geometry, Player};

/// The title that `write_grid` gives a game that Black began, in lower case.
const BLACK_FIRST: &str = "black moved first";

/// The symbols of the two sides.
fn disc_pair(rows: &[Vec<char>]) -> Result<[char; 2], Cause> {
    let mut used: Vec<char> = rows.concat();
    used.sort_unstable();
    used.dedup();
    // 0 is a disc beside X, or alone among dots; otherwise it is an empty cell.
    let zero_is_empty = used == ['0'] || used.contains(&'1') || used.contains(&'2');
    let is_empty = |c: char| EMPTY.contains(c) || c == '0' && zero_is_empty;
    let covers = |pair: &[char; 2]| used.iter().all(|c| is_empty(*c) || pair.contains(c));
    let is_decimal = zero_is_empty && used.contains(&'0') && used.contains(&'.');
    let mixed = || Cause::MixedMarks(String::from_iter(&used).as_str().into());
    let pairs = DISC_PAIRS
        .into_iter()
        .filter(|pair| !pair.iter().any(|&c| is_empty(c)));
    pairs.filter(|_| !is_decimal).find(covers).ok_or_else(mixed)
}

pub(super) fn read(lines: &[&str], hints: Hints) -> Result<Game, Cause> {
    let rows = picture::rows(lines)?;
    let pair = disc_pair(&rows)?;
    let width = rows.first().map_or(0, Vec::len);
    let is_titled = |line: &&str| line.to_ascii_lowercase().contains(BLACK_FIRST);
    let first = lines
        .iter()
        .any(is_titled)
        .then_some(Player::Black)
        .or(hints.first);
    let rules =
        Hints { first, ..hints }.rules_with(Some((width, rows.len())), stated_line(lines))?;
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
        1 if rules.first() == Player::Black => Err(Cause::RedBegan),
        -1 | 0 if rules.first() == Player::Black => order::find(rules, sides),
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

/// The line length in a title such as `Line of 5`, `5 in a row` or `Connect 5`.
fn stated_line(lines: &[&str]) -> Option<usize> {
    let text = lines.join(" / ").to_ascii_lowercase();
    let words: Vec<&str> = text
        .split(|c| " ,;:()-".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    (0..words.len()).find_map(|start| match words[start..] {
        // This is the game's name, whatever the line.
        ["connect", "4", ..] => None,
        ["line", "of", length, ..] | [length, "in", "a", "row", ..] | ["connect", length, ..] => {
            length.parse().ok()
        }
        _ => None,
    })
}
