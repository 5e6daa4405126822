//! Draws the editor, in the same layout as the game's screen so that the board does not move
//! between them.

use super::{Message, Screen};
use crate::page::components::prelude::*;
use crate::page::route::DrawnBoard;
use crate::rules::{Cell, Player};

type EditorViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &EditorViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (wording, DrawnBoard { rules, checkers }) =
        (shared.settings.wording(), screen.visible_board());
    let game_or_error = screen.game_or_error(shared);
    let error_cell = game_or_error
        .clone()
        .and_then(Result::err)
        .map(|(_, cell)| cell);
    let sides = Player::BOTH.map(|side| (wording.colour_name(side), side));
    let [red, black] = sides.map(|(name, side)| (name, Some(side)));
    let brushes = [red, black, ("Erase", None)];
    let draw = |at: Cell| {
        cell(
            at,
            checkers.at(at),
            error_cell.flatten() == Some(at),
            context,
        )
    };
    let columns = (0..rules.width()).map(|column| {
        let cells = (0..rules.height()).map(|row| draw(Cell { column, row }));
        html! { <div class="column" data-number={wording.column_number(column).to_string()}>{ for cells }</div> }
    });
    BoardLayout {
        class: "editor",
        headline: text("h2", "", "Edit the board"),
        board_area: html! { <div id="board" class="board numbered" role="group" aria-label="Board" tabindex="-1">{ for columns }</div> },
        controls: html! {
            <>
                { button("Cancel", "", page.on_click(Action::BackToBoard)) }
                { button_enabled_if(screen.can_undo(), "Undo", "repeats", dispatch.on_click(Message::Undo)) }
                { button("Clear", "", dispatch.on_click(Message::Clear)) }
                { button_enabled_if(matches!(game_or_error, Some(Ok(_))), "Use this board", "primary", dispatch.on_click(Message::UseBoard)) }
            </>
        },
        side_panel: html! {
            <>
                <div class="says">
                    { notice_rows(context.banners, page) }
                    <p class={classes!("remark", error_cell.map(|_| "refusal"))} role="status">{ screen.status_text(shared) }</p>
                </div>
                { radio_group("editor", "Place", &brushes, Some(screen.brush), dispatch.callback(Message::SelectBrush)) }
                { radio_group("editor", "To move", &sides, Some(screen.to_move()), dispatch.callback(Message::SetToMove)) }
                if checkers.count(Player::Red) != checkers.count(Player::Black) {
                    { text("p", "fine", &format!("{} has fewer checkers, and so is to move.", wording.colour_name(screen.to_move()))) }
                }
                { dimension_dropdowns(rules, shared.settings.wording(), dispatch.callback(Message::Resize)) }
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
    let name = checker.map_or("empty", |side| wording.colour_name(side));
    let label = format!(
        "Row {}, column {}: {name}",
        row + 1,
        wording.column_number(column)
    );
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
