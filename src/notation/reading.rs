//! The result of reading a text: the position, and a record of how the text was understood.

use super::Layout;
use crate::printable::QuotedExcerpt;
use crate::rules::{Game, Player};
use crate::wording::Wording;
use std::fmt;

/// The result of [`interpret`](super::interpret): a game, and how the text was understood.
///
/// Its `Display` text explains the choices that were made, so that the user can check them. That
/// text is empty for a plain list of moves or a link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game that was read. A grid has no moves, so for a grid this is one possible order of
    /// moves that leads to its position.
    pub game: Game,
    /// The choices made in reading a grid, or `None` if the text was not a grid.
    pub grid: Option<GridReading>,
    /// The titles, notes and fields in the text that were ignored.
    pub ignored: Vec<String>,
}

/// The choices made in reading a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridReading {
    /// The order in which the grid's cells were read.
    pub layout: Layout,
    /// Another order in which the cells could have been read, if there is one that gives a
    /// different position with no floating checker.
    pub other_layout: Option<Layout>,
    /// The symbols that the grid uses for Red and for Black, in that order.
    pub symbols: [String; 2],
    /// Whether the side to move was assumed, because both sides have the same number of checkers
    /// and nothing said whose turn it is.
    pub is_turn_assumed: bool,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self {
            game,
            grid: None,
            ignored: Vec::new(),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Wording::default()))
    }
}

impl Reading {
    /// Returns the text that `Display` writes, with the sides and columns named as `wording` says.
    pub fn describe(&self, wording: Wording) -> String {
        let mut sentences = Vec::new();
        if let Some(GridReading {
            layout,
            other_layout,
            symbols: [red, black],
            is_turn_assumed,
        }) = &self.grid
        {
            let (rules, to_move) = (
                self.game.rules(),
                wording.colour_name(self.game.position().to_move()),
            );
            sentences.push(format!(
                "Read a {} grid, {} in a row, {layout}: {red} is {}, {black} is {}.",
                rules.size_label(),
                rules.connect(),
                wording.colour_name(Player::Red),
                wording.colour_name(Player::Black)
            ));
            sentences.push(match (self.game.outcome(), is_turn_assumed) {
                (Some(_), _) => "The game is over.".to_owned(),
                (None, true) => format!("{to_move} to move, assumed, as the counts are equal."),
                (None, false) => format!("{to_move} to move."),
            });
            sentences.extend(other_layout.map(|layout| format!("It could also be read {layout}.")));
        }
        let quoted = |note: &String| QuotedExcerpt::from(note.as_str()).to_string();
        let mut notes = Vec::from_iter(self.ignored.iter().take(4).map(quoted));
        if self.ignored.len() > 4 {
            notes.push(format!("and {} more", self.ignored.len() - 4));
        }
        if !notes.is_empty() {
            sentences.push(format!("Passed over: {}.", notes.join(", ")));
        }
        sentences.join(" ")
    }
}
