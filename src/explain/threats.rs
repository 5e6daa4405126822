//! Finds threats, which are the empty cells that would complete a line.

use crate::rules::{Bits, Cell, Geometry, Player, Position};

/// An empty cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The side whose line the cell would complete.
    pub side: Player,
    /// The empty cell that would complete the line.
    pub cell: Cell,
    /// The empty cell directly beneath the threat, if the opponent would lose at once by playing
    /// there.
    pub poisoned: Option<Cell>,
}

impl Threat {
    /// Whether the threat's row, counted from 1, is odd. This matters because, when the columns
    /// fill up in turn, one side gets the odd rows and the other the even rows.
    pub const fn is_odd(&self) -> bool {
        self.cell.row.is_multiple_of(2)
    }
}

/// Returns Red's threats and then Black's, each from left to right. A finished game has no threats.
pub fn threats(position: &Position) -> Vec<Threat> {
    let geometry = Geometry::<u128>::new(position.rules());
    let empty = if position.outcome().is_some() {
        0
    } else {
        geometry.all_cells & !position.filled_cells::<u128>()
    };
    let threat_cells_of = |side: Player| geometry.completing_cells(position.checkers(side)) & empty;
    let mut threats = Vec::new();
    for side in Player::BOTH {
        threats.extend(threat_cells_of(side).single_bits().map(|cell| {
            // The cell beneath is not poisoned if the opponent would win by playing there.
            let beneath = cell >> 1 & empty & !threat_cells_of(side.opponent());
            Threat {
                side,
                cell: geometry.first_cell(cell),
                poisoned: beneath.any().then(|| geometry.first_cell(beneath)),
            }
        }));
    }
    threats
}

/// Returns the columns in which a checker of `side` would win at once.
pub(crate) fn winning_columns(position: &Position, side: Player) -> impl Iterator<Item = usize> {
    let own = threats(position)
        .into_iter()
        .filter(move |threat| threat.side == side);
    own.map(|threat| threat.cell)
        .filter(|&cell| position.landing(cell.column) == Ok(cell))
        .map(|cell| cell.column)
}
