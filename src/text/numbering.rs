//! Columns as numbers, counted from 1 or, for programs and classes, from 0.

use crate::notation::write_columns;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Numbering {
    FromZero,
    #[default]
    FromOne,
}

impl Numbering {
    pub fn column(self, index: usize) -> usize {
        index + usize::from(self == Self::FromOne)
    }

    /// The numbers of `columns`, with `gap` between them.
    pub fn list(self, columns: &[usize], gap: &str) -> String {
        let numbers = columns
            .iter()
            .map(|&column| self.column(column).to_string());
        numbers.collect::<Vec<_>>().join(gap)
    }

    /// Moves with no spaces between them.
    pub fn moves(self, columns: &[usize]) -> String {
        match self {
            Self::FromOne => write_columns(columns),
            Self::FromZero => self.list(columns, ""),
        }
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_columns_are_renumbered() {
        let words = "Column 3: answer 5, column 4, row 2, a win in 2, in columns 1 and 10.";
        assert_eq!(
            Numbering::FromZero.renumber(words),
            "Column 2: answer 4, column 3, row 2, a win in 2, in columns 0 and 9."
        );
        assert_eq!(Numbering::FromOne.renumber(words), words);
    }
}
