//! Tells from a file's first lines whether it is PGN.

use super::lines::{SourceLine, join_lines};
use super::options::{FileExtension, FileOptions};
use super::plain::read_without_captions;
use crate::notation::text::strip_ansi;
use crate::notation::{Hints, pgn};

/// Whether a file whose first lines are `head` is PGN.
pub(super) fn is_pgn(head: &[SourceLine], options: FileOptions) -> bool {
    let text = strip_ansi(&join_lines(head)).into_owned();
    if pgn::first_token_offset(&text).is_some_and(|at| pgn::starts_with_tag(&text[at..])) {
        return true;
    }
    let has_extension = options.extension == Some(FileExtension::Pgn);
    if pgn::begins_like_movetext(&text) {
        return has_extension
            || text.lines().any(pgn::starts_with_tag)
            || needs_pgn_reader(head, options.hints);
    }
    let is_position = |line: &SourceLine| {
        (line.content()).map(|text| read_without_captions(&text, options.hints).is_ok())
    };
    // Tags may follow a title. In a table, they are in the middle of a row or in quotes.
    let mut titles = head
        .iter()
        .take_while(|line| is_position(line) != Some(true));
    let first_tag = titles.find(|line| line.raw_text.contains('[') && line.raw_text.contains('"'));
    first_tag.is_some_and(|line| pgn::starts_with_tag(&line.raw_text))
        || has_extension && head.iter().any(|line| is_position(line) == Some(false))
}

/// Whether `head`, which begins with numbered moves and has no tags, has more lines that only PGN
/// explains than positions in other notations. Otherwise it is one position, or a list of them.
fn needs_pgn_reader(head: &[SourceLine], hints: Hints) -> bool {
    let is_position = |text: &str| read_without_captions(text, hints).is_ok();
    let paragraphs = head.split(|line| line.raw_text.trim().is_empty());
    let pieces = paragraphs
        .filter(|lines| !lines.is_empty())
        .flat_map(|lines| match join_lines(lines) {
            whole if is_position(&whole) => vec![whole],
            _ => lines.iter().filter_map(SourceLine::content).collect(),
        });
    let (positions, others): (Vec<_>, Vec<_>) = pieces.partition(|text| is_position(text));
    let in_other_notations = positions
        .iter()
        .filter(|text| !pgn::begins_like_movetext(text));
    let only_pgn = others.iter().filter(|text| pgn::has_pgn_syntax(text));
    only_pgn.count() > in_other_notations.count() && !is_position(&join_lines(head))
}
