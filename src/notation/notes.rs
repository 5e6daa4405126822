//! Reads notes, which are the titles and comments written beside a position. A note may state who
//! is to move, who moved first, the length of a winning line or the size of the board.

use super::error::ErrorCause;
use super::grid::{parse_side, symbol_of};
use super::{Hints, Reading, Turn, hints};
use crate::printable::QuotedExcerpt;
use crate::rules::Player;

/// A fact about the position that a note states.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NoteClaim {
    ToMove(Turn),
    MovedFirst(Turn),
    LineLength(usize),
    Width(usize),
    Height(usize),
    /// A board size such as `7x6`. People write the width and the height in either order.
    Size(usize, usize),
    ZeroBased(bool),
    /// The note says that the cells are not listed in rows from the top, with a word such as
    /// "transposed".
    UnusualLayout,
}

/// Whether a record's field with this normalised name may describe the rules or the side to move.
/// Such a field is read as a note.
pub(super) fn may_describe_rules(field_name: &str) -> bool {
    let parts = "turn player side next first start size col row width height length rule based";
    parts.split(' ').any(|part| field_name.contains(part))
}

/// Parses the claim at the start of `words`, such as `red to move` or `line of 5`.
fn parse_claim(words: &[&str]) -> Option<NoteClaim> {
    let number = |word: &str| {
        let spelled = ["three", "four", "five", "six"].iter().zip(3..);
        let mut spelled = spelled.filter_map(|(name, number)| (*name == word).then_some(number));
        word.parse().ok().or(spelled.next())
    };
    // A number beside "turn" or "first", as in "turn 2", is more likely a count than a side's
    // symbol.
    let is_name = |word: &str| word.parse::<i8>().is_err();
    Some(match *words {
        [who, "to", "move" | "play", ..] if parse_side(who).is_some() => {
            NoteClaim::ToMove(parse_side(who)?)
        }
        ["next" | "current", "player", who, ..]
        | ["to", "move" | "play", who, ..]
        | ["next" | "mark", who, ..] => NoteClaim::ToMove(parse_side(who)?),
        ["turn", who, ..] | [who, "turn", ..] if is_name(who) => {
            NoteClaim::ToMove(parse_side(who)?)
        }
        ["bottom", "row", "first", ..] | ["upside" | "transposed" | "major", ..] => {
            NoteClaim::UnusualLayout
        }
        [who, "first", ..] if is_name(who) => NoteClaim::MovedFirst(parse_side(who)?),
        [
            who,
            "moves" | "moved" | "goes" | "went" | "plays" | "played",
            "first",
            ..,
        ]
        | [who, "starts" | "started" | "begins" | "began"]
        | ["first" | "starting", "player", who, ..]
        | ["first" | "starter", who] => NoteClaim::MovedFirst(parse_side(who)?),
        // "Connect Four" is the name of the game, so it says nothing about the length of a winning
        // line.
        ["connect", "4" | "four", ..] => return None,
        ["line", "of", length, ..]
        | ["line" | "win", "length", length, ..]
        | ["connect" | "inarow", length, ..] => NoteClaim::LineLength(number(length)?),
        // Only digits count here, because a remark in words, such as "three in a row", usually
        // describes a threat.
        [length, "in", "a", "row", ..] => NoteClaim::LineLength(length.parse().ok()?),
        ["columns" | "width" | "cols", "from", first, ..] | [first, "based" | "indexed", ..] => {
            let is_denied = matches!(words.last(), Some(&("false" | "no")));
            NoteClaim::ZeroBased(matches!(first, "0" | "zero") != is_denied)
        }
        ["columns" | "width" | "cols", count, ..] => NoteClaim::Width(count.parse().ok()?),
        ["rows" | "height", count, ..] => NoteClaim::Height(count.parse().ok()?),
        [word, ..] => hints::parse_size(word)
            .ok()
            .map(|(a, b)| NoteClaim::Size(a, b))?,
        [] => return None,
    })
}

#[derive(Default)]
pub(super) struct PositionNotes {
    pub to_move: Option<Turn>,
    pub black_moved_first: bool,
    pub connect: Option<usize>,
    pub size: Option<(usize, usize)>,
    /// The notes in which no claim was recognised.
    pub ignored_notes: Vec<String>,
    claims: Vec<(NoteClaim, QuotedExcerpt)>,
}

impl PositionNotes {
    pub fn read(notes: &[String]) -> Self {
        let mut parsed = Self::default();
        let (mut width, mut height) = (None, None);
        for note in notes {
            let text = lowercase_without_possessives(note);
            let words = split_into_words(&text);
            let claims =
                Vec::from_iter((0..words.len()).filter_map(|at| parse_claim(&words[at..])));
            if claims.is_empty() {
                parsed.ignored_notes.push(note.clone());
            }
            for claim in claims {
                match claim {
                    NoteClaim::ToMove(turn) => parsed.to_move = Some(turn),
                    NoteClaim::MovedFirst(Turn::Side(Player::Black)) => {
                        parsed.black_moved_first = true
                    }
                    NoteClaim::LineLength(length) => parsed.connect = Some(length),
                    NoteClaim::Width(count) => width = Some(count),
                    NoteClaim::Height(count) => height = Some(count),
                    _ => {}
                }
                parsed.claims.push((claim, note.as_str().into()));
            }
        }
        parsed.size = width.zip(height);
        parsed
    }

    /// Returns an error if any note contradicts `reading`.
    pub fn check_consistent_with(&self, reading: &Reading, hints: Hints) -> Result<(), ErrorCause> {
        let (game, rules, grid) = (&reading.game, reading.game.rules(), reading.grid.as_ref());
        // A list of moves has no cell symbols, so in a note beside one, a symbol such as `x` may
        // mean either side.
        let refers_to = |turn: Turn, side: Player| match turn {
            Turn::Side(named) => named == side,
            Turn::Symbol(symbol) => {
                grid.is_none_or(|grid| symbol_of(&grid.symbols[side.index()]) == Some(symbol))
            }
        };
        let ignores_turn_claims = hints.to_move.is_some() || game.outcome().is_some();
        let fits = |claim: NoteClaim| match claim {
            NoteClaim::ToMove(turn) => {
                ignores_turn_claims || refers_to(turn, game.position().to_move())
            }
            NoteClaim::MovedFirst(turn) => ignores_turn_claims || refers_to(turn, rules.first()),
            NoteClaim::LineLength(length) => length == rules.connect(),
            NoteClaim::Width(count) => count == rules.width(),
            NoteClaim::Height(count) => count == rules.height(),
            NoteClaim::Size(a, b) => [(a, b), (b, a)].contains(&(rules.width(), rules.height())),
            NoteClaim::ZeroBased(is_zero_based) => {
                grid.is_some() || is_zero_based == hints.zero_based
            }
            NoteClaim::UnusualLayout => grid.is_none_or(|grid| grid.other_layout.is_none()),
        };
        match self.claims.iter().find(|(claim, _)| !fits(*claim)) {
            Some((_, note)) => Err(ErrorCause::ConflictingNote(note.clone())),
            None => Ok(()),
        }
    }

    /// Returns a note that was not understood, but that might say that Black is to move. `symbols`
    /// holds the grid's symbols for Red and for Black.
    pub fn note_suggesting_black_to_move(&self, symbols: [char; 2]) -> Option<&str> {
        self.ignored_notes
            .iter()
            .map(String::as_str)
            .find(|note| suggests_black_to_move(note, symbols))
    }
}

fn suggests_black_to_move(note: &str, symbols: [char; 2]) -> bool {
    let text = lowercase_without_possessives(note);
    let words = split_into_words(&text);
    let mentions = |player: Player| {
        let spellings = [Turn::Side(player), Turn::Symbol(symbols[player.index()])];
        words
            .iter()
            .filter_map(|word| word.parse().ok())
            .any(|turn| spellings.contains(&turn))
    };
    let contains_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    // If the sides are written as numbers, a note such as "move 2" more likely counts the moves
    // than names a side.
    let sides_are_numbers = symbols[0] == '1';
    let is_about_turns = words.len() == 1
        || contains_any(&["turn", "player", "side", "next"])
        || (!sides_are_numbers && contains_any(&["move", "play", "piece", " go"]));
    let is_about_last_move = contains_any(&["last", "prev"]);
    mentions(Player::Black) && !mentions(Player::Red) && is_about_turns && !is_about_last_move
}

fn lowercase_without_possessives(note: &str) -> String {
    note.to_lowercase().replace("'s", "").replace("’s", "")
}

fn split_into_words(text: &str) -> Vec<&str> {
    text.split(|c| " \t,;:()=_'\"{}#!".contains(c))
        .map(|word| word.trim_end_matches('.'))
        .flat_map(|word| word.split(move |c| c == '-' && word != "-1"))
        .filter(|word| !word.is_empty())
        .collect()
}
