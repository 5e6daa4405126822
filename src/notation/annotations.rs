//! Reads a list of moves that has annotations: marks such as `!` and `?`, colours, comments and a
//! result.

use super::error::ErrorCause;
use super::grid::parse_side;
use super::text::{is_number, is_quote};
use super::{Hints, Reading, moves};
use crate::rules::Player;
use std::collections::BTreeSet;

const GAME_RESULT_TOKENS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// Whether `lines` are one game with a turn on each line, numbered in order: `1. d1 d2`, then `2.
/// e1 c1`, and so on.
pub(super) fn is_score_sheet(lines: &[&str]) -> bool {
    let numbered = |(number, line): (usize, &&str)| {
        let rest = line
            .strip_prefix(&number.to_string())
            .and_then(|rest| rest.strip_prefix(['.', ')', ':']));
        // `4.4` and `1.0` are not turn numbers.
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    (1..).zip(lines).all(numbered)
}

/// Reads a list of moves that may have annotations. If the moves are labelled with colours, checks
/// that the colours alternate.
pub(super) fn read(written: &str, mut hints: Hints) -> Result<Reading, ErrorCause> {
    let mut comments = Vec::new();
    let list = separate_annotations(&without_comments(written, &mut comments));
    hints.first = list.colours.first().copied().or(hints.first);
    let game = moves::read(&list.plain_moves, hints)?;
    let move_count = game.moves().len();
    if move_count == 0 && !is_empty_list(written) {
        return Err(ErrorCause::NoMoves(written.into()));
    }
    if let Some(index) = first_move_out_of_turn(&list.colours, move_count) {
        return Err(ErrorCause::ColourOutOfTurn(index + 1));
    }
    if comments_name_players(&comments, move_count, written)
        && let Some(index) = first_move_out_of_turn(&comments, move_count)
    {
        return Err(ErrorCause::ColourOutOfTurn(index + 1));
    }
    let mut ignored = comments;
    ignored.extend(list.results);
    Ok(Reading {
        ignored,
        ..game.into()
    })
}

/// A list of moves, and the annotations that were taken out of it.
#[derive(Default)]
struct AnnotatedList {
    plain_moves: String,
    colours: Vec<Player>,
    results: Vec<String>,
}

/// Takes the colours, the results and marks such as `!` out of `line`, which has no comments. A
/// turn number such as `2)` or `2:` is rewritten as `2.`.
fn separate_annotations(line: &str) -> AnnotatedList {
    let mut list = AnnotatedList::default();
    for piece in line.split_inclusive([' ', ',', ';']) {
        let word = piece.trim_matches(|c| " ,;[]".contains(c) || is_quote(c));
        let separator = piece.rfind([' ', ',', ';']).map_or("", |at| &piece[at..]);
        let without_marks = word.trim_end_matches(['?', '!', '+', '#']);
        if let Some(number) = word.strip_suffix([')', ':'])
            && is_number(number)
            && !line.contains('(')
        {
            list.plain_moves += &format!("{number}. ");
        } else if GAME_RESULT_TOKENS.contains(&word) {
            list.results.push(word.to_owned());
        } else if let Ok(side) = word.trim_end_matches(':').parse::<Player>() {
            list.colours.push(side);
        } else if let Some((column, side)) = split_move_and_colour(word) {
            list.colours.push(side);
            list.plain_moves += column;
            list.plain_moves += separator;
        } else if !without_marks.is_empty() && without_marks != word {
            list.plain_moves += without_marks;
            list.plain_moves += separator;
        } else {
            list.plain_moves += piece;
        }
    }
    list
}

/// Whether `written` is one of the ways to write a game with no moves.
fn is_empty_list(written: &str) -> bool {
    // Ignore trailing separators, which a spreadsheet adds to pad short rows.
    let bare = written.trim_end_matches([',', ';', '\t']).replace(' ', "");
    ["", "-", "[]", "()"].contains(&bare.trim_matches(is_quote))
}

/// Whether the `comments` in `written` name the player of each move, as in `a1(X) b1(O)` or
/// `a1(Ann) b1(Bob)`. Such names must alternate, as colours must.
fn comments_name_players(comments: &[String], move_count: usize, written: &str) -> bool {
    let names_a_side = comments.iter().any(|comment| parse_side(comment).is_some());
    let are_two_names = comments.len() == move_count
        && BTreeSet::from_iter(comments).len() == 2
        && !written.contains('{');
    names_a_side || are_two_names
}

/// Checks that `sides` has one entry for each of `move_count` moves, and alternates between two
/// players. Returns the index of the first entry that is missing, extra or out of turn. An empty
/// `sides` passes.
fn first_move_out_of_turn<T: PartialEq>(sides: &[T], move_count: usize) -> Option<usize> {
    let is_wrong = |index: usize| {
        index >= move_count.min(sides.len())
            || index > 0 && sides[index] == sides[index - 1]
            || sides[index] != sides[index % 2]
    };
    (0..move_count.max(sides.len())).find(|&index| !sides.is_empty() && is_wrong(index))
}

/// Splits a word such as `D_Red` or `yellow:4` into a move and a colour. Either may come first.
fn split_move_and_colour(word: &str) -> Option<(&str, Player)> {
    let (a, b) = word.split_once(['_', ':', '-', '='])?;
    b.parse()
        .map(|side| (a, side))
        .or_else(|_| a.parse().map(|side| (b, side)))
        .ok()
}

/// Returns `line` without its comments in braces or parentheses, and adds the comments to
/// `ignored`. Bracketed text is a comment only if it has a letter after j, because the letters a to
/// j can be columns.
fn without_comments(line: &str, ignored: &mut Vec<String>) -> String {
    let mut plain = line.replace('\t', " ");
    for (opening, closing) in [('{', '}'), ('(', ')')] {
        let mut from = 1;
        while let Some(start) = plain
            .get(from..)
            .and_then(|rest| rest.find(opening))
            .map(|at| from + at)
            && let Some(end) = plain[start..].find(closing).map(|at| start + at)
        {
            let is_comment = plain[start + 1..end]
                .contains(|c: char| matches!(c.to_ascii_lowercase(), 'k'..='z'));
            if is_comment {
                ignored.push(plain[start + 1..end].to_owned());
                plain.replace_range(start..=end, " ");
            }
            from = if is_comment { start } else { end };
        }
    }
    plain
}
