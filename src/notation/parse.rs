//! Implements `FromStr` and `Display` for `Game`, `Position` and `Rules`, and `FromStr` for
//! `Player`.

use super::error::ErrorCause;
use super::{Hints, ReadError, read, read_size, write_grid, write_link, write_moves};
use crate::catalogue::tr;
use crate::rules::{Game, Player, Position, Rules};
use crate::wording::Wording;
use std::fmt;
use std::str::FromStr;

/// Parses a game in any notation, as [`read`] does with the default hints.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text, Hints::default())
    }
}

/// Writes the game's moves if it has the standard rules, and otherwise its link. Either form parses
/// back to the same game.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.rules() == Rules::STANDARD {
            write_moves(self)
        } else {
            write_link(self)
        })
    }
}

/// Parses a position in any notation, as [`read`] does with the default hints.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|game: Game| *game.position())
    }
}

/// Writes the position as a grid, which parses back to the same position.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_grid(self))
    }
}

/// Parses a size such as `8x8`, optionally followed by `, 5 in a row` and `, Black first`.
impl FromStr for Rules {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse_rules(text)?.to_rules()
    }
}

/// Reads rules as `Rules::from_str` does, but leaves unset whatever `text` does not state.
pub(super) fn parse_rules(text: &str) -> Result<Hints, ReadError> {
    let text = text.to_ascii_lowercase();
    let mut parts = text.split(',').map(str::trim);
    let mut hints = Hints {
        size: Some(read_size(parts.next().unwrap_or_default())?),
        ..Hints::default()
    };
    for part in parts {
        if let Some(side) = part.strip_suffix(" first") {
            hints.first = Some(side.parse()?);
        } else {
            let length = part
                .strip_suffix(" in a row")
                .and_then(|length| length.parse().ok());
            hints.connect = Some(length.ok_or_else(|| ErrorCause::InvalidLineLength(part.into()))?);
        }
    }
    Ok(hints)
}

impl Rules {
    /// Returns the text that `Display` writes, in the language of `wording`, and with the sides
    /// named as it says. Only the English text can be parsed.
    pub fn describe(self, wording: Wording) -> String {
        let (size, length) = (self.size_label(), self.connect());
        match self.first() {
            Player::Red => tr!(wording, "reader-rules", size = size, length = length),
            Player::Black => tr!(
                wording,
                "reader-rules-with-first",
                size = size,
                length = length,
                colour = wording.colour(Player::Black)
            ),
        }
    }
}

/// Writes the rules as, for example, `7x6, 4 in a row`, followed by `, Black first` if Black moves
/// first.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Wording::default()))
    }
}

/// Parses `red` or `black`, in upper or lower case. `yellow` and `blue` are accepted as other names
/// for Black.
impl FromStr for Player {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "red" => Ok(Self::Red),
            "black" | "yellow" | "blue" => Ok(Self::Black),
            _ => Err(ErrorCause::InvalidSide(text.into()).into()),
        }
    }
}
