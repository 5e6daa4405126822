//! What to call the sides and the columns in text for people. Every sentence that names a side or
//! a column is built from data and a [`Wording`].
//!
//! ```
//! use connect_four::rules::MoveError;
//! use connect_four::wording::{Numbering, Wording};
//!
//! let error = MoveError::ColumnFull(3);
//! assert_eq!(error.to_string(), "column 4 is full");
//! assert_eq!(error.describe(Wording::from(Numbering::FromZero)), "column 3 is full");
//! ```

pub use crate::catalogue::Language;
use crate::catalogue::tr;
use crate::rules::{MoveError, Player};
use serde::{Deserialize, Serialize};

/// How sentences name the sides and number the columns. The default is Red and Black, with columns
/// numbered from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    /// The language of the sentences.
    #[serde(skip)]
    pub language: Language,
    /// The names of the two sides.
    pub colours: Colours,
    /// The number of the leftmost column.
    pub numbering: Numbering,
    /// The user's side in a game against the computer, which sentences call "you". It is `None` in
    /// other games.
    pub user_side: Option<Player>,
}

/// Returns `text` with its first letter in upper case.
pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

impl Wording {
    /// Returns the name of `side`'s colour, such as `Red`.
    pub(crate) fn colour(self, side: Player) -> String {
        match (side, self.colours) {
            (Player::Red, _) => tr!(self, "colour-red"),
            (Player::Black, Colours::Black) => tr!(self, "colour-black"),
            (Player::Black, Colours::Yellow) => tr!(self, "colour-yellow"),
        }
    }

    /// Returns the argument that makes a message speak of `side`. In a game against the computer,
    /// it selects the message's variant `[YOU]` or `[COMPUTER]`. Otherwise it is the name of the
    /// side's colour, which the default variant prints.
    pub(crate) fn side(self, side: Player) -> String {
        match self.user_side {
            Some(you) if you == side => "YOU".to_owned(),
            Some(_) => "COMPUTER".to_owned(),
            None => self.colour(side),
        }
    }

    /// Returns the numbers of `columns` as a list, such as `1, 2 and 3`.
    pub(crate) fn column_list(self, columns: &[usize]) -> String {
        let list = |columns| self.numbering.join_columns(columns, ", ");
        match columns.split_at(columns.len().saturating_sub(1)) {
            ([], only) => list(only),
            (others, last) => tr!(self, "list-and", others = list(others), last = list(last)),
        }
    }

    pub(crate) const fn colour_name(self, side: Player) -> &'static str {
        self.colours.name(side)
    }

    /// Returns the word for `side` in a sentence: `you` or `the computer` in a game against the
    /// computer, and otherwise its colour. Follow it with a verb that suits all three, such as
    /// "can".
    pub fn side_as_subject(self, side: Player) -> &'static str {
        match self.user_side {
            Some(you) if you == side => "you",
            Some(_) => "the computer",
            None => self.colour_name(side),
        }
    }

    /// Returns the word for `side` followed by a regular `verb` that agrees with it, such as `you
    /// win` or `Red wins`.
    pub(crate) fn subject_and_verb(self, side: Player, verb: &str) -> String {
        let ending = if self.user_side == Some(side) {
            ""
        } else {
            "s"
        };
        format!("{} {verb}{ending}", self.side_as_subject(side))
    }

    /// Returns the possessive form for `side`: `your`, `the computer's`, or a colour such as
    /// `Red's`.
    pub(crate) fn possessive(self, side: Player) -> String {
        match self.side_as_subject(side) {
            "you" => "your".to_owned(),
            who => format!("{who}'s"),
        }
    }

    /// Returns the text to append to the word "column" to name `columns`: ` 4` for one column, or
    /// `s 1, 2 and 3` for several.
    pub(crate) fn column_list_suffix(self, columns: &[usize]) -> String {
        let list = |columns| self.numbering.join_columns(columns, ", ");
        match columns.split_at(columns.len().saturating_sub(1)) {
            ([], only) => format!(" {}", list(only)),
            (first, last) => format!("s {} and {}", list(first), list(last)),
        }
    }

    pub(crate) fn column_number(self, index: usize) -> usize {
        self.numbering.column_number(index)
    }

    /// Replaces the placeholders in `template`. `{Red}` and `{Black}` become colour names, and a
    /// column such as `{4}`, counted from 1, becomes its number in the user's numbering. Other
    /// braces are left as they are.
    pub(crate) fn fill_template(self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece
                .split_once('}')
                .and_then(|(key, rest)| Some(self.placeholder_value(key)? + rest));
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }

    fn placeholder_value(self, key: &str) -> Option<String> {
        Some(match key {
            "Red" => self.colour_name(Player::Red).to_owned(),
            "Black" => self.colour_name(Player::Black).to_owned(),
            _ => self
                .column_number(key.parse::<usize>().ok()?.checked_sub(1)?)
                .to_string(),
        })
    }
}

impl From<Wording> for Language {
    fn from(wording: Wording) -> Self {
        wording.language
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

/// Returns a count followed by a singular or plural noun, such as `1 move` or `2 moves`.
pub(crate) fn count_with_noun(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The colour in which the user sees [`Player::Black`]. The other side is always Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colours {
    /// The sides are Red and Black.
    #[default]
    Black,
    /// The sides are Red and Yellow.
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

/// Whether columns are numbered from 1, or from 0 as many programs and class exercises number them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbering {
    /// The leftmost column is 0.
    FromZero,
    /// The leftmost column is 1.
    #[default]
    FromOne,
}

impl Numbering {
    pub(crate) fn column_number(self, index: usize) -> usize {
        index + usize::from(self == Self::FromOne)
    }

    /// Returns the numbers of `columns` joined by `separator`, such as `1, 2, 5`.
    pub(crate) fn join_columns(self, columns: &[usize], separator: &str) -> String {
        let numbers = columns
            .iter()
            .map(|&column| self.column_number(column).to_string());
        numbers.collect::<Vec<_>>().join(separator)
    }

    /// Writes a list of moves, such as `4453`, with one character for each move: the column's
    /// number, or `j` for column 10.
    pub(crate) fn moves_text(self, columns: &[usize]) -> String {
        let symbol = |&column| char::from(b"0123456789j"[self.column_number(column)]);
        columns.iter().map(symbol).collect()
    }
}

impl MoveError {
    /// Returns the message that `Display` writes, with the sides and columns named as `wording`
    /// says.
    pub fn describe(self, wording: Wording) -> String {
        self.message(wording.language, wording.column_number(0))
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
            ..Wording::default()
        };
        assert_eq!(
            wording.fill_template(template),
            "Red beats Yellow in columns 0 and 9, row 2. Black {0} {x {"
        );
        assert!(
            Wording::default()
                .fill_template(template)
                .starts_with("Red beats Black in columns 1 and 10,")
        );
    }
}
