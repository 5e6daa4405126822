//! The empty cells that would complete a line.

use crate::rules::{Bits, Cell, Geometry, Player, Position};

/// An empty cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Whose line.
    pub side: Player,
    /// The cell.
    pub cell: Cell,
    /// The empty cell beneath it, where the other side would lose at once by playing.
    pub poisoned: Option<Cell>,
}

impl Threat {
    /// Whether its row, counted from 1, is odd. As a board fills in turn, one side gets the odd rows.
    pub const fn is_odd(&self) -> bool {
        self.cell.row.is_multiple_of(2)
    }
}

/// Red's threats and then Black's, from the left; none once the game is over.
pub fn threats(position: &Position) -> Vec<Threat> {
    let geometry = Geometry::<u128>::new(position.rules());
    let empty = if position.outcome().is_some() {
        0
    } else {
        geometry.board & !position.filled::<u128>()
    };
    let of = |side: Player| geometry.completions(position.checkers(side)) & empty;
    let mut threats = Vec::new();
    for side in Player::BOTH {
        threats.extend(of(side).singles().map(|cell| {
            // The other side may play beneath if it wins there.
            let beneath = cell >> 1 & empty & !of(side.opponent());
            Threat {
                side,
                cell: geometry.locate(cell),
                poisoned: beneath.any().then(|| geometry.locate(beneath)),
            }
        }));
    }
    threats
}

/// The columns where a checker of `side` would win at once.
pub(crate) fn winning_columns(position: &Position, side: Player) -> impl Iterator<Item = usize> {
    let own = threats(position)
        .into_iter()
        .filter(move |threat| threat.side == side);
    own.map(|threat| threat.cell)
        .filter(|&cell| position.landing(cell.column) == Ok(cell))
        .map(|cell| cell.column)
}
