//! CSV and TSV with a header.

use super::fields::{self, Field};
use super::lines::{Line, Lines, joined};
use super::record::Record;
use super::request::Request;
use crate::notation::error::Cause;
use crate::notation::limits::{MAX_RECORD_BYTES, MOST_LINES};
use crate::notation::text::{is_number, is_quote};
use crate::notation::{Reading, line};
use std::io;
use std::ops::Range;

pub(super) const DELIMITERS: [u8; 4] = *b"|;\t,";
/// For a table of one column, whose rows may hold commas. No text has it.
const NO_DELIMITER: u8 = 0;

pub(super) struct Header {
    pub delimiter: u8,
    /// The fields, with no values.
    pub fields: Vec<Field>,
    position: Range<usize>,
    /// The lines over it that say something.
    pub titles: Vec<String>,
}

fn reader<R: io::Read>(source: R, delimiter: u8) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(source)
}

/// The values of one line, as the names of fields.
pub(super) fn names(line: &Line, delimiter: u8) -> Vec<Field> {
    let record = reader(line.bare().as_bytes(), delimiter)
        .into_records()
        .flatten()
        .next();
    record
        .iter()
        .flatten()
        .map(|name| Field::new(name, ""))
        .collect()
}

impl Header {
    /// `None` unless `line` names a field that holds the position.
    pub fn read(line: &Line, request: Request) -> Option<Self> {
        let with = |delimiter| {
            let fields = names(line, delimiter);
            let delimiter = if fields.len() > 1 {
                delimiter
            } else {
                NO_DELIMITER
            };
            let position = fields::locate(&fields, request.field)?;
            Some(Self {
                delimiter,
                fields,
                position,
                titles: Vec::new(),
            })
        };
        DELIMITERS
            .into_iter()
            .filter_map(with)
            .max_by_key(|header| header.fields.len())
    }

    /// `values` under the header's names. A row may be short of fields after the position.
    fn record(&self, line: usize, values: &[&str]) -> Record {
        let filled = |(at, field): (usize, &Field)| Field {
            value: values.get(at).copied().unwrap_or_default().to_owned(),
            ..field.clone()
        };
        let fields = self.fields.iter().enumerate().map(filled).collect();
        let mut record = Record::of_fields(Some(line), fields, self.position.clone());
        let is_too_long = values
            .iter()
            .skip(self.fields.len())
            .any(|value| !value.trim().is_empty());
        if is_too_long || values.len() < self.position.end {
            record.fault = Some(Cause::FieldCount(values.len(), self.fields.len()));
        }
        Record {
            is_row: true,
            ..record
        }
    }

    /// Checks the choice of the position's field against the first row, and says what was chosen.
    fn confirm(&self, values: &[&str], request: Request) -> Result<Option<String>, Cause> {
        let values = values.iter().chain(std::iter::repeat(&""));
        let fields: Vec<Field> = self
            .fields
            .iter()
            .zip(values)
            .map(|(field, value)| Field::new(&field.name, value))
            .collect();
        fields::confirm(&fields, &self.position, request)?;
        let chosen = &fields[self.position.start];
        let is_guess = request.field.is_none() && chosen.key != "moves" && self.position.len() == 1;
        let choice = (is_guess && fields.len() > 1 && is_number(chosen.value.trim()))
            .then(|| format!("Read the field {} as moves.", chosen.key));
        let notes = Vec::from_iter(choice.into_iter().chain(Reading::passed_over(&self.titles)));
        Ok((!notes.is_empty()).then(|| notes.join(" ")))
    }
}

pub(super) fn read(
    lines: &mut Lines,
    header: Header,
    request: Request,
    emit: &mut dyn FnMut(Record),
) -> Result<(), Cause> {
    let feed = Feed {
        lines,
        row: Vec::new(),
        unread: io::Cursor::default(),
        fault: None,
    };
    let (mut rows, mut row) = (reader(feed, header.delimiter), csv::StringRecord::new());
    let mut is_first = true;
    loop {
        // The feed never fails, and a row is as much UTF-8 as its lines.
        let has_row = rows.read_record(&mut row).unwrap_or(false);
        let mut lines = std::mem::take(&mut rows.get_mut().row);
        let Some(first) = lines.first().cloned() else {
            return rows.into_inner().fault.map_or(Ok(()), Err);
        };
        let values: Vec<&str> = row.iter().collect();
        let is_blank = values.iter().all(|value| value.trim().is_empty());
        let is_comment =
            values.len() == 1 && (first.raw.starts_with("# ") || line::is_fence(&first.raw));
        let fault = match first.is_too_long() {
            true => Some(Cause::RecordTooLong),
            false => (!has_row || !is_closed(&lines, &values)).then_some(Cause::UnclosedQuote),
        };
        if let Some(fault) = fault {
            // The lines that the row ran into are rows of their own.
            let mut feed = rows.into_inner();
            feed.lines.unread(lines.split_off(1));
            feed.unread = io::Cursor::default();
            rows = reader(feed, header.delimiter);
            let Record { fields, is_row, .. } = header.record(first.number, &[]);
            emit(Record {
                fields,
                is_row,
                ..Record::faulty(Some(first.number), first.bare(), fault)
            });
        } else if !is_comment
            && (!is_blank || header.fields.len() == 1 && first.raw.contains(is_quote))
        {
            let note = if std::mem::take(&mut is_first) {
                header.confirm(&values, request)?
            } else {
                None
            };
            emit(Record {
                note,
                ..header.record(first.number, &values)
            });
        }
    }
}

/// Whether each value that spans lines was properly quoted. The parser takes any later quote, or the
/// end of the file, to close one, and the rows between would vanish.
fn is_closed(lines: &[Line], values: &[&str]) -> bool {
    let written = std::cell::OnceCell::new();
    let plain = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
    let is_quoted = |value: &&str| {
        written
            .get_or_init(|| joined(lines))
            .contains(&format!("\"{}\"", plain(value).replace('"', "\"\"")))
    };
    values
        .iter()
        .filter(|value| value.contains(['\r', '\n']))
        .all(is_quoted)
}

/// Hands the parser a line at a time, so that each row's lines are known. It ends a row that grows too long.
struct Feed<'a, 'b> {
    lines: &'a mut Lines<'b>,
    row: Vec<Line>,
    unread: io::Cursor<String>,
    fault: Option<Cause>,
}

impl io::Read for Feed<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_spent =
            |unread: &io::Cursor<String>| unread.position() == unread.get_ref().len() as u64;
        let has_room = |row: &[Line]| {
            row.len() < MOST_LINES
                && row.iter().map(|line| line.raw.len()).sum::<usize>() <= MAX_RECORD_BYTES
        };
        while is_spent(&self.unread) && has_room(&self.row) && self.fault.is_none() {
            let Some(line) = self
                .lines
                .next()
                .map_err(|fault| self.fault = Some(fault))
                .ok()
                .flatten()
            else {
                break;
            };
            if !self.row.is_empty() || !line.bare().is_empty() {
                let end = if line.raw.ends_with(['\r', '\n']) {
                    ""
                } else {
                    "\n"
                };
                self.unread = io::Cursor::new(line.raw.clone() + end);
                self.row.push(line);
            }
        }
        self.unread.read(buffer)
    }
}
