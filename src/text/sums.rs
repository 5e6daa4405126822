//! Text that shows how the count of a node in the game tree is the sum of its children's counts.

use super::figure::{Figure, Quantity, SharedExponent};
use crate::catalogue::tr;
use crate::count::{Tally, play};
use crate::rules::Position;
use crate::wording::Wording;

/// If an equation is longer than this, its terms are replaced by a phrase such as "the sum of those
/// below".
const MAX_EQUATION_CHARS: usize = 110;

/// Returns a sentence that explains the total under the terminal's table of `position`'s columns.
pub fn total_explanation(position: &Position, take_wins: bool) -> String {
    let sum = "The total is this position's own count: the sum of its columns, and one more call.";
    taken_win_explanation(position, take_wins, Wording::default()).unwrap_or_else(|| sum.to_owned())
}

/// Returns a sentence that explains why the total is not the sum of the columns, which happens when
/// the take wins rule forces a winning move. Returns `None` otherwise.
pub fn taken_win_explanation(
    position: &Position,
    take_wins: bool,
    wording: Wording,
) -> Option<String> {
    let is_taken = play::tried_moves(position, take_wins).len() < position.open_columns().count();
    is_taken.then(|| tr!(wording, "analysis-total-is-taken-win"))
}

/// Formats one quantity of `tally`. Exact net wins above 0 are given a plus sign.
fn figure_text(tally: Tally, quantity: Quantity, wording: Wording) -> String {
    let figure = tally.figure(quantity);
    let text = figure.typeset_text(wording);
    match (quantity, figure) {
        (Quantity::NetWins, Figure::Exact(1..)) => format!("+{text}"),
        _ => text,
    }
}

/// Formats one quantity of each of `tallies` with a shared power of ten, so that a larger figure
/// looks larger. A short exact figure is still written in full.
pub fn comparable_figure_texts(
    tallies: &[Option<Tally>],
    quantity: Quantity,
    wording: Wording,
) -> Vec<Option<String>> {
    let figures: Vec<_> = tallies
        .iter()
        .flatten()
        .map(|tally| tally.figure(quantity))
        .collect();
    let exponent = SharedExponent::for_figures(&figures);
    let text_for = |tally: Tally| match (exponent, tally.figure(quantity)) {
        (Some(exponent), figure) if !SharedExponent::is_short_exact_figure(figure) => {
            exponent.typeset_text(figure, wording)
        }
        _ => figure_text(tally, quantity, wording),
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
    let total = with_non_breaking_spaces(&figure_text(sum, quantity, wording));
    let equals = if sum.is_exact() { "=" } else { "≈" };
    let own_call = (quantity == Quantity::Calls).then_some(Figure::Exact(1));
    let terms = own_call
        .into_iter()
        .chain(parts.iter().map(|part| part.figure(quantity)));
    let terms = Vec::from_iter(terms.map(|term| term_text(term, wording))).join(" + ");
    let equation = match format!("{total} {equals} {terms}") {
        _ if parts.is_empty() => total,
        in_full if in_full.chars().count() <= MAX_EQUATION_CHARS => in_full,
        _ if own_call.is_some() => {
            tr!(wording, "tree-sum-of-calls", total = total, equals = equals)
        }
        _ => tr!(
            wording,
            "tree-sum-of-figures",
            total = total,
            equals = equals
        ),
    };
    tr!(
        wording,
        "tree-equation",
        quantity = quantity.label(wording),
        equation = equation
    )
}

/// Writes the unfinished sum of a recursive call, such as `1 + (-1) + ?`. It has the values that
/// the child calls have returned so far, and a `?` for each of the `pending_calls`.
pub fn partial_sum_text(
    returned_values: &[i128],
    pending_calls: usize,
    wording: Wording,
) -> String {
    let term = |&value| term_text(Figure::Exact(value), wording);
    let mut terms = Vec::from_iter(returned_values.iter().map(term));
    terms.resize(returned_values.len() + pending_calls, "?".to_owned());
    terms.join(" + ")
}

/// Formats one term of a sum, in brackets if it has a minus sign or a margin. An estimate with a
/// power of ten has brackets already.
fn term_text(term: Figure, wording: Wording) -> String {
    let needs_brackets = match term {
        Figure::Exact(value) => value < 0,
        Figure::Estimate(_) => SharedExponent::for_figures(&[term]).is_none(),
    };
    let text = with_non_breaking_spaces(&term.typeset_text(wording));
    if needs_brackets {
        format!("({text})")
    } else {
        text
    }
}

fn with_non_breaking_spaces(figure: &str) -> String {
    figure.replace(' ', "\u{a0}")
}
