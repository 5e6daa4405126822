//! What a link to a friend says beside the moves: who plays, and which game it is.

use super::{Record, is_id};
use crate::notation::{link_value, write_link};
use crate::printable::clean_name;
use crate::rules::Player;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// A game that went two ways is kept as `id`, `id--2` and so on. Its links all carry `id`.
const FORK: &str = "--";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letter {
    /// Red's and Black's; empty where the link gives none.
    pub names: [String; 2],
    pub game: Option<String>,
}

impl Letter {
    pub fn read(link: &str) -> Self {
        Self {
            names: Player::BOTH
                .map(|side| clean_name(link_value(link, side.key()).unwrap_or_default().trim())),
            game: link_value(link, "game")
                .filter(|id| is_id(id) && id.len() <= 40 && !id.contains(FORK)),
        }
    }

    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

/// The ids that the game called `id` in links may be saved under, in the order they are used.
pub fn forks(id: &str) -> impl Iterator<Item = String> {
    (1..).map(move |fork: u32| {
        if fork == 1 {
            id.to_owned()
        } else {
            format!("{id}{FORK}{fork}")
        }
    })
}

impl Record {
    /// What links call this game.
    pub fn id_in_links(&self) -> &str {
        self.id.split(FORK).next().unwrap_or_default()
    }

    /// The query of a link that carries the game on.
    pub fn letter(&self) -> String {
        let mut link = write_link(self.game());
        for side in Player::BOTH {
            let name = self.players().on(side).name.trim_end();
            if !name.is_empty() {
                link += &format!(
                    "&{}={}",
                    side.key(),
                    utf8_percent_encode(name, NON_ALPHANUMERIC)
                );
            }
        }
        format!("{link}&game={}", self.id_in_links())
    }
}
