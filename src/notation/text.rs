//! Clears away what editors, spreadsheets and chat programs add to a text.

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
pub const MAX_NAME_CHARS: usize = 20;

/// `text` with plain line ends, spaces and ASCII forms, and without invisible marks.
pub(crate) fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => None,
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Full-width forms, as East Asian keyboards type them.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let text: String = text.chars().filter_map(plain).collect();
    // Word processors turn three empty cells into an ellipsis.
    text.replace('…', "...")
}

/// A tidy line without its margins and quotes; `None` if it is blank or a comment.
pub(crate) fn content(line: &str) -> Option<&str> {
    let bare = line.trim_matches(|c| c == ' ' || is_quote(c));
    let is_comment = bare.starts_with('#') && !super::link::starts_with_parameter(&bare[1..]);
    let is_empty_row = bare.chars().all(|c| matches!(c, ' ' | ',' | ';'));
    let is_fence = line
        .trim_start()
        .strip_prefix("```")
        .is_some_and(|rest| !rest.contains('`'));
    (!is_comment && !is_empty_row && !is_fence).then_some(bare)
}

pub(super) fn is_quote(c: char) -> bool {
    QUOTES.contains(&c)
}

/// False for control characters and for marks that reorder the text around them.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{2028}' | '\u{2029}')
}

/// A player's name, cut to length and without anything a terminal would obey.
pub fn clean_name(name: &str) -> String {
    let printable = name.chars().filter(|&c| is_printable(c));
    printable
        .skip_while(|c| c.is_whitespace())
        .take(MAX_NAME_CHARS)
        .collect()
}
