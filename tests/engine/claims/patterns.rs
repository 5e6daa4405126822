//! Matches a sentence against a list of patterns, each of which has a function that tests whether
//! the sentence is true.

use super::ClaimCounts;

/// Matches `text` against `pattern`, in which each `#` stands for a number. Returns the numbers, or
/// `None` if `text` does not match.
pub(super) fn match_pattern(text: &str, pattern: &str) -> Option<Vec<usize>> {
    let mut literals = pattern.split('#');
    let (mut rest, mut found) = (text.strip_prefix(literals.next()?)?, Vec::new());
    for literal in literals {
        let digits = rest
            .find(|c: char| !c.is_ascii_digit())
            .unwrap_or(rest.len());
        found.push(rest[..digits].parse().ok()?);
        rest = rest[digits..].strip_prefix(literal)?;
    }
    rest.is_empty().then_some(found)
}

/// A sentence's pattern, and a function that is given the numbers at each `#` and returns whether
/// the sentence is true.
pub(super) type Claim<'a> = (&'a str, &'a dyn Fn(&[usize]) -> bool);

/// Returns whether `text` matches one of `claims`. Panics if the claim that it matches is false.
pub(super) fn check_matching_claim(
    text: &str,
    claims: &[Claim],
    claim_counts: &mut ClaimCounts,
) -> bool {
    let found = claims
        .iter()
        .find_map(|(pattern, holds)| Some((pattern, holds, match_pattern(text, pattern)?)));
    found.is_some_and(|(pattern, holds, numbers)| {
        assert!(holds(&numbers), "false: {text}");
        claim_counts.add(*pattern);
        true
    })
}
