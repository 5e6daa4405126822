//! Writes numbers without a locale, and in English.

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
