//! Reads captions, which are the titles and comments written beside a position. A caption may state
//! who is to move, who moved first, the length of a winning line or the size of the board.

use super::error::ErrorCause;
use super::grid::{parse_side, symbol_of};
use super::{Hints, Reading, Turn, hints};
use crate::printable::QuotedExcerpt;
use crate::rules::Player;

/// A fact about the position that a caption states.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CaptionClaim {
    ToMove(Turn),
    MovedFirst(Turn),
    LineLength(usize),
    Width(usize),
    Height(usize),
    /// A board size such as `7x6`. People write the width and the height in either order.
    Size(usize, usize),
    ZeroBased(bool),
    /// The caption says that the cells are not listed in rows from the top, with a word such as
    /// "transposed".
    UnusualLayout,
}

/// Whether a record's field with this normalised name may describe the rules or the side to move.
/// Such a field is read as a caption.
pub(super) fn may_describe_rules(field_name: &str) -> bool {
    let parts = "turn player side next first start size col row width height length rule based";
    parts.split(' ').any(|part| field_name.contains(part))
}

/// Parses the claim at the start of `words`, such as `red to move` or `line of 5`.
fn parse_claim(words: &[&str]) -> Option<CaptionClaim> {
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
            CaptionClaim::ToMove(parse_side(who)?)
        }
        ["next" | "current", "player", who, ..]
        | ["to", "move" | "play", who, ..]
        | ["next" | "mark", who, ..] => CaptionClaim::ToMove(parse_side(who)?),
        ["turn", who, ..] | [who, "turn", ..] if is_name(who) => {
            CaptionClaim::ToMove(parse_side(who)?)
        }
        ["bottom", "row", "first", ..] | ["upside" | "transposed" | "major", ..] => {
            CaptionClaim::UnusualLayout
        }
        [who, "first", ..] if is_name(who) => CaptionClaim::MovedFirst(parse_side(who)?),
        [
            who,
            "moves" | "moved" | "goes" | "went" | "plays" | "played",
            "first",
            ..,
        ]
        | [who, "starts" | "started" | "begins" | "began"]
        | ["first" | "starting", "player", who, ..]
        | ["first" | "starter", who] => CaptionClaim::MovedFirst(parse_side(who)?),
        // "Connect Four" is the name of the game, so it says nothing about the length of a winning
        // line.
        ["connect", "4" | "four", ..] => return None,
        ["line", "of", length, ..]
        | ["line" | "win", "length", length, ..]
        | ["connect" | "inarow", length, ..] => CaptionClaim::LineLength(number(length)?),
        // Only digits count here, because a remark in words, such as "three in a row", usually
        // describes a threat.
        [length, "in", "a", "row", ..] => CaptionClaim::LineLength(length.parse().ok()?),
        ["columns" | "width" | "cols", "from", first, ..] | [first, "based" | "indexed", ..] => {
            let is_denied = matches!(words.last(), Some(&("false" | "no")));
            CaptionClaim::ZeroBased(matches!(first, "0" | "zero") != is_denied)
        }
        ["columns" | "width" | "cols", count, ..] => CaptionClaim::Width(count.parse().ok()?),
        ["rows" | "height", count, ..] => CaptionClaim::Height(count.parse().ok()?),
        [word, ..] => hints::parse_size(word)
            .ok()
            .map(|(a, b)| CaptionClaim::Size(a, b))?,
        [] => return None,
    })
}

#[derive(Default)]
pub(super) struct PositionCaptions {
    pub to_move: Option<Turn>,
    pub black_moved_first: bool,
    pub connect: Option<usize>,
    pub size: Option<(usize, usize)>,
    /// The captions in which no claim was recognised.
    pub ignored_captions: Vec<String>,
    claims: Vec<(CaptionClaim, QuotedExcerpt)>,
}

impl PositionCaptions {
    pub fn read(captions: &[String]) -> Self {
        let mut parsed = Self::default();
        let (mut width, mut height) = (None, None);
        for caption in captions {
            let text = lowercase_without_possessives(caption);
            let words = split_into_words(&text);
            let claims =
                Vec::from_iter((0..words.len()).filter_map(|at| parse_claim(&words[at..])));
            if claims.is_empty() {
                parsed.ignored_captions.push(caption.clone());
            }
            for claim in claims {
                match claim {
                    CaptionClaim::ToMove(turn) => parsed.to_move = Some(turn),
                    CaptionClaim::MovedFirst(Turn::Side(Player::Black)) => {
                        parsed.black_moved_first = true
                    }
                    CaptionClaim::LineLength(length) => parsed.connect = Some(length),
                    CaptionClaim::Width(count) => width = Some(count),
                    CaptionClaim::Height(count) => height = Some(count),
                    _ => {}
                }
                parsed.claims.push((claim, caption.as_str().into()));
            }
        }
        parsed.size = width.zip(height);
        parsed
    }

    /// Returns an error if any caption contradicts `reading`.
    pub fn check_consistent_with(&self, reading: &Reading, hints: Hints) -> Result<(), ErrorCause> {
        let (game, rules, grid) = (&reading.game, reading.game.rules(), reading.grid.as_ref());
        // A list of moves has no cell symbols, so in a caption beside one, a symbol such as `x` may
        // mean either side.
        let refers_to = |turn: Turn, side: Player| match turn {
            Turn::Side(named) => named == side,
            Turn::Symbol(symbol) => {
                grid.is_none_or(|grid| symbol_of(&grid.symbols[side.index()]) == Some(symbol))
            }
        };
        let ignores_turn_claims = hints.to_move.is_some() || game.outcome().is_some();
        let fits = |claim: CaptionClaim| match claim {
            CaptionClaim::ToMove(turn) => {
                ignores_turn_claims || refers_to(turn, game.position().to_move())
            }
            CaptionClaim::MovedFirst(turn) => ignores_turn_claims || refers_to(turn, rules.first()),
            CaptionClaim::LineLength(length) => length == rules.connect(),
            CaptionClaim::Width(count) => count == rules.width(),
            CaptionClaim::Height(count) => count == rules.height(),
            CaptionClaim::Size(a, b) => [(a, b), (b, a)].contains(&(rules.width(), rules.height())),
            CaptionClaim::ZeroBased(is_zero_based) => {
                grid.is_some() || is_zero_based == hints.zero_based
            }
            CaptionClaim::UnusualLayout => grid.is_none_or(|grid| grid.other_layout.is_none()),
        };
        match self.claims.iter().find(|(claim, _)| !fits(*claim)) {
            Some((_, caption)) => Err(ErrorCause::ConflictingCaption(caption.clone())),
            None => Ok(()),
        }
    }

    /// Returns a caption that was not understood, but that might say that Black is to move.
    /// `symbols` holds the grid's symbols for Red and for Black.
    pub fn caption_suggesting_black_to_move(&self, symbols: [char; 2]) -> Option<&str> {
        self.ignored_captions
            .iter()
            .map(String::as_str)
            .find(|caption| suggests_black_to_move(caption, symbols))
    }
}

fn suggests_black_to_move(caption: &str, symbols: [char; 2]) -> bool {
    let text = lowercase_without_possessives(caption);
    let words = split_into_words(&text);
    let mentions = |player: Player| {
        let spellings = [Turn::Side(player), Turn::Symbol(symbols[player.index()])];
        words
            .iter()
            .filter_map(|word| word.parse().ok())
            .any(|turn| spellings.contains(&turn))
    };
    let contains_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    // If the sides are written as numbers, a caption such as "move 2" more likely counts the moves
    // than names a side.
    let sides_are_numbers = symbols[0] == '1';
    let is_about_turns = words.len() == 1
        || contains_any(&["turn", "player", "side", "next"])
        || (!sides_are_numbers && contains_any(&["move", "play", "piece", " go"]));
    let is_about_last_move = contains_any(&["last", "prev"]);
    mentions(Player::Black) && !mentions(Player::Red) && is_about_turns && !is_about_last_move
}

fn lowercase_without_possessives(caption: &str) -> String {
    caption.to_lowercase().replace("'s", "").replace("’s", "")
}

fn split_into_words(text: &str) -> Vec<&str> {
    text.split(|c| " \t,;:()=_'\"{}#!".contains(c))
        .map(|word| word.trim_end_matches('.'))
        .flat_map(|word| word.split(move |c| c == '-' && word != "-1"))
        .filter(|word| !word.is_empty())
        .collect()
}
