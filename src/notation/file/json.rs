//! JSON: one record, or a document that is an array of them or several in turn.

use super::fields::{self, Field};
use super::lines::{Line, Lines};
use super::record::Record;
use super::replay;
use super::request::Request;
use crate::notation::error::Cause;
use crate::notation::limits::{MAX_RECORD_BYTES, POSITION_NAMES};
use crate::notation::{line, write_link};
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::{Map, Value};
use std::cell::Cell;
use std::{fmt, io};

/// Whether `text` begins as an object with a quoted name does, and not as an array in C.
pub(super) fn opens_object(text: &str) -> bool {
    let after_name = || {
        let name = text.trim_start().strip_prefix('{')?.trim_start();
        Some(name.strip_prefix(['"', '\''])?.split_once(['"', '\''])?.1)
    };
    after_name().is_some_and(|rest| rest.trim_start().starts_with(':'))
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
    match serde_json::from_str(&json) {
        Ok(value) => of_value(line, &value, request),
        // Python prints a NumPy array in its own way, which the reader of grids knows.
        Err(_) if text.contains("'board'") => Record::of_text(line, text.to_owned()),
        Err(error) => Record::faulty(line, text, Cause::Json(error.to_string())),
    }
}

fn of_value(line: Option<usize>, value: &Value, request: Request) -> Record {
    let faulty = |fault| Record::faulty(line, &value.to_string(), fault);
    let object = match (value, replay::read(value)) {
        (_, Some(Ok(game))) => return Record::of_text(line, write_link(&game)),
        (_, Some(Err(fault))) => return faulty(fault),
        (Value::Object(object), _) => object,
        _ => return Record::of_text(line, plain(value)),
    };
    // Kaggle has the board in `observation`, and the rules in `configuration`.
    let mut fields = flatten(object, "", &|name| name.starts_with("config"));
    if fields::locate(&fields, request.field).is_none() {
        fields = flatten(object, "", &|_| true);
    }
    let Some(position) = fields::locate(&fields, request.field) else {
        let mut record = Record {
            fields,
            ..faulty(Cause::Empty)
        };
        let earlier = record
            .earlier_error()
            .map(|error| Cause::Earlier(error.into()));
        record.fault = earlier.or_else(|| Some(fields::missing(&record.fields, request)));
        return record;
    };
    match fields::confirm(&fields, &position, request) {
        Ok(()) => Record::of_fields(line, fields, position),
        Err(fault) => faulty(fault),
    }
}

/// The fields of `object`, with those of each inner one that `opens`, under names such as `observation.board`.
fn flatten(object: &Map<String, Value>, prefix: &str, opens: &dyn Fn(&str) -> bool) -> Vec<Field> {
    let fields = |(name, value): (&String, &Value)| match value {
        Value::Object(inner) if opens(name) && prefix.len() < 100 => {
            flatten(inner, &format!("{prefix}{name}."), opens)
        }
        Value::Object(_) => Vec::new(),
        // No position is not the empty board.
        Value::Null if POSITION_NAMES.contains(&Field::new(name, "").key.as_str()) => Vec::new(),
        Value::Null => vec![Field::new(&format!("{prefix}{name}"), "")],
        _ => vec![Field::new(&format!("{prefix}{name}"), &plain(value))],
    };
    object.iter().flat_map(fields).collect()
}

fn plain(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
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
    let is_array = first.raw.trim_start().starts_with('[');
    let place = Place::default();
    let mut feed = Feed {
        blanks: first.number - 1,
        lines,
        piece: first,
        at: 0,
        place: &place,
        fault: None,
    };
    let mut each = |value: Value| emit(of_value(place.take_line(), &value, request));
    let mut parser = serde_json::Deserializer::from_reader(&mut feed);
    let parsed = match is_array {
        true => parser
            .deserialize_seq(Elements(&mut each, &place))
            .and_then(|()| parser.end()),
        false => parser
            .into_iter()
            .try_for_each(|value| value.map(&mut each)),
    };
    parsed.map_err(|error| {
        let fault = feed.fault.unwrap_or_else(|| Cause::Json(error.to_string()));
        Cause::Stopped(feed.piece.number, fault.into())
    })
}

/// The line on which the record in hand began, and its length so far.
#[derive(Default)]
struct Place(Cell<(Option<usize>, usize)>);

impl Place {
    fn take_line(&self) -> Option<usize> {
        self.0.take().0
    }
}

/// Hands the parser a byte at a time, so that its place is known.
struct Feed<'a, 'b> {
    lines: &'a mut Lines<'b>,
    /// The lines before the document, which the parser must count too.
    blanks: usize,
    piece: Line,
    at: usize,
    place: &'a Place,
    fault: Option<Cause>,
}

impl Feed<'_, '_> {
    fn next_byte(&mut self) -> Result<Option<u8>, Cause> {
        if self.blanks > 0 {
            self.blanks -= 1;
            return Ok(Some(b'\n'));
        }
        while self.at == self.piece.raw.len() {
            let Some(piece) = self.lines.next_piece()? else {
                return Ok(None);
            };
            self.at = if line::is_fence(&piece.raw) {
                piece.raw.len()
            } else {
                0
            };
            self.piece = piece;
        }
        let byte = self.piece.raw.as_bytes()[self.at];
        self.at += 1;
        let (line, length) = self.place.0.get();
        let begins = !byte.is_ascii_whitespace() && byte != b',';
        self.place
            .0
            .set((line.or(begins.then_some(self.piece.number)), length + 1));
        (length < MAX_RECORD_BYTES)
            .then_some(Some(byte))
            .ok_or(Cause::RecordTooLong)
    }
}

impl io::Read for Feed<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte = self.next_byte().map_err(|fault| self.fault = Some(fault));
        (&byte.or(Err(io::ErrorKind::Other))?.as_slice()[..]).read(buffer)
    }
}

/// Passes on an array's elements one by one, and keeps none.
struct Elements<'a>(&'a mut dyn FnMut(Value), &'a Place);

impl<'de> Visitor<'de> for Elements<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        // The array's own bracket begins no record.
        self.1.take_line();
        while let Some(element) = elements.next_element()? {
            self.0(element);
        }
        Ok(())
    }
}
