//! Mistakes in how a student's program reports its counts, as opposed to faults in how it plays the
//! game.

use crate::count::Counts;
use crate::text::figure::Quantity;

/// A way in which a program that plays the game correctly can still print figures other than those
/// asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    OtherRule,
    SignReversed,
    AbsoluteValue,
    ColoursSwapped,
    FirstCallLeftOut,
    CallsRunOn,
    WinsRunOn,
    ColumnsFromOne,
    Wraps,
}

impl Habit {
    pub(super) const ALL: [Self; 9] = [
        Self::OtherRule,
        Self::SignReversed,
        Self::AbsoluteValue,
        Self::ColoursSwapped,
        Self::FirstCallLeftOut,
        Self::CallsRunOn,
        Self::WinsRunOn,
        Self::ColumnsFromOne,
        Self::Wraps,
    ];

    pub const fn key(self, take_wins: bool) -> &'static str {
        match self {
            Self::OtherRule if take_wins => "tries-every-move",
            Self::OtherRule => "takes-wins",
            Self::SignReversed => "sign-reversed",
            Self::AbsoluteValue => "absolute-value",
            Self::ColoursSwapped => "colours-swapped",
            Self::FirstCallLeftOut => "first-call-not-counted",
            Self::CallsRunOn => "calls-run-on",
            Self::WinsRunOn => "wins-run-on",
            Self::ColumnsFromOne => "columns-from-one",
            Self::Wraps => "wraps-at-32-bits",
        }
    }
}

/// Returns every combination of the reporting mistakes that do not change the game tree, which is
/// all of them except `OppositeTakeWinsRule`.
pub(super) fn readings() -> Vec<Vec<Habit>> {
    let mut sets = vec![Vec::new()];
    for habit in Habit::ALL
        .into_iter()
        .filter(|&habit| habit != Habit::OtherRule)
    {
        sets.extend(
            sets.clone()
                .into_iter()
                .map(|set| [set, vec![habit]].concat()),
        );
    }
    sets
}

/// Returns the number (0 or 1) that a program with these `mistakes` gives to the leftmost column.
pub(super) fn first_column(habits: &[Habit]) -> usize {
    habits.contains(&Habit::ColumnsFromOne).into()
}

/// Returns the value of `quantity` that a program with these `mistakes` would print for the last of
/// `columns`. The earlier columns matter if the program does not reset its counters.
pub(super) fn expected(columns: &[(usize, Counts)], quantity: Quantity, habits: &[Habit]) -> i128 {
    let has = |habit| habits.contains(&habit);
    let figure = |(_, counts): &(usize, Counts)| match (quantity, has(Habit::ColoursSwapped)) {
        (Quantity::NetWins, _) if has(Habit::AbsoluteValue) => counts.net_wins().abs(),
        (Quantity::NetWins, _) if has(Habit::SignReversed) => -counts.net_wins(),
        (Quantity::NetWins, _) => counts.net_wins(),
        (Quantity::RedWins, false) | (Quantity::BlackWins, true) => counts.red_wins as i128,
        (Quantity::RedWins | Quantity::BlackWins, _) => counts.black_wins as i128,
        (Quantity::Draws, _) => counts.draws as i128,
        (Quantity::Calls, _) => counts.calls as i128 - i128::from(has(Habit::FirstCallLeftOut)),
    };
    let runs_on = match quantity {
        Quantity::NetWins => false,
        Quantity::Calls => has(Habit::CallsRunOn),
        _ => has(Habit::WinsRunOn),
    };
    let included = columns
        .iter()
        .rev()
        .take(if runs_on { columns.len() } else { 1 });
    let value = included.map(figure).fold(0, i128::saturating_add);
    if has(Habit::Wraps) {
        (value as i32).into()
    } else {
        value
    }
}
