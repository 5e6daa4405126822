//! Makes a person's text safe to show, on a page or in a terminal.

use std::fmt;

#[cfg(any(feature = "app", feature = "cli", feature = "server", test))]
pub const MAX_NAME_CHARS: usize = 20;

/// False for control characters and for marks that reorder the text around them.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{2028}' | '\u{2029}')
}

/// `text` without them.
#[cfg(feature = "cli")]
pub(crate) fn only_printable(text: &str) -> String {
    text.chars().filter(|&c| is_printable(c)).collect()
}

/// A player's name as it is being typed: cut to length, and without anything a terminal would obey.
#[cfg(any(feature = "app", feature = "cli", feature = "server", test))]
pub fn typed_name(name: &str) -> String {
    let printable = name.chars().filter(|&c| is_printable(c));
    printable.take(MAX_NAME_CHARS).collect()
}

/// The same, without spaces before it.
#[cfg(any(feature = "app", feature = "cli", feature = "server", test))]
pub fn clean_name(name: &str) -> String {
    typed_name(name.trim_start_matches(|c: char| c.is_whitespace() || !is_printable(c)))
}

/// A piece of the input, cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Self {
        const MOST: usize = 20;
        let visible = |c| {
            if is_printable(c) { c } else { '\u{fffd}' }
        };
        let mut shown: String = text.chars().take(MOST).map(visible).collect();
        if text.chars().nth(MOST).is_some() {
            shown.push_str("...");
        }
        Self(shown)
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
