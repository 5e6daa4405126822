//! Mistakes in how a student's program reports its counts, as opposed to faults in how it plays the
//! game.

use crate::count::Counts;
use crate::text::figure::Quantity;
use serde::{Deserialize, Serialize};

/// A way in which a program that plays the game correctly can still print figures other than those
/// asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReportingMistake {
    /// The program uses the take wins rule when it was asked not to, or the other way round.
    OppositeTakeWinsRule,
    SignReversed,
    MinusSignsDropped,
    ColoursSwapped,
    FirstCallNotCounted,
    CallsNotResetPerColumn,
    WinsNotResetPerColumn,
    ColumnsNumberedFromOne,
    OverflowsAt32Bits,
}

impl ReportingMistake {
    pub(super) const ALL: [Self; 9] = [
        Self::OppositeTakeWinsRule,
        Self::SignReversed,
        Self::MinusSignsDropped,
        Self::ColoursSwapped,
        Self::FirstCallNotCounted,
        Self::CallsNotResetPerColumn,
        Self::WinsNotResetPerColumn,
        Self::ColumnsNumberedFromOne,
        Self::OverflowsAt32Bits,
    ];

    pub const fn identifier(self, take_wins: bool) -> &'static str {
        match self {
            Self::OppositeTakeWinsRule if take_wins => "tries-every-move",
            Self::OppositeTakeWinsRule => "takes-wins",
            Self::SignReversed => "sign-reversed",
            Self::MinusSignsDropped => "absolute-value",
            Self::ColoursSwapped => "colours-swapped",
            Self::FirstCallNotCounted => "first-call-not-counted",
            Self::CallsNotResetPerColumn => "calls-run-on",
            Self::WinsNotResetPerColumn => "wins-run-on",
            Self::ColumnsNumberedFromOne => "columns-from-one",
            Self::OverflowsAt32Bits => "wraps-at-32-bits",
        }
    }
}

/// Returns every combination of the reporting mistakes that do not change the game tree, which is
/// all of them except `OppositeTakeWinsRule`.
pub(super) fn all_reporting_combinations() -> Vec<Vec<ReportingMistake>> {
    let mut sets = vec![Vec::new()];
    for mistake in ReportingMistake::ALL
        .into_iter()
        .filter(|&mistake| mistake != ReportingMistake::OppositeTakeWinsRule)
    {
        sets.extend(
            sets.clone()
                .into_iter()
                .map(|set| [set, vec![mistake]].concat()),
        );
    }
    sets
}

/// Returns the number (0 or 1) that a program with these `mistakes` gives to the leftmost column.
pub(super) fn first_column_number(mistakes: &[ReportingMistake]) -> usize {
    mistakes
        .contains(&ReportingMistake::ColumnsNumberedFromOne)
        .into()
}

/// Returns the value of `quantity` that a program with these `mistakes` would print for the last of
/// `columns`. The earlier columns matter if the program does not reset its counters.
pub(super) fn expected_figure(
    columns: &[(usize, Counts)],
    quantity: Quantity,
    mistakes: &[ReportingMistake],
) -> i128 {
    let has = |mistake| mistakes.contains(&mistake);
    let figure =
        |(_, counts): &(usize, Counts)| match (quantity, has(ReportingMistake::ColoursSwapped)) {
            (Quantity::NetWins, _) if has(ReportingMistake::MinusSignsDropped) => {
                counts.net_wins().abs()
            }
            (Quantity::NetWins, _) if has(ReportingMistake::SignReversed) => -counts.net_wins(),
            (Quantity::NetWins, _) => counts.net_wins(),
            (Quantity::RedWins, false) | (Quantity::BlackWins, true) => counts.red_wins as i128,
            (Quantity::RedWins | Quantity::BlackWins, _) => counts.black_wins as i128,
            (Quantity::Draws, _) => counts.draws as i128,
            (Quantity::Calls, _) => {
                counts.calls as i128 - i128::from(has(ReportingMistake::FirstCallNotCounted))
            }
        };
    let is_cumulative = match quantity {
        Quantity::NetWins => false,
        Quantity::Calls => has(ReportingMistake::CallsNotResetPerColumn),
        _ => has(ReportingMistake::WinsNotResetPerColumn),
    };
    let included = columns
        .iter()
        .rev()
        .take(if is_cumulative { columns.len() } else { 1 });
    let value = included.map(figure).fold(0, i128::saturating_add);
    if has(ReportingMistake::OverflowsAt32Bits) {
        (value as i32).into()
    } else {
        value
    }
}
