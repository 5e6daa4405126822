//! Splits one line of a grid into words, and finds the cells among those words.

use super::symbols::{self, Alphabet};
use crate::notation::text::is_quote;

/// Whether `c` separates cells: a space, a quote, a border character, or punctuation from a list.
fn is_cell_separator(c: char) -> bool {
    " \t\n|[](){},;:".contains(c) || is_quote(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

pub(super) fn split_into_words(text: &str) -> Vec<&str> {
    text.split(is_cell_separator)
        .filter(|word| !word.is_empty())
        .collect()
}

/// Treats each character of `word` as one cell, as in `..rb...`, and iterates over the symbols in
/// lower case.
fn symbol_per_character(word: &str) -> impl Iterator<Item = char> + Clone {
    word.chars().map(|c| c.to_ascii_lowercase())
}

/// Returns the cell symbols in `word`. A word such as `red` is one symbol, and any other word has a
/// symbol for each character.
pub(super) fn symbols_of(word: &str) -> Vec<char> {
    symbols::symbol_of(word).map_or_else(
        || symbol_per_character(word).collect(),
        |symbol| vec![symbol],
    )
}

/// A run of consecutive cells in a line, and the range of the line's words that it covers.
#[derive(Clone, Default)]
pub(super) struct CellRun {
    pub cells: Vec<char>,
    pub word_range: std::ops::Range<usize>,
}

impl CellRun {
    /// Returns the words of the line that come before the run, and those that come after it.
    pub fn words_beside<'a>(&self, words: &'a [&'a str]) -> [&'a [&'a str]; 2] {
        [
            &words[..self.word_range.start],
            &words[self.word_range.end..],
        ]
    }
}

/// Returns the longest run of cells in `words`. The run may have one cell in each word (`. r b`),
/// all its cells in one word (`.rb`), or its cells spread over all the words (`.. rb`).
pub(super) fn longest_cell_run(words: &[&str], is_cell: &dyn Fn(char) -> bool) -> CellRun {
    let (mut longest, mut spaced) = (CellRun::default(), CellRun::default());
    for (index, word) in words.iter().enumerate() {
        match symbols::symbol_of(word).filter(|&symbol| is_cell(symbol)) {
            Some(symbol) => {
                spaced.cells.push(symbol);
                spaced.word_range.end = index + 1;
            }
            None => {
                spaced = CellRun {
                    cells: Vec::new(),
                    word_range: index + 1..index + 1,
                }
            }
        }
        if spaced.cells.len() > longest.cells.len() {
            longest = spaced.clone();
        }
    }
    if longest.word_range.len() == words.len() && words.len() >= 3 {
        return longest;
    }
    let is_packed = |word: &&str| symbol_per_character(word).all(is_cell);
    if words.iter().all(is_packed) {
        return CellRun {
            cells: words
                .iter()
                .flat_map(|word| symbol_per_character(word))
                .collect(),
            word_range: 0..words.len(),
        };
    }
    for (index, word) in words.iter().enumerate().filter(|(_, word)| is_packed(word)) {
        if word.chars().count() > longest.cells.len() {
            longest = CellRun {
                cells: symbol_per_character(word).collect(),
                word_range: index..index + 1,
            };
        }
    }
    longest
}

/// Returns how many column labels `words` begin with, such as 7 for `1 2 3 4 5 6 7` or 3 for `a b
/// c`.
pub(super) fn count_column_labels(words: &[&str]) -> usize {
    let text = words.concat().to_ascii_lowercase().replace("910", "9:");
    let common_prefix_length = |order: &str| {
        text.chars()
            .zip(order.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    // `0 1 2` could be column labels or a row of three cells, and is taken as a row. Labels that
    // start from 0 must therefore reach 3.
    let from_zero = Some(common_prefix_length("0123456789")).filter(|&length| length > 3);
    common_prefix_length("123456789:")
        .max(common_prefix_length("abcdefghij"))
        .max(from_zero.unwrap_or(0))
}

/// Whether a line that is not a valid row of `width` cells might have been meant as a row. When in
/// doubt this returns true, because reporting an error is safer than ignoring a row.
pub(super) fn could_be_row(words: &[&str], width: usize, alphabet: &Alphabet) -> bool {
    let line_symbols: Vec<char> = words.iter().flat_map(|word| symbols_of(word)).collect();
    has_only_cells(&line_symbols, words.len(), alphabet)
        || line_symbols
            .windows(width)
            .any(|stretch| is_mostly_cells(stretch, alphabet))
        || could_be_spaced_row(words, width, alphabet)
        || matches!(words, [word] if could_be_packed_row(word, &line_symbols, width, alphabet))
}

fn count_symbols(symbols: &[char], test: impl Fn(char) -> bool) -> usize {
    symbols.iter().filter(|&&symbol| test(symbol)).count()
}

/// Whether a line has at least two symbols, all of which are cells. If each symbol is a word of its
/// own, the cells of any standard alphabet count too.
fn has_only_cells(line_symbols: &[char], word_count: usize, alphabet: &Alphabet) -> bool {
    let is_spaced = line_symbols.len() == word_count;
    let is_cell = |&symbol: &char| {
        alphabet.contains(symbol) || (is_spaced && symbols::is_standard_symbol(symbol))
    };
    line_symbols.len() >= 2 && line_symbols.iter().all(is_cell)
}

/// Whether `stretch`, which is as long as a row, is nearly all cells or more than half empty cells.
fn is_mostly_cells(stretch: &[char], alphabet: &Alphabet) -> bool {
    let width = stretch.len();
    count_symbols(stretch, |symbol| alphabet.contains(symbol)) >= (width - 1).max(3)
        || count_symbols(stretch, |symbol| alphabet.is_empty_cell(symbol)) > width / 2
}

/// Whether `words` might have been meant as a row with one cell in each word, such as `. r b`.
fn could_be_spaced_row(words: &[&str], width: usize, alphabet: &Alphabet) -> bool {
    let word_symbols = || words.iter().filter_map(|word| symbols::symbol_of(word));
    let empty_cells = word_symbols()
        .filter(|&symbol| alphabet.is_empty_cell(symbol))
        .count();
    let cells = word_symbols()
        .filter(|&symbol| alphabet.contains(symbol))
        .count();
    let longest_symbol_run = words
        .split(|word| symbols::symbol_of(word).is_none_or(|symbol| symbol == '='))
        .map(<[&str]>::len)
        .max()
        .unwrap_or(0);
    let is_about_as_wide = words.len().abs_diff(width) <= 1;
    let is_at_least_half_cells = 2 * cells >= words.len().max(3);
    empty_cells >= 3
        || longest_symbol_run >= (width - 1).max(3)
        || (is_about_as_wide && is_at_least_half_cells)
}

/// Whether `word`, which is alone on its line, might have been meant as a row with one cell in each
/// character, such as `..rb...`.
fn could_be_packed_row(
    word: &str,
    word_symbols: &[char],
    width: usize,
    alphabet: &Alphabet,
) -> bool {
    let length = word_symbols.len();
    if length.abs_diff(width) > 1 {
        return false;
    }
    let is_name =
        word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
    let unknown = count_symbols(word_symbols, |symbol| !symbols::is_standard_symbol(symbol));
    // Every letter of a name such as `Bobby` happens to be a standard symbol.
    let is_name_made_of_symbols = is_name && unknown == 0;
    if unknown <= (length / 4).max(1) && !is_name_made_of_symbols {
        return true;
    }
    // The last symbol does not count, because it may be a full stop.
    let all_but_last = &word_symbols[..length - 1];
    if all_but_last
        .iter()
        .any(|&symbol| alphabet.is_empty_cell(symbol))
    {
        return true;
    }
    let mut outside_alphabet = symbols::distinct_symbols(word_symbols);
    outside_alphabet.retain(|&symbol| !alphabet.contains(symbol));
    length == width && width > 4 && outside_alphabet.len() <= 2 && !is_name
}
