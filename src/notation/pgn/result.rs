//! The ways to write a game's result, in which Red's points come first.

use crate::rules::{Outcome, Player};

const RED_WINS: Option<Outcome> = Some(Outcome::Win(Player::Red));
const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Player::Black));
const DRAW: Option<Outcome> = Some(Outcome::Draw);

/// Each side's points, and the result that they mean.
const POINTS: [(&str, &str, Option<Outcome>); 5] = [
    ("1", "0", RED_WINS),
    ("0", "1", BLACK_WINS),
    ("1/2", "1/2", DRAW),
    ("½", "½", DRAW),
    ("0.5", "0.5", DRAW),
];

pub const fn result_symbol(result: Option<Outcome>) -> &'static str {
    match result {
        RED_WINS => "1-0",
        BLACK_WINS => "0-1",
        DRAW => "1/2-1/2",
        None => "*",
    }
}

/// If `text` begins with a result, returns it and the text after it. The result is `None` for `*`,
/// which ends an unfinished game.
pub(super) fn split_result(text: &str) -> Option<(Option<Outcome>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    POINTS.iter().find_map(|&(red, black, result)| {
        let after_dash = (text.strip_prefix(red)?).strip_prefix(['-', '‑', '–', '—', '−', ':'])?;
        Some((result, after_dash.strip_prefix(black)?))
    })
}

/// Parses the value of a tag or a field: a result such as `1-0`, the winner's colour, or `draw`.
pub fn parse_result(value: &str) -> Option<Option<Outcome>> {
    let value = value.replace(char::is_whitespace, "").to_lowercase();
    match (split_result(&value), value.as_str()) {
        (Some((result, "")), _) => Some(result),
        (_, "draw" | "1/2" | "½") => Some(DRAW),
        (_, side) => side.parse().ok().map(|side| Some(Outcome::Win(side))),
    }
}
