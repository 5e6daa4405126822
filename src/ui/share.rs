//! Copying a position out, and pasting one in.

use super::widgets::{button, drawer};
use super::{Page, browser};
use crate::notation::{write_grid, write_link, write_moves};
use crate::rules::Game;
use crate::state::Action;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[component]
pub fn Share(page: &Page) -> Html {
    let node = use_node_ref();
    let copy = |label, write: fn(&Game) -> String| {
        let (page, node) = (page.clone(), node.clone());
        let onclick = move |_| {
            let (text, send, node) = (write(page.state.game()), page.send.clone(), node.clone());
            browser::copy(&text.clone(), move |copied| {
                if copied {
                    return send.emit(Action::Tell("Copied."));
                }
                if let Some(area) = node.cast::<HtmlTextAreaElement>() {
                    area.set_value(&text);
                    area.select();
                }
                send.emit(Action::Tell(
                    "This browser would not copy it, so it is in the text box for you to copy.",
                ));
            });
        };
        button(label, "small", onclick.into())
    };
    let area = node.clone();
    let import =
        page.on_some(move |_| Some(Action::Import(area.cast::<HtmlTextAreaElement>()?.value())));
    let error = page.state.import_error();
    let content = html! {
        <>
            <div class="row">
                { copy("Copy link", |game| browser::home() + &write_link(game)) }
                { copy("Copy moves", write_moves) }
                { copy("Copy grid", |game| write_grid(game.position())) }
            </div>
            <label for="import">{ "Moves, a link or a grid to import" }</label>
            <textarea id="import" ref={node.clone()} rows="4" spellcheck="false" placeholder="4453"
                aria-invalid={error.map(|_| "true")} />
            if let Some(error) = error { <p class="refusal" role="alert">{ format!("Not imported: {error}.") }</p> }
            { button("Import", "small", import) }
        </>
    };
    drawer("Share and import", content)
}
