//! Reads CSV and TSV files that have a header.

use super::fields::{self, RecordField};
use super::lines::{LineReader, SourceLine};
use super::options::FileOptions;
use super::record::FileRecord;
use crate::notation::error::ErrorCause;
use crate::notation::limits::{MAX_RECORD_BYTES, MAX_RECORD_LINES};
use crate::notation::line;
use crate::notation::spreadsheet::strip_zero_fraction;
use crate::notation::text::{is_number, is_quote};
use std::io::{Cursor, SeekFrom::Start};
use std::ops::Range;

pub(super) const DELIMITERS: [u8; 4] = *b"|;\t,";
/// The delimiter for a table with only one column, whose values may contain commas. It is the NUL
/// byte, which never occurs in accepted text.
const NO_DELIMITER: u8 = 0;

pub(super) struct TableHeader {
    pub delimiter: u8,
    /// The table's fields, with their names and empty values.
    pub fields: Vec<RecordField>,
    position_fields: Range<usize>,
    /// The lines above the header, apart from blank lines and comments.
    pub titles_above_header: Vec<String>,
}

/// A CSV parser. All the rows of a table share one, because creating a parser takes far longer than
/// parsing a row.
type CsvParser = csv::Reader<Cursor<String>>;

fn new_parser(delimiter: u8) -> CsvParser {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    builder.delimiter(delimiter).from_reader(Cursor::default())
}

/// Parses the first row in `text`, and returns its values.
fn parse_row(text: &str, parser: &mut CsvParser) -> csv::StringRecord {
    *parser.get_mut() = Cursor::new(text.to_owned());
    parser.seek_raw(Start(0), csv::Position::new()).ok();
    parser.records().flatten().next().unwrap_or_default()
}

/// Parses `line` as a header, and returns a field with an empty value for each name in it.
pub(super) fn header_fields(line: &SourceLine, delimiter: u8) -> Vec<RecordField> {
    let names = parse_row(line.without_line_ending(), &mut new_parser(delimiter));
    names
        .iter()
        .map(|name| RecordField::new(name, ""))
        .collect()
}

impl TableHeader {
    /// Parses `line` as a header, using the delimiter that gives the most fields. Returns `None` if
    /// no field in it holds the position.
    pub fn read(line: &SourceLine, options: FileOptions) -> Option<Self> {
        let with_delimiter = |delimiter| {
            let fields = header_fields(line, delimiter);
            let position_fields = fields::find_position_fields(&fields, options.position_field)?;
            Some(Self {
                delimiter,
                fields,
                position_fields,
                titles_above_header: Vec::new(),
            })
        };
        // On a tie, `max_by_key` returns the last candidate, so a header with a single name gets
        // `NO_DELIMITER`.
        let delimiters = DELIMITERS.into_iter().chain([NO_DELIMITER]);
        delimiters
            .filter_map(with_delimiter)
            .max_by_key(|header| header.fields.len())
    }

    /// Pairs a row's `values` with the header's names. If the row is short, the remaining fields
    /// are empty.
    fn fields_with_values(&self, values: &[&str]) -> Vec<RecordField> {
        let filled = |(at, field): (usize, &RecordField)| RecordField {
            value: values.get(at).copied().unwrap_or_default().to_owned(),
            ..field.clone()
        };
        self.fields.iter().enumerate().map(filled).collect()
    }

    fn record_from_row(&self, line_number: usize, values: &[&str]) -> FileRecord {
        let mut record = FileRecord::from_fields(
            Some(line_number),
            self.fields_with_values(values),
            self.position_fields.clone(),
        );
        (record.is_table_row, record.titles_above_header) =
            (true, self.titles_above_header.clone());
        // Spreadsheets use semicolons or tabs as delimiters in locales where the decimal separator
        // is a comma, so `4453,0` means `4453`.
        if b";\t".contains(&self.delimiter)
            && let Some(moves) = strip_zero_fraction(&record.position_text, ',')
        {
            record.position_text = moves.to_owned();
        }
        // In the CSV that this program writes, the empty board has an empty `moves` field. Such a
        // file is recognised by the rules that it states in every row.
        let is_our_own_csv = record
            .field_value("size")
            .and(record.field_value("connect"))
            .is_some();
        if values.len() < self.position_fields.end
            || !are_blank(values.get(self.fields.len()..).unwrap_or_default())
        {
            record.error = Some(ErrorCause::WrongFieldCount(values.len(), self.fields.len()));
        } else if are_blank(&values[self.position_fields.clone()]) && !is_our_own_csv {
            record.error = Some(ErrorCause::EmptyPositionField);
        }
        record
    }

    /// Checks against the first row's `values` that the right field was chosen as the position.
    /// Returns a note for the user if the choice was a guess.
    fn check_position_field(
        &self,
        values: &[&str],
        options: FileOptions,
    ) -> Result<Option<String>, ErrorCause> {
        let fields = self.fields_with_values(values);
        fields::check_choice_is_unambiguous(&fields, &self.position_fields, options)?;
        let chosen = &fields[self.position_fields.start];
        let is_guess = options.position_field.is_none()
            && chosen.normalised_name != "moves"
            && self.position_fields.len() == 1;
        let is_in_doubt = is_guess && fields.len() > 1 && is_number(chosen.value.trim());
        Ok(is_in_doubt.then(|| format!("Read the field {} as moves.", chosen.normalised_name)))
    }
}

pub(super) fn read(
    lines: &mut LineReader,
    header: TableHeader,
    options: FileOptions,
    emit: &mut dyn FnMut(FileRecord),
) -> Result<(), ErrorCause> {
    let (parser, mut is_first) = (&mut new_parser(header.delimiter), true);
    while let Some(first_line) = lines.next_line()? {
        let row = read_row_text(&first_line, lines, parser);
        let Some(text) =
            row.map_err(|cause| ErrorCause::StoppedAtLine(first_line.number, cause.into()))?
        else {
            let cause = match first_line.is_too_long() {
                true => ErrorCause::RecordTooLong,
                false => ErrorCause::UnclosedQuote,
            };
            let without_values = header.record_from_row(first_line.number, &[]);
            emit(without_values.with_error(first_line.without_line_ending(), cause));
            continue;
        };
        let row = parse_row(&text, parser);
        let values = Vec::from_iter(&row);
        let is_comment =
            values.len() == 1 && (text.starts_with("# ") || line::is_code_fence(&text));
        // In a table with one column, pandas writes a missing value as `""`. That row must be
        // reported, not skipped as a blank line.
        let is_empty_cell = header.fields.len() == 1 && text.contains(is_quote);
        if is_comment || are_blank(&values) && !is_empty_cell {
            continue;
        }
        let mut record = header.record_from_row(first_line.number, &values);
        if std::mem::take(&mut is_first) {
            record.note_for_user = header.check_position_field(&values, options)?;
        }
        emit(record.reject_if_rounded(&text, lines));
    }
    Ok(())
}

fn are_blank(values: &[&str]) -> bool {
    values.iter().all(|value| value.trim().is_empty())
}

/// Returns the text of the row that begins with `first_line`. It reads more lines if a quoted value
/// contains line breaks. Returns `None` if the row is too long or a quote is never closed.
fn read_row_text(
    first_line: &SourceLine,
    lines: &mut LineReader,
    parser: &mut CsvParser,
) -> Result<Option<String>, ErrorCause> {
    // The CSV parser lets any later quote, or the end of the text, close a quoted value, which
    // would silently swallow the rows in between. So check that each value with a line break was
    // properly quoted.
    let mut is_closed = |text: &str| {
        let is_quoted = |value: &str| text.contains(&format!("\"{}\"", value.replace('"', "\"\"")));
        let row = parse_row(&format!("{text}\n"), parser);
        row.iter()
            .all(|value| !value.contains(['\r', '\n']) || is_quoted(value))
    };
    let (mut text, mut extra_lines) = (first_line.raw_text.clone(), Vec::new());
    let mut is_complete = !text.contains('"') || is_closed(&text);
    while !is_complete && extra_lines.len() + 1 < MAX_RECORD_LINES && text.len() <= MAX_RECORD_BYTES
    {
        let Some(line) = lines.next_line()? else {
            break;
        };
        text += &line.raw_text;
        is_complete = line.raw_text.contains('"') && is_closed(&text);
        extra_lines.push(line);
    }
    if !is_complete {
        // The quote was never closed, so put back the extra lines, to be read as rows of their own.
        lines.unread(extra_lines);
    }
    Ok((is_complete && !first_line.is_too_long()).then_some(text))
}
