//! The `Position` type: the checkers on the board, without the order in which they were played.

use super::{Bits, Geometry, Outcome, Player, Rules};
use crate::catalogue::{Language, tr};
use serde::{Deserialize, Serialize};

/// One cell of the board, given by its column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The column, counted from the left, from 0.
    pub column: usize,
    /// The row, counted from the bottom, from 0.
    pub row: usize,
}

/// Why a move was refused. Fields count columns from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.message(Language::ENGLISH, 1))]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such column.
    NoSuchColumn {
        /// The column asked for.
        column: usize,
        /// The number of columns on the board.
        width: usize,
    },
    /// The column with this index is full.
    ColumnFull(usize),
    /// The game has already ended.
    GameOver,
}

impl MoveError {
    /// Returns the error message, with the leftmost column numbered `first_column_number` (0 or 1).
    pub(crate) fn message(self, language: Language, first_column_number: usize) -> String {
        // A column that does not exist may have more digits than Fluent's numbers hold.
        let number = |column: usize| (column as u128 + first_column_number as u128).to_string();
        match self {
            Self::NoSuchColumn { column, width } => tr!(
                language,
                "move-no-such-column",
                column = number(column),
                width = width
            ),
            Self::ColumnFull(column) => tr!(language, "move-column-full", column = number(column)),
            Self::GameOver => tr!(language, "move-game-over"),
        }
    }
}

/// A position that legal play can reach.
///
/// ```
/// use connect_four::rules::{Cell, Player, Position, Rules};
///
/// let position = Position::new(Rules::STANDARD).after(3)?;
/// assert_eq!(position.disc(Cell { column: 3, row: 0 }), Some(Player::Red));
/// assert_eq!(position.to_move(), Player::Black);
/// # Ok::<(), connect_four::rules::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    bitboards: [u128; 2],
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty board.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            bitboards: [0; 2],
            outcome: None,
        }
    }

    /// The rules that the position is played under.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of checkers on the board.
    pub fn disc_count(&self) -> usize {
        self.filled_cells::<u128>().count_ones() as usize
    }

    /// The side whose turn it is, or would be if the game had not ended.
    pub fn to_move(&self) -> Player {
        self.rules.side_to_move_after(self.disc_count())
    }

    /// How the game ended, or `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose checker is in `cell`; `None` if it is empty or off the board.
    pub fn disc(&self, cell: Cell) -> Option<Player> {
        if cell.column >= self.rules.width() || cell.row >= self.rules.height() {
            return None;
        }
        let bit = self.geometry().cell_bit(cell.column, cell.row);
        Player::BOTH
            .into_iter()
            .find(|&side| self.checkers::<u128>(side) & bit != 0)
    }

    /// Where a checker dropped in `column` would land.
    pub fn landing(&self, column: usize) -> Result<Cell, MoveError> {
        let width = self.rules.width();
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if column >= width {
            return Err(MoveError::NoSuchColumn { column, width });
        }
        let row = self.column_height(column);
        if row == self.rules.height() {
            return Err(MoveError::ColumnFull(column));
        }
        Ok(Cell { column, row })
    }

    /// The columns that can be played, from the left; none once the game is over.
    pub fn open_columns(&self) -> impl Iterator<Item = usize> + use<> {
        self.successors().map(|(column, _)| column)
    }

    /// The position after the side to move plays `column`.
    pub fn after(&self, column: usize) -> Result<Self, MoveError> {
        let cell = self.landing(column)?;
        let geometry = self.geometry();
        let mover = self.to_move();
        let mut next = *self;
        next.bitboards[mover.index()] |= geometry.cell_bit(cell.column, cell.row);
        if geometry.has_line(next.checkers(mover)) {
            next.outcome = Some(Outcome::Win(mover));
        } else if next.disc_count() == self.rules.cells() {
            next.outcome = Some(Outcome::Draw);
        }
        Ok(next)
    }

    /// Every checker on a winning line; empty unless the game is won.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let Some(Outcome::Win(winner)) = self.outcome else {
            return Vec::new();
        };
        let geometry = self.geometry();
        let checkers: u128 = geometry.cells_in_lines(self.checkers(winner));
        checkers
            .single_bits()
            .map(|cell| geometry.first_cell(cell))
            .collect()
    }

    /// Iterates over the playable columns, each with the position that playing it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (usize, Self)> + use<> {
        let position = *self;
        (0..self.rules.width())
            .filter_map(move |column| Some((column, position.after(column).ok()?)))
    }

    /// Whether the position is its own mirror image.
    pub(crate) fn is_symmetric(&self) -> bool {
        self.mirrored() == *self
    }

    /// Maps mirror-image moves to one column. In a symmetric position, returns `column` or its
    /// mirror image, whichever is further left. In any other position, returns `column`.
    pub(crate) fn canonical_column(&self, column: usize) -> usize {
        match self.is_symmetric() {
            true => column.min(self.rules.width() - 1 - column),
            false => column,
        }
    }

    /// Returns the position reflected from left to right.
    pub(crate) fn mirrored(&self) -> Self {
        let geometry = self.geometry();
        let bitboards = self.bitboards.map(|checkers| geometry.mirror(checkers));
        Self { bitboards, ..*self }
    }

    /// Returns the same checkers with the other side to move, as if the side to move had passed.
    /// Passing is not legal, but the result shows what the other side threatens.
    pub(crate) fn after_null_move(&self) -> Self {
        let rules = self.rules.with_first(self.rules.first().opponent());
        Self { rules, ..*self }
    }

    /// The number of cells still empty.
    pub(crate) fn empty_cell_count(&self) -> usize {
        self.rules.cells() - self.disc_count()
    }

    /// The number of checkers in `column`, which must be on the board.
    pub(crate) fn column_height(&self, column: usize) -> usize {
        (self.filled_cells::<u128>() & self.geometry().column_mask(column)).count_ones() as usize
    }

    /// One side's checkers as a bitboard.
    pub(crate) fn checkers<B: Bits>(&self, side: Player) -> B {
        B::truncate(self.bitboards[side.index()])
    }

    /// All checkers as a bitboard.
    pub(crate) fn filled_cells<B: Bits>(&self) -> B {
        B::truncate(self.bitboards[0] | self.bitboards[1])
    }

    fn geometry(&self) -> Geometry<u128> {
        Geometry::new(self.rules)
    }
}
