//! Describes boards, cells and moves in words, for every screen.

use crate::rules::{Cell, Outcome, Position};
use crate::text::Wording;

/// Describes one cell for screen readers, such as "Row 1, column 4: Red, last move".
pub fn describe_cell(
    position: &Position,
    cell: Cell,
    last_move: Option<Cell>,
    wording: Wording,
) -> String {
    let checker = position
        .disc(cell)
        .map_or("empty", |side| wording.colour_name(side));
    let mark = match () {
        () if position.winning_cells().contains(&cell) => ", winning checker",
        () if last_move == Some(cell) => ", last move",
        () => "",
    };
    let (row, column) = (cell.row + 1, wording.column_number(cell.column));
    format!("Row {row}, column {column}: {checker}{mark}")
}

/// Describes a whole board for screen readers, where the user cannot explore it cell by cell.
pub fn describe_board(position: &Position, wording: Wording) -> String {
    let mut text = String::new();
    for column in 0..position.rules().width() {
        let colours: Vec<&str> = (0..position.column_height(column))
            .filter_map(|row| position.disc(Cell { column, row }))
            .map(|side| wording.colour_name(side))
            .collect();
        if !colours.is_empty() {
            text += &format!(
                " Column {}: {}.",
                wording.column_number(column),
                colours.join(", ")
            );
        }
    }
    match text.is_empty() {
        true => "The board is empty.".to_owned(),
        false => format!("Checkers, from the bottom up.{text}"),
    }
}

/// Says whose turn it is, or how the game ended.
pub fn describe_turn_or_outcome(position: &Position, wording: Wording) -> String {
    match position.outcome() {
        None => format!("{} to move", wording.colour_name(position.to_move())),
        Some(Outcome::Win(side)) => format!("{} has won", wording.colour_name(side)),
        Some(Outcome::Draw) => "A draw".to_owned(),
    }
}

pub fn describe_move(name: &str, Cell { column, row }: Cell, wording: Wording) -> String {
    let (row, column) = (row + 1, wording.column_number(column));
    format!("{name} played column {column}, row {row}.")
}
