//! Reads the text of a single position, which may be a link, a list of moves or a grid.

use super::error::ErrorCause;
use super::limits::{MAX_BRACKET_DEPTH, MAX_BYTES};
use super::notes::PositionNotes;
use super::{Hints, Reading, annotations, grid, line, link, text};
use crate::rules::{Game, Player, Rules};

/// Reads one position from `text`. `notes` are extra titles or fields, which are treated as if they
/// were written beside the position.
pub(super) fn read(text: &str, hints: Hints, notes: &[String]) -> Result<Reading, ErrorCause> {
    let mut reading = read_any_form(text, hints, notes)?;
    if reading.grid.is_none() {
        let notes = PositionNotes::read(&[notes, &reading.ignored].concat());
        notes.check_consistent_with(&reading, hints)?;
        reading.ignored = notes.ignored_notes;
    }
    Ok(reading)
}

fn read_any_form(text: &str, hints: Hints, notes: &[String]) -> Result<Reading, ErrorCause> {
    let move_list_hints = hints.for_move_list();
    if text.len() > MAX_BYTES {
        return Err(ErrorCause::PositionTextTooLong);
    }
    let normalised = text::strip_ansi_and_normalise(text);
    if text::bracket_depths(&normalised).any(|depth| depth > MAX_BRACKET_DEPTH as isize) {
        return Err(ErrorCause::BracketsTooDeep);
    }
    let lines: Vec<&str> = normalised.lines().filter_map(line::content).collect();
    let has_skipped_lines = normalised
        .lines()
        .filter(|line| !line.trim().is_empty() && !line::is_code_fence(line))
        .count()
        > lines.len();
    let as_moves = match lines[..] {
        // A text that is only `#4453` is the fragment of a link, not a comment.
        [] => match normalised.trim().strip_prefix('#') {
            Some(moves) if text::is_number(moves) => annotations::read(moves, move_list_hints),
            _ if normalised
                .chars()
                .all(|c| c.is_whitespace() || text::is_quote(c)) =>
            {
                Ok(Game::new(move_list_hints.rules()?).into())
            }
            _ => Err(ErrorCause::NoMoves(normalised.trim().into())),
        },
        _ if lines.iter().any(|line| link::is_link(line)) => return read_links(&lines, hints),
        [line] => match split_moves_and_rules(line::strip_comment(line)) {
            Some((moves, stated)) => return read_with_rules(moves, stated, hints),
            None => annotations::read(line::strip_comment(line), move_list_hints),
        },
        _ if annotations::is_score_sheet(&lines) => {
            let turns: Vec<&str> = lines.into_iter().map(line::strip_comment).collect();
            return annotations::read(&turns.join(" "), move_list_hints);
        }
        _ => Err(ErrorCause::LinesAreNotOneGrid(lines.len())),
    };
    let reading = match as_moves {
        // Lines that were skipped as blank or as comments, such as `,,,`, may be the rows of a
        // grid, so try a grid first.
        Ok(reading) if has_skipped_lines && normalised.contains([',', ';', '\t']) => {
            grid::read(&normalised, hints, notes)
                .and_then(Result::ok)
                .unwrap_or(reading)
        }
        Ok(reading) => reading,
        Err(cause) => grid::read(&normalised, hints, notes).unwrap_or(Err(cause))?,
    };
    // A grid that reads as empty may have checkers that were missed: they may be drawn only with
    // terminal colours, or in markup that was ignored as a note.
    let is_prose = |note: &String| {
        note.chars()
            .all(|c| c.is_alphanumeric() || " .,:;'’!?()#=_-".contains(c))
    };
    let may_hide_checkers = text.contains('\x1b') || !reading.ignored.iter().all(is_prose);
    if reading.grid.is_some() && reading.game.moves().is_empty() && may_hide_checkers {
        return Err(ErrorCause::EmptyGridMayHideCheckers);
    }
    Ok(reading)
}

/// Splits `4453 (8x8, 4 in a row)` into its moves and its rules.
fn split_moves_and_rules(line: &str) -> Option<(&str, Rules)> {
    let (moves, rules) = line.strip_suffix(')')?.rsplit_once('(')?;
    // Require "in a row". A size alone, such as `(7x6)`, may instead give the shape of a flat list
    // of cells.
    rules
        .contains(" in a row")
        .then_some((moves, rules.parse().ok()?))
}

/// Reads a list of moves under the rules that it states. As with a link, it is an error if `hints`
/// contradict those rules.
fn read_with_rules(moves: &str, stated_rules: Rules, hints: Hints) -> Result<Reading, ErrorCause> {
    let size = (stated_rules.width(), stated_rules.height());
    let mut rules = hints.merge_with_stated_rules(Some(size), Some(stated_rules.connect()))?;
    if stated_rules.first() == Player::Black {
        rules = rules.with_first(Player::Black);
    }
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
    let rest = links
        .iter()
        .fold(text.clone(), |rest, link| rest.replace(link, "\n"));
    // A number just after the link may be more of its moves, as in `?pos=4, 4, 5`. Reading the link
    // without that number would silently give the wrong position.
    let starts_with_more_moves = |after: &str| {
        after
            .trim_start_matches([' ', ','])
            .starts_with(char::is_numeric)
    };
    let game = match link::read(&text, hints) {
        Ok(game) if links.is_empty() || rest.starts_with('\n') => return Ok(game.into()),
        Err(_) if !links.is_empty() && !rest.lines().skip(1).any(starts_with_more_moves) => {
            link::read(&links.join("&"), hints)?
        }
        whole => whole?,
    };
    let sentence = rest
        .contains(char::is_alphanumeric)
        .then(|| rest.replace('\n', "").trim().to_owned());
    Ok(Reading {
        ignored: sentence.into_iter().collect(),
        ..game.into()
    })
}
