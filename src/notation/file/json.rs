//! JSON: one record, or a document that is an array of them or several in turn.

use super::fields::{self, Field};
use super::lines::Lines;
use super::record::Record;
use super::replay;
use super::request::Request;
use crate::notation::error::Cause;
use crate::notation::limits::{MAX_RECORD_BYTES, POSITION_NAMES};
use crate::notation::{line, write_link};
use jiter::{Jiter, JiterError, Peek};

/// Whether `text` begins as an object with a quoted name does, and not as an array in C.
pub(super) fn opens_object(text: &str) -> bool {
    let after_name = || {
        let name = text.trim_start().strip_prefix('{')?.trim_start();
        Some(name.strip_prefix(['"', '\''])?.split_once(['"', '\''])?.1)
    };
    after_name().is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Unlike serde_json, this parser takes Python's `NaN`, and leaves a long number's digits as written.
fn parser(text: &str) -> Jiter<'_> {
    Jiter::new(text.as_bytes()).with_allow_inf_nan()
}

/// The record of one object, as JSON or as Python prints it.
pub(super) fn record(line: Option<usize>, text: &str, request: Request) -> Record {
    let from_python = [
        ("'", "\""),
        ("None", "null"),
        ("True", "true"),
        ("False", "false"),
    ];
    let changes = from_python.iter().filter(|_| !text.contains('"'));
    let json = changes.fold(text.to_owned(), |json, (from, to)| json.replace(from, to));
    match of_json(line, &json, request) {
        Ok(record) => record,
        // Python prints a NumPy array in its own way, which the reader of grids knows.
        Err(_) if text.contains("'board'") => Record::of_text(line, text.to_owned()),
        Err(error) => Record::faulty(line, text, Cause::Json(error.error_type.to_string())),
    }
}

fn of_json(line: Option<usize>, json: &str, request: Request) -> Result<Record, JiterError> {
    let mut whole = parser(json);
    whole.next_skip().and_then(|()| whole.finish())?;
    if !json.trim_start().starts_with('{') {
        return Ok(Record::of_text(line, value_text(&mut parser(json))?));
    }
    // Kaggle has the board in `observation`, and the rules in `configuration`.
    let mut fields = flatten(json, "", |name| name.starts_with("config"))?;
    match replay::read(&fields) {
        Some(Ok(game)) => return Ok(Record::of_text(line, write_link(&game))),
        Some(Err(fault)) => return Ok(Record::faulty(line, json, fault)),
        None => {}
    }
    if fields::locate(&fields, request.field).is_none() {
        fields = flatten(json, "", |_| true)?;
    }
    let position = match fields::locate(&fields, request.field) {
        None => Err(fields::missing(&fields, request)),
        Some(position) if opens_object(&fields[position.start].value) => Err(Cause::ByColumns),
        Some(position) => fields::confirm(&fields, &position, request).map(|()| position),
    };
    Ok(match position {
        Ok(position) => Record::of_fields(line, fields, position),
        Err(fault) => Record {
            line,
            fields,
            ..Record::default()
        }
        .refused(json, fault),
    })
}

/// The fields of `object`, with those of each inner one that `opens`, under names such as `observation.board`.
fn flatten(object: &str, prefix: &str, opens: fn(&str) -> bool) -> Result<Vec<Field>, JiterError> {
    let (mut parser, mut fields) = (parser(object), Vec::new());
    let mut next = parser.next_object()?.map(str::to_owned);
    while let Some(name) = next {
        let kind = parser.peek()?;
        let field = Field::new(&format!("{prefix}{name}"), &value_text(&mut parser)?);
        if kind == Peek::Object && opens(&name) && prefix.len() < 100 {
            fields.extend(flatten(&field.value, &format!("{}.", field.name), opens)?);
        } else if kind != Peek::Null || !POSITION_NAMES.contains(&field.key.as_str()) {
            // A position that is null is left out, since as empty text it would be the empty board.
            fields.push(field);
        }
        next = parser.next_key()?.map(str::to_owned);
    }
    Ok(fields)
}

/// A string's content, nothing for null, and any other value as it is written, on one line.
fn value_text(parser: &mut Jiter) -> Result<String, JiterError> {
    match parser.peek()? {
        Peek::String => parser.known_str().map(str::to_owned),
        Peek::Null => parser.known_null().map(|()| String::new()),
        kind => {
            let start = parser.current_index();
            parser.known_skip(kind)?;
            let written = String::from_utf8_lossy(parser.slice_to_current(start));
            Ok(written.split(['\r', '\n']).map(str::trim).collect())
        }
    }
}

/// Streams a document. After a fault in its syntax, nothing says where the next record begins.
pub(super) fn read(
    lines: &mut Lines,
    request: Request,
    emit: &mut dyn FnMut(Record),
) -> Result<(), Cause> {
    let Some(first) = lines.next()? else {
        return Err(Cause::Empty);
    };
    let mut is_in_array = first.raw.trim_start().starts_with('[');
    // `text[at..]` is what has not been parsed, and it begins on `line`.
    let (mut at, mut line) = (usize::from(is_in_array), first.number);
    let mut text = first.with_line_feed().trim_start().to_owned();
    let mut ending = None;
    loop {
        if ending.is_none() && text.len() - at <= MAX_RECORD_BYTES {
            text.drain(..std::mem::take(&mut at));
            ending = read_ahead(lines, &mut text);
        }
        let rest = &text[at..];
        let length = match rest.bytes().next() {
            Some(b',' | b' ' | b'\t' | b'\n') => 1,
            Some(b']') if std::mem::take(&mut is_in_array) => 1,
            None if !is_in_array => return ending.unwrap_or(Ok(())),
            _ => {
                let mut parser = parser(rest);
                let fault = match parser.next_skip() {
                    _ if parser.current_index() > MAX_RECORD_BYTES => Some(Cause::RecordTooLong),
                    Err(error) if error.index > MAX_RECORD_BYTES => Some(Cause::RecordTooLong),
                    Err(error) => Some(Cause::Json(error.error_type.to_string())),
                    Ok(()) => None,
                };
                if let Some(fault) = fault {
                    ending.transpose()?;
                    return Err(Cause::Stopped(line, fault.into()));
                }
                emit(record(Some(line), &rest[..parser.current_index()], request));
                parser.current_index()
            }
        };
        line += rest[..length].matches('\n').count();
        at += length;
    }
}

/// Adds lines until `text` has room for two of the longest records. `Some` is how the file ended.
fn read_ahead(lines: &mut Lines, text: &mut String) -> Option<Result<(), Cause>> {
    while text.len() <= 2 * MAX_RECORD_BYTES {
        match lines.next_piece() {
            Ok(Some(piece)) if line::is_fence(&piece.raw) => text.push('\n'),
            Ok(Some(piece)) => text.push_str(&piece.with_line_feed()),
            ending => return Some(ending.map(drop)),
        }
    }
    None
}
