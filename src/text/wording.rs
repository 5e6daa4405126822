//! What one person calls the sides and the columns.

use super::{Colours, Numbering};
use crate::rules::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub colours: Colours,
    pub numbering: Numbering,
}

impl Wording {
    pub const fn name(self, side: Player) -> &'static str {
        self.colours.name(side)
    }

    pub fn column(self, index: usize) -> usize {
        self.numbering.column(index)
    }

    /// `words`, which say Black, count columns from 1 and hold no person's name, in this wording.
    pub fn reword(self, words: &str) -> String {
        self.numbering.renumber(&self.colours.recolour(words))
    }
}
