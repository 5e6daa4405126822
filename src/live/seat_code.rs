//! Seat codes, with which a player moves a seat to another browser. A code is short enough to read
//! out and to type.

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Eight symbols hold 40 bits. At the server's rate limits, ten minutes of guessing has about one
/// chance in a million of finding a code.
const CODE_LENGTH: usize = 8;

/// Makes a code from the low 40 bits of `random`, which must be unpredictable.
pub fn from_random_bits(random: u64) -> String {
    let symbol = |index| char::from(ALPHABET[(random >> (5 * index)) as usize % 32]);
    (0..CODE_LENGTH).map(symbol).collect()
}

/// Parses a code as a person typed it, ignoring case, spaces and punctuation.
pub fn parse(typed: &str) -> Option<String> {
    let symbols = typed.chars().filter(|symbol| symbol.is_alphanumeric());
    let code = String::from_iter(symbols.map(|symbol| match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    }));
    (code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(code)
}

/// Formats a code for display, with a hyphen in the middle, as in `7K2M-Q9XA`.
pub fn hyphenate(code: &str) -> String {
    let (first, second) = code.split_at_checked(CODE_LENGTH / 2).unwrap_or((code, ""));
    format!("{first}-{second}")
}
