//! Draws the small board on a node's card, and the board of the recursion's current call.

use crate::page::components::prelude::*;
use crate::rules::{Cell, Position};
use crate::wording::Wording;

/// Draws `position` as a static board, with a ring on the top checker of `column` to mark the last
/// move.
pub fn picture(position: &Position, column: Option<usize>, label: &str, wording: Wording) -> Html {
    let last_move = column.map(|column| Cell {
        column,
        row: position.column_height(column) - 1,
    });
    let marks = BoardMarks {
        last_move,
        ..BoardMarks::default()
    };
    html! { <Board position={*position} {marks} {wording} label={label.to_owned()} /> }
}
