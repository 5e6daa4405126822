//! Copying what is on show, and pasting a position in.

use crate::notation::{write_grid, write_move_list};
use crate::page::browser::address;
use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::page::shared::Draft;
use crate::page::state::Page;
use crate::rules::Game;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement as TextArea;

pub fn view(state: &Page, draft: &Draft, page: &Dispatch<Action>) -> Html {
    let area = || dom::element("import").map(JsCast::unchecked_into::<TextArea>);
    let typed = move || area().map(|area| area.value());
    let preview = state.shared.preview();
    let is_refused = draft.is_submitted && matches!(preview, Some(Err(_)));
    let preview = match preview {
        Some(Ok((linked, account))) => html! {
            <><Board position={*linked.game.position()} label="The board that was read" />{ text("p", "fine", &account) }</>
        },
        Some(Err(why)) if is_refused => {
            html! { <p class="refusal" role="alert">{ format!("Not imported: {why}.") }</p> }
        }
        Some(Err(why)) => text("span", "fine", &format!("Not a position yet: {why}.")),
        None if state.shared.draft_question().is_some() => text("span", "fine", "Reading…"),
        None => text(
            "span",
            "fine",
            "What you paste is shown here before it is imported.",
        ),
    };
    let copy = |label, text: Option<String>| {
        let (has_text, text) = (text.is_some(), text.unwrap_or_default());
        button_if(has_text, label, "small", copier(text, page))
    };
    let numbering = state.shared.settings().numbering;
    html! {
        <>
            if let Some((link, game)) = state.on_show() {
                <div class="row">
                    { copy("Copy link", Some(address::whole(&link.to_string()))) }
                    { copy("Copy moves", game.as_ref().map(|game| write_move_list(game, numbering))) }
                    { copy("Copy grid", game.as_ref().map(grid)) }
                </div>
            }
            <label for="import">{ "Moves, a link or a grid to import" }</label>
            <textarea id="import" rows="5" spellcheck="false" placeholder="4453" aria-invalid={is_refused.then_some("true")}
                oninput={page.with(move |_| Action::Draft(typed().unwrap_or_default()))} />
            <div class="reading" aria-live="polite">{ preview }</div>
            { button("Import", "primary", page.with(move |_| Action::Import(typed().unwrap_or_default()))) }
            { button("Edit the board", "", page.on(Action::Go(Destination::Editor(state.to_edit())))) }
        </>
    }
}

/// With its line always stated, it is the same position beside any other board.
fn grid(game: &Game) -> String {
    let rules = game.rules();
    let title = (rules.has_usual_line()).then(|| format!("Line of {}\n", rules.connect()));
    title.unwrap_or_default() + &write_grid(game.position())
}

/// What the browser would not copy.
pub fn to_copy(text: &str) -> Html {
    let select_all = |event: FocusEvent| event.target_unchecked_into::<TextArea>().select();
    html! {
        <>
            <label for="to-copy">{ "This browser would not copy it, so please copy it from here" }</label>
            <textarea id="to-copy" rows="3" readonly=true value={text.to_owned()} onfocus={select_all} />
        </>
    }
}
