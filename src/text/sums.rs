//! A node's count as the sum of its children's.

use super::Wording;
use super::figure::{Quantity, Scale};
use crate::count::{Tally, play};
use crate::rules::Position;

/// In bytes.
const LONGEST: usize = 120;

/// What the total under a table of `position`'s columns is.
pub fn total_words(position: &Position, take_wins: bool) -> &'static str {
    let sum = "The total is this position's own count: the sum of its columns, and one more call.";
    taken_win_words(position, take_wins).unwrap_or(sum)
}

/// Why the total is not the sum of the columns, where it is not.
pub fn taken_win_words(position: &Position, take_wins: bool) -> Option<&'static str> {
    let is_taken = play::moves(position, take_wins).len() < position.open_columns().count();
    is_taken.then_some(
        "The total is this position's own count. A win is there to take, so it is that one game.",
    )
}

/// One figure. Net wins always has its sign, unless it is 0.
pub fn term(tally: Tally, quantity: Quantity) -> String {
    let figure = tally.figure(quantity).typeset();
    match quantity {
        Quantity::NetWins if tally.is_exact() && figure != "0" && !figure.starts_with('-') => {
            format!("+{figure}")
        }
        _ => figure,
    }
}

/// As [`term`] for each of `tallies`, but on one power of ten, so that a larger figure looks
/// larger. A short exact figure stays whole.
pub fn terms(tallies: &[Option<Tally>], quantity: Quantity) -> Vec<Option<String>> {
    let figures: Vec<_> = tallies
        .iter()
        .flatten()
        .map(|tally| tally.figure(quantity))
        .collect();
    let scale = Scale::of(&figures);
    let written = |tally: Tally| match (scale, tally.figure(quantity)) {
        (Some(scale), figure) if !Scale::is_needless_for(figure) => scale.typeset(figure),
        _ => term(tally, quantity),
    };
    tallies.iter().map(|tally| tally.map(written)).collect()
}

/// Such as `Net wins: 3 = 4 + (-2) + 1`. The calls begin with the node's own. A line may break only between
/// terms, and terms that would fill several lines are left to the children to show.
pub fn equation(sum: Tally, parts: &[Tally], quantity: Quantity, wording: Wording) -> String {
    let unbroken = |figure: String| figure.replace(' ', "\u{a0}");
    let mut text = format!(
        "{}: {}",
        quantity.label(wording),
        unbroken(term(sum, quantity))
    );
    let mut sign = if sum.is_exact() { " = " } else { " ≈ " };
    let start = text.len() + sign.len();
    if quantity == Quantity::Calls && !parts.is_empty() {
        text += &format!("{sign}1");
        sign = " + ";
    }
    for part in parts {
        let figure = unbroken(part.figure(quantity).typeset());
        text += &match figure.starts_with('-') || !part.is_exact() && !figure.starts_with('(') {
            true => format!("{sign}({figure})"),
            false => format!("{sign}{figure}"),
        };
        sign = " + ";
    }
    if text.len() > LONGEST {
        text.truncate(start);
        text += if quantity == Quantity::Calls {
            "1 + the calls below"
        } else {
            "the sum of those below"
        };
    }
    text
}

/// What a call has had back so far, such as `1 + (-1) + ?`, with a `?` for each of `awaited` values.
pub fn so_far(returned: &[i128], awaited: usize) -> String {
    let mut terms: Vec<String> = returned
        .iter()
        .map(|&value| {
            if value < 0 {
                format!("({value})")
            } else {
                value.to_string()
            }
        })
        .collect();
    terms.resize(returned.len() + awaited, "?".to_owned());
    terms.join(" + ")
}
