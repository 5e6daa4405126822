//! What to call the sides and the columns in text for people. Every sentence that names a side or
//! a column is built from data and a [`Wording`].
//!
//! ```
//! use connect_four::rules::MoveError;
//! use connect_four::wording::{Numbering, Wording};
//!
//! let error = MoveError::ColumnFull(3);
//! assert_eq!(error.to_string(), "column 4 is full");
//! assert_eq!(error.words(Wording::from(Numbering::FromZero)), "column 3 is full");
//! ```

use crate::rules::{MoveError, Player};
use serde::{Deserialize, Serialize};

/// The default is Red and Black, with columns from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub colours: Colours,
    pub numbering: Numbering,
    /// The side of a person who plays the computer.
    pub you: Option<Player>,
}

/// `text` as the start of a sentence.
pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

impl Wording {
    pub(crate) const fn name(self, side: Player) -> &'static str {
        self.colours.name(side)
    }

    /// `you`, `the computer`, or else the colour. A verb after it must suit all three.
    pub fn who(self, side: Player) -> &'static str {
        match self.you {
            Some(you) if you == side => "you",
            Some(_) => "the computer",
            None => self.name(side),
        }
    }

    /// `you win`, or `Red wins`, from a regular `verb`.
    pub(crate) fn does(self, side: Player, verb: &str) -> String {
        let ending = if self.you == Some(side) { "" } else { "s" };
        format!("{} {verb}{ending}", self.who(side))
    }

    pub(crate) fn whose(self, side: Player) -> String {
        match self.who(side) {
            "you" => "your".to_owned(),
            who => format!("{who}'s"),
        }
    }

    /// What follows the word "column": ` 4`, or `s 1, 2 and 3`.
    pub(crate) fn columns(self, columns: &[usize]) -> String {
        let list = |columns| self.numbering.list(columns, ", ");
        match columns.split_at(columns.len().saturating_sub(1)) {
            ([], only) => format!(" {}", list(only)),
            (first, last) => format!("s {} and {}", list(first), list(last)),
        }
    }

    pub(crate) fn column(self, index: usize) -> usize {
        self.numbering.column(index)
    }

    /// Fills in `{Red}` and `{Black}`, and columns such as `{4}`, which `template` counts from 1.
    /// Other braces stay as they are.
    pub(crate) fn fill(self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece
                .split_once('}')
                .and_then(|(key, rest)| Some(self.placeholder(key)? + rest));
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }

    fn placeholder(self, key: &str) -> Option<String> {
        Some(match key {
            "Red" => self.name(Player::Red).to_owned(),
            "Black" => self.name(Player::Black).to_owned(),
            _ => self
                .column(key.parse::<usize>().ok()?.checked_sub(1)?)
                .to_string(),
        })
    }
}

impl From<Numbering> for Wording {
    fn from(numbering: Numbering) -> Self {
        Self {
            numbering,
            ..Self::default()
        }
    }
}

/// Such as `1 move` or `2 moves`.
pub(crate) fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}

/// The second side's colour. The first is always Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colours {
    #[default]
    Black,
    Yellow,
}

impl Colours {
    pub(crate) const fn name(self, side: Player) -> &'static str {
        match (side, self) {
            (Player::Red, _) => "Red",
            (Player::Black, Self::Black) => "Black",
            (Player::Black, Self::Yellow) => "Yellow",
        }
    }
}

/// Columns count from 1 or, for programs and classes, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbering {
    FromZero,
    #[default]
    FromOne,
}

impl Numbering {
    pub(crate) fn column(self, index: usize) -> usize {
        index + usize::from(self == Self::FromOne)
    }

    /// The numbers of `columns`, with `gap` between them.
    pub(crate) fn list(self, columns: &[usize], gap: &str) -> String {
        let numbers = columns
            .iter()
            .map(|&column| self.column(column).to_string());
        numbers.collect::<Vec<_>>().join(gap)
    }

    /// One character for each move: its column's digit, or `j` for 10.
    pub(crate) fn moves(self, columns: &[usize]) -> String {
        let symbol = |&column| char::from(b"0123456789j"[self.column(column)]);
        columns.iter().map(symbol).collect()
    }
}

impl MoveError {
    /// The message that `Display` writes, in the given wording.
    pub fn words(self, wording: Wording) -> String {
        self.message(wording.column(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_placeholders_are_filled() {
        let template = "{Red} beats {Black} in columns {1} and {10}, row 2. Black {0} {x {";
        let wording = Wording {
            colours: Colours::Yellow,
            numbering: Numbering::FromZero,
            you: None,
        };
        assert_eq!(
            wording.fill(template),
            "Red beats Yellow in columns 0 and 9, row 2. Black {0} {x {"
        );
        assert!(
            Wording::default()
                .fill(template)
                .starts_with("Red beats Black in columns 1 and 10,")
        );
    }
}
