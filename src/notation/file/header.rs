//! Finds the header of a CSV or TSV table among a file's first lines.

use super::fields;
use super::format::is_header_starting_with_hash;
use super::lines::SourceLine;
use super::options::{FileExtension, FileOptions};
use super::plain::{self, BlockKind, read_without_captions};
use super::table::{self, DELIMITERS, TableHeader};
use crate::notation::Hints;
use crate::notation::error::ErrorCause;

/// Iterates over the non-blank lines that come before the first position in `head`, each with its
/// index. Comments are skipped.
fn lines_before_first_position(
    head: &[SourceLine],
    hints: Hints,
) -> impl Iterator<Item = (usize, &SourceLine)> {
    let is_position = move |line: &SourceLine| {
        line.content()
            .is_some_and(|text| read_without_captions(&text, hints).is_ok())
    };
    let lines = head
        .iter()
        .enumerate()
        .take_while(move |(_, line)| !is_position(line));
    lines.filter(|(_, line)| line.content().is_some() || is_header_starting_with_hash(line))
}

/// Finds a table's header in `head`, and returns it with its index. The header need not be the
/// first line, because a spreadsheet may have a title above it.
pub(super) fn find_header(
    head: &[SourceLine],
    options: FileOptions,
) -> Result<Option<(usize, TableHeader)>, ErrorCause> {
    let read = |(at, line)| Some((at, TableHeader::read(line, options)?));
    let Some((at, mut header)) = lines_before_first_position(head, options.hints).find_map(read)
    else {
        return Ok(None);
    };
    header.titles_above_header = head[..at].iter().filter_map(SourceLine::content).collect();
    // A line such as "Board" or "Game, move 4" may be the title of a picture, so it needs more
    // evidence, such as the file's extension, to count as a header.
    let is_header = options.extension == Some(FileExtension::CsvOrTsv)
        || header.fields.len() > 2
        || header
            .fields
            .iter()
            .any(|field| field.normalised_name == "moves")
        || plain::classify_block(&head[at..], options.hints)? == BlockKind::SeparateLines;
    Ok(is_header.then_some((at, header)))
}

/// Returns an error if `head` begins a table whose header names no position field, or whose fields
/// are separated by spaces.
pub(super) fn reject_unrecognised_header(
    head: &[SourceLine],
    options: FileOptions,
) -> Result<(), ErrorCause> {
    let Some(names) = find_unrecognised_header(head, options) else {
        return Ok(());
    };
    // If the header does name a position field, its delimiter must be a space, because
    // `find_header` would have accepted any other.
    let position_fields = fields::find_position_fields(&names, options.position_field)
        .filter(|at| names[at.start].normalised_name != "game");
    Err(position_fields.map_or_else(
        || fields::no_position_field_error(&names, options),
        |_| ErrorCause::SpaceSeparatedTable,
    ))
}

/// Finds a line that looks like a table's header but was not accepted as one, and returns its names
/// for an error message. Such a line has several words, and the next line has as many fields. If
/// the user asked for a field by name, the first line is the fallback.
fn find_unrecognised_header(
    head: &[SourceLine],
    options: FileOptions,
) -> Option<Vec<fields::RecordField>> {
    let header_with_delimiter = |at: usize, line: &SourceLine, delimiter| {
        let names = table::header_fields(line, delimiter);
        let words = names.iter().filter(|name| {
            name.normalised_name
                .chars()
                .filter(|c| c.is_alphabetic())
                .count()
                > 1
        });
        let mut later = head[at + 1..].iter();
        let next = later.find(|line| line.content().is_some())?;
        let values = table::header_fields(next, delimiter);
        let has_data = values
            .iter()
            .any(|value| read_without_captions(&value.name, options.hints).is_ok());
        // The R language quotes the names in a header and writes no name for its column of row
        // names, so its rows may have one more field than the header.
        let counts =
            [0, usize::from(line.raw_text.starts_with('"'))].map(|more| names.len() + more);
        (words.count() > 1 && counts.contains(&values.len()) && has_data).then_some(names)
    };
    let delimiters = || DELIMITERS.into_iter().chain([b' ']);
    let found = lines_before_first_position(head, options.hints).find_map(|(at, line)| {
        delimiters().find_map(|delimiter| header_with_delimiter(at, line, delimiter))
    });
    found.or_else(|| {
        options
            .position_field
            .map(|_| table::header_fields(&head[0], b','))
    })
}
