//! `FromStr` and `Display` for the rules' types, in the forms that the reader takes.

use super::error::Cause;
use super::{Hints, ReadError, read, read_size, write_grid, write_link, write_moves};
use crate::rules::{Game, Player, Position, Rules};
use crate::wording::Wording;
use std::fmt;
use std::str::FromStr;

/// Any notation, as [`read`] with no hints.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text, Hints::default())
    }
}

/// Its moves under the standard rules, and otherwise its link. Either parses back to the game.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.rules() == Rules::STANDARD {
            write_moves(self)
        } else {
            write_link(self)
        })
    }
}

/// Any notation, as [`read`] with no hints.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|game: Game| *game.position())
    }
}

/// Its grid, which parses back to the position.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_grid(self))
    }
}

/// A size such as `8x8`, and perhaps `, 5 in a row` and `, Black first`.
impl FromStr for Rules {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut parts = text.split(',').map(str::trim);
        let mut hints = Hints {
            size: Some(read_size(parts.next().unwrap_or_default())?),
            ..Hints::default()
        };
        for part in parts {
            match (part.strip_suffix(" in a row"), part.strip_suffix(" first")) {
                (_, Some(side)) => hints.first = Some(side.parse()?),
                (length, _) => {
                    hints.connect = Some(
                        length
                            .and_then(|length| length.parse().ok())
                            .ok_or_else(|| Cause::Connect(part.into()))?,
                    )
                }
            }
        }
        Ok(hints.rules()?)
    }
}

impl Rules {
    /// The text that `Display` writes, in the given wording.
    pub fn words(self, wording: Wording) -> String {
        let board = format!("{}, {} in a row", self.size_label(), self.connect());
        match self.first() {
            Player::Red => board,
            Player::Black => format!("{board}, {} first", wording.name(Player::Black)),
        }
    }
}

/// Such as `7x6, 4 in a row`, and `, Black first` if so.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Wording::default()))
    }
}

/// `red` or `black`, in any case; `yellow` and `blue` are other names for Black.
impl FromStr for Player {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "red" => Ok(Self::Red),
            "black" | "yellow" | "blue" => Ok(Self::Black),
            _ => Err(Cause::Side(text.into()).into()),
        }
    }
}
