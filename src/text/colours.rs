//! What the two sides are called.

use crate::rules::Player;
use serde::{Deserialize, Serialize};

/// The second side's colour. The first is always Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    #[default]
    Black,
    Yellow,
}

impl Colours {
    pub const fn name(self, side: Player) -> &'static str {
        match (side, self) {
            (Player::Red, _) => "Red",
            (Player::Black, Self::Black) => "Black",
            (Player::Black, Self::Yellow) => "Yellow",
        }
    }

    /// `words` with the sides called by these colours. They must hold no person's name.
    pub fn recolour(self, words: &str) -> String {
        words.replace("Black", self.name(Player::Black))
    }
}
