//! Puts the page's finished sentences into a wording.

use crate::rules::Player;
use crate::text::{Colours, Numbering, Wording};

impl Wording {
    pub fn reword(self, words: &str) -> String {
        self.numbering.renumber(&self.colours.recolour(words))
    }
}

impl Colours {
    pub fn recolour(self, words: &str) -> String {
        words.replace("Black", self.name(Player::Black))
    }
}

impl Numbering {
    /// `words`, in which each number of a column counts from 1 and follows `column`, `answer`, or `columns` and perhaps `and`.
    pub fn renumber(self, words: &str) -> String {
        let (mut is_column, mut is_list) = (false, false);
        let renumbered = words.split(' ').map(|word| {
            let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let index = word[..word.len() - rest.len()]
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|_| is_column);
            is_list = word == "columns" || is_list && (index.is_some() || word == "and");
            is_column = matches!(word, "column" | "Column" | "answer") || is_list;
            index.map_or_else(
                || word.to_owned(),
                |index| format!("{}{rest}", self.column(index)),
            )
        });
        renumbered.collect::<Vec<_>>().join(" ")
    }
}
