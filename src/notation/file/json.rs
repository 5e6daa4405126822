//! Reads records from JSON: a single record, an array of records, or several records one after
//! another.

use super::fields::{self, RecordField};
use super::lines::LineReader;
use super::options::FileOptions;
use super::record::{FileRecord, RecordKind};
use super::replay;
use crate::notation::error::ErrorCause;
use crate::notation::limits::{MAX_RECORD_BYTES, POSITION_FIELD_NAMES};
use crate::notation::{line, write_link};
use jiter::{Jiter, JiterError, Peek};

/// Whether `text` begins like a JSON or Python object, with a quoted name and a colon. A C array
/// such as `{0, 1, 2}` does not.
pub(super) fn starts_with_object(text: &str) -> bool {
    let after_name = || {
        let name = text.trim_start().strip_prefix('{')?.trim_start();
        Some(name.strip_prefix(['"', '\''])?.split_once(['"', '\''])?.1)
    };
    after_name().is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Creates a JSON parser for `text`. Unlike `serde_json`, `jiter` accepts Python's `NaN` and keeps
/// every digit of a long number.
fn new_parser(text: &str) -> Jiter<'_> {
    Jiter::new(text.as_bytes()).with_allow_inf_nan()
}

/// Builds a record from one value, which is written either as JSON or as Python prints a
/// dictionary.
pub(super) fn parse_record(
    line_number: Option<usize>,
    text: &str,
    options: FileOptions,
) -> FileRecord {
    let python_to_json = [
        ("'", "\""),
        ("None", "null"),
        ("True", "true"),
        ("False", "false"),
    ];
    let mut json = text.to_owned();
    if !text.contains('"') {
        for (from, to) in python_to_json {
            json = json.replace(from, to);
        }
    }
    match record_from_json(line_number, &json, options) {
        Ok(record) => record,
        // A dictionary that holds a NumPy array cannot be converted to JSON, but the grid reader
        // understands how Python prints it.
        Err(_) if text.contains("'board'") => FileRecord::from_text(line_number, text.to_owned()),
        Err(error) => FileRecord::from_error(line_number, text, error.into()),
    }
}

fn record_from_json(
    line_number: Option<usize>,
    json: &str,
    options: FileOptions,
) -> Result<FileRecord, JiterError> {
    let mut whole = new_parser(json);
    whole.next_skip().and_then(|()| whole.finish())?;
    if !json.trim_start().starts_with('{') {
        return Ok(FileRecord::from_text(
            line_number,
            value_text(&mut new_parser(json))?,
        ));
    }
    // Flatten only the `configuration` object at first, because Kaggle keeps the rules there. Other
    // inner objects, such as Kaggle's `observation`, are flattened below if no position is found.
    let mut fields = flattened_fields(json, "", |name| name.starts_with("config"))?;
    match replay::read(&fields) {
        Some(Ok(game)) => {
            let mut record = FileRecord::from_text(line_number, write_link(&game.game));
            record.kind = RecordKind::Replay(game.into());
            return Ok(record);
        }
        Some(Err(cause)) => return Ok(FileRecord::from_error(line_number, json, cause)),
        None => {}
    }
    if fields::find_position_fields(&fields, options.position_field).is_none() {
        fields = flattened_fields(json, "", |_| true)?;
    }
    // pandas can write a whole table as one object, keyed by column, keyed by row, or under `data`.
    // None of those is one record, so they are rejected.
    let is_table =
        |field: &RecordField| starts_with_object(&field.value) || field.name.starts_with("0.");
    let position = match fields::find_position_fields(&fields, options.position_field) {
        None if fields.iter().any(|field| field.name == "data") => {
            Err(ErrorCause::UnsupportedJsonShape)
        }
        None => Err(fields::no_position_field_error(&fields, options)),
        Some(position) if is_table(&fields[position.start]) => {
            Err(ErrorCause::UnsupportedJsonShape)
        }
        Some(position) => {
            fields::check_choice_is_unambiguous(&fields, &position, options).map(|()| position)
        }
    };
    Ok(match position {
        Ok(position) => FileRecord::from_fields(line_number, fields, position),
        Err(cause) => FileRecord {
            line_number,
            fields,
            ..FileRecord::default()
        }
        .with_error(json, cause),
    })
}

/// Returns the fields of the JSON `object`. An inner object whose name satisfies `should_flatten`
/// is replaced by its own fields, under names such as `observation.board`.
fn flattened_fields(
    object: &str,
    prefix: &str,
    should_flatten: fn(&str) -> bool,
) -> Result<Vec<RecordField>, JiterError> {
    let (mut parser, mut fields) = (new_parser(object), Vec::new());
    let mut next = parser.next_object()?.map(str::to_owned);
    while let Some(name) = next {
        let kind = parser.peek()?;
        let field = RecordField::new(&format!("{prefix}{name}"), &value_text(&mut parser)?);
        if kind == Peek::Object && should_flatten(&name) && prefix.len() < 100 {
            fields.extend(flattened_fields(
                &field.value,
                &format!("{}.", field.name),
                should_flatten,
            )?);
        } else if ![Peek::Null, Peek::NaN].contains(&kind)
            || !POSITION_FIELD_NAMES.contains(&field.normalised_name.as_str())
        {
            // Keep every field except a position that is null. Its text would be empty, and would
            // be read as the empty board.
            fields.push(field);
        }
        next = parser.next_key()?.map(str::to_owned);
    }
    Ok(fields)
}

/// Reads the next JSON value as text. A string gives its content, null and NaN give an empty
/// string, and any other value gives its source text, joined into one line.
fn value_text(parser: &mut Jiter) -> Result<String, JiterError> {
    match parser.peek()? {
        Peek::String => parser.known_str().map(str::to_owned),
        kind @ (Peek::Null | Peek::NaN) => parser.known_skip(kind).map(|()| String::new()),
        kind => {
            let start = parser.current_index();
            parser.known_skip(kind)?;
            let written = String::from_utf8_lossy(parser.slice_to_current(start));
            Ok(written.split(['\r', '\n']).map(str::trim).collect())
        }
    }
}

/// Reads a JSON document one record at a time, and calls `emit` with each. A syntax error ends the
/// reading, because there is no way to tell where the next record begins.
pub(super) fn read(
    lines: &mut LineReader,
    options: FileOptions,
    emit: &mut dyn FnMut(FileRecord),
) -> Result<(), ErrorCause> {
    let Some(first) = lines.next_line()? else {
        return Err(ErrorCause::EmptyFile);
    };
    let mut is_in_array = first.raw_text.trim_start().starts_with('[');
    // `text[offset..]` has not been parsed yet, and begins on line `line_number`.
    let (mut offset, mut line_number) = (usize::from(is_in_array), first.number);
    let mut text = first.with_lf_ending().trim_start().to_owned();
    loop {
        let rest = &text[offset..];
        let parsed = next_item(rest, &mut is_in_array);
        let stop_error = |cause: ErrorCause| ErrorCause::StoppedAtLine(line_number, cause.into());
        let bytes_parsed = match &parsed {
            Ok(item) => item.length,
            Err(error) => error.index,
        };
        if bytes_parsed > MAX_RECORD_BYTES {
            return Err(stop_error(ErrorCause::RecordTooLong));
        }
        if may_be_incomplete(&parsed, rest) {
            text.drain(..offset);
            offset = 0;
            if read_more(lines, &mut text)? {
                continue;
            }
            if text.is_empty() && !is_in_array {
                return Ok(());
            }
        }
        let item = parsed.map_err(|error| stop_error(error.into()))?;
        let consumed = &text[offset..offset + item.length];
        if item.is_record {
            emit(parse_record(Some(line_number), consumed, options));
        }
        line_number += consumed.matches('\n').count();
        offset += item.length;
    }
}

/// A record of a JSON document, or one character of the punctuation and space between records.
struct DocumentItem {
    /// The length in bytes.
    length: usize,
    is_record: bool,
}

/// Finds the item at the start of `text`, and clears `is_in_array` if the item closes the array.
fn next_item(text: &str, is_in_array: &mut bool) -> Result<DocumentItem, JiterError> {
    let closes_array = *is_in_array && text.starts_with(']');
    if closes_array {
        *is_in_array = false;
    }
    if closes_array || text.starts_with([',', ' ', '\t', '\n']) {
        return Ok(DocumentItem {
            length: 1,
            is_record: false,
        });
    }
    let mut parser = new_parser(text);
    parser.next_skip()?;
    Ok(DocumentItem {
        length: parser.current_index(),
        is_record: true,
    })
}

/// Whether what was `parsed` from `text` may be only part of a record. Its remainder may be on
/// later lines, or in the next piece of a very long line.
fn may_be_incomplete(parsed: &Result<DocumentItem, JiterError>, text: &str) -> bool {
    match parsed {
        Ok(item) => item.is_record && item.length == text.len(),
        Err(_) if text.len() > MAX_RECORD_BYTES => false,
        Err(error) => error.index >= text.len() || !text.ends_with('\n'),
    }
}

/// Appends more of the file to `text`, and returns false at the end of the file. A short `text`
/// grows by one line. A long one is doubled, because the caller parses it again from the start each
/// time.
fn read_more(lines: &mut LineReader, text: &mut String) -> Result<bool, ErrorCause> {
    let before = text.len();
    while (text.len() == before || before > 4096 && text.len() < 2 * before)
        && let Some(piece) = lines.next_piece()?
    {
        let is_fence = line::is_code_fence(&piece.raw_text);
        text.push_str(&if is_fence {
            "\n".into()
        } else {
            piece.with_lf_ending()
        });
    }
    Ok(text.len() > before)
}
