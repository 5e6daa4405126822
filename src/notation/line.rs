//! Tells the lines that say something from blank ones and comments.

use super::link::starts_with_parameter;
use super::text::is_quote;

/// A tidy line without its margins and quotes; `None` if it is blank or a comment.
pub(crate) fn content(line: &str) -> Option<&str> {
    let bare = line.trim_matches(|c| c == ' ' || is_quote(c));
    let is_comment = bare.starts_with('#') && !starts_with_parameter(&bare[1..]);
    let is_empty_row = bare.chars().all(|c| matches!(c, ' ' | ',' | ';'));
    let is_fence = line
        .trim_start()
        .strip_prefix("```")
        .is_some_and(|rest| !rest.contains('`'));
    (!is_comment && !is_empty_row && !is_fence).then_some(bare)
}
