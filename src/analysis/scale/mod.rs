//! Rounds large counts to short figures that share one unit, such as `-513 septillion`.

mod words;

/// How many characters of the figures' large font fit across a phone screen. The columns share this
/// width equally.
const PHONE_ROW_CHARS: usize = 30;
/// An estimate has at most this many digits, however narrow its margin.
const MAX_ESTIMATE_DIGITS: i32 = 3;
/// The largest margin before rounding, in units of the last digit shown (steps). A margin is shown
/// as one digit, so it can be at most 9 steps, and rounding the value can add half a step to it.
const MAX_MARGIN_STEPS: f64 = 8.5;
/// The number of significant decimal digits that an `f64` holds reliably.
const MAX_F64_DIGITS: i32 = 15;

/// A count or a percentage, before it is rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    pub value: f64,
    /// An estimate's 95% margin; `None` if the value is exact.
    pub margin: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Games, counted in units of ten to this power. The power is a multiple of 3, so `Games(6)`
    /// means millions of games.
    Games(i32),
    Percent,
}

impl Unit {
    const fn power_of_ten(self) -> i32 {
        match self {
            Self::Games(power) => power,
            Self::Percent => 0,
        }
    }
}

/// An amount rounded for display. It is stored as a whole number of steps, where a step is the
/// value of the last digit shown. For example, 6.7 million is 67 steps of 10⁵.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundedAmount {
    pub unit: Unit,
    /// One step, which is the value of the last digit shown, is ten to this power.
    last_digit_power: i32,
    value_steps: i128,
    /// An estimate's margin in steps, widened to cover the error from rounding the value. It is
    /// `None` for an exact amount.
    margin_steps: Option<i128>,
    /// Whether the amount was exact, but rounding has dropped some of its digits.
    pub has_lost_digits: bool,
}

impl RoundedAmount {
    fn new(amount: Amount, unit: Unit, last_digit_power: i32) -> Self {
        let in_steps = |value: f64| times_power_of_ten(value, -last_digit_power);
        let steps = in_steps(amount.value).round();
        let rounding_error = (in_steps(amount.value) - steps).abs();
        let margin_in_steps = |margin| ((in_steps(margin) + rounding_error).ceil() as i128).max(1);
        Self {
            unit,
            last_digit_power,
            value_steps: steps as i128,
            margin_steps: amount.margin.map(margin_in_steps),
            has_lost_digits: amount.margin.is_none()
                && times_power_of_ten(steps, last_digit_power) != amount.value,
        }
    }

    /// Returns the rounded value, as it is displayed.
    pub fn value(self) -> f64 {
        times_power_of_ten(self.value_steps as f64, self.last_digit_power)
    }

    /// Returns the margin as it is displayed, or 0 for an exact amount.
    pub fn margin(self) -> f64 {
        times_power_of_ten(self.margin_steps.unwrap_or(0) as f64, self.last_digit_power)
    }

    pub const fn is_estimate(self) -> bool {
        self.margin_steps.is_some()
    }

    /// Whether this amount is greater than `other` even in the worst case that their margins allow.
    pub fn is_surely_above(self, other: Self) -> bool {
        // Convert both amounts to the smaller step, so that whole numbers are compared, without
        // rounding errors.
        let finer_power = self.last_digit_power.min(other.last_digit_power);
        let interval_end = |amount: Self, direction: i128| {
            let steps = amount.value_steps + direction * amount.margin_steps.unwrap_or(0);
            times_power_of_ten(steps as f64, amount.last_digit_power - finer_power)
        };
        interval_end(self, -1) > interval_end(other, 1)
    }

    /// Returns the sign of the value (1 or -1), or `None` if zero lies within the margin.
    pub fn sign_if_certain(self) -> Option<i128> {
        (self.value_steps.abs() > self.margin_steps.unwrap_or(0))
            .then_some(self.value_steps.signum())
    }

    /// Whether the amount is a number of games that is shown with every digit that is known.
    pub const fn is_shown_in_full(self) -> bool {
        match self.unit {
            Unit::Games(power) => power == 0 || self.is_estimate(),
            Unit::Percent => false,
        }
    }
}

/// The shared unit and precision for a row of amounts, which has one amount for each column of the
/// board.
#[derive(Clone, Debug, PartialEq)]
pub struct RowScale {
    pub unit: Unit,
    /// The number of digits before the decimal point in the row's largest amount.
    largest_amount_digits: i32,
    /// The number of digits that fit in one column on a phone screen.
    digits_per_column: i32,
    /// The row's exact values. Rounding keeps enough digits for different values to look different.
    exact_values: Vec<f64>,
}

impl RowScale {
    /// Chooses a scale for `amounts`, which are counts of games, on a board of `board_width`
    /// columns.
    pub fn for_counts(amounts: &[Amount], board_width: usize) -> Self {
        let size = |amount: &Amount| amount.value.abs().max(amount.margin.unwrap_or(0.0));
        let largest_amount_digits =
            digits_before_point(amounts.iter().map(size).fold(0.0, f64::max));
        // The sign takes up one character of each column.
        let digits_per_column = (PHONE_ROW_CHARS / board_width).max(3) as i32 - 1;
        let exact = amounts.iter().filter(|amount| amount.margin.is_none());
        let exact_values = Vec::from_iter(exact.map(|amount| amount.value));
        let fits_whole =
            largest_amount_digits <= digits_per_column && exact_values.len() == amounts.len();
        Self {
            unit: Unit::Games(if fits_whole {
                0
            } else {
                unit_power_for_digits(largest_amount_digits)
            }),
            largest_amount_digits,
            digits_per_column,
            exact_values,
        }
    }

    pub fn for_percentages(amounts: &[Amount], board_width: usize) -> Self {
        Self {
            unit: Unit::Percent,
            ..Self::for_counts(amounts, board_width)
        }
    }

    pub fn round(&self, amount: Amount) -> RoundedAmount {
        match amount.margin {
            Some(margin) => self.round_estimate(amount, margin),
            None => self.round_exact(amount),
        }
    }

    /// Rounds an estimate so that its margin has a single significant digit, and the value stops at
    /// the same decimal place.
    fn round_estimate(&self, amount: Amount, margin: f64) -> RoundedAmount {
        let min_power = match self.unit {
            Unit::Percent => -1,
            Unit::Games(_) => (self.largest_amount_digits - MAX_ESTIMATE_DIGITS).max(0),
        };
        let holds_margin = |&power: &i32| times_power_of_ten(margin, -power) <= MAX_MARGIN_STEPS;
        let last_digit_power = (min_power..f64::MAX_10_EXP).find(holds_margin);
        RoundedAmount::new(amount, self.unit, last_digit_power.unwrap_or(min_power))
    }

    /// Returns the unit in which to show the exact `value`, and the number of whole digits in the
    /// largest amount that uses this unit. A tiny value gets a smaller unit than the rest of the
    /// row.
    fn unit_and_digits_for(&self, value: f64) -> (Unit, i32) {
        // A value that would show as 0.00 in the row's unit gets a unit of its own, as `-1` does
        // beside `+5.2 million`.
        let is_tiny =
            value != 0.0 && times_power_of_ten(value, 2 - self.unit.power_of_ten()).abs() < 0.5;
        match self.unit {
            Unit::Games(_) if is_tiny => {
                let digits = digits_before_point(value.abs());
                (Unit::Games(unit_power_for_digits(digits)), digits)
            }
            unit => (unit, self.largest_amount_digits),
        }
    }

    /// Rounds an exact amount to the digits that fit a column on a phone. More digits are kept if
    /// they are needed to tell the row's amounts from each other and from 0. All amounts in the
    /// same unit get the same number of decimal places.
    fn round_exact(&self, amount: Amount) -> RoundedAmount {
        let (unit, digits) = self.unit_and_digits_for(amount.value);
        let coarsest = unit.power_of_ten() - self.decimal_places_that_fit(unit, digits);
        let finest = coarsest.min(digits - MAX_F64_DIGITS);
        let last_digit_power = (finest..=coarsest).rev().find(|&power| {
            let vanishes = amount.value != 0.0 && rounded_steps(amount.value, power) == 0.0;
            self.keeps_values_distinct(unit, power) && !vanishes
        });
        RoundedAmount::new(amount, unit, last_digit_power.unwrap_or(finest))
    }

    /// Returns how many decimal places fit in a column, for an amount of `digits` whole digits that
    /// is shown in `unit`.
    fn decimal_places_that_fit(&self, unit: Unit, digits: i32) -> i32 {
        let spare_digits = self.digits_per_column - (digits - unit.power_of_ten());
        match unit {
            // The percent sign takes up the space of one digit.
            Unit::Percent => (spare_digits - 1).clamp(0, 1),
            Unit::Games(0) => 0,
            Unit::Games(_) => spare_digits.clamp(0, 2),
        }
    }

    /// Whether each exact value that is shown in `unit` still differs from the row's other exact
    /// values, and from 0, after rounding to `last_digit_power`.
    fn keeps_values_distinct(&self, unit: Unit, last_digit_power: i32) -> bool {
        let steps = |value| rounded_steps(value, last_digit_power);
        let stays_distinct = |own: f64| {
            let mut others = self.exact_values.iter().chain(&[0.0]);
            others.all(|&other| other == own || steps(other) != steps(own))
        };
        self.exact_values
            .iter()
            .filter(|&&value| self.unit_and_digits_for(value).0 == unit)
            .all(|&value| stays_distinct(value))
    }
}

/// Returns `value` as a whole number of steps of 10^`last_digit_power`.
fn rounded_steps(value: f64, last_digit_power: i32) -> f64 {
    times_power_of_ten(value, -last_digit_power).round()
}

/// Returns `value` × 10^`power`. A negative power is applied by division, because an `f64` cannot
/// hold 0.1 exactly.
fn times_power_of_ten(value: f64, power: i32) -> f64 {
    match power {
        0.. => value * 10_f64.powi(power),
        _ => value / 10_f64.powi(-power),
    }
}

fn digits_before_point(magnitude: f64) -> i32 {
    let holds = |&digits: &i32| magnitude < 10_f64.powi(digits);
    (1..f64::MAX_10_EXP).find(holds).unwrap_or(1)
}

/// Returns the exponent of the unit (0, 3, 6 and so on) in which a number with `digits` digits has
/// one to three digits before the point.
const fn unit_power_for_digits(digits: i32) -> i32 {
    (digits - 1) / 3 * 3
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::Wording;

    fn rounded_row_text(amounts: &[(f64, Option<f64>)], columns: usize) -> String {
        let amounts = Vec::from_iter(
            amounts
                .iter()
                .map(|&(value, margin)| Amount { value, margin }),
        );
        let scale = RowScale::for_counts(&amounts, columns);
        Vec::from_iter(
            amounts
                .iter()
                .map(|&amount| scale.round(amount).text(Wording::default())),
        )
        .join(", ")
    }

    fn exact_row_text(values: &[f64], columns: usize) -> String {
        rounded_row_text(
            &Vec::from_iter(values.iter().map(|&value| (value, None))),
            columns,
        )
    }

    #[test]
    fn exact_counts_are_whole_where_they_fit_and_otherwise_share_a_unit() {
        let values = [99_033.0, -50_000.0, 0.0];
        assert_eq!(exact_row_text(&values, 5), "+99,033, -50,000, 0");
        assert_eq!(
            exact_row_text(&values, 7),
            "+99.0 thousand, -50.0 thousand, 0.0 thousand"
        );
        assert_eq!(
            exact_row_text(&[-5.13e26, 4e23], 7),
            "-513.0 septillion, +0.4 septillion"
        );
        assert_eq!(exact_row_text(&[1.329e36], 3), "+1.33 × 10³⁶");
    }

    #[test]
    fn exact_counts_that_differ_look_different() {
        assert_eq!(
            exact_row_text(&[6712.0, 6708.0, 6712.0, 3200.0], 7),
            "+6.712 thousand, +6.708 thousand, +6.712 thousand, +3.200 thousand"
        );
        assert_eq!(
            exact_row_text(&[5_000_001.0, 5_000_002.0], 7),
            "+5.000001 million, +5.000002 million"
        );
        assert_eq!(
            exact_row_text(&[5.2e6, -1.0, 1200.0, 1210.0], 7),
            "+5.20 million, -1, +1.20 thousand, +1.21 thousand"
        );
    }

    #[test]
    fn an_estimate_stops_at_its_margins_digit_and_the_margin_covers_the_rounding() {
        for (value, margin, text) in [
            (-5.13e26, 1.3e25, "-510 ± 20 septillion"),
            (-5.14e26, 1.7e25, "-510 ± 30 septillion"),
            (2.341e9, 8e7, "+2.34 ± 0.09 billion"),
            (2.341e9, 1e3, "+2.34 ± 0.01 billion"),
            (41.2, 2.5, "+41 ± 3"),
            (4e33, 1.2e34, "0 ± 20 decillion"),
            (1.1e78, 2.85e77, "(+1.1 ± 0.3) × 10⁷⁸"),
        ] {
            assert_eq!(rounded_row_text(&[(value, Some(margin))], 7), text);
        }
    }
}
