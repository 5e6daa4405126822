//! Finds threats by looking at one cell at a time, as an independent check on the library's
//! bitboard code.

use super::ClaimCounts;
use connect_four::explain::Tactic;
use connect_four::explain::threats;
use connect_four::rules::{Cell, Outcome, Player, Position, Rules};

/// The directions of a line, each as a step across and a step up.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Returns whether `cell` is on the board, and makes a line with the cells that satisfy `is_own`.
fn completes_line(rules: Rules, cell: Cell, is_own: impl Fn(Cell) -> bool) -> bool {
    let run = |across: isize, up: isize| {
        let step = |steps: isize| {
            let column = cell.column.checked_add_signed(across * steps)?;
            let row = cell.row.checked_add_signed(up * steps)?;
            (column < rules.width() && row < rules.height()).then_some(Cell { column, row })
        };
        (1..)
            .map_while(step)
            .take_while(|&cell| is_own(cell))
            .count()
    };
    cell.row < rules.height()
        && DIRECTIONS
            .into_iter()
            .any(|(across, up)| 1 + run(across, up) + run(-across, -up) >= rules.connect())
}

/// Returns whether `cell` is empty and would complete a line for `side`.
pub fn is_threat(position: &Position, side: Player, cell: Cell) -> bool {
    let is_own = |other| position.disc(other) == Some(side);
    completes_line(position.rules(), cell, is_own) && position.disc(cell).is_none()
}

pub fn wins_at_once_with(position: &Position, column: usize) -> bool {
    let next = position.after(column);
    next.is_ok_and(|next| next.outcome() == Some(Outcome::Win(position.to_move())))
}

pub fn can_win_at_once(position: &Position) -> bool {
    position
        .open_columns()
        .any(|column| wins_at_once_with(position, column))
}

/// Returns whether playing `column` lets the opponent win with the next move.
pub fn loses_at_once_with(position: &Position, column: usize) -> bool {
    can_win_at_once(&position.after(column).unwrap())
}

/// Returns whether the game is unfinished and every move lets the opponent win at once.
pub fn every_move_loses_at_once(position: &Position) -> bool {
    position.outcome().is_none()
        && position
            .open_columns()
            .all(|column| loses_at_once_with(position, column))
}

/// Returns whether a checker played in `column` would land directly under a threat of the opponent.
pub fn is_under_threat(position: &Position, column: usize) -> bool {
    let row = position.landing(column).unwrap().row + 1;
    is_threat(
        position,
        position.to_move().opponent(),
        Cell { column, row },
    )
}

pub fn check_threats(position: &Position, claim_counts: &mut ClaimCounts) {
    let rules = position.rules();
    let mut expected = Vec::new();
    for side in Player::BOTH {
        for column in 0..rules.width() {
            for row in
                (0..rules.height()).filter(|&row| is_threat(position, side, Cell { column, row }))
            {
                let beneath = row.checked_sub(1).map(|row| Cell { column, row });
                let empty = beneath.filter(|&cell| position.disc(cell).is_none());
                let poisoned = empty.filter(|&cell| !is_threat(position, side.opponent(), cell));
                claim_counts.add(match (empty, poisoned) {
                    (None, _) => "threat",
                    (_, None) => "threat over the other side's",
                    _ => "poisoned cell",
                });
                expected.push((side, Cell { column, row }, poisoned, (row + 1) % 2 == 1));
            }
        }
    }
    let found = threats(position)
        .into_iter()
        .map(|threat| (threat.side, threat.cell, threat.poisoned, threat.is_odd()));
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

/// Counts the lines that pass through the cell where `column` would land and hold none of the
/// opponent's checkers.
pub fn count_open_lines(position: &Position, column: usize) -> usize {
    let (rules, cell) = (position.rules(), position.landing(column).unwrap());
    let length = rules.connect() as isize;
    let is_free = |column: isize, row: isize| {
        (0..rules.width() as isize).contains(&column)
            && (0..rules.height() as isize).contains(&row)
            && position.disc(Cell {
                column: column as usize,
                row: row as usize,
            }) != Some(position.to_move().opponent())
    };
    let directions = DIRECTIONS.into_iter();
    let starts =
        directions.flat_map(|direction| (1 - length..=0).map(move |start| (direction, start)));
    let is_open = |&((across, up), start): &((isize, isize), isize)| {
        (start..start + length).all(|at| {
            is_free(
                cell.column as isize + across * at,
                cell.row as isize + up * at,
            )
        })
    };
    starts.filter(is_open).count()
}

/// Returns the empty cells of `column` that would complete a line for `side`.
pub fn threats_in_column(position: &Position, side: Player, column: usize) -> Vec<Cell> {
    let cells = (0..position.rules().height()).map(|row| Cell { column, row });
    cells
        .filter(|&cell| is_threat(position, side, cell))
        .collect()
}

/// Returns whether the side that has just moved could make the threats of `tactic` by playing
/// `column`, if it were to move again.
pub fn opponent_threatens_tactic(position: &Position, tactic: Tactic, column: usize) -> bool {
    let (opponent, rules) = (position.to_move().opponent(), position.rules());
    let start = position.landing(column).unwrap();
    let side_at = |cell: Cell| position.disc(cell).or((cell == start).then_some(opponent));
    let completes = |cell| completes_line(rules, cell, |other| side_at(other) == Some(opponent));
    let lowest = |column| {
        (0..rules.height())
            .map(|row| Cell { column, row })
            .find(|&cell| side_at(cell).is_none())
    };
    let playable_threats = Vec::from_iter(
        (0..rules.width())
            .filter_map(lowest)
            .filter(|&cell| completes(cell)),
    );
    match (tactic, &playable_threats[..]) {
        (Tactic::TwoThreats, cells) => cells.len() >= 2,
        (Tactic::StackedThreats, &[cell]) => completes(Cell {
            row: cell.row + 1,
            ..cell
        }),
        (_, cells) => cells.len() == 1,
    }
}
