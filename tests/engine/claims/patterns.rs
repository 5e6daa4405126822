//! Matches a sentence against the claims that it may be, each a pattern with a test of its truth.

use super::Met;

/// The numbers in `text`, if it has the form of `pattern`, where each is a `#`.
pub(super) fn numbers(text: &str, pattern: &str) -> Option<Vec<usize>> {
    let mut pieces = pattern.split('#');
    let (mut rest, mut found) = (text.strip_prefix(pieces.next()?)?, Vec::new());
    for piece in pieces {
        let digits = rest
            .find(|c: char| !c.is_ascii_digit())
            .unwrap_or(rest.len());
        found.push(rest[..digits].parse().ok()?);
        rest = rest[digits..].strip_prefix(piece)?;
    }
    rest.is_empty().then_some(found)
}

pub(super) type Claim<'a> = (&'a str, &'a dyn Fn(&[usize]) -> bool);

/// Returns whether `text` is one of the `claims`, and panics if it is a false one.
pub(super) fn check_among(text: &str, claims: &[Claim], met: &mut Met) -> bool {
    let found = claims
        .iter()
        .find_map(|(pattern, holds)| Some((pattern, holds, numbers(text, pattern)?)));
    found.is_some_and(|(pattern, holds, numbers)| {
        assert!(holds(&numbers), "false: {text}");
        met.add(*pattern);
        true
    })
}
