//! The symbols that people use for the cells of a grid. Each spelling of a cell, such as `R`, `red`
//! or `Cell::Red`, is reduced to one character.

use crate::notation::Turn;

/// The symbols that mean an empty cell in the standard alphabets, and never a checker. `␣` stands
/// for a blank cell, and `∅` for a word such as `None`.
const EMPTY_CELL_SYMBOLS: &str = "._-·∙•␣∅⬜◻□◯";
/// Symbols that can mean either an empty cell or a checker, such as `0` and `o`. One of them means
/// an empty cell if the grid has none of [`EMPTY_CELL_SYMBOLS`] and does not use it for a side.
const AMBIGUOUS_EMPTY_SYMBOLS: &str = "0⚪⚫⬛○bo−";

/// The known pairs of checker symbols, with Red's first. The flag says whether the symbols name
/// colours, as `r` and `b` do. The character `−` stands for the number -1.
const CHECKER_SYMBOL_PAIRS: [([char; 2], bool); 19] = [
    (['r', 'b'], true),
    (['x', 'o'], false),
    (['1', '2'], false),
    (['x', '0'], false),
    (['●', '○'], false),
    (['r', 'y'], true),
    (['1', '−'], false),
    (['r', 'k'], true),
    (['🔴', '🟡'], true),
    (['🔴', '🔵'], true),
    (['🔴', '⚫'], true),
    (['🟥', '🟨'], true),
    (['🟥', '🟦'], true),
    (['🔵', '🟡'], false),
    (['🟢', '🟣'], false),
    (['❌', '⭕'], false),
    (['⚫', '⚪'], false),
    (['b', 'y'], false),
    (['0', '1'], false),
];

/// The symbols that a grid uses for each side's checkers and for empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub checker_symbols: [char; 2],
    /// Whether the checker symbols name colours, as `r` and `b` do. Symbols such as `x` and `o` may
    /// stand for either colour.
    pub symbols_name_colours: bool,
    /// The symbol for an empty cell. If this is `None`, any of [`EMPTY_CELL_SYMBOLS`] is an empty
    /// cell.
    empty_symbol: Option<char>,
}

impl Alphabet {
    /// Iterates over the standard alphabets, most common first.
    pub fn all_standard() -> impl Iterator<Item = Self> {
        let empty_symbols = [None]
            .into_iter()
            .chain(AMBIGUOUS_EMPTY_SYMBOLS.chars().map(Some));
        let all = empty_symbols.flat_map(|empty_symbol| {
            CHECKER_SYMBOL_PAIRS.map(|(checker_symbols, symbols_name_colours)| Self {
                checker_symbols,
                symbols_name_colours,
                empty_symbol,
            })
        });
        all.filter(|alphabet| {
            alphabet.empty_symbol.is_none_or(|empty| {
                !alphabet.checker_symbols.contains(&empty) && alphabet.allows_empty_symbol(empty)
            })
        })
    }

    /// Iterates over the alphabets that could explain a grid whose two or three `symbols` fit no
    /// standard alphabet. Each symbol in turn is tried as the empty cell.
    ///
    /// A typing error must not be taken for a checker, so the other symbols must either be a known
    /// pair, or both be unknown.
    pub fn infer_custom(symbols: &[char]) -> impl Iterator<Item = Self> {
        let used = distinct_symbols(symbols);
        let fits_standard_alphabet = Self::all_standard()
            .any(|alphabet| used.iter().all(|&symbol| alphabet.contains(symbol)));
        let has_digit_above_two = used.iter().any(|symbol| ('3'..='9').contains(symbol));
        let empty_candidates = if fits_standard_alphabet || has_digit_above_two {
            Vec::new()
        } else {
            used.clone()
        };
        empty_candidates
            .into_iter()
            .filter_map(move |empty| Self::custom_with_empty_symbol(empty, &used))
    }

    /// Returns the alphabet in which `empty` is the empty cell and the rest of the `used` symbols
    /// are checkers, if they can be.
    fn custom_with_empty_symbol(empty: char, used: &[char]) -> Option<Self> {
        let checkers = Vec::from_iter(used.iter().copied().filter(|&symbol| symbol != empty));
        if checkers.is_empty() {
            return None;
        }
        let mut known_pairs = CHECKER_SYMBOL_PAIRS
            .into_iter()
            .chain([(['a', 'b'], false)]);
        let known_pair = known_pairs.find(|(pair, _)| {
            !pair.contains(&empty) && checkers.iter().all(|checker| pair.contains(checker))
        });
        let (checker_symbols, symbols_name_colours) = match known_pair {
            Some(known_pair) => known_pair,
            None => (unknown_checker_pair(&checkers)?, false),
        };
        Some(Self {
            checker_symbols,
            symbols_name_colours,
            empty_symbol: Some(empty),
        })
    }

    /// Returns the standard alphabet that recognises the most of `symbols`.
    pub fn best_match(symbols: &[char]) -> Self {
        let mut sorted = symbols.to_vec();
        sorted.sort_unstable();
        let runs = Vec::from_iter(sorted.chunk_by(|a, b| a == b));
        let misses = |alphabet: &Self| -> usize {
            let missed = runs.iter().filter(|run| !alphabet.contains(run[0]));
            missed.map(|run| run.len()).sum()
        };
        Self::all_standard()
            .min_by_key(misses)
            .expect("there are alphabets")
    }

    pub fn is_empty_cell(&self, symbol: char) -> bool {
        self.empty_symbol
            .map_or_else(|| always_means_empty(symbol), |empty| symbol == empty)
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.is_empty_cell(symbol) || self.checker_symbols.contains(&symbol)
    }

    /// Whether `empty` is a plausible symbol for an empty cell beside this alphabet's checkers. A
    /// letter or a number is accepted only in combinations that real programs use, such as `b`
    /// (blank) with `x` and `o`.
    fn allows_empty_symbol(&self, empty: char) -> bool {
        match empty {
            'b' => self.checker_symbols == ['x', 'o'],
            'o' => self.checker_symbols[0] == 'r',
            '−' => self.checker_symbols == ['0', '1'],
            '0' => self.checker_symbols[0].is_ascii(),
            _ => !self.checker_symbols[0].is_ascii(),
        }
    }
}

/// Returns the pair of checker symbols for `checkers`, which are in no known pair, or `None` if
/// they cannot be checkers. If only one side has checkers, `?` stands in for the other side's
/// symbol.
fn unknown_checker_pair(checkers: &[char]) -> Option<[char; 2]> {
    let may_be_checker = |symbol: char| {
        let is_unknown_letter = symbol.is_alphabetic() && !is_standard_symbol(symbol);
        !always_means_empty(symbol) && (!symbol.is_ascii() || is_unknown_letter)
    };
    match *checkers {
        [only] if may_be_checker(only) && !only.is_ascii() => Some([only, '?']),
        [one, other] if may_be_checker(one) && may_be_checker(other) => Some([one, other]),
        _ => None,
    }
}

/// Returns `symbols` sorted and without duplicates.
pub(super) fn distinct_symbols(symbols: &[char]) -> Vec<char> {
    let mut distinct = symbols.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct
}

fn always_means_empty(symbol: char) -> bool {
    EMPTY_CELL_SYMBOLS.contains(symbol)
}

/// Whether `symbol` belongs to any standard alphabet.
pub(super) fn is_standard_symbol(symbol: char) -> bool {
    always_means_empty(symbol)
        || AMBIGUOUS_EMPTY_SYMBOLS.contains(symbol)
        || CHECKER_SYMBOL_PAIRS
            .iter()
            .any(|(sides, _)| sides.contains(&symbol))
}

/// Returns the single symbol that `word` stands for, such as `r` for `Red` or `1` for `1.0`. A word
/// of one character stands for itself in lower case, even if no alphabet has it.
pub(in crate::notation) fn symbol_of(word: &str) -> Option<char> {
    let mut characters = word.chars();
    if let (Some(only), None) = (characters.next(), characters.next()) {
        return Some(only.to_ascii_lowercase());
    }
    let word = word.to_ascii_lowercase();
    // A number may be written as a float, such as `2.` or `-1.0`.
    let whole = word
        .split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'))
        .map_or(&word[..], |(whole, _)| whole);
    match whole.strip_prefix('+').unwrap_or(whole) {
        "0" | "-0" => return Some('0'),
        "1" => return Some('1'),
        "2" => return Some('2'),
        "-1" | "−1" => return Some('−'),
        _ => {}
    }
    // Drop the type's name from an enum value such as `Cell.Red`. Rust's `Cell::Red` has already
    // been rewritten in that form.
    let value = word
        .rsplit_once('.')
        .filter(|(kind, _)| kind.len() > 2 && kind.bytes().all(|byte| byte.is_ascii_alphabetic()));
    Some(match value.map_or(&word[..], |(_, value)| value) {
        "none" | "null" | "nil" | "nan" | "empty" | "undefined" => '∅',
        "red" => 'r',
        "black" | "blue" => 'b',
        "yellow" => 'y',
        _ => return None,
    })
}

/// Parses `word` as a side: either a colour, or a known symbol that could be a checker.
pub(in crate::notation) fn parse_side(word: &str) -> Option<Turn> {
    let is_symbol = symbol_of(word)
        .is_some_and(|symbol| is_standard_symbol(symbol) && !always_means_empty(symbol));
    word.parse().ok().filter(|_| is_symbol)
}

/// Returns `symbol` as a user would write it, for use in messages. For example, the internal symbol
/// `∅` gives `None`.
pub(super) fn symbol_text(symbol: char) -> String {
    match symbol {
        '−' => "-1".to_owned(),
        '∅' => "None".to_owned(),
        symbol => symbol.to_string(),
    }
}
