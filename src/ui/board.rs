//! The board: a button over each column, and a readable cell for each place.

use super::widgets::colour_class;
use super::{Page, browser};
use crate::rules::Cell;
use crate::state::Action;
use std::cell::Cell as Shared;
use std::rc::Rc;
use yew::prelude::*;

/// The second click of a double click comes within this many milliseconds.
const DOUBLE_CLICK: f64 = 350.0;

/// What the board remembers between events.
#[derive(Default)]
struct Memory {
    last_click: Shared<f64>,
    /// The row that the arrow keys last read out.
    row_read: Shared<Option<usize>>,
}

#[component]
pub fn Board(page: &Page) -> Html {
    let memory = use_memo((), |()| Memory::default());
    let state = &page.state;
    let position = state.game().position();
    let takes_moves = position.outcome().is_none() && state.seat_to_move().is_none();
    let class = classes!("board", takes_moves.then_some("live"));
    html! {
        <div id="board" {class} role="group" aria-label="Board" tabindex="-1">
            { for (0..position.rules().width()).map(|index| column(page, &memory, index)) }
        </div>
    }
}

fn column(page: &Page, memory: &Rc<Memory>, column: usize) -> Html {
    let state = &page.state;
    let position = state.game().position();
    let room = position.rules().height() - position.column_height(column);
    let label = match room {
        0 => format!("Column {}, full", column + 1),
        _ => format!("Column {}, {room} free", column + 1),
    };
    // Two names for one animation, so that a second refusal shakes the column again.
    let shake = ["refused", "refused again"][state.speech().0 as usize % 2];
    let class = classes!(
        "column",
        (state.refused_column() == Some(column)).then_some(shake),
        state
            .hint()
            .filter(|hint| hint.column == column)
            .map(|_| "hinted"),
    );
    let winning = position.winning_cells();
    html! {
        <div {class}>
            <button type="button" id={format!("column-{column}")} aria-label={label}
                onclick={on_click(page, memory.clone(), column)}
                onkeydown={on_key(page, memory.clone(), column)}>
                <span>{ column + 1 }</span>
            </button>
            { for (0..position.rules().height()).map(|row| cell(page, Cell { column, row }, &winning)) }
        </div>
    }
}

fn cell(page: &Page, cell: Cell, winning: &[Cell]) -> Html {
    let state = &page.state;
    let position = state.game().position();
    let is_last = state.game().last_move() == Some(cell);
    let disc = match position.disc(cell) {
        Some(side) => classes!(
            "disc",
            colour_class(side),
            (is_last && state.just_dropped()).then_some("falling")
        ),
        None if position.landing(cell.column) == Ok(cell) => {
            classes!("disc", "preview", colour_class(position.to_move()))
        }
        None => classes!(),
    };
    let class = classes!(
        "cell",
        is_last.then_some("last"),
        winning.contains(&cell).then_some("winning")
    );
    let fall = is_last.then(|| format!("--fall: {}", position.rules().height() - cell.row));
    html! {
        <div {class} role="img" aria-label={state.cell_words(cell)} style={fall}><span class={disc}></span></div>
    }
}

fn on_click(page: &Page, memory: Rc<Memory>, column: usize) -> Callback<MouseEvent> {
    let discs = page.state.game().moves().len();
    page.on_some(move |event: MouseEvent| {
        let gap = event.time_stamp() - memory.last_click.replace(event.time_stamp());
        if event.detail() > 0 {
            // After a click or a tap, the arrow keys go through the moves, not the columns.
            browser::focus("board");
        }
        (event.detail() < 2 || gap > DOUBLE_CLICK).then_some(Action::Drop { column, discs })
    })
}

/// Left and Right choose a column; Up and Down read its cells aloud.
fn on_key(page: &Page, memory: Rc<Memory>, column: usize) -> Callback<KeyboardEvent> {
    let state = page.state.clone();
    let rules = state.game().rules();
    page.on_some(move |event: KeyboardEvent| {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return None;
        }
        let read = memory.row_read.get();
        let (column, row) = match event.key().as_str() {
            "ArrowLeft" => (column.saturating_sub(1), read),
            "ArrowRight" => ((column + 1).min(rules.width() - 1), read),
            "ArrowUp" => (column, Some(read.map_or(0, |row| row + 1))),
            "ArrowDown" => (column, Some(read.map_or(0, |row| row.saturating_sub(1)))),
            // A key held down must not play for both sides.
            "Enter" if event.repeat() => (column, None),
            _ => {
                memory.row_read.set(None);
                return None;
            }
        };
        event.prevent_default();
        browser::focus(&format!("column-{column}"));
        let row = row.map(|row| row.min(rules.height() - 1));
        memory.row_read.set(row);
        row.map(|row| Action::Say(state.cell_words(Cell { column, row })))
    })
}
