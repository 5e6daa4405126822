//! Clears away what editors, spreadsheets and chat programs add to a text.

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// `text` with plain line ends, spaces and ASCII forms, and without invisible marks.
pub(super) fn tidy(text: &str) -> String {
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

/// As [`tidy`], and without a terminal's colour codes.
pub(crate) fn plain(text: &str) -> String {
    #[cfg(feature = "files")]
    let text = &console::strip_ansi_codes(text);
    tidy(text)
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many brackets are open after each one in `text`.
pub(super) fn depths(text: &str) -> impl Iterator<Item = isize> {
    text.matches(['[', '{', ']', '}'])
        .scan(0, |depth, bracket| {
            *depth += if "[{".contains(bracket) { 1 } else { -1 };
            Some(*depth)
        })
}

/// How many brackets `text` leaves open.
pub(super) fn open_brackets(text: &str) -> isize {
    depths(text).last().unwrap_or(0)
}
