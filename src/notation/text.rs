//! Normalises text, by removing what editors, spreadsheets and chat programs add to it.

use std::borrow::Cow;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// Returns `text` without invisible characters, and with line ends, spaces and full-width
/// characters replaced by their ASCII forms.
pub(super) fn normalise(text: &str) -> String {
    let plain = |c: char| match c {
        _ if is_invisible(c) => None,
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Convert full-width characters, which East Asian keyboards produce, to ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        // Tabs are kept, because two tabs may enclose a blank cell of a grid.
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    };
    let text: String = text.chars().filter_map(plain).collect();
    // Word processors turn three dots into an ellipsis, but in a grid the dots are three empty
    // cells.
    text.replace('…', "...").replace('🔟', "10")
}

const fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{200b}'
            ..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1a}'
    )
}

/// Whether `c` shows nothing: it is white space, or a character that [`normalise`] removes.
pub(super) const fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub(super) fn is_quote(c: char) -> bool {
    QUOTES.contains(&c)
}

/// Removes a terminal's colour codes from `text`, if the feature `files` is on.
pub(super) fn strip_ansi(text: &str) -> Cow<'_, str> {
    #[cfg(feature = "files")]
    return console::strip_ansi_codes(text);
    #[cfg(not(feature = "files"))]
    text.into()
}

/// Removes a terminal's colour codes from `text`, and then applies [`normalise`].
pub(crate) fn strip_ansi_and_normalise(text: &str) -> String {
    normalise(&strip_ansi(text))
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Iterates over the nesting depth after each square bracket or brace in `text`.
pub(super) fn bracket_depths(text: &str) -> impl Iterator<Item = isize> {
    text.matches(['[', '{', ']', '}'])
        .scan(0, |depth, bracket| {
            *depth += if "[{".contains(bracket) { 1 } else { -1 };
            Some(*depth)
        })
}

/// Returns the number of square brackets and braces that `text` opens but does not close.
pub(super) fn count_unclosed_brackets(text: &str) -> isize {
    bracket_depths(text).last().unwrap_or(0)
}
