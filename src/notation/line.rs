//! Separates the lines that have content from blank lines and comments.

use super::link::starts_with_parameter;
use super::text::is_quote;

/// Returns a normalised line without the spaces and quotes around it. Returns `None` if the line is
/// blank, a comment or a Markdown code fence.
pub(super) fn content(line: &str) -> Option<&str> {
    let bare = line.trim_matches(|c| c == ' ' || c == '\t' || is_quote(c));
    let is_comment =
        bare.starts_with('#') && !starts_with_parameter(&bare[1..]) || bare.starts_with("// ");
    let is_empty_row = bare.chars().all(|c| " \t,;".contains(c));
    (!is_comment && !is_empty_row && !is_code_fence(line)).then_some(bare)
}

/// Whether `line` opens or closes a block of code in Markdown.
pub(super) fn is_code_fence(line: &str) -> bool {
    line.trim_start()
        .strip_prefix("```")
        .is_some_and(|rest| !rest.contains('`'))
}

/// Removes a trailing comment from `line`, so that `4453 # a note` gives `4453`.
pub(super) fn strip_comment(line: &str) -> &str {
    let marker_offsets = [" #", "\t#"]
        .into_iter()
        .filter_map(|marker| line.find(marker));
    line[..marker_offsets.min().unwrap_or(line.len())].trim_end()
}
