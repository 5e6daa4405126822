//! Text that shows how the count of a node in the game tree is the sum of its children's counts.

use super::Wording;
use super::figure::{Quantity, SharedExponent};
use crate::count::{Tally, play};
use crate::rules::Position;

/// If an equation is longer than this, its terms are replaced by a phrase such as "the sum of those
/// below".
const MAX_EQUATION_BYTES: usize = 120;

/// Returns a sentence that explains the total under a table of `position`'s columns.
pub fn total_explanation(position: &Position, take_wins: bool) -> &'static str {
    let sum = "The total is this position's own count: the sum of its columns, and one more call.";
    taken_win_explanation(position, take_wins).unwrap_or(sum)
}

/// Returns a sentence that explains why the total is not the sum of the columns, which happens when
/// the take wins rule forces a winning move. Returns `None` otherwise.
pub fn taken_win_explanation(position: &Position, take_wins: bool) -> Option<&'static str> {
    let is_taken = play::tried_moves(position, take_wins).len() < position.open_columns().count();
    is_taken.then_some(
        "The total is this position's own count. A win is there to take, so it is that one game.",
    )
}

/// Formats one quantity of `tally`. Exact net wins above 0 are given a plus sign.
pub fn figure_text(tally: Tally, quantity: Quantity) -> String {
    let figure = tally.figure(quantity).typeset_text();
    match quantity {
        Quantity::NetWins if tally.is_exact() && figure != "0" && !figure.starts_with('-') => {
            format!("+{figure}")
        }
        _ => figure,
    }
}

/// Formats one quantity of each of `tallies` with a shared power of ten, so that a larger figure
/// looks larger. A short exact figure is still written in full.
pub fn comparable_figure_texts(
    tallies: &[Option<Tally>],
    quantity: Quantity,
) -> Vec<Option<String>> {
    let figures: Vec<_> = tallies
        .iter()
        .flatten()
        .map(|tally| tally.figure(quantity))
        .collect();
    let exponent = SharedExponent::for_figures(&figures);
    let text_for = |tally: Tally| match (exponent, tally.figure(quantity)) {
        (Some(exponent), figure) if !SharedExponent::is_short_exact_figure(figure) => {
            exponent.typeset_text(figure)
        }
        _ => figure_text(tally, quantity),
    };
    tallies.iter().map(|tally| tally.map(text_for)).collect()
}

/// Writes `sum` as the sum of `parts`, such as `Net wins: 3 = 4 + (-2) + 1`. A sum of calls begins
/// with 1, for the node's own call.
///
/// Spaces within a term are non-breaking, so that a line wraps only between terms. If the equation
/// is too long, a phrase that points to the child nodes replaces the terms.
pub fn sum_equation_text(
    sum: Tally,
    parts: &[Tally],
    quantity: Quantity,
    wording: Wording,
) -> String {
    let with_non_breaking_spaces = |figure: String| figure.replace(' ', "\u{a0}");
    let mut text = format!(
        "{}: {}",
        quantity.label(wording),
        with_non_breaking_spaces(figure_text(sum, quantity))
    );
    let mut operator = if sum.is_exact() { " = " } else { " ≈ " };
    let terms_start = text.len() + operator.len();
    if quantity == Quantity::Calls && !parts.is_empty() {
        text += &format!("{operator}1");
        operator = " + ";
    }
    for part in parts {
        let figure = with_non_breaking_spaces(part.figure(quantity).typeset_text());
        text += &match figure.starts_with('-') || !part.is_exact() && !figure.starts_with('(') {
            true => format!("{operator}({figure})"),
            false => format!("{operator}{figure}"),
        };
        operator = " + ";
    }
    if text.len() > MAX_EQUATION_BYTES {
        text.truncate(terms_start);
        text += if quantity == Quantity::Calls {
            "1 + the calls below"
        } else {
            "the sum of those below"
        };
    }
    text
}

/// Writes the unfinished sum of a recursive call, such as `1 + (-1) + ?`. It has the values that
/// the child calls have returned so far, and a `?` for each of the `pending_calls`.
pub fn partial_sum_text(returned_values: &[i128], pending_calls: usize) -> String {
    let mut terms: Vec<String> = returned_values
        .iter()
        .map(|&value| {
            if value < 0 {
                format!("({value})")
            } else {
                value.to_string()
            }
        })
        .collect();
    terms.resize(returned_values.len() + pending_calls, "?".to_owned());
    terms.join(" + ")
}
