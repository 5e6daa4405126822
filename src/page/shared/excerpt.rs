//! Shortens a note to fit a list or a picture.

/// Returns the start of a note as one short line, for a list.
pub fn excerpt(note: &str) -> String {
    const MAX_COLUMNS: usize = 80;
    let words = Vec::from_iter(note.split_whitespace().take(MAX_COLUMNS));
    wrap_and_shorten(&words.join(" "), MAX_COLUMNS, 1).concat()
}

/// Wraps `text` into lines of `columns` narrow characters. If it needs more than `max_lines`, the
/// last line ends in an ellipsis.
pub fn wrap_and_shorten(text: &str, columns: usize, max_lines: usize) -> Vec<String> {
    let wrapped = textwrap::wrap(text, columns).into_iter();
    let mut lines = wrapped.filter(|line| !line.is_empty()).map(String::from);
    let mut kept = Vec::from_iter(lines.by_ref().take(max_lines));
    if let Some((last, _)) = kept.last_mut().zip(lines.next()) {
        last.push('…');
    }
    kept
}
