//! The named fields of a table row or a JSON record, and the rules for choosing the field that
//! holds the position.

use super::options::FileOptions;
use crate::notation::error::ErrorCause;
use crate::notation::limits::{MIN_BOARD_CELLS, POSITION_FIELD_NAMES};
use crate::notation::{Hints, Reading, position, spreadsheet, text};
use std::ops::Range;

/// A field whose name ends with one of these words never competes to be the position, even if its
/// value looks like moves.
const NON_POSITION_SUFFIXES: [&str; 11] = [
    "id", "index", "number", "line", "score", "scores", "best", "connect", "inarow", "rows",
    "columns",
];

/// One field of a table row or a JSON record, with its name and value as they were written.
#[derive(Clone, Debug)]
pub struct RecordField {
    pub name: String,
    pub value: String,
    /// The name, normalised for comparison. For example, both `To move` and `state.to_move` give
    /// `tomove`.
    pub normalised_name: String,
}

impl RecordField {
    pub fn new(name: &str, value: &str) -> Self {
        let last = name
            .trim_end_matches('.')
            .rsplit('.')
            .next()
            .unwrap_or(name);
        let normalised_name = text::normalise(last)
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "");
        Self {
            name: name.to_owned(),
            value: value.to_owned(),
            normalised_name,
        }
    }

    /// Whether the field's name looks like the name of one board cell, such as `a1` or `pos_01`.
    fn has_cell_name(&self) -> bool {
        let name = &self.normalised_name;
        name.starts_with(char::is_alphabetic)
            && name.ends_with(|c: char| c.is_ascii_digit())
            && name.len() < 12
    }
}

/// Returns the range of consecutive fields with cell names that begins at index `from`, if there
/// are enough of them to make a board.
fn cell_fields_from(fields: &[RecordField], from: usize) -> Option<Range<usize>> {
    let count = fields[from..]
        .iter()
        .take_while(|field| field.has_cell_name())
        .count();
    (count >= MIN_BOARD_CELLS).then_some(from..from + count)
}

fn find_cell_fields(fields: &[RecordField]) -> Option<Range<usize>> {
    (0..fields.len()).find_map(|from| cell_fields_from(fields, from))
}

/// Finds the fields that hold the position, going by their names. The range has either one field,
/// or one field for each cell. `requested_name` is the name that the user gave, if any.
pub(super) fn find_position_fields(
    fields: &[RecordField],
    requested_name: Option<&str>,
) -> Option<Range<usize>> {
    if let Some(name) = requested_name {
        let at = fields
            .iter()
            .position(|field| field.name.trim().eq_ignore_ascii_case(name.trim()))?;
        return cell_fields_from(fields, at).or(Some(at..at + 1));
    }
    let find = |name: &&str| {
        fields
            .iter()
            .position(|field| field.normalised_name == *name)
    };
    let named = POSITION_FIELD_NAMES.iter().find_map(find);
    named
        .map(|at| at..at + 1)
        .or_else(|| find_cell_fields(fields))
}

/// Returns the text of the position in `fields`. If there is a field for each cell, they are joined
/// into a flat list.
pub(super) fn position_text(fields: &[RecordField]) -> String {
    if let [only] = fields {
        let moves = spreadsheet::strip_zero_fraction(&only.value, '.');
        return moves.unwrap_or(&only.value).to_owned();
    }
    let cells = fields.iter().map(|cell| match cell.value.trim() {
        "" => ".",
        cell => cell,
    });
    format!("[{}]", Vec::from_iter(cells).join(", "))
}

/// Returns an error if another field is as likely to hold the position as the fields that were
/// `chosen` by name.
pub(super) fn check_choice_is_unambiguous(
    fields: &[RecordField],
    chosen: &Range<usize>,
    options: FileOptions,
) -> Result<(), ErrorCause> {
    if options.position_field.is_some() || fields.len() == chosen.len() {
        return Ok(());
    }
    let chosen_fields = &fields[chosen.clone()];
    let serial_digits = possible_serial_number_digits(chosen_fields);
    let single_fields = (0..fields.len()).map(|at| at..at + 1);
    let rival = single_fields
        .chain(find_cell_fields(fields))
        .filter(|range| !chosen.contains(&range.start))
        .map(|range| &fields[range])
        .find(|other| is_rival(other, chosen_fields, serial_digits, options.hints));
    // A short number in a field called `game` is often a serial number.
    let is_likely_serial_number = chosen_fields[0].normalised_name == "game"
        && serial_digits.is_some_and(|digits| digits <= 3);
    if rival.is_none() && !is_likely_serial_number {
        return Ok(());
    }
    Err(ErrorCause::AmbiguousPositionField(
        chosen_fields[0].name.as_str().into(),
        rival.map(|rival| rival[0].name.as_str().into()),
    ))
}

/// If `fields` hold what may be a serial number rather than moves, returns how many digits it has.
/// A number in any field except `moves` may be one.
fn possible_serial_number_digits(fields: &[RecordField]) -> Option<usize> {
    let value = position_text(fields);
    let value = value.trim();
    (fields[0].normalised_name != "moves" && text::is_number(value)).then_some(value.len())
}

/// Whether `other` is as likely to hold the position as `chosen`. Each is either one field, or a
/// field for each cell. `serial_digits` is the length of `chosen`, if it may be a serial number.
fn is_rival(
    other: &[RecordField],
    chosen: &[RecordField],
    serial_digits: Option<usize>,
    hints: Hints,
) -> bool {
    let other_name = other[0].normalised_name.as_str();
    let chosen_name = chosen[0].normalised_name.as_str();
    let has_position_name =
        POSITION_FIELD_NAMES.contains(&other_name) || (other.len() > 1 && chosen_name == "game");
    let may_outrank_serial_number = serial_digits.is_some()
        && !NON_POSITION_SUFFIXES
            .iter()
            .any(|suffix| other_name.ends_with(suffix));
    if !has_position_name && !may_outrank_serial_number {
        return false;
    }
    let Some(rival) = read_unless_blank(other, hints) else {
        return false;
    };
    if serial_digits.is_some_and(|digits| rival.game.moves().len() > digits) {
        return true;
    }
    let must_agree = has_position_name && (rival.grid.is_some() || other_name == chosen_name);
    must_agree
        && read_unless_blank(chosen, hints)
            .is_none_or(|own| own.game.position() != rival.game.position())
}

fn read_unless_blank(fields: &[RecordField], hints: Hints) -> Option<Reading> {
    let text = position_text(fields);
    if text.trim().is_empty() {
        return None;
    }
    position::read(&text, hints, &[]).ok()
}

/// Returns the error for a record in which no field holds a position.
pub(super) fn no_position_field_error(fields: &[RecordField], options: FileOptions) -> ErrorCause {
    let names = fields.iter().map(|field| field.name.as_str().into());
    ErrorCause::NoPositionField {
        asked: options.position_field.map(Into::into),
        found: names.take(8).collect(),
    }
}
