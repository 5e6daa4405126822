//! The lowest levels, which do not search. They overlook lines as people do: diagonals most often,
//! then rows, then columns.

use crate::rules::{Cell, Geometry, Player, Position};

/// The four directions of a line, each as a column step, a row step, and the kind of line: 0 for
/// vertical, 1 for horizontal and 2 for diagonal.
const LINE_DIRECTIONS: [(isize, isize, usize); 4] = [(0, 1, 0), (1, 0, 1), (1, 1, 2), (1, -1, 2)];

/// How reliably a level notices winning cells, and how much it likes the centre.
pub(super) struct HeuristicSkill {
    /// The percentage chance of noticing that a playable cell completes a line for either side: for
    /// a vertical, a horizontal and a diagonal line.
    pub notice_line_percent: [u32; 3],
    /// The percentage chance of noticing that a move lets the opponent win in the cell above it:
    /// for a vertical, a horizontal and a diagonal line.
    pub notice_line_above_percent: [u32; 3],
    /// The exponent of the level's preference for cells that lie on many lines. At 0, all cells are
    /// equally likely.
    pub centre_preference: u32,
}

/// Chooses a win that the level notices, or else a block that it notices, or else a move that it
/// does not see to be unsafe. Returns `None` if the game is over.
pub(super) fn choose_column(
    position: &Position,
    skill: &HeuristicSkill,
    seed: u64,
) -> Option<usize> {
    let (own, other) = (position.to_move(), position.to_move().opponent());
    let playable_cells = position
        .open_columns()
        .flat_map(|column| position.landing(column));
    let playable_cells = Vec::from_iter(playable_cells);
    let mut notice_rng = fastrand::Rng::with_seed(!seed);
    let mut notices_line = |side, cell, notice_percent: [u32; 3]| {
        let is_noticed = |&(column_step, row_step, kind): &_| {
            completes_line(position, side, cell, (column_step, row_step))
                && notice_rng.u32(..100) < notice_percent[kind]
        };
        LINE_DIRECTIONS.iter().any(is_noticed)
    };
    let cells_where = |test: &mut dyn FnMut(Cell) -> bool| {
        Vec::from_iter(playable_cells.iter().copied().filter(|&cell| test(cell)))
    };
    let wins = cells_where(&mut |cell| notices_line(own, cell, skill.notice_line_percent));
    let blocks = cells_where(&mut |cell| notices_line(other, cell, skill.notice_line_percent));
    let safe = cells_where(&mut |cell| {
        !notices_line(
            other,
            Cell {
                row: cell.row + 1,
                ..cell
            },
            skill.notice_line_above_percent,
        )
    });
    let cells = [wins, blocks, safe, playable_cells]
        .into_iter()
        .find(|cells| !cells.is_empty())?;

    let geometry = Geometry::<u128>::new(position.rules());
    let lines = geometry.line_counts_by_cell();
    let weight = |cell: &Cell| {
        let bit = geometry.cell_bit(cell.column, cell.row).trailing_zeros();
        (1 + lines[bit as usize] as u32).pow(skill.centre_preference)
    };
    // The random number is a `u32` and not a `usize`, so that a seed gives the same move on every
    // machine.
    let mut remaining_weight =
        fastrand::Rng::with_seed(seed).u32(..cells.iter().map(weight).sum::<u32>());
    for cell in &cells {
        if remaining_weight < weight(cell) {
            return Some(cell.column);
        }
        remaining_weight -= weight(cell);
    }
    None
}

/// Returns the cells that follow `cell` in one direction, up to the edge of the board or the length
/// of a line. `cell` itself is not included.
fn cells_in_direction(
    position: &Position,
    cell: Cell,
    (column_step, row_step): (isize, isize),
) -> impl Iterator<Item = Cell> {
    let rules = position.rules();
    (1..rules.connect() as isize).map_while(move |steps| {
        let column = cell.column.checked_add_signed(column_step * steps)?;
        let row = cell.row.checked_add_signed(row_step * steps)?;
        (column < rules.width() && row < rules.height()).then_some(Cell { column, row })
    })
}

fn completes_line(
    position: &Position,
    side: Player,
    cell: Cell,
    (column_step, row_step): (isize, isize),
) -> bool {
    let is_own = |cell: &Cell| position.disc(*cell) == Some(side);
    let run = |direction| {
        cells_in_direction(position, cell, direction)
            .take_while(is_own)
            .count()
    };
    let rules = position.rules();
    cell.row < rules.height()
        && 1 + run((column_step, row_step)) + run((-column_step, -row_step)) >= rules.connect()
}
