//! A node's board.

use crate::page::components::board::{Board, Marks};
use crate::rules::{Cell, Position};
use crate::text::Wording;
use yew::prelude::*;

/// `position` as a picture, with a ring on the top checker of `column`.
pub fn picture(position: &Position, column: Option<usize>, label: &str, wording: Wording) -> Html {
    let top = |column| Cell {
        column,
        row: position.column_height(column) - 1,
    };
    let marks = Marks {
        last_move: column.map(top),
        ..Marks::default()
    };
    html! { <Board position={*position} {marks} {wording} label={label.to_owned()} /> }
}
