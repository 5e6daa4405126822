//! Detects a file's format from its first lines.

#[cfg(feature = "files")]
use super::header;
use super::json;
use super::lines::{LineReader, SourceLine, join_lines};
use super::options::{FileExtension, FileOptions, SplitMode};
use super::pgn_detection::is_pgn;
use super::plain::{self, BlockKind, read_without_captions};
#[cfg(feature = "files")]
use super::table::TableHeader;
use crate::notation::error::ErrorCause;
use crate::notation::pgn::starts_with_tag;
use crate::notation::{ErrorKind, Hints, ReadError, Reading, annotations, grid, text};
use crate::rules::Rules;
use serde_json::Value;

pub(super) enum FileFormat {
    /// The whole file is one position.
    SinglePosition,
    /// Each line is a position or a JSON record.
    RecordPerLine,
    /// The file holds grids that are separated by blank lines.
    GridBlocks,
    Json,
    Pgn,
    #[cfg(feature = "files")]
    Table(TableHeader),
}

/// Detects the format of a file, and leaves `lines` at the start of the first record.
pub(super) fn detect_format(
    lines: &mut LineReader,
    options: FileOptions,
) -> Result<FileFormat, ErrorCause> {
    if options.split_mode == SplitMode::EachLine {
        return Ok(FileFormat::RecordPerLine);
    }
    let mut head = Vec::new();
    let first_content = loop {
        let Some(line) = lines.next_line()? else {
            lines.unread(head);
            return (options.split_mode == SplitMode::SinglePosition)
                .then_some(FileFormat::SinglePosition)
                .ok_or(ErrorCause::EmptyFile);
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
    let is_table = options.extension == Some(FileExtension::CsvOrTsv);
    let is_record_per_line = !is_table
        && options.extension != Some(FileExtension::Pgn)
        && !starts_with_tag(&first_content)
        && implies_record_per_line(&first_content, options)
        && !head[..start].iter().any(is_header_starting_with_hash);
    let has_more_lines =
        is_record_per_line || plain::read_lines_until(lines, &mut head, |_| false)?;
    let (format, start) = if is_record_per_line {
        (FileFormat::RecordPerLine, 0)
    } else if is_json_document(&head[start..], options)? {
        (FileFormat::Json, start)
    } else if is_pgn(&head, options) {
        (FileFormat::Pgn, 0)
    } else if options.extension == Some(FileExtension::Json)
        && read_without_captions(&join_lines(&head), options.hints).is_err()
    {
        return Err(ErrorCause::UnsupportedJsonShape);
    } else if let Some(table) = table_format(&head, options)? {
        table
    } else if options.split_mode == SplitMode::SinglePosition {
        (FileFormat::SinglePosition, 0)
    } else {
        (detect_plain_text_format(&head, has_more_lines, options)?, 0)
    };
    lines.unread(head.split_off(start));
    Ok(format)
}

/// Whether the first line alone shows that the file has one record on each line. If so, no more
/// lines are read ahead, which lets another program send lines one at a time and wait for each
/// answer.
fn implies_record_per_line(line: &str, options: FileOptions) -> bool {
    if options.split_mode == SplitMode::SinglePosition {
        return false;
    }
    if json::starts_with_object(line) {
        return line.ends_with('}') || options.extension == Some(FileExtension::JsonLines);
    }
    if options.position_field.is_some() {
        return false;
    }
    if options.split_mode == SplitMode::AutoWithScores {
        return line.starts_with(|c: char| c.is_ascii_digit() || "-?".contains(c));
    }
    if may_begin_grid(line) || annotations::is_score_sheet(&[line]) {
        return false;
    }
    let is_position = text::is_number(line) || read_without_captions(line, options.hints).is_ok();
    is_position && moves_if_single_turn(line, options.hints).is_none()
}

/// Whether `line` may be the first row of a grid, or its column labels.
fn may_begin_grid(line: &str) -> bool {
    let symbols = line
        .to_ascii_lowercase()
        .replace(|c| " \t,;|[]".contains(c), "");
    let is_column_labels = ["123", "abc", "0123"]
        .iter()
        .any(|start| symbols.starts_with(start));
    symbols.is_empty() || is_column_labels || is_like_a_row(&Vec::from_iter(symbols.chars()))
}

fn is_like_a_row(symbols: &[char]) -> bool {
    if !(3..=12).contains(&symbols.len()) {
        return false;
    }
    // The first symbol may be anything, such as the row's number.
    let (first, rest) = (symbols[0], &symbols[1..]);
    let is_one_letter_repeated = first.is_alphabetic() && rest.iter().all(|&c| c == first);
    is_one_letter_repeated || rest.iter().all(|&c| "012b".contains(c))
}

/// Whether `line` is a table header such as `#,moves`, which would otherwise be mistaken for a
/// comment.
pub(super) fn is_header_starting_with_hash(line: &SourceLine) -> bool {
    line.raw_text.starts_with('#')
        && !line.raw_text.starts_with("# ")
        && line.raw_text.contains([',', ';', '\t'])
}

/// Returns the moves of a line such as `4` or `6,4`, which is so short that it may be one turn of a
/// longer game. Returns `None` for any other line.
fn moves_if_single_turn(line: &str, hints: Hints) -> Option<Vec<usize>> {
    let moves = read_without_captions(line, hints)
        .ok()?
        .game
        .moves()
        .to_vec();
    let is_short = moves.len() == 1 || moves.len() == 2 && line.contains([' ', ',', ';', '\t']);
    (is_short && !line.contains(['[', '=', '/', '.'])).then_some(moves)
}

/// Whether the lines in `head` begin a JSON document of records. An array that is itself one
/// position, such as a grid, does not count.
fn is_json_document(head: &[SourceLine], options: FileOptions) -> Result<bool, ErrorCause> {
    let text = join_lines(head);
    let Some(elements) = text.trim_start().strip_prefix('[') else {
        let is_python = text.trim_start_matches(['{', ' ', '\n']).starts_with('\'');
        return Ok(json::starts_with_object(&text) && !is_python);
    };
    if json::starts_with_object(elements) {
        return Ok(true);
    }
    // When a file may hold several games, `[]` is more likely an empty list of games than one game
    // with no moves.
    if elements.trim() == "]" && options.split_mode != SplitMode::SinglePosition {
        return Ok(true);
    }
    let inside_nested_arrays = elements.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    if json::starts_with_object(inside_nested_arrays) {
        return Err(ErrorCause::UnsupportedJsonShape);
    }
    let Some(first) = read_first_element(elements, options.hints) else {
        return Ok(false);
    };
    // The first element may parse as a position even though the whole array is one grid: a list of
    // nine cells can look like a flat 3x3 board, and a row like a list of moves.
    if first.grid.is_some() {
        Ok(read_without_captions(&text, options.hints).is_err())
    } else {
        Ok(first.game.moves().len() > 1 && grid::read(&text, options.hints, &[]).is_none())
    }
}

/// Reads the first of a JSON array's `elements`, if it is a string or a list that holds a position.
fn read_first_element(elements: &str, hints: Hints) -> Option<Reading> {
    let element = serde_json::Deserializer::from_str(elements)
        .into_iter::<Value>()
        .flatten()
        .next()?;
    let text = match element {
        Value::String(text) => text,
        Value::Array(_) => element.to_string(),
        _ => return None,
    };
    read_without_captions(&text, hints).ok()
}

/// If `head` begins a table, returns its format and the index of its first row.
#[cfg(feature = "files")]
fn table_format(
    head: &[SourceLine],
    options: FileOptions,
) -> Result<Option<(FileFormat, usize)>, ErrorCause> {
    let found = header::find_header(head, options)?;
    Ok(found.map(|(index, header)| (FileFormat::Table(header), index + 1)))
}

/// Finds no table, because tables need the feature `files`.
#[cfg(not(feature = "files"))]
fn table_format(
    _: &[SourceLine],
    _: FileOptions,
) -> Result<Option<(FileFormat, usize)>, ErrorCause> {
    Ok(None)
}

fn detect_plain_text_format(
    head: &[SourceLine],
    has_more_lines: bool,
    options: FileOptions,
) -> Result<FileFormat, ErrorCause> {
    let hints = options.hints;
    let content_lines: Vec<String> = head.iter().filter_map(SourceLine::content).collect();
    let mut lines = LineReader::new(std::io::empty());
    lines.unread(head.to_vec());
    let block_kinds: Vec<_> = std::iter::from_fn(|| plain::read_paragraph(&mut lines, hints).ok())
        .take_while(|block| !block.is_empty())
        .map(|block| plain::classify_block(&block, hints))
        .collect();
    let is_grid = |kind: &&_| matches!(kind, Ok(BlockKind::OnePosition));
    let grid_count = block_kinds.iter().filter(is_grid).count();
    if options.split_mode == SplitMode::Auto && options.position_field.is_none() {
        // Try the whole file as one position first, because a picture may have blank lines between
        // its rows.
        if !has_more_lines
            && grid_count < 2
            && plain::classify_block(head, hints)? == BlockKind::OnePosition
        {
            return Ok(FileFormat::SinglePosition);
        }
        if grid_count > 0 {
            return Ok(FileFormat::GridBlocks);
        }
    }
    #[cfg(feature = "files")]
    header::reject_unrecognised_header(head, options)?;
    if options.split_mode == SplitMode::AutoWithScores {
        return Ok(FileFormat::RecordPerLine);
    }
    match block_kinds.into_iter().next().transpose()? {
        Some(BlockKind::InvalidGrid) => Ok(FileFormat::GridBlocks),
        _ => reject_ambiguous_list(&content_lines, hints).map(|()| FileFormat::RecordPerLine),
    }
}

/// Returns an error if the lines should not be read as one position each. That is so if their
/// format is unknown, if they are more likely one game with a turn on each line, or if they may be
/// moves followed by scores.
fn reject_ambiguous_list(content_lines: &[String], hints: Hints) -> Result<(), ErrorCause> {
    let (valid_lines, invalid_lines): (Vec<&String>, Vec<&String>) = content_lines
        .iter()
        .partition(|text| read_without_captions(text, hints).is_ok());
    let is_syntax_error =
        |cause: &ErrorCause| ReadError::from(cause.clone()).kind() == ErrorKind::Syntax;
    let syntax_errors = content_lines.iter().map_while(|text| {
        read_without_captions(text, hints)
            .err()
            .filter(is_syntax_error)
    });
    let single_turns: Option<Vec<Vec<usize>>> = valid_lines
        .iter()
        .map(|text| moves_if_single_turn(text, hints))
        .collect();
    // Single moves in ascending order, such as the lines 1, 2 and 3, are a list of openings rather
    // than one game.
    let are_openings = |single_turns: &[Vec<usize>]| {
        single_turns.is_sorted_by(|a, b| a.len() + b.len() == 2 && a < b)
    };
    if content_lines
        .first()
        .is_some_and(|text| valid_lines.contains(&text) && plain::is_two_numbers(text))
        && invalid_lines
            .iter()
            .any(|text| plain::is_moves_and_score(text, hints))
    {
        Err(ErrorCause::AmbiguousMoveOrScore)
    } else if single_turns.is_some_and(|single_turns| !are_openings(&single_turns)) {
        Err(ErrorCause::MayBeOneMovePerLine)
    } else if let [first, _, _] = &Vec::from_iter(syntax_errors.take(3))[..]
        // Reject ARFF (Weka's data format), whose rows would parse as positions. Its declarations
        // begin with `@`.
        && (valid_lines.is_empty() || content_lines.iter().any(|text| text.starts_with('@')))
    {
        Err(ErrorCause::UnknownFormat(first.clone().into()))
    } else {
        Ok(())
    }
}
