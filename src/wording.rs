//! What to call the sides and the columns in text for people. Every sentence is a message of the
//! catalogue, filled in from data and a [`Wording`].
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// The language of the sentences.
    pub language: Language,
    /// The names of the two sides.
    pub colours: Colours,
    /// The number of the leftmost column.
    pub numbering: Numbering,
    /// The user's side in a game against the computer, which sentences call "you". It is `None` in
    /// other games.
    pub user_side: Option<Player>,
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

    pub(crate) fn column_number(self, index: usize) -> usize {
        self.numbering.column_number(index)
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

/// The colour in which the user sees [`Player::Black`]. The other side is always Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colours {
    /// The sides are Red and Black.
    #[default]
    Black,
    /// The sides are Red and Yellow.
    Yellow,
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
