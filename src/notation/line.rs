//! Tells the lines that say something from blank ones and comments.

use super::link::starts_with_parameter;
use super::text::is_quote;

/// A tidy line without its margins and quotes; `None` if it is blank or a comment.
pub(super) fn content(line: &str) -> Option<&str> {
    let bare = line.trim_matches(|c| c == ' ' || c == '\t' || is_quote(c));
    let is_comment =
        bare.starts_with('#') && !starts_with_parameter(&bare[1..]) || bare.starts_with("// ");
    let is_empty_row = bare.chars().all(|c| " \t,;".contains(c));
    (!is_comment && !is_empty_row && !is_fence(line)).then_some(bare)
}

/// Whether it opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    line.trim_start()
        .strip_prefix("```")
        .is_some_and(|rest| !rest.contains('`'))
}

/// `4453 # a note` without its note.
pub(super) fn before_comment(line: &str) -> &str {
    let signs = [" #", "\t#"].into_iter().filter_map(|sign| line.find(sign));
    line[..signs.min().unwrap_or(line.len())].trim_end()
}
