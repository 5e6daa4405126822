//! Detects the damage that a spreadsheet does when it treats a list of moves, such as `4453`, as a
//! number.

use super::text::is_number;

/// The number of significant digits that a spreadsheet keeps. It replaces any further digits with
/// zeros.
const MAX_SIGNIFICANT_DIGITS: usize = 15;

/// Removes a fraction that is all zeros, so that `4453.0` gives `4453`. Returns `None` if `cell` is
/// not such a number.
pub(super) fn strip_zero_fraction(cell: &str, decimal_separator: char) -> Option<&str> {
    let (whole, fraction) = cell.trim().split_once(decimal_separator)?;
    (is_number(whole) && is_number(fraction) && fraction.bytes().all(|digit| digit == b'0'))
        .then_some(whole)
}

/// Whether `cell` is a number in scientific notation, such as `4.14E+05`.
pub(super) fn is_scientific(cell: &str) -> bool {
    cell.contains('+') && cell.replace(',', ".").parse::<f64>().is_ok() && cell.contains(['e', 'E'])
}

/// Whether `cell` is a number with more digits than a spreadsheet keeps, and all the extra digits
/// are zeros.
pub(crate) fn looks_rounded(cell: &str) -> bool {
    is_number(cell)
        && cell.len() > MAX_SIGNIFICANT_DIGITS
        && cell.trim_end_matches('0').len() <= MAX_SIGNIFICANT_DIGITS
}

/// Whether `line` has a number with more significant digits than a spreadsheet keeps, which shows
/// that no spreadsheet has rounded it.
pub(super) fn has_unrounded_long_number(line: &str) -> bool {
    let mut cells = line.split(|c: char| !c.is_ascii_digit() && c != '.');
    cells.any(|cell| is_number(cell) && cell.trim_end_matches('0').len() > MAX_SIGNIFICANT_DIGITS)
}
