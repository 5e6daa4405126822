//! Reads records from JSON: a single record, an array of records, or several records one after
//! another.

use super::fields::{self, RecordField};
use super::lines::LineReader;
use super::options::FileOptions;
use super::record::FileRecord;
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
    let changes = python_to_json.iter().filter(|_| !text.contains('"'));
    let json = changes.fold(text.to_owned(), |json, (from, to)| json.replace(from, to));
    match record_from_json(line_number, &json, options) {
        Ok(record) => record,
        // A dictionary that holds a NumPy array cannot be converted to JSON, but the grid reader
        // understands how Python prints it.
        Err(_) if text.contains("'board'") => FileRecord::from_text(line_number, text.to_owned()),
        Err(error) => FileRecord::from_error(
            line_number,
            text,
            ErrorCause::InvalidJson(error.error_type.to_string()),
        ),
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
        Some(Ok(game)) => return Ok(FileRecord::from_text(line_number, write_link(&game))),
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
        let (rest, mut parser) = (&text[offset..], new_parser(&text[offset..]));
        let parsed = match rest.bytes().next() {
            Some(b',' | b' ' | b'\t' | b'\n') => Ok((1, false)),
            Some(b']') if std::mem::take(&mut is_in_array) => Ok((1, false)),
            _ => parser.next_skip().map(|()| (parser.current_index(), true)),
        };
        // A record may be incomplete because its remainder is on later lines, or in the next piece
        // of a very long line.
        let needs_more_text = match &parsed {
            Ok((length, is_record)) => *is_record && *length == rest.len(),
            Err(_) if rest.len() > MAX_RECORD_BYTES => false,
            Err(error) => error.index >= rest.len() || !rest.ends_with('\n'),
        };
        let stop_error = |cause: ErrorCause| ErrorCause::StoppedAtLine(line_number, cause.into());
        if parsed
            .as_ref()
            .map_or_else(|error| error.index, |parsed| parsed.0)
            > MAX_RECORD_BYTES
        {
            return Err(stop_error(ErrorCause::RecordTooLong));
        }
        if needs_more_text {
            text.drain(..std::mem::take(&mut offset));
            if read_more(lines, &mut text)? {
                continue;
            } else if text.is_empty() && !is_in_array {
                return Ok(());
            }
        }
        let (length, is_record) = parsed
            .map_err(|error| stop_error(ErrorCause::InvalidJson(error.error_type.to_string())))?;
        let consumed = &text[offset..offset + length];
        if is_record {
            emit(parse_record(Some(line_number), consumed, options));
        }
        (line_number, offset) = (
            line_number + consumed.matches('\n').count(),
            offset + length,
        );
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
