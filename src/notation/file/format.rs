//! Detects a file's format from its first lines.

#[cfg(feature = "files")]
use super::header;
use super::json;
use super::lines::{Line, Lines, joined};
use super::plain::{self, Shape, read_alone};
use super::request::{Cut, Extension, Request};
#[cfg(feature = "files")]
use super::table::Header;
use crate::notation::error::Cause;
use crate::notation::{ErrorKind, Hints, ReadError, annotations, grid, text};
use crate::rules::Rules;
use serde_json::Value;

pub(super) enum Format {
    /// The whole file is one position.
    Whole,
    /// Each line is a position or a JSON record.
    List,
    /// The file holds grids that are separated by blank lines.
    Blocks,
    Json,
    #[cfg(feature = "files")]
    Table(Header),
}

/// Detects the format of a file, and leaves `lines` at the start of the first record.
pub(super) fn decide(lines: &mut Lines, request: Request) -> Result<Format, Cause> {
    if request.cut == Cut::EachLine {
        return Ok(Format::List);
    }
    let mut head = Vec::new();
    let first = loop {
        let Some(line) = lines.next()? else {
            lines.unread(head);
            return (request.cut == Cut::Whole)
                .then_some(Format::Whole)
                .ok_or(Cause::Empty);
        };
        // Blank lines and comments before the first content may be the empty rows of a grid, so
        // keep as many of them as a board can have rows.
        head.drain(..head.len().saturating_sub(Rules::MAX_SIDE));
        let content = line.content();
        head.push(line);
        if let Some(content) = content {
            break content;
        }
    };
    let start = head.len() - 1;
    let is_table = request.extension == Some(Extension::Table);
    let is_plain =
        !is_table && is_plain(&first, request) && !head[..start].iter().any(is_numbered_header);
    let goes_on = is_plain || plain::gather(lines, &mut head, |_| false)?;
    let (format, start) = if is_plain {
        (Format::List, 0)
    } else if is_json(&head[start..], request)? {
        (Format::Json, start)
    } else if request.extension == Some(Extension::Json)
        && read_alone(&joined(&head), request.hints).is_err()
    {
        return Err(Cause::NotRecords);
    } else if let Some(table) = table_format(&head, request)? {
        table
    } else if request.cut == Cut::Whole {
        (Format::Whole, 0)
    } else {
        (of_plain_text(&head, goes_on, request)?, 0)
    };
    lines.unread(head.split_off(start));
    Ok(format)
}

/// Whether the first line alone shows that the file has one record on each line. If so, no more
/// lines are read ahead, which lets another program send lines one at a time and wait for each
/// answer.
fn is_plain(line: &str, request: Request) -> bool {
    let symbols: Vec<char> = line
        .to_ascii_lowercase()
        .chars()
        .filter(|c| !" \t,;|[]".contains(*c))
        .collect();
    let is_like_a_row = (3..=12).contains(&symbols.len())
        && (symbols[1..].iter().all(|c| "012b".contains(*c))
            || symbols
                .iter()
                .all(|&c| c == symbols[0] && c.is_alphabetic()));
    let is_heading = ["123", "abc", "0123"]
        .iter()
        .any(|start| String::from_iter(&symbols).starts_with(start));
    let is_whole = || text::is_number(line) || read_alone(line, request.hints).is_ok();
    match request.cut {
        Cut::Whole => false,
        _ if json::opens_object(line) => {
            line.ends_with('}') || request.extension == Some(Extension::JsonLines)
        }
        _ if request.field.is_some() => false,
        Cut::Scored => line.starts_with(|c: char| c.is_ascii_digit() || "-?".contains(c)),
        _ => {
            let may_go_on = is_like_a_row
                || is_heading
                || symbols.is_empty()
                || annotations::is_score_sheet(&[line]);
            !may_go_on && is_whole() && short_game(line, request.hints).is_none()
        }
    }
}

/// Whether `line` is a table header such as `#,moves`, which would otherwise be mistaken for a
/// comment.
pub(super) fn is_numbered_header(line: &Line) -> bool {
    line.raw.starts_with('#') && !line.raw.starts_with("# ") && line.raw.contains([',', ';', '\t'])
}

/// Returns the moves of a line such as `4` or `6,4`, which is so short that it may be one turn of a
/// longer game. Returns `None` for any other line.
fn short_game(line: &str, hints: Hints) -> Option<Vec<usize>> {
    let moves = read_alone(line, hints).ok()?.game.moves().to_vec();
    let is_short = moves.len() == 1 || moves.len() == 2 && line.contains([' ', ',', ';', '\t']);
    (is_short && !line.contains(['[', '=', '/', '.'])).then_some(moves)
}

/// Whether the lines in `head` begin a JSON document of records. An array that is itself one
/// position, such as a grid, does not count.
fn is_json(head: &[Line], request: Request) -> Result<bool, Cause> {
    let text = joined(head);
    let Some(elements) = text.trim_start().strip_prefix('[') else {
        let is_python = text.trim_start_matches(['{', ' ', '\n']).starts_with('\'');
        return Ok(json::opens_object(&text) && !is_python);
    };
    // When a file may hold several games, `[]` is more likely an empty list of games than one game
    // with no moves.
    if json::opens_object(elements) || elements.trim() == "]" && request.cut != Cut::Whole {
        return Ok(true);
    }
    if json::opens_object(elements.trim_start_matches(|c: char| c == '[' || c.is_whitespace())) {
        return Err(Cause::NotRecords);
    }
    let element = serde_json::Deserializer::from_str(elements)
        .into_iter::<Value>()
        .flatten()
        .next();
    let reading = match element {
        Some(Value::String(text)) => read_alone(&text, request.hints),
        Some(list @ Value::Array(_)) => read_alone(&list.to_string(), request.hints),
        _ => return Ok(false),
    };
    // The first element may parse as a position even though the whole array is one grid: a row can
    // look like a list of moves, and a list of nine cells like a flat 3x3 board.
    let is_grid = || grid::read(&text, request.hints, &[]).is_some();
    Ok(reading.is_ok_and(|first| match first.grid {
        Some(_) => read_alone(&text, request.hints).is_err(),
        None => first.game.moves().len() > 1 && !is_grid(),
    }))
}

/// If `head` begins a table, returns its format and the index of its first row.
#[cfg(feature = "files")]
fn table_format(head: &[Line], request: Request) -> Result<Option<(Format, usize)>, Cause> {
    let found = header::find(head, request)?;
    Ok(found.map(|(index, header)| (Format::Table(header), index + 1)))
}

/// Tables need the feature `files`.
#[cfg(not(feature = "files"))]
fn table_format(_: &[Line], _: Request) -> Result<Option<(Format, usize)>, Cause> {
    Ok(None)
}

fn of_plain_text(head: &[Line], goes_on: bool, request: Request) -> Result<Format, Cause> {
    let hints = request.hints;
    let said: Vec<String> = head.iter().filter_map(Line::content).collect();
    let mut lines = Lines::new(std::io::empty());
    lines.unread(head.to_vec());
    let shapes: Vec<_> = std::iter::from_fn(|| plain::paragraph(&mut lines, hints).ok())
        .take_while(|block| !block.is_empty())
        .map(|block| plain::shape(&block, hints))
        .collect();
    let is_grid = |shape: &&_| matches!(shape, Ok(Shape::Position));
    let grids = shapes.iter().filter(is_grid).count();
    if request.cut == Cut::Auto && request.field.is_none() {
        // Try the whole file as one position first, because a picture may have blank lines between
        // its rows.
        if !goes_on && grids < 2 && plain::shape(head, hints)? == Shape::Position {
            return Ok(Format::Whole);
        }
        if grids > 0 {
            return Ok(Format::Blocks);
        }
    }
    #[cfg(feature = "files")]
    header::refuse_unknown(head, request)?;
    if request.cut == Cut::Scored {
        return Ok(Format::List);
    }
    match shapes.into_iter().next().transpose()? {
        Some(Shape::FaultyGrid) => Ok(Format::Blocks),
        _ => refuse_odd_list(&said, hints).map(|()| Format::List),
    }
}

/// Returns an error if the lines should not be read as one position each. That is so if their
/// format is unknown, if they are more likely one game with a turn on each line, or if they may be
/// moves followed by scores.
fn refuse_odd_list(said: &[String], hints: Hints) -> Result<(), Cause> {
    let (games, faults): (Vec<&String>, Vec<&String>) = said
        .iter()
        .partition(|text| read_alone(text, hints).is_ok());
    let is_syntax = |fault: &Cause| ReadError::from(fault.clone()).kind() == ErrorKind::Syntax;
    let unread = said
        .iter()
        .map_while(|text| read_alone(text, hints).err().filter(is_syntax));
    let short: Option<Vec<Vec<usize>>> = games.iter().map(|text| short_game(text, hints)).collect();
    // Single moves in ascending order, such as the lines 1, 2 and 3, are a list of openings rather
    // than one game.
    let is_of_openings =
        |short: &[Vec<usize>]| short.is_sorted_by(|a, b| a.len() + b.len() == 2 && a < b);
    if said
        .first()
        .is_some_and(|text| games.contains(&text) && plain::is_two_numbers(text))
        && faults.iter().any(|text| plain::is_scored(text, hints))
    {
        Err(Cause::MayBeScored)
    } else if short.is_some_and(|short| !is_of_openings(&short)) {
        Err(Cause::MovePerLine)
    } else if let [first, _, _] = &Vec::from_iter(unread.take(3))[..]
        // Reject ARFF (Weka's data format), whose rows would parse as positions. Its declarations
        // begin with `@`.
        && (games.is_empty() || said.iter().any(|text| text.starts_with('@')))
    {
        Err(Cause::UnknownFormat(first.clone().into()))
    } else {
        Ok(())
    }
}
