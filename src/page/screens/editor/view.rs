//! Draws the editor, in the same layout as the game's screen so that the board does not move
//! between them.

use super::{Message, Screen};
use crate::page::components::prelude::*;
use crate::page::route::DrawnBoard;
use crate::page::shared::describe_cell_contents;
use crate::rules::{Cell, Player};

type EditorViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &EditorViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let DrawnBoard { rules, checkers } = screen.visible_board();
    let game_or_error = screen.game_or_error(shared);
    let is_usable = matches!(game_or_error, Some(Ok(_)));
    let is_refused = matches!(game_or_error, Some(Err(_)));
    let faulty_cell = screen.faulty_cell(shared);
    let sides = Player::BOTH.map(|side| (wording.colour(side), side));
    let [red, black] = sides.clone().map(|(name, side)| (name, Some(side)));
    let brushes = [red, black, (tr!(wording, "editor-erase"), None)];
    let draw = |at: Cell| cell(at, checkers.at(at), faulty_cell == Some(at), context);
    let columns = (0..rules.width()).map(|column| {
        let cells = (0..rules.height()).map(|row| draw(Cell { column, row }));
        html! { <div class="column" data-number={wording.column_number(column).to_string()}>{ for cells }</div> }
    });
    let board_label = tr!(wording, "game-board");
    let brush_label = tr!(wording, "editor-brush");
    let turn_label = tr!(wording, "editor-to-move");
    let (undo_label, use_label) = (tr!(wording, "game-undo"), tr!(wording, "editor-use-board"));
    BoardLayout {
        class: "editor",
        headline: text("h2", "", &tr!(wording, "editor-title")),
        board_area: html! { <div id="board" class="board numbered" role="group" aria-label={board_label} tabindex="-1">{ for columns }</div> },
        controls: html! {
            <>
                { button(&tr!(wording, "editor-cancel"), "", page.on_click(Action::BackToBoard)) }
                { button_enabled_if(screen.can_undo(), &undo_label, "repeats", dispatch.on_click(Message::Undo)) }
                { button(&tr!(wording, "editor-clear"), "", dispatch.on_click(Message::Clear)) }
                { button_enabled_if(is_usable, &use_label, "primary", dispatch.on_click(Message::UseBoard)) }
            </>
        },
        side_panel: html! {
            <>
                <div class="says">
                    { notice_rows(context.banners, page) }
                    <p class={classes!("remark", is_refused.then_some("refusal"))} role="status">{ screen.status_text(shared) }</p>
                </div>
                { radio_group("editor", &brush_label, &brushes, Some(screen.brush), dispatch.callback(Message::SelectBrush)) }
                { radio_group("editor", &turn_label, &sides, Some(screen.to_move()), dispatch.callback(Message::SetToMove)) }
                if checkers.count(Player::Red) != checkers.count(Player::Black) {
                    { text("p", "fine", &tr!(wording, "editor-fewer-checkers", colour = wording.colour(screen.to_move()))) }
                }
                { dimension_dropdowns(rules, wording, dispatch.callback(Message::Resize)) }
            </>
        },
    }
    .view()
}

fn cell_id(Cell { column, row }: Cell) -> String {
    format!("cell-{column}-{row}")
}

/// Draws one cell as a button. Only the bottom left cell is in the tab order, and the arrow keys
/// move the focus to the others.
fn cell(cell: Cell, checker: Option<Player>, has_error: bool, context: &EditorViewContext) -> Html {
    let (Cell { column, row }, wording) = (cell, context.shared.settings.wording());
    let label = describe_cell_contents(cell, checker, wording);
    let onkeydown = move |event: KeyboardEvent| {
        let (column, row) = match event.key().as_str() {
            "ArrowLeft" => (column.saturating_sub(1), row),
            "ArrowRight" => (column + 1, row),
            "ArrowUp" => (column, row + 1),
            "ArrowDown" => (column, row.saturating_sub(1)),
            _ => return,
        };
        event.prevent_default();
        dom::focus(&cell_id(Cell { column, row }));
    };
    html! {
        <button type="button" id={cell_id(cell)} class={classes!("cell", has_error.then_some("fault"))} aria-label={label}
            tabindex={(column + row > 0).then_some("-1")} {onkeydown} onclick={context.dispatch.on_click(Message::TapCell(cell))}>
            <span class={checker.map(|side| classes!("disc", side.lowercase_name()))}></span>
        </button>
    }
}
