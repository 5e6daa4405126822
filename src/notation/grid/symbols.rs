//! The ways that people write cells. Each spelling becomes one character.

use crate::notation::Turn;

/// These are empty cells wherever they stand. `␣` is a blank, and `∅` a word such as `None`.
const MARKS: &str = "._-·∙•␣∅⬜◻□◯";
/// These are empty cells in a grid that has no marks, if they are not needed for a side.
const STAND_INS: &str = "0⚪⚫⬛○bo−";

/// Two sides' symbols, Red's first, and whether they name colours. `−` is -1.
const PAIRS: [([char; 2], bool); 19] = [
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

/// What a grid's symbols mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub sides: [char; 2],
    pub names_colours: bool,
    /// The empty cell's symbol, unless the marks are.
    stand_in: Option<char>,
}

impl Alphabet {
    /// The usual ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        let stand_ins = [None].into_iter().chain(STAND_INS.chars().map(Some));
        let all = stand_ins.flat_map(|stand_in| {
            PAIRS.map(|(sides, names_colours)| Self {
                sides,
                names_colours,
                stand_in,
            })
        });
        all.filter(|alphabet| {
            alphabet
                .stand_in
                .is_none_or(|empty| !alphabet.sides.contains(&empty) && alphabet.suits(empty))
        })
    }

    /// Alphabets made of just the two or three `symbols`, with each in turn as the empty cell. A slip of
    /// the hand must not pass for a side, so the sides are a known pair, or are both strange.
    pub fn improvised(symbols: &[char]) -> impl Iterator<Item = Self> {
        let used = distinct(symbols);
        let is_usual = Self::all().any(|alphabet| used.iter().all(|&symbol| alphabet.has(symbol)));
        let is_number = used.iter().any(|symbol| ('3'..='9').contains(symbol));
        let empties = if is_usual || is_number {
            Vec::new()
        } else {
            used.clone()
        };
        empties.into_iter().filter_map(move |empty| {
            let mut sides = used.clone();
            sides.retain(|&symbol| symbol != empty);
            let is_strange = |&side: &char| {
                !is_mark(side) && (!side.is_ascii() || side.is_alphabetic() && !is_known(side))
            };
            let mut pairs = PAIRS.into_iter().chain([(['a', 'b'], false)]);
            let known = pairs.find(|(pair, _)| {
                !pair.contains(&empty) && sides.iter().all(|side| pair.contains(side))
            });
            let (sides, names_colours) = match sides[..] {
                [_] | [_, _] if known.is_some() => known?,
                [only] if is_strange(&only) && !only.is_ascii() => ([only, '?'], false),
                [one, other] if sides.iter().all(is_strange) => ([one, other], false),
                _ => return None,
            };
            Some(Self {
                sides,
                names_colours,
                stand_in: Some(empty),
            })
        })
    }

    /// The one that accounts for most of `symbols`.
    pub fn nearest(symbols: &[char]) -> Self {
        let mut sorted = symbols.to_vec();
        sorted.sort_unstable();
        let runs = Vec::from_iter(sorted.chunk_by(|a, b| a == b));
        let misses = |alphabet: &Self| -> usize {
            let missed = runs.iter().filter(|run| !alphabet.has(run[0]));
            missed.map(|run| run.len()).sum()
        };
        Self::all().min_by_key(misses).expect("there are alphabets")
    }

    pub fn is_empty(&self, symbol: char) -> bool {
        self.stand_in
            .map_or_else(|| is_mark(symbol), |empty| symbol == empty)
    }

    pub fn has(&self, symbol: char) -> bool {
        self.is_empty(symbol) || self.sides.contains(&symbol)
    }

    /// A letter or a number stands in for an empty cell only where some program writes it so.
    fn suits(&self, empty: char) -> bool {
        match empty {
            'b' => self.sides == ['x', 'o'],
            'o' => self.sides[0] == 'r',
            '−' => self.sides == ['0', '1'],
            '0' => self.sides[0].is_ascii(),
            _ => !self.sides[0].is_ascii(),
        }
    }
}

/// Each of `symbols` once, in order.
pub(super) fn distinct(symbols: &[char]) -> Vec<char> {
    let mut distinct = symbols.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct
}

pub(super) fn is_mark(symbol: char) -> bool {
    MARKS.contains(symbol)
}

/// Whether some alphabet has `symbol`.
pub(super) fn is_known(symbol: char) -> bool {
    is_mark(symbol)
        || STAND_INS.contains(symbol)
        || PAIRS.iter().any(|(sides, _)| sides.contains(&symbol))
}

/// The one symbol that a word stands for, known or not.
pub(in crate::notation) fn of_word(word: &str) -> Option<char> {
    let mut characters = word.chars();
    if let (Some(only), None) = (characters.next(), characters.next()) {
        return Some(only.to_ascii_lowercase());
    }
    let word = word.to_ascii_lowercase();
    // A float, such as `2.` or `-1.0`.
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
    // A value of an enumeration, such as `Cell::Red`.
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

/// A colour, or a symbol that could be a side's.
pub(in crate::notation) fn side_of(word: &str) -> Option<Turn> {
    let is_symbol = of_word(word).is_some_and(|symbol| is_known(symbol) && !is_mark(symbol));
    word.parse().ok().filter(|_| is_symbol)
}

/// A symbol as people write it.
pub(super) fn spelling(symbol: char) -> String {
    match symbol {
        '−' => "-1".to_owned(),
        '∅' => "None".to_owned(),
        symbol => symbol.to_string(),
    }
}
