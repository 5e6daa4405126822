//! Finds the header of a CSV or TSV table among a file's first lines.

use super::fields;
use super::format::is_numbered_header;
use super::lines::Line;
use super::plain::{self, Shape, read_alone};
use super::request::{Extension, Request};
use super::table::{self, DELIMITERS, Header};
use crate::notation::Hints;
use crate::notation::error::Cause;

/// Iterates over the non-blank lines that come before the first position in `head`, each with its
/// index. Comments are skipped.
fn leading(head: &[Line], hints: Hints) -> impl Iterator<Item = (usize, &Line)> {
    let is_position = move |line: &Line| {
        line.content()
            .is_some_and(|text| read_alone(&text, hints).is_ok())
    };
    let lines = head
        .iter()
        .enumerate()
        .take_while(move |(_, line)| !is_position(line));
    lines.filter(|(_, line)| line.content().is_some() || is_numbered_header(line))
}

/// Finds a table's header in `head`, and returns it with its index. The header need not be the
/// first line, because a spreadsheet may have a title above it.
pub(super) fn find(head: &[Line], request: Request) -> Result<Option<(usize, Header)>, Cause> {
    let read = |(at, line)| Some((at, Header::read(line, request)?));
    let Some((at, mut header)) = leading(head, request.hints).find_map(read) else {
        return Ok(None);
    };
    header.titles = head[..at].iter().filter_map(Line::content).collect();
    // A line such as "Board" or "Game, move 4" may be the title of a picture, so it needs more
    // evidence, such as the file's extension, to count as a header.
    let is_header = request.extension == Some(Extension::Table)
        || header.fields.len() > 2
        || header.fields.iter().any(|field| field.key == "moves")
        || plain::shape(&head[at..], request.hints)? == Shape::Separate;
    Ok(is_header.then_some((at, header)))
}

/// Refuses a table whose header names no position field, or whose fields are separated by spaces.
pub(super) fn refuse_unknown(head: &[Line], request: Request) -> Result<(), Cause> {
    let Some(names) = unknown_header(head, request) else {
        return Ok(());
    };
    // If the header does name a position field, its delimiter must be a space, because
    // `find_header` would have accepted any other.
    let named = fields::locate(&names, request.field).filter(|at| names[at.start].key != "game");
    Err(named.map_or_else(|| fields::missing(&names, request), |_| Cause::SpacedTable))
}

/// Finds a line that looks like a table's header but was not accepted as one, and returns its names
/// for an error message. Such a line has several words, and the next line has as many fields. If
/// the user asked for a field by name, the first line is the fallback.
fn unknown_header(head: &[Line], request: Request) -> Option<Vec<fields::Field>> {
    let with = |at: usize, line: &Line, delimiter| {
        let names = table::names(line, delimiter);
        let words = names
            .iter()
            .filter(|name| name.key.chars().filter(|c| c.is_alphabetic()).count() > 1);
        let mut later = head[at + 1..].iter();
        let next = later.find(|line| line.content().is_some())?;
        let values = table::names(next, delimiter);
        let has_data = values
            .iter()
            .any(|value| read_alone(&value.name, request.hints).is_ok());
        // The R language quotes the names in a header and writes no name for its column of row
        // names, so its rows may have one more field than the header.
        let counts = [0, usize::from(line.raw.starts_with('"'))].map(|more| names.len() + more);
        (words.count() > 1 && counts.contains(&values.len()) && has_data).then_some(names)
    };
    let delimiters = || DELIMITERS.into_iter().chain([b' ']);
    let found = leading(head, request.hints)
        .find_map(|(at, line)| delimiters().find_map(|delimiter| with(at, line, delimiter)));
    found.or_else(|| request.field.map(|_| table::names(&head[0], b',')))
}
