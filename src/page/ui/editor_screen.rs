//! The screen on which a board is set up by hand. It has the puzzles' layout.

use super::widgets::{block, button, button_if, colour_class, segments};
use super::{Dispatch, browser, notice, setup};
use crate::page::state::{Action, EditAction, Editor, Screen, State};
use crate::rules::{Cell, Player};
use crate::text::Wording;
use yew::prelude::*;

pub fn view(editor: Editor, state: &State, dispatch: &Dispatch) -> Html {
    let (wording, rules) = (state.settings().wording(), editor.rules);
    let (can_use, class, words, fault) = match state.edited() {
        None => (false, "", String::new(), None),
        Some(Ok(words)) => (true, "", words, None),
        Some(Err((words, cell))) => (false, "refusal", words, cell),
    };
    let [red, black] = Player::BOTH.map(|side| (wording.name(side), Some(side)));
    let on = |action| dispatch.on(Action::Edit(action));
    // The list of sizes asks for a new game, which here is a new size for the same checkers.
    let resizing = Dispatch(dispatch.with(|action| match action {
        Action::NewGame(rules) => Action::Edit(EditAction::Resize(rules)),
        action => action,
    }));
    let tools = vec![
        segments(
            "editor",
            "Place",
            &[red, black, ("Erase", None)],
            Some(editor.tool),
            dispatch.with(|tool| Action::Edit(EditAction::Take(tool))),
        ),
        segments(
            "editor",
            "To move",
            &[red, black],
            Some(Some(rules.first())),
            dispatch.with(|side: Option<Player>| {
                Action::Edit(EditAction::SetToMove(side.unwrap_or(Player::Red)))
            }),
        ),
        setup::dimensions(rules, &resizing),
    ];
    let columns = (0..rules.width()).map(|column| {
        let cells = (0..rules.height()).map(|row| cell(editor, Cell { column, row }, fault, wording, dispatch));
        html! { <div class="column" data-number={wording.column(column).to_string()}>{ for cells }</div> }
    });
    html! {
        <div class="game puzzle editor">
            <h2 class="players">{ "Edit the board" }</h2>
            { notice::view(state.notice(), state.game().rules(), wording.colours, dispatch) }
            <p class={classes!("status", class)} role="status" tabindex="0">{ words }</p>
            <div id="board" class="board" role="group" aria-label="Board" tabindex="-1">{ for columns }</div>
            { block("div", "context", tools) }
            { block("div", "controls", vec![
                button("Cancel", "", dispatch.on(Action::Show(Screen::Game))),
                button("Clear", "", on(EditAction::Clear)),
                button_if(can_use, "Use this board", "primary", on(EditAction::Use)),
            ]) }
        </div>
    }
}

fn id(Cell { column, row }: Cell) -> String {
    format!("cell-{column}-{row}")
}

/// Tab reaches one cell, and the arrows the rest.
fn cell(
    editor: Editor,
    cell: Cell,
    fault: Option<Cell>,
    wording: Wording,
    dispatch: &Dispatch,
) -> Html {
    let (Cell { column, row }, checker) = (cell, editor.checkers.at(cell));
    let label = format!(
        "Row {}, column {}: {}",
        row + 1,
        wording.column(column),
        checker.map_or("empty", |side| wording.name(side))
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
        browser::focus(&id(Cell { column, row }));
    };
    html! {
        <button type="button" id={id(cell)} class={classes!("cell", (fault == Some(cell)).then_some("fault"))} aria-label={label}
            tabindex={(column + row > 0).then_some("-1")} {onkeydown} onclick={dispatch.on(Action::Edit(EditAction::Tap(cell)))}>
            <span class={checker.map(|side| classes!("disc", colour_class(side)))}></span>
        </button>
    }
}
