//! Copying a position out, and pasting one in.

use super::widgets::{button, drawer};
use super::{Dispatch, address, browser};
use crate::notation::{write_grid, write_link, write_moves};
use crate::rules::Game;
use crate::state::Action;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// Why the last import failed.
    pub error: Option<String>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Share(props: &Props) -> Html {
    let node = use_node_ref();
    let copy = |label, write: fn(&Game) -> String| {
        let (text, dispatch, node) = (write(&props.game), props.dispatch.clone(), node.clone());
        let onclick = move |_| {
            let (text, dispatch, node) = (text.clone(), dispatch.clone(), node.clone());
            browser::copy(&text.clone(), move |copied| {
                if copied {
                    return dispatch.send(Action::Tell("Copied."));
                }
                if let Some(area) = node.cast::<HtmlTextAreaElement>() {
                    area.set_value(&text);
                    area.select();
                }
                dispatch.send(Action::Tell(
                    "This browser would not copy it, so it is in the text box for you to copy.",
                ));
            });
        };
        button(label, "small", onclick.into())
    };
    let area = node.clone();
    let import = props.dispatch.with(move |_| {
        Action::Import(
            area.cast::<HtmlTextAreaElement>()
                .map(|area| area.value())
                .unwrap_or_default(),
        )
    });
    let error = props.error.as_ref();
    let content = html! {
        <>
            <div class="row">
                { copy("Copy link", |game| address::home() + &write_link(game)) }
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
