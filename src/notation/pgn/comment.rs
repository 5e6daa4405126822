//! The syntax of a comment in braces, which holds a note. A brace in the note is written twice.

use super::split::find_next_game;
use crate::printable::sanitise_note;
use std::ops::RangeInclusive;

/// The widths, in characters, at which programs wrap PGN.
const WRAPPING_WIDTHS: RangeInclusive<usize> = 70..=80;

/// Where the comment at the start of a text ends.
pub(super) enum CommentEnd {
    /// The offset of the closing brace.
    Closed(usize),
    /// The closing brace was left out. Reading can go on at the offset `resume_at`.
    Missing { resume_at: usize, is_cut_off: bool },
}

/// Finds the end of the comment whose opening brace begins `text`.
pub(super) fn find_comment_end(text: &str) -> CommentEnd {
    let missing = |end: usize| CommentEnd::Missing {
        resume_at: find_next_game(&text[..end]).unwrap_or(end),
        is_cut_off: end == text.len(),
    };
    // A doubled brace opens no comment. If it did, a text full of them would be searched to its end
    // once for each.
    let opening_braces = text.len() - text.trim_start_matches('{').len();
    if opening_braces.is_multiple_of(2) {
        return missing(opening_braces);
    }
    let (mut bytes, mut may_hold_moves) = (text.bytes().enumerate().skip(1).peekable(), false);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'{' | b'}' if bytes.next_if(|&(_, next)| next == byte).is_some() => {}
            b'}' => return CommentEnd::Closed(at),
            // This opens the next comment, so the moves before it must not pass for a note.
            b'{' if may_hold_moves => return missing(at),
            b'0'..=b'9' | b'\n' => may_hold_moves = true,
            _ => {}
        }
    }
    missing(text.len())
}

/// Returns the note in a comment. `inside` is the text between its braces, and `before` is all the
/// text up to there.
pub(super) fn read_comment(inside: &str, before: &str) -> String {
    let unescaped = join_wrapped_lines(inside, before)
        .replace("{{", "{")
        .replace("}}", "}");
    sanitise_note(&unescaped).trim().to_owned()
}

/// Returns `note` with its braces doubled, ready for [`enclose`].
pub(super) fn escape(note: &str) -> String {
    let note = sanitise_note(note);
    note.trim().replace('{', "{{").replace('}', "}}")
}

/// Appends an `escaped` note to `text`, in braces.
pub(super) fn enclose(escaped: &str, text: &mut String) {
    text.push('{');
    if join_wrapped_lines(escaped, text) != escaped {
        text.push('\n');
    }
    text.push_str(escaped);
    text.push('}');
}

/// Replaces with a space each line break that a program seems to have made because the next word
/// did not fit. A comment that begins with a line break keeps all of them.
fn join_wrapped_lines(inside: &str, before: &str) -> String {
    let Some((first, others)) = inside.split_once('\n') else {
        return inside.to_owned();
    };
    if first.trim().is_empty() {
        return inside.to_owned();
    }
    let width = |text: &str| text.trim_end().chars().count();
    let indent = before.chars().rev().take_while(|&c| c != '\n').count();
    let (mut joined, mut last_width) = (first.to_owned(), indent + width(first));
    for line in others.split('\n') {
        let word = line.split(' ').next().unwrap_or_default();
        let is_wrapped = word.contains(char::is_alphanumeric)
            && (1..=*WRAPPING_WIDTHS.end()).contains(&last_width)
            && last_width + 1 + width(word) > *WRAPPING_WIDTHS.start();
        if is_wrapped {
            joined.truncate(joined.trim_end().len());
        }
        joined.push(if is_wrapped { ' ' } else { '\n' });
        joined.push_str(line);
        last_width = width(line);
    }
    joined
}
