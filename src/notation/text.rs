//! Clears away what editors, spreadsheets and chat programs add to a text.

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// `text` with plain line ends, spaces and ASCII forms, and without invisible marks.
pub(crate) fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{20e3}'
        | '\u{1a}' => None,
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Full-width forms, as East Asian keyboards type them.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        // A tab may fence a blank cell.
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    };
    let text: String = text.chars().filter_map(plain).collect();
    // Word processors turn three empty cells into an ellipsis.
    text.replace('…', "...").replace('🔟', "10")
}

pub(super) fn is_quote(c: char) -> bool {
    QUOTES.contains(&c)
}
