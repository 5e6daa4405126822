//! Describes boards, cells and moves in words, for every screen.

use crate::catalogue::tr;
use crate::notation::pgn::LossReason;
use crate::rules::{Cell, Outcome, Player, Position};
use crate::wording::Wording;

/// Describes one cell for screen readers, such as "Row 1, column 4: Red, last move".
pub fn describe_cell(
    position: &Position,
    cell: Cell,
    last_move: Option<Cell>,
    wording: Wording,
) -> String {
    let mut labels = vec![describe_cell_contents(cell, position.disc(cell), wording)];
    if position.winning_cells().contains(&cell) {
        labels.push(tr!(wording, "cell-winning"));
    } else if last_move == Some(cell) {
        labels.push(tr!(wording, "cell-last-move"));
    }
    labels.join(", ")
}

/// Says where a cell is and what it holds, such as "Row 1, column 4: Red".
pub fn describe_cell_contents(cell: Cell, checker: Option<Player>, wording: Wording) -> String {
    let (row, column) = (cell.row + 1, wording.column_number(cell.column));
    match checker.map(|side| wording.colour(side)) {
        Some(colour) => tr!(
            wording,
            "cell-checker",
            row = row,
            column = column,
            colour = colour
        ),
        None => tr!(wording, "cell-empty", row = row, column = column),
    }
}

/// Describes a whole board for screen readers, where the user cannot explore it cell by cell.
pub fn describe_board(position: &Position, wording: Wording) -> String {
    if position.disc_count() == 0 {
        return tr!(wording, "board-empty");
    }
    let mut sentences = vec![tr!(wording, "board-checkers")];
    for column in 0..position.rules().width() {
        let colours: Vec<String> = (0..position.column_height(column))
            .filter_map(|row| position.disc(Cell { column, row }))
            .map(|side| wording.colour(side))
            .collect();
        if !colours.is_empty() {
            let (column, colours) = (wording.column_number(column), colours.join(", "));
            sentences.push(tr!(
                wording,
                "board-column-checkers",
                column = column,
                colours = colours
            ));
        }
    }
    sentences.join(" ")
}

/// Says whose turn it is, or how the game ended.
pub fn describe_turn_or_outcome(position: &Position, wording: Wording) -> String {
    match position.outcome() {
        None => tr!(
            wording,
            "board-to-move",
            colour = wording.colour(position.to_move())
        ),
        Some(Outcome::Win(side)) => tr!(wording, "verdict-has-won", colour = wording.colour(side)),
        Some(Outcome::Draw) => tr!(wording, "board-drawn"),
    }
}

/// Says where a move landed. `name` is the player's own name, or the name of a colour.
pub fn describe_move(name: &str, Cell { column, row }: Cell, wording: Wording) -> String {
    let (row, column) = (row + 1, wording.column_number(column));
    tr!(
        wording,
        "board-move-played",
        name = name,
        column = column,
        row = row
    )
}

/// Says how a game was lost away from the board. `name` is the loser's own name, or the name of a
/// colour.
pub fn describe_loss(name: &str, reason: LossReason, wording: Wording) -> String {
    match reason {
        LossReason::Resignation => tr!(wording, "game-resigned", name = name),
        LossReason::Time => tr!(wording, "game-out-of-time", name = name),
        LossReason::Infraction => tr!(wording, "game-forfeited", name = name),
        LossReason::Unknown => tr!(wording, "game-lost", name = name),
    }
}
