//! A game with everything that PGN can say about it.

use super::Annotations;
use crate::rules::{Game, Outcome, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PgnGame {
    /// The rules, and the moves of the main line.
    pub game: Game,
    /// How the game ended, which may have been away from the board, as by a resignation.
    pub result: Option<Outcome>,
    /// How many of the first moves nobody played. They only build a position that was set up.
    pub setup_move_count: usize,
    /// The name and value of each tag, in order, except the tags that the fields above stand for.
    pub tags: Vec<(String, String)>,
    /// The other lines that were tried, each from the empty board to its end. All are legal.
    pub variations: Vec<Vec<usize>>,
    /// The notes and marks. Each belongs to a position of the main line or of a variation.
    pub annotations: Annotations,
}

impl PgnGame {
    /// The tag that holds the game's title.
    pub const TITLE_TAG: &str = "Event";
    pub const ID_TAG: &str = "GameId";
    pub const DATE_TAG: &str = "Date";

    /// Returns the tag that holds the name of the player on `side`.
    pub const fn name_tag(side: Player) -> &'static str {
        match side {
            Player::Red => "Red",
            Player::Black => "Black",
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other == name)?;
        Some(value)
    }

    /// Replaces or adds a tag. An empty `value` removes the tag.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
        self.tags.retain(|(_, value)| !value.is_empty());
    }

    /// Adds `text` as a new paragraph to the note of the position after `moves`, unless the note
    /// already says it.
    pub fn add_note(&mut self, moves: &[usize], text: &str) {
        if text.is_empty() {
            return;
        }
        let note = &mut self.annotations.entry(moves.to_vec()).or_default().note;
        // An editor may have wrapped the lines of the note.
        let unwrapped = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        if !unwrapped(note).contains(&unwrapped(text)) {
            let separator = if note.is_empty() { "" } else { "\n\n" };
            *note = format!("{note}{separator}{text}");
        }
    }
}

impl From<Game> for PgnGame {
    fn from(game: Game) -> Self {
        Self {
            result: game.outcome(),
            game,
            setup_move_count: 0,
            tags: Vec::new(),
            variations: Vec::new(),
            annotations: Annotations::new(),
        }
    }
}
