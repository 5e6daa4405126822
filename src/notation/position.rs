//! Reads the text of a single position, which may be a link, a list of moves or a grid.

use super::captions::PositionCaptions;
use super::error::ErrorCause;
use super::limits::{MAX_BRACKET_DEPTH, MAX_BYTES};
use super::parse::parse_rules;
use super::{Hints, Reading, annotations, grid, line, link, text};
use crate::rules::Game;

/// Reads one position from `text`. `captions` are extra titles or fields, which are treated as if
/// they were written beside the position.
pub(super) fn read(text: &str, hints: Hints, captions: &[String]) -> Result<Reading, ErrorCause> {
    let mut reading = read_any_form(text, hints, captions)?;
    if reading.grid.is_none() {
        let captions = PositionCaptions::read(&[captions, &reading.ignored].concat());
        captions.check_consistent_with(&reading, hints)?;
        reading.ignored = captions.ignored_captions;
    }
    Ok(reading)
}

fn read_any_form(text: &str, hints: Hints, captions: &[String]) -> Result<Reading, ErrorCause> {
    if text.len() > MAX_BYTES {
        return Err(ErrorCause::PositionTextTooLong);
    }
    // Colour codes that are left in the text could make a row of a grid pass for a caption.
    if !cfg!(feature = "files") && text.contains('\x1b') {
        return Err(ErrorCause::ColourCodesNeedFeature);
    }
    let normalised = text::strip_ansi_and_normalise(text);
    if text::bracket_depths(&normalised).any(|depth| depth > MAX_BRACKET_DEPTH as isize) {
        return Err(ErrorCause::BracketsTooDeep);
    }
    let lines: Vec<&str> = normalised.lines().filter_map(line::content).collect();
    if lines.iter().any(|line| link::is_link(line)) {
        return read_links(&lines, hints);
    }
    if let [line] = lines[..]
        && let Some((moves, stated)) = split_moves_and_rules(line::strip_comment(line))
    {
        return read_with_rules(moves, stated, hints);
    }
    let move_list_hints = hints.for_move_list();
    if lines.len() > 1 && annotations::is_score_sheet(&lines) {
        let turns: Vec<&str> = lines.into_iter().map(line::strip_comment).collect();
        return annotations::read(&turns.join(" "), move_list_hints);
    }
    let as_moves = match lines[..] {
        [] if is_blank(&normalised) => Ok(Game::new(move_list_hints.rules()?).into()),
        [] => read_link_fragment(normalised.trim(), move_list_hints),
        [line] => annotations::read(line::strip_comment(line), move_list_hints),
        _ => Err(ErrorCause::LinesAreNotOneGrid(lines.len())),
    };
    let as_grid = || grid::read(&normalised, hints, captions);
    let reading = match as_moves {
        Ok(reading) if may_have_skipped_rows(&normalised, lines.len()) => {
            as_grid().and_then(Result::ok).unwrap_or(reading)
        }
        Ok(reading) => reading,
        Err(cause) => as_grid().unwrap_or(Err(cause))?,
    };
    let is_empty_grid = reading.grid.is_some() && reading.game.moves().is_empty();
    if is_empty_grid && may_hide_checkers(text, &reading.ignored) {
        return Err(ErrorCause::EmptyGridMayHideCheckers);
    }
    Ok(reading)
}

/// Whether `text` holds nothing but white space and quotes.
fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || text::is_quote(c))
}

/// Reads a text that is only `#4453`, which is the fragment of a link rather than a comment.
fn read_link_fragment(text: &str, hints: Hints) -> Result<Reading, ErrorCause> {
    match text.strip_prefix('#') {
        Some(moves) if text::is_number(moves) => annotations::read(moves, hints),
        _ => Err(ErrorCause::NoMoves(text.into())),
    }
}

/// Whether lines of `text` that were skipped as blank or as comments, such as `,,,`, may be the
/// rows of a grid.
fn may_have_skipped_rows(text: &str, content_line_count: usize) -> bool {
    let written_lines = text
        .lines()
        .filter(|line| !line.trim().is_empty() && !line::is_code_fence(line));
    written_lines.count() > content_line_count && text.contains([',', ';', '\t'])
}

/// Whether a grid that reads as empty may have checkers that were missed: they may be drawn only
/// with terminal colours, or in markup that was ignored as a caption.
fn may_hide_checkers(raw_text: &str, ignored_captions: &[String]) -> bool {
    let is_prose = |caption: &String| {
        caption
            .chars()
            .all(|c| c.is_alphanumeric() || " .,:;'’!?()#=_-".contains(c))
    };
    raw_text.contains('\x1b') || !ignored_captions.iter().all(is_prose)
}

/// Splits `4453 (8x8, 4 in a row)` into its moves and its rules.
pub(super) fn split_moves_and_rules(line: &str) -> Option<(&str, Hints)> {
    let (moves, rules) = line.strip_suffix(')')?.rsplit_once('(')?;
    let stated = parse_rules(rules).ok()?;
    // Require "in a row". A size alone, such as `(7x6)`, may instead give the shape of a flat list
    // of cells.
    (stated.connect.is_some() && stated.rules().is_ok()).then_some((moves, stated))
}

/// Reads a list of moves under the rules that it states. As with a link, it is an error if `hints`
/// contradict the size or the line length, and `hints` say who began only if the text does not.
fn read_with_rules(moves: &str, stated: Hints, hints: Hints) -> Result<Reading, ErrorCause> {
    let first = stated.first.or(hints.first);
    let rules = Hints { first, ..hints }.merge_with_stated_rules(stated.size, stated.connect)?;
    let hints = Hints {
        zero_based: hints.zero_based,
        ..rules.into()
    };
    annotations::read(moves.trim_end(), hints)
}

/// Reads a position from a link, which may stand alone or be part of a sentence.
fn read_links(lines: &[&str], hints: Hints) -> Result<Reading, ErrorCause> {
    let text = lines.join(" ");
    let is_moves = |line: &&str| !link::is_link(line) && annotations::read(line, hints).is_ok();
    if lines.iter().any(is_moves) {
        return Err(ErrorCause::LinesAreNotOneGrid(lines.len()));
    }
    if link::has_position_in_other_parameter(&text) {
        return Err(ErrorCause::NoPositionInLink);
    }
    let links = link::find_links(&text);
    let whole_text_as_link = link::read(&text, hints);
    if links.is_empty() {
        return whole_text_as_link.map(Reading::from);
    }
    // The text around the links, with a line break in the place of each.
    let mut sentence = text.clone();
    for link in &links {
        sentence = sentence.replace(link, "\n");
    }
    let starts_with_link = sentence.starts_with('\n');
    let game = match whole_text_as_link {
        Ok(game) if starts_with_link => return Ok(game.into()),
        Ok(game) => game,
        Err(cause) if has_number_after_link(&sentence) => return Err(cause),
        Err(_) => link::read(&links.join("&"), hints)?,
    };
    let mut reading = Reading::from(game);
    if sentence.contains(char::is_alphanumeric) {
        reading
            .ignored
            .push(sentence.replace('\n', "").trim().to_owned());
    }
    Ok(reading)
}

/// Whether a number comes just after a link, in a `sentence` whose links are replaced by line
/// breaks. The number may be more of the link's moves, as in `?pos=4, 4, 5`, so reading the link
/// without it would silently give the wrong position.
fn has_number_after_link(sentence: &str) -> bool {
    sentence.lines().skip(1).any(|after_link| {
        after_link
            .trim_start_matches([' ', ','])
            .starts_with(char::is_numeric)
    })
}
