//! Writes rounded amounts and their units. Languages differ in what they call a large number and in
//! whether that name has a plural, so the messages are given both the unit's zeros and the amount.

use super::{RoundedAmount, Unit};
use crate::catalogue::{FluentValue, tr};
use crate::text::figure::{plural_selector, power_of_ten_text};
use crate::wording::Wording;

/// The zeros in a decillion, which is the largest unit with a name. A larger unit is written as a
/// power, such as `× 10⁴⁵`.
const MAX_NAMED_ZEROS: i32 = 33;

impl Unit {
    /// Returns a sentence that says how many zeros the unit has. Returns `None` for units below a
    /// billion, which every reader knows.
    pub fn explanation(self, wording: Wording) -> Option<String> {
        match self.power_of_ten() {
            ..9 => None,
            zeros @ 9..=MAX_NAMED_ZEROS => Some(tr!(wording, "unit-explanation", zeros = zeros)),
            zeros => {
                let power = power_of_ten_text(zeros as u32);
                Some(tr!(
                    wording,
                    "unit-power-explanation",
                    power = power,
                    zeros = zeros
                ))
            }
        }
    }
}

impl RoundedAmount {
    /// Formats the value with its sign, but without its margin or the name of its unit, such as
    /// `+6.7` or `-5.0%`.
    pub fn signed_value_text(self, wording: Wording) -> String {
        let sign = if self.value_steps > 0 { "+" } else { "" };
        self.steps_text(sign, self.value_steps, wording)
    }

    /// Returns the caption that stands under [`Self::signed_value_text`], such as `million` or
    /// `games`. A soft hyphen marks each place where a long word may be broken.
    pub fn unit_caption(self, wording: Wording) -> String {
        let count = self.plural_selector(self.value_steps);
        match self.unit {
            Unit::Percent => tr!(wording, "unit-caption-percent"),
            Unit::Games(0) => tr!(wording, "unit-caption-games", count = count),
            Unit::Games(zeros @ ..=MAX_NAMED_ZEROS) => {
                tr!(wording, "unit-caption", zeros = zeros, count = count)
            }
            Unit::Games(zeros) => format!("× {}", power_of_ten_text(zeros as u32)),
        }
    }

    /// Formats the value with its sign, margin and unit, such as `+510 ± 20 septillion`.
    pub fn text(self, wording: Wording) -> String {
        self.with_margin_and_unit(self.signed_value_text(wording), wording)
    }

    /// Formats the amount like [`Self::text`], but without a plus sign, as suits a number of games.
    pub fn unsigned_text(self, wording: Wording) -> String {
        self.with_margin_and_unit(self.steps_text("", self.value_steps, wording), wording)
    }

    /// Formats the margin with its unit, such as `20 septillion`. Returns `None` for an exact
    /// amount.
    pub fn margin_text(self, wording: Wording) -> Option<String> {
        let steps = self.margin_steps?;
        Some(self.with_unit(self.steps_text("", steps, wording), steps, wording))
    }

    fn with_margin_and_unit(self, value: String, wording: Wording) -> String {
        let figure = match self
            .margin_steps
            .map(|steps| self.steps_text("", steps, wording))
        {
            // Without brackets, a power of ten would seem to multiply only the margin.
            Some(margin) if self.unit.power_of_ten() > MAX_NAMED_ZEROS => {
                format!("({value} ± {margin})")
            }
            Some(margin) => format!("{value} ± {margin}"),
            None => value,
        };
        let larger_steps = self.value_steps.abs().max(self.margin_steps.unwrap_or(0));
        self.with_unit(figure, larger_steps, wording)
    }

    /// Adds the unit to `figure`, in the singular or the plural to agree with `steps`.
    fn with_unit(self, figure: String, steps: i128, wording: Wording) -> String {
        match self.unit.power_of_ten() {
            0 => figure,
            zeros @ ..=MAX_NAMED_ZEROS => {
                let count = self.plural_selector(steps);
                tr!(
                    wording,
                    "unit-amount",
                    figure = figure,
                    zeros = zeros,
                    count = count
                )
            }
            zeros => format!("{figure} × {}", power_of_ten_text(zeros as u32)),
        }
    }

    fn steps_text(self, plus_sign: &str, steps: i128, wording: Wording) -> String {
        let (digits, places) = self.digits_and_decimal_places(steps);
        let figure = format!("{plus_sign}{}", wording.language.decimal(digits, places));
        match self.unit {
            Unit::Percent => tr!(wording, "figure-percent", figure = figure),
            Unit::Games(_) => figure,
        }
    }

    fn plural_selector(self, steps: i128) -> FluentValue<'static> {
        let (digits, places) = self.digits_and_decimal_places(steps);
        plural_selector(digits, places)
    }

    /// Converts `steps` to the amount's unit. For example, 6.7 has the digits 67 and one place.
    const fn digits_and_decimal_places(self, steps: i128) -> (i128, u32) {
        match self.unit.power_of_ten() - self.last_digit_power {
            places @ 1.. => (steps, places as u32),
            places => (steps * 10_i128.pow(places.unsigned_abs()), 0),
        }
    }
}
