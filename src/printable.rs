//! Makes text from a user safe to show on a page or in a terminal.

use serde::{Deserialize, Serialize};
use std::fmt;

#[cfg(any(feature = "app", feature = "cli", feature = "server", test))]
pub const MAX_NAME_CHARS: usize = 20;

/// Whether `c` is safe to show. Control characters, line separators, the byte order mark, the
/// Unicode controls that override or isolate the direction of text, and the two characters that XML
/// forbids are not.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{2028}' | '\u{2029}')
        && !matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Returns `text` without its unprintable characters.
#[cfg(feature = "cli")]
pub(crate) fn only_printable(text: &str) -> String {
    text.chars().filter(|&c| is_printable(c)).collect()
}

/// Returns `text` as one printable line, with a space in place of each tab or line break.
pub(crate) fn sanitise_line(text: &str) -> String {
    sanitise_note(text).replace('\n', " ")
}

/// Returns a note without its unprintable characters. Each line break becomes `\n`, and each tab
/// becomes a space.
pub(crate) fn sanitise_note(text: &str) -> String {
    let printable = |c| match c {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        _ => is_printable(c).then_some(c),
    };
    let text = text.replace("\r\n", "\n");
    text.chars().filter_map(printable).collect()
}

/// Removes unprintable characters, such as terminal escapes, from a player's name, and cuts it to
/// [`MAX_NAME_CHARS`]. Spaces are kept, because the user may still be typing.
#[cfg(any(feature = "app", feature = "cli", feature = "server", test))]
pub fn sanitise_typed_name(name: &str) -> String {
    let printable = name.chars().filter(|&c| is_printable(c));
    printable.take(MAX_NAME_CHARS).collect()
}

/// Removes leading spaces and unprintable characters from a player's name, and cuts it to
/// [`MAX_NAME_CHARS`].
#[cfg(any(feature = "app", feature = "cli", feature = "server", test))]
pub fn sanitise_name(name: &str) -> String {
    sanitise_typed_name(name.trim_start_matches(|c: char| c.is_whitespace() || !is_printable(c)))
}

/// A piece of the user's input to quote in a message. It is cut short, made safe to print, and
/// displayed in double quotes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuotedExcerpt(String);

impl From<&str> for QuotedExcerpt {
    fn from(text: &str) -> Self {
        const MAX_CHARS: usize = 20;
        let replace_unprintable = |c| {
            if is_printable(c) { c } else { '\u{fffd}' }
        };
        let mut shown: String = text
            .chars()
            .take(MAX_CHARS)
            .map(replace_unprintable)
            .collect();
        if text.chars().nth(MAX_CHARS).is_some() {
            shown.push_str("...");
        }
        Self(shown)
    }
}

impl fmt::Display for QuotedExcerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
