//! Makes a person's text safe to show, on a page or in a terminal.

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

/// A player's name, cut to length and without anything a terminal would obey.
pub fn clean_name(name: &str) -> String {
    let printable = name.chars().filter(|&c| is_printable(c));
    printable
        .skip_while(|c| c.is_whitespace())
        .take(MAX_NAME_CHARS)
        .collect()
}
