//! Formats counts as text. An estimate is shown with only as many digits as its margin of error
//! justifies.

use crate::catalogue::{FluentValue, Language, decimal_text, tr};
use crate::count::{Approximate, Tally};
use crate::rules::Player;
use crate::wording::Wording;
use serde::{Deserialize, Serialize};

/// One of the numbers reported for a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    NetWins,
    RedWins,
    BlackWins,
    Draws,
    Calls,
}

impl Quantity {
    /// Every quantity, in the order in which tables show them.
    pub const ALL: [Self; 5] = [
        Self::NetWins,
        Self::RedWins,
        Self::BlackWins,
        Self::Draws,
        Self::Calls,
    ];

    /// Returns the quantity's heading in a table, such as `Net wins`.
    pub fn label(self, wording: Wording) -> String {
        let wins = |side| tr!(wording, "quantity-wins", side = wording.side(side));
        match self {
            Self::NetWins => tr!(wording, "quantity-net-wins"),
            Self::RedWins => wins(Player::Red),
            Self::BlackWins => wins(Player::Black),
            Self::Draws => tr!(wording, "quantity-draws"),
            Self::Calls => tr!(wording, "quantity-calls"),
        }
    }
}

/// A count that is either exact, or an estimate with a margin of error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Exact(i128),
    Estimate(Approximate),
}

impl Tally {
    #[doc(hidden)]
    pub fn figure(&self, quantity: Quantity) -> Figure {
        match self {
            Self::Exact(counts) => Figure::Exact(match quantity {
                Quantity::NetWins => counts.net_wins(),
                Quantity::RedWins => counts.red_wins as i128,
                Quantity::BlackWins => counts.black_wins as i128,
                Quantity::Draws => counts.draws as i128,
                Quantity::Calls => counts.calls as i128,
            }),
            Self::Estimate(estimate) => Figure::Estimate(match quantity {
                Quantity::NetWins => estimate.net_wins,
                Quantity::RedWins => estimate.red_wins,
                Quantity::BlackWins => estimate.black_wins,
                Quantity::Draws => estimate.draws,
                Quantity::Calls => estimate.calls,
            }),
        }
    }
}

impl Figure {
    /// Returns the value as a float, which is precise enough for drawing.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(value) => value as f64,
            Self::Estimate(estimate) => estimate.value,
        }
    }

    /// Returns an estimate's margin of error (half the width of its interval), or 0 for an exact
    /// figure.
    pub fn margin(self) -> f64 {
        match self {
            Self::Exact(_) => 0.0,
            Self::Estimate(estimate) => estimate.margin,
        }
    }

    fn rounded_to_power(self, unit_power: u32) -> RoundedEstimate {
        let (value, margin) = (self.to_f64(), self.margin());
        RoundedEstimate::with_unit_power(Approximate { value, margin }, unit_power)
    }

    /// Formats the value for programs to parse, such as `-605565` or `-3.91e26`.
    pub fn machine_text(self) -> String {
        match self {
            Self::Exact(value) => value.to_string(),
            Self::Estimate(estimate) => {
                let rounded = RoundedEstimate::new(estimate);
                scientific_text(rounded.value, rounded.unit_power)
            }
        }
    }

    /// Formats an estimate's margin for programs to parse, such as `2.2e25`. Returns `None` for an
    /// exact figure.
    pub fn margin_machine_text(self) -> Option<String> {
        let Self::Estimate(estimate) = self else {
            return None;
        };
        let rounded = RoundedEstimate::new(estimate);
        Some(scientific_text(rounded.margin, rounded.unit_power))
    }

    /// Formats the figure for people to read in a terminal, such as `-605,565`, `1,200 ± 340` or
    /// `(-3.91 ± 0.22)e26`.
    pub fn readable_text(self) -> String {
        self.readable_text_in(Language::ENGLISH)
    }

    fn readable_text_in(self, language: Language) -> String {
        match self {
            Self::Exact(value) => language.number(value),
            Self::Estimate(estimate) => RoundedEstimate::new(estimate).readable_text(language),
        }
    }

    /// Formats the figure like [`Self::readable_text`], but in the language of `wording` and with a
    /// superscript exponent, such as `(-3.91 ± 0.22) × 10²⁶`.
    pub fn typeset_text(self, wording: Wording) -> String {
        match SharedExponent::for_figures(&[self]) {
            Some(exponent) => exponent.typeset_text(self, wording),
            None => self.readable_text_in(wording.language),
        }
    }
}

/// Numbers with up to this many digits are written in full, without an exponent.
const MAX_DIGITS_WITHOUT_EXPONENT: u32 = 6;

/// A power of ten and a number of decimal places that several figures share, so that they are easy
/// to compare.
#[derive(Clone, Copy)]
pub(super) struct SharedExponent {
    /// Figures are rounded to multiples of ten to this power.
    unit_power: u32,
    decimal_places: u32,
}

impl SharedExponent {
    /// Chooses the exponent from the largest of `figures`, and only as many decimal places as the
    /// widest margin justifies. Returns `None` if all the figures are exact, or are small enough to
    /// write in full.
    pub fn for_figures(figures: &[Figure]) -> Option<Self> {
        let unit_powers = figures.iter().filter_map(|figure| match figure {
            Figure::Exact(_) => None,
            Figure::Estimate(estimate) => Some(RoundedEstimate::new(*estimate).unit_power),
        });
        let mut unit_power = unit_powers.max()?;
        for figure in figures {
            // An exact figure may be far larger than any margin, so round more coarsely if it would
            // have too many digits.
            if let Figure::Exact(value) = figure {
                unit_power = unit_power.max(power_to_fit_digits(
                    value.unsigned_abs() as f64,
                    MAX_DIGITS_WITHOUT_EXPONENT as i32,
                ));
            }
        }
        let decimal_places = figures
            .iter()
            .map(|figure| figure.rounded_to_power(unit_power).decimal_places())
            .max()?;
        (decimal_places + unit_power >= MAX_DIGITS_WITHOUT_EXPONENT).then_some(Self {
            unit_power,
            decimal_places,
        })
    }

    /// Whether `figure` is exact and short, which makes it clearer in full than with a shared
    /// exponent.
    pub fn is_short_exact_figure(figure: Figure) -> bool {
        matches!(figure, Figure::Exact(value) if value.unsigned_abs() < 10_u128.pow(MAX_DIGITS_WITHOUT_EXPONENT))
    }

    /// Formats `figure` with this exponent, such as `(-3.91 ± 0.22) × 10²⁶` for an estimate or
    /// `≈0.52 × 10²⁶` for an exact figure.
    pub fn typeset_text(self, figure: Figure, wording: Wording) -> String {
        let rounded = figure.rounded_to_power(self.unit_power);
        let [value, margin] = [rounded.value, rounded.margin]
            .map(|n| wording.language.decimal(n, self.decimal_places));
        let power = power_of_ten_text(self.decimal_places + self.unit_power);
        match figure {
            Figure::Exact(_) => format!("≈{value} × {power}"),
            Figure::Estimate(_) => format!("({value} ± {margin}) × {power}"),
        }
    }
}

pub(crate) fn power_of_ten_text(power: u32) -> String {
    let superscript = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    "10".chars()
        .chain(power.to_string().chars().filter_map(superscript))
        .collect()
}

/// Returns the smallest power `p` for which `magnitude / 10^p` has at most `digits` whole digits.
/// Counts are whole numbers, so `p` is never negative.
fn power_to_fit_digits(magnitude: f64, digits: i32) -> u32 {
    let fits = |&unit: &i32| magnitude / 10_f64.powi(unit) <= 10_f64.powi(digits) - 1.0;
    (0..f64::MAX_10_EXP).find(fits).unwrap_or(0) as u32
}

/// An estimate and its margin, rounded to whole multiples of 10^`unit_power`. For example, 1,230 ±
/// 340 is a value of 123, a margin of 34 and a power of 1.
struct RoundedEstimate {
    value: i128,
    margin: i128,
    unit_power: u32,
}

impl RoundedEstimate {
    /// Rounds an estimate so that its margin keeps two significant digits.
    fn new(estimate: Approximate) -> Self {
        Self::with_unit_power(estimate, power_to_fit_digits(estimate.margin, 2))
    }

    /// Rounds an estimate to multiples of 10^`unit_power`. The value is rounded to the nearest
    /// multiple, and the margin is rounded up.
    fn with_unit_power(estimate: Approximate, unit_power: u32) -> Self {
        let scale = 10_f64.powi(unit_power as i32);
        Self {
            value: (estimate.value / scale).round() as i128,
            margin: ((estimate.margin / scale).ceil() as i128).max(1),
            unit_power,
        }
    }

    /// Returns the number of decimal places that leaves one digit before the point, as in
    /// scientific notation.
    fn decimal_places(&self) -> u32 {
        self.value.abs().max(self.margin).ilog10()
    }

    fn readable_text(&self, language: Language) -> String {
        let places = self.decimal_places();
        if places + self.unit_power < MAX_DIGITS_WITHOUT_EXPONENT {
            let scale = 10_i128.pow(self.unit_power);
            let [value, margin] = [self.value, self.margin].map(|n| language.number(n * scale));
            return format!("{value} ± {margin}");
        }
        let [value, margin] = [self.value, self.margin].map(|n| language.decimal(n, places));
        format!("({value} ± {margin})e{}", places + self.unit_power)
    }
}

/// Formats `multiple` × 10^`unit_power` in scientific notation, keeping exactly the digits of
/// `multiple`. For example, 391 and 24 give `3.91e26`.
fn scientific_text(multiple: i128, unit_power: u32) -> String {
    if unit_power == 0 || multiple == 0 {
        return multiple.to_string();
    }
    let places = multiple.abs().ilog10();
    format!("{}e{}", decimal_text(multiple, places), places + unit_power)
}

/// Returns the argument with which a message chooses the plural for the figure `digits` /
/// 10^`places`. It keeps the decimal places, because German has "1 Million" but "1,0 Millionen".
pub(crate) fn plural_selector(digits: i128, places: u32) -> FluentValue<'static> {
    // Fluent panics if it has to find the plural of a number that does not fit in 64 bits.
    const MAX_DIGITS: i128 = 10_i128.pow(18);
    let decimal = decimal_text(digits.saturating_abs().min(MAX_DIGITS), places);
    FluentValue::try_number(&decimal).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate(value: f64, margin: f64) -> Figure {
        Figure::Estimate(Approximate { value, margin })
    }

    #[test]
    fn exact_values_are_written_in_full() {
        for (value, text) in [
            (0, "0"),
            (112, "112"),
            (1087, "1,087"),
            (-605_565, "-605,565"),
            (-69_261_753_419_547_203, "-69,261,753,419,547,203"),
        ] {
            assert_eq!(Figure::Exact(value).readable_text(), text);
            assert_eq!(Figure::Exact(value).machine_text(), text.replace(',', ""));
            assert_eq!(Figure::Exact(value).margin_machine_text(), None);
        }
    }

    #[test]
    fn an_estimate_stops_at_its_margins_last_digit() {
        for (value, margin, readable, plain, plain_margin) in [
            (
                -3.9137e26,
                2.13e25,
                "(-3.91 ± 0.22)e26",
                "-3.91e26",
                "2.2e25",
            ),
            (1234.5, 333.0, "1,230 ± 340", "1.23e3", "3.4e2"),
            (12.4, 0.01, "12 ± 1", "12", "1"),
            (-2.0e9, 4.51e10, "(-0.2 ± 4.6)e10", "-2e9", "4.6e10"),
            (-1.0, 9.95e7, "(0.0 ± 1.0)e8", "0", "1.0e8"),
            (
                7.77777e90,
                1.25e87,
                "(7.7778 ± 0.0013)e90",
                "7.7778e90",
                "1.3e87",
            ),
        ] {
            let figure = estimate(value, margin);
            assert_eq!(figure.readable_text(), readable);
            assert_eq!(figure.machine_text(), plain);
            assert_eq!(figure.margin_machine_text().unwrap(), plain_margin);
        }
    }

    #[test]
    fn a_typeset_estimate_has_a_raised_power() {
        assert_eq!(
            estimate(-3.9137e26, 2.13e25).typeset_text(Wording::default()),
            "(-3.91 ± 0.22) × 10²⁶"
        );
    }
}
