//! Writes numbers, both those that stand alone and the arguments of messages.

#[cfg(any(feature = "app", test))]
use {
    fluent_bundle::FluentValue,
    intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer},
    std::convert::Infallible,
    unic_langid::LanguageIdentifier,
};

/// Writes numbers as a locale does. The page implements this with the browser's `Intl`.
///
/// It is a trait because Fluent's formatter is a plain function, which cannot capture another.
pub trait NumberFormat {
    /// Rewrites `decimal`, such as `-1234.50`, for `locale`, and keeps every digit.
    fn format_decimal(locale: &str, decimal: &str) -> String;
}

/// Writes `value` / 10^`places` for programs to read. For example, 391 and 2 give `3.91`.
pub fn decimal_text(value: i128, places: u32) -> String {
    let places = places as usize;
    let mut digits = format!("{:01$}", value.unsigned_abs(), places + 1);
    if places > 0 {
        digits.insert(digits.len() - places, '.');
    }
    let sign = if value < 0 { "-" } else { "" };
    format!("{sign}{digits}")
}

/// Puts commas between the thousands of `decimal`, so that `-1234.5` becomes `-1,234.5`.
pub(super) fn with_thousands_commas(decimal: &str) -> String {
    let first_digit = usize::from(decimal.starts_with('-'));
    let point = decimal.find('.').unwrap_or(decimal.len());
    let mut text = decimal.to_owned();
    for comma in (first_digit + 1..point.saturating_sub(2)).rev().step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// Writes a message's argument if it is a number. Fluent writes any other argument itself.
#[cfg(any(feature = "app", test))]
pub(super) fn format_argument<Numbers: NumberFormat>(
    argument: &FluentValue,
    memoizer: &IntlLangMemoizer,
) -> Option<String> {
    let FluentValue::Number(number) = argument else {
        return None;
    };
    let format = |locale: &BundleLocale| Numbers::format_decimal(&locale.0, &number.as_string());
    memoizer.with_try_get((), format).ok()
}

/// Fluent tells a formatter the bundle's locale only by constructing a [`Memoizable`] with it.
#[cfg(any(feature = "app", test))]
struct BundleLocale(String);

#[cfg(any(feature = "app", test))]
impl Memoizable for BundleLocale {
    type Args = ();
    type Error = Infallible;

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(locale.to_string()))
    }
}
