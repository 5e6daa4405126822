//! A position together with how it was read.

use super::Layout;
use crate::printable::Quoted;
use crate::rules::{Game, Player};
use crate::wording::Wording;
use std::fmt;

/// What [`interpret`](super::interpret) made of a text. It displays as an account of that, for the
/// person to check; for a plain list of moves or a link, as nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The position. For a grid, its moves are one order that leads there.
    pub game: Game,
    /// `None` unless the text was a grid.
    pub grid: Option<GridReading>,
    /// The titles, notes and fields that had no part in it.
    pub ignored: Vec<String>,
}

/// The choices made in reading a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridReading {
    /// The order that its cells were taken in.
    pub layout: Layout,
    /// Another order in which no checker floats, and which gives another position.
    pub other_layout: Option<Layout>,
    /// Red's symbol, and Black's.
    pub symbols: [String; 2],
    /// Whether the counts are equal, and nothing said who moves.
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
        f.write_str(&self.words(Wording::default()))
    }
}

impl Reading {
    /// The text that `Display` writes, in the given wording.
    pub fn words(&self, wording: Wording) -> String {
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
                wording.name(self.game.position().to_move()),
            );
            sentences.push(format!(
                "Read a {} grid, {} in a row, {layout}: {red} is {}, {black} is {}.",
                rules.size_label(),
                rules.connect(),
                wording.name(Player::Red),
                wording.name(Player::Black)
            ));
            sentences.push(match (self.game.outcome(), is_turn_assumed) {
                (Some(_), _) => "The game is over.".to_owned(),
                (None, true) => format!("{to_move} to move, assumed, as the counts are equal."),
                (None, false) => format!("{to_move} to move."),
            });
            sentences.extend(other_layout.map(|layout| format!("It could also be read {layout}.")));
        }
        let quoted = |note: &String| Quoted::from(note.as_str()).to_string();
        let mut notes = Vec::from_iter(self.ignored.iter().take(4).map(quoted));
        notes.extend(
            (self.ignored.len() > 4).then(|| format!("and {} more", self.ignored.len() - 4)),
        );
        sentences
            .extend((!notes.is_empty()).then(|| format!("Passed over: {}.", notes.join(", "))));
        sentences.join(" ")
    }
}
