//! A text that several tabs and devices may edit, such as a note, and whose copies merge without
//! losing what anyone wrote.
//!
//! This is a multi-value register. An edit replaces only the texts that its author could see. So if
//! two tabs both show "a", and one changes it to "b" while the other changes it to "c", the merged
//! copy holds both "b" and "c", until someone edits it again.

use super::Millis;
use crate::printable::sanitise_note;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Identifies one tab from its load until its next, or one text that came from outside.
pub type AuthorId = u32;

/// The latest edit of each author.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<StoredEdit>", into = "Vec<StoredEdit>")]
pub struct MergeableText(BTreeMap<AuthorId, Edit>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Edit {
    at: Millis,
    /// The text is emptied once a later edit has replaced it. The edit itself is kept, so that an
    /// old copy cannot bring its text back.
    text: String,
}

#[derive(Serialize, Deserialize)]
struct StoredEdit(AuthorId, Millis, String);

impl Edit {
    /// Whether this edit wins over `other`, which is by the same author.
    fn supersedes(&self, other: &Self) -> bool {
        (self.at, self.text.is_empty(), &self.text) > (other.at, other.text.is_empty(), &other.text)
    }
}

impl MergeableText {
    /// Returns every text that no edit has replaced, the oldest first, joined by `separator`.
    pub fn join(&self, separator: &str) -> String {
        let mut edits = Vec::from_iter(self.0.values().filter(|edit| !edit.text.is_empty()));
        edits.sort_by_key(|edit| edit.at);
        let mut texts: Vec<&str> = Vec::new();
        for Edit { text, .. } in edits {
            if !texts.iter().any(|kept| includes(kept, text, separator)) {
                texts.retain(|kept| !includes(text, kept, separator));
                texts.push(text);
            }
        }
        texts.join(separator)
    }

    /// Returns the time of the latest edit, or 0 if there is none.
    pub fn edited_at(&self) -> Millis {
        self.0.values().map(|edit| edit.at).max().unwrap_or(0)
    }

    /// Replaces everything that this copy holds. `at` must be later than the author's last edit.
    pub fn replace(&mut self, text: &str, author: AuthorId, at: Millis) {
        self.0.values_mut().for_each(|edit| edit.text.clear());
        let text = text.to_owned();
        self.0.insert(author, Edit { at, text });
    }

    /// Adds a text that came with no history, as in a link, beside what this copy holds. Returns
    /// whether the text was new. Its checksum serves as its author, so that the same text is never
    /// added twice, even after it has been edited or erased.
    pub fn add(&mut self, text: &str, separator: &str, at: Millis) -> bool {
        let author = crc32fast::hash(text.as_bytes());
        let is_new =
            !self.0.contains_key(&author) && !includes(&self.join(separator), text, separator);
        if is_new {
            let text = text.to_owned();
            self.0.insert(author, Edit { at, text });
        }
        is_new
    }

    pub fn merge(&mut self, other: &Self) {
        for (&author, theirs) in &other.0 {
            if self.0.get(&author).is_none_or(|own| theirs.supersedes(own)) {
                self.0.insert(author, theirs.clone());
            }
        }
    }
}

/// Whether `whole` has `part` between two separators, or as its first sentences. Any other match
/// does not count, because "Round 12" does not say "Round 1", nor "not good" "good".
fn includes(whole: &str, part: &str, separator: &str) -> bool {
    let (whole, part) = (whole.trim(), part.trim());
    let between_separators = |text| format!("{separator}{text}{separator}");
    part.is_empty()
        || between_separators(whole).contains(&between_separators(part))
        || part.ends_with(['.', '!', '?']) && whole.starts_with(&format!("{part} "))
}

impl From<Vec<StoredEdit>> for MergeableText {
    fn from(edits: Vec<StoredEdit>) -> Self {
        let entry = |StoredEdit(author, at, text): StoredEdit| {
            let text = sanitise_note(&text);
            (author, Edit { at, text })
        };
        Self(edits.into_iter().map(entry).collect())
    }
}

impl From<MergeableText> for Vec<StoredEdit> {
    fn from(text: MergeableText) -> Self {
        let to_stored = |(author, Edit { at, text })| StoredEdit(author, at, text);
        text.0.into_iter().map(to_stored).collect()
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn a_text_is_left_out_only_if_another_says_all_of_it() {
        for (first, second, expected) in [
            ("Round 1", "Round 12", "Round 1 / Round 12"),
            ("Win", "Win the centre", "Win / Win the centre"),
            ("good", "not good", "good / not good"),
            ("Slow.", "Slow. Try 4.", "Slow. Try 4."),
            ("A / B", "B", "A / B"),
        ] {
            let (mut own, mut other) = (MergeableText::default(), MergeableText::default());
            own.replace(first, 1, 1);
            other.replace(second, 2, 2);
            own.merge(&other);
            assert_eq!(own.join(" / "), expected);
        }
    }

    /// Three copies edit and merge at random. Beside each copy, the test records which texts the
    /// copy has ever seen, and which of those were in sight when someone edited.
    #[test]
    fn a_copy_shows_exactly_the_texts_that_no_edit_has_replaced() {
        for seed in 0..200 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut copies: [MergeableText; 3] = Default::default();
            let mut seen: [BTreeSet<String>; 3] = Default::default();
            let mut replaced = seen.clone();
            for step in 1..30 {
                let (own, other) = (rng.usize(..3), rng.usize(..3));
                if rng.bool() {
                    let text = format!("<{step}>");
                    copies[own].replace(&text, own as AuthorId, step);
                    replaced[own] = seen[own].clone();
                    seen[own].insert(text);
                } else {
                    let stored = serde_json::to_string(&copies[other]).unwrap();
                    copies[own].merge(&serde_json::from_str(&stored).unwrap());
                    seen[own] = &seen[own] | &seen[other];
                    replaced[own] = &replaced[own] | &replaced[other];
                }
                let shown = copies[own].join(" ");
                let shown = BTreeSet::from_iter(shown.split_whitespace().map(str::to_owned));
                assert_eq!(shown, &seen[own] - &replaced[own], "seed {seed}");
            }
        }
    }
}
