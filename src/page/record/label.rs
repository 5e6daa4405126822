//! What the match score and the list of saved games call a player. Labels are never stored, because
//! they depend on the language.

use crate::catalogue::tr;
use crate::computer::Level;
use crate::rules::Player;
use crate::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerLabel<'a> {
    /// A person without a name who plays against the computer.
    You,
    /// Any other person without a name.
    Colour(Player),
    Name(&'a str),
    Computer(Level),
    /// Version 1 of the page let a computer have a name.
    NamedComputer(&'a str, Level),
}

impl PlayerLabel<'_> {
    pub fn text(self, wording: Wording) -> String {
        match self {
            Self::You => tr!(wording, "game-player-you"),
            Self::Colour(side) => wording.colour(side),
            Self::Name(name) => name.to_owned(),
            Self::Computer(level) => tr!(
                wording,
                "game-player-computer",
                level = level.label(wording)
            ),
            Self::NamedComputer(name, level) => {
                let level = level.label(wording);
                tr!(
                    wording,
                    "game-player-named-computer",
                    name = name,
                    level = level
                )
            }
        }
    }
}
