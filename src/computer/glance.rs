//! The lower levels, which do not search. They overlook lines as people do: a diagonal before a
//! row, and a row before a column.

use crate::rules::{Cell, Geometry, Player, Position};

/// A step along a column, a row, and each diagonal; and which of the three kinds of line that is.
const WAYS: [(isize, isize, usize); 4] = [(0, 1, 0), (1, 0, 1), (1, 1, 2), (1, -1, 2)];

pub(super) struct Eye {
    /// The percentage that it sees of the lines that a move would complete: in a column, a row and a diagonal.
    pub sight: [u32; 3],
    /// The same, for the other side's lines through the cell above a move.
    pub foresight: [u32; 3],
    /// How strongly it prefers a cell on many lines. At 0, all are alike.
    pub centre: u32,
}

/// Takes a win that it sees, or else blocks a loss that it sees. `None` if the game is over.
pub(super) fn choose(position: &Position, eye: &Eye, seed: u64) -> Option<usize> {
    let (own, other) = (position.to_move(), position.to_move().opponent());
    let landings = position
        .open_columns()
        .flat_map(|column| position.landing(column));
    let landings = Vec::from_iter(landings);
    let mut luck = fastrand::Rng::with_seed(!seed);
    let mut sees = |side, cell, sight: [u32; 3]| {
        let is_seen = |&(across, up, kind): &_| {
            completes(position, side, cell, (across, up)) && luck.u32(..100) < sight[kind]
        };
        WAYS.iter().any(is_seen)
    };
    let those = |test: &mut dyn FnMut(Cell) -> bool| {
        Vec::from_iter(landings.iter().copied().filter(|&cell| test(cell)))
    };
    let wins = those(&mut |cell| sees(own, cell, eye.sight));
    let blocks = those(&mut |cell| sees(other, cell, eye.sight));
    let safe = those(&mut |cell| {
        !sees(
            other,
            Cell {
                row: cell.row + 1,
                ..cell
            },
            eye.foresight,
        )
    });
    let cells = [wins, blocks, safe, landings]
        .into_iter()
        .find(|cells| !cells.is_empty())?;

    let geometry = Geometry::<u128>::new(position.rules());
    let lines = geometry.lines_through();
    let weight = |cell: &Cell| {
        let bit = geometry.cell(cell.column, cell.row).trailing_zeros();
        (1 + lines[bit as usize] as u32).pow(eye.centre)
    };
    // It draws a `u32`, so that a seed plays alike on every machine.
    let mut left = fastrand::Rng::with_seed(seed).u32(..cells.iter().map(weight).sum::<u32>());
    let is_drawn = |cell: &&Cell| {
        left.checked_sub(weight(cell))
            .map(|rest| left = rest)
            .is_none()
    };
    cells.iter().find(is_drawn).map(|cell| cell.column)
}

/// The cells on the board from `cell` on, one way, without it and no further than a line reaches.
fn ray(
    position: &Position,
    cell: Cell,
    (across, up): (isize, isize),
) -> impl Iterator<Item = Cell> {
    let rules = position.rules();
    (1..rules.connect() as isize).map_while(move |steps| {
        let column = cell.column.checked_add_signed(across * steps)?;
        let row = cell.row.checked_add_signed(up * steps)?;
        (column < rules.width() && row < rules.height()).then_some(Cell { column, row })
    })
}

fn completes(position: &Position, side: Player, cell: Cell, (across, up): (isize, isize)) -> bool {
    let is_own = |cell: &Cell| position.disc(*cell) == Some(side);
    let run = |way| ray(position, cell, way).take_while(is_own).count();
    let rules = position.rules();
    cell.row < rules.height() && 1 + run((across, up)) + run((-across, -up)) >= rules.connect()
}
