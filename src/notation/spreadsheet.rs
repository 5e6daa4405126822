//! What a spreadsheet does to moves that it takes for a number.

use super::text::is_number;

/// The digits of a number that a spreadsheet keeps. It writes zeros for the rest.
const KEPT_DIGITS: usize = 15;

/// `4453` for `4453.0`, where `point` is the decimal sign.
pub(super) fn whole_number(cell: &str, point: char) -> Option<&str> {
    let (whole, fraction) = cell.trim().split_once(point)?;
    (is_number(whole) && is_number(fraction) && fraction.bytes().all(|digit| digit == b'0'))
        .then_some(whole)
}

/// Whether `cell` is written as `4.14E+05` is.
pub(super) fn is_scientific(cell: &str) -> bool {
    cell.contains('+') && cell.replace(',', ".").parse::<f64>().is_ok() && cell.contains(['e', 'E'])
}

/// Whether `cell` has more digits than a spreadsheet keeps, and the rest are all zeros.
pub(crate) fn looks_rounded(cell: &str) -> bool {
    is_number(cell) && cell.len() > KEPT_DIGITS && cell.trim_end_matches('0').len() <= KEPT_DIGITS
}

/// Whether `line` has a number with more digits than a spreadsheet would have kept.
pub(super) fn has_long_number(line: &str) -> bool {
    let mut cells = line.split(|c: char| !c.is_ascii_digit() && c != '.');
    cells.any(|cell| is_number(cell) && cell.trim_end_matches('0').len() > KEPT_DIGITS)
}
