//! An arbitrary arrangement of checkers, which need not be reachable by legal play.

use super::{Cell, Player, Rules};
use serde::{Deserialize, Serialize};

/// Any arrangement of Red's and Black's checkers, on a board of any size. Each side has one `u16`
/// for each column, with a bit for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkers([[u16; Rules::MAX_SIDE]; 2]);

impl Checkers {
    /// Builds an arrangement by calling `checker_at` for each cell of a board with these `rules`.
    pub fn from_fn(rules: Rules, mut checker_at: impl FnMut(Cell) -> Option<Player>) -> Self {
        let mut checkers = Self::default();
        for cell in Self::all_cells(rules) {
            checkers.set(cell, checker_at(cell));
        }
        checkers
    }

    /// Iterates over every cell of the board, row by row from the bottom left.
    pub fn all_cells(rules: Rules) -> impl Iterator<Item = Cell> {
        (0..rules.cells()).map(move |index| Cell {
            column: index % rules.width(),
            row: index / rules.width(),
        })
    }

    /// Returns the side whose checker is in `cell`, if any. The cell must lie within the largest
    /// board.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|side| self.0[side.index()][cell.column] >> cell.row & 1 == 1)
    }

    /// Puts `checker` in `cell`, or empties the cell if `checker` is `None`. The cell must lie
    /// within the largest board.
    pub fn set(&mut self, cell: Cell, checker: Option<Player>) {
        for side in Player::BOTH {
            let column = &mut self.0[side.index()][cell.column];
            *column = *column & !(1 << cell.row) | u16::from(checker == Some(side)) << cell.row;
        }
    }

    /// How many checkers `side` has.
    pub fn count(&self, side: Player) -> u32 {
        self.0[side.index()]
            .iter()
            .map(|column| column.count_ones())
            .sum()
    }
}
