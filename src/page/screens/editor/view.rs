//! Draws the editor, in the same layout as the game's screen so that the board does not move
//! between them.

use super::{Message, Screen};
use crate::page::components::prelude::*;
use crate::page::route::DrawnBoard;
use crate::rules::{Cell, Player};

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message, super::Context<'a>>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (wording, DrawnBoard { rules, checkers }) = (shared.settings.wording(), screen.route());
    let arranged = screen.arranged(shared);
    let fault = arranged.clone().and_then(Result::err).map(|(_, cell)| cell);
    let sides = Player::BOTH.map(|side| (wording.name(side), side));
    let [red, black] = sides.map(|(name, side)| (name, Some(side)));
    let brushes = [red, black, ("Erase", None)];
    let draw = |at: Cell| cell(at, checkers.at(at), fault.flatten() == Some(at), scene);
    let columns = (0..rules.width()).map(|column| {
        let cells = (0..rules.height()).map(|row| draw(Cell { column, row }));
        html! { <div class="column" data-number={wording.column(column).to_string()}>{ for cells }</div> }
    });
    Frame {
        class: "editor",
        headline: text("h2", "", "Edit the board"),
        stage: html! { <div id="board" class="board numbered" role="group" aria-label="Board" tabindex="-1">{ for columns }</div> },
        controls: html! {
            <>
                { button("Cancel", "", page.on(Action::BackToBoard)) }
                { button_if(screen.can_undo(), "Undo", "repeats", own.on(Message::Undo)) }
                { button("Clear", "", own.on(Message::Clear)) }
                { button_if(matches!(arranged, Some(Ok(_))), "Use this board", "primary", own.on(Message::Use)) }
            </>
        },
        beside: html! {
            <>
                <div class="says">
                    { notice(scene.banners, page) }
                    <p class={classes!("remark", fault.map(|_| "refusal"))} role="status">{ screen.words(shared) }</p>
                </div>
                { segments("editor", "Place", &brushes, Some(screen.tool), own.with(Message::Take)) }
                { segments("editor", "To move", &sides, Some(screen.to_move()), own.with(Message::SetToMove)) }
                if checkers.count(Player::Red) != checkers.count(Player::Black) {
                    { text("p", "fine", &format!("{} has fewer checkers, and so is to move.", wording.name(screen.to_move()))) }
                }
                { dimensions(rules, own.with(Message::Resize)) }
            </>
        },
    }
    .view()
}

fn id(Cell { column, row }: Cell) -> String {
    format!("cell-{column}-{row}")
}

/// Draws one cell as a button. Only the bottom left cell is in the tab order, and the arrow keys
/// move the focus to the others.
fn cell(cell: Cell, checker: Option<Player>, is_fault: bool, scene: &Scene) -> Html {
    let (Cell { column, row }, wording) = (cell, scene.shared.settings.wording());
    let name = checker.map_or("empty", |side| wording.name(side));
    let label = format!("Row {}, column {}: {name}", row + 1, wording.column(column));
    let onkeydown = move |event: KeyboardEvent| {
        let (column, row) = match event.key().as_str() {
            "ArrowLeft" => (column.saturating_sub(1), row),
            "ArrowRight" => (column + 1, row),
            "ArrowUp" => (column, row + 1),
            "ArrowDown" => (column, row.saturating_sub(1)),
            _ => return,
        };
        event.prevent_default();
        dom::focus(&id(Cell { column, row }));
    };
    html! {
        <button type="button" id={id(cell)} class={classes!("cell", is_fault.then_some("fault"))} aria-label={label}
            tabindex={(column + row > 0).then_some("-1")} {onkeydown} onclick={scene.own.on(Message::Tap(cell))}>
            <span class={checker.map(|side| classes!("disc", side.key()))}></span>
        </button>
    }
}
