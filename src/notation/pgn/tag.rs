//! The syntax of one tag, such as `[Event "Club night"]`.

use crate::notation::text::{is_quote, is_space};
use crate::printable::sanitise_line;

/// A tag as it was written. Its value still has its escapes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct WrittenTag<'a> {
    pub name: &'a str,
    escaped_value: &'a str,
}

impl WrittenTag<'_> {
    /// Returns the value, or `None` if it is empty or says that it is not known.
    pub fn value(self) -> Option<String> {
        let escaped = sanitise_line(self.escaped_value);
        let (mut chars, mut value) = (escaped.trim().chars().peekable(), String::new());
        while let Some(c) = chars.next() {
            // Any other backslash is not an escape, so a path such as `C:\games` is kept.
            let escaped = chars.next_if(|&next| c == '\\' && "\\\"?".contains(next));
            value.push(escaped.unwrap_or(c));
        }
        (!value.is_empty() && !means_unknown(escaped.trim())).then_some(value)
    }
}

/// Whether `value` is PGN's way to leave a tag open, such as `?` or `????.??.??`.
fn means_unknown(value: &str) -> bool {
    value.starts_with('?') && value.chars().all(|c| "?.".contains(c))
}

pub(super) fn write_tag(name: &str, value: &str) -> String {
    let value = sanitise_line(value);
    let value = value.trim().replace('\\', "\\\\").replace('"', "\\\"");
    let escape = if means_unknown(&value) { "\\" } else { "" };
    format!("[{name} \"{escape}{value}\"]")
}

fn is_tag_quote(c: char) -> bool {
    is_quote(c) || "„«»".contains(c)
}

fn is_space_in_line(c: char) -> bool {
    c != '\n' && is_space(c)
}

/// If `text` begins with a bracket and a tag's name, returns the name and the text after it.
pub(super) fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_space_in_line);
    let rest = inside.trim_start_matches(|c: char| c.is_alphanumeric() || "_-".contains(c));
    let name = &inside[..inside.len() - rest.len()];
    let rest = rest.trim_start_matches(|c| c == ':' || is_space_in_line(c));
    name.starts_with(char::is_alphabetic)
        .then_some((name, rest))
}

/// Whether `text` begins with a bracket, a name and a quote, as no other notation does.
pub fn starts_with_tag(text: &str) -> bool {
    split_name(text.trim_start_matches(is_space))
        .is_some_and(|(_, rest)| rest.starts_with(is_tag_quote))
}

/// Returns the tag at the start of `text` and the text after it, or `None` if the tag is not closed
/// on its line.
pub(super) fn split_tag(text: &str) -> Option<(WrittenTag<'_>, &str)> {
    let (name, rest) = split_name(text)?;
    let (escaped_value, rest) = split_quoted_value(rest).or_else(|| split_loose_value(rest))?;
    let tag = WrittenTag {
        name,
        escaped_value,
    };
    Some((tag, rest))
}

/// Splits off a value that is properly quoted and escaped, and its closing bracket.
fn split_quoted_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(is_tag_quote)?;
    let is_closing = |c| match text.starts_with('"') {
        true => c == '"',
        false => is_tag_quote(c),
    };
    let (mut is_escaped, mut has_bracket) = (false, false);
    for (at, c) in inside.char_indices().take_while(|&(_, c)| c != '\n') {
        if is_closing(c) && !is_escaped {
            let rest = inside[at + c.len_utf8()..].trim_start_matches(is_space_in_line);
            match rest.strip_prefix(']') {
                Some(rest) => return Some((&inside[..at], rest)),
                // The next tag has begun.
                None if has_bracket || rest.starts_with('[') => return None,
                // This is an apostrophe, or a quote that its writer did not escape.
                None => {}
            }
        }
        is_escaped = c == '\\' && !is_escaped;
        has_bracket |= c == '[';
    }
    None
}

/// Splits off a value that takes up the rest of its line, and that has no quotes, has quotes that
/// do not match, or ends in a backslash.
fn split_loose_value(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let value = line.trim_end().strip_suffix(']')?.trim_end();
    let value = match value.strip_prefix(is_tag_quote) {
        Some(inside) => inside.strip_suffix(is_tag_quote)?,
        None => value,
    };
    (!value.contains('[')).then_some((value, rest))
}
