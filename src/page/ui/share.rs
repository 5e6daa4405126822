//! Sending a move, copying a position out, and pasting one in.

use super::board::Board;
use super::widgets::{button, text};
use super::{Dispatch, address, browser};
use crate::notation::write_grid;
use crate::page::record::Record;
use crate::page::state::{Action, Screen};
use crate::rules::{Game, Position};
use crate::text::Numbering;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// Opens the device's share sheet with the game's link, or else copies it.
pub fn send_button(record: &Record, class: &'static str, dispatch: &Dispatch) -> Html {
    let (letter, dispatch) = (record.letter(), dispatch.clone());
    let onclick = move |_| {
        let (link, dispatch) = (address::home() + &letter, dispatch.clone());
        browser::share(&link.clone(), move || {
            copy(link, "Link copied. Paste it to your friend.", dispatch)
        });
    };
    button("Send your move", class, onclick.into())
}

pub fn copy_button(label: &str, class: &'static str, text: String, dispatch: &Dispatch) -> Html {
    button(label, class, copier(text, dispatch))
}

pub fn copier(text: String, dispatch: &Dispatch) -> Callback<MouseEvent> {
    let dispatch = dispatch.clone();
    Callback::from(move |_| copy(text.clone(), "Copied.", dispatch.clone()))
}

fn copy(text: String, done: &'static str, dispatch: Dispatch) {
    browser::copy(&text.clone(), move |copied| {
        dispatch.send(if copied {
            Action::Tell(done)
        } else {
            Action::ShowToCopy(text)
        })
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// The query that opens the page as it is.
    pub link: String,
    pub numbering: Numbering,
    /// The position in the text and how it was read, or why it was not.
    pub preview: Option<Result<(Position, String), String>>,
    /// Whether Import was pressed in vain.
    pub is_refused: bool,
    /// What the browser would not copy.
    pub to_copy: Option<String>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Share(props: &Props) -> Html {
    let node = use_node_ref();
    let copy = |label, text| copy_button(label, "small", text, &props.dispatch);
    let area = node.clone();
    let import = props.dispatch.with(move |_| {
        Action::Import(
            area.cast::<HtmlTextAreaElement>()
                .map(|area| area.value())
                .unwrap_or_default(),
        )
    });
    let draft = props.dispatch.with(|event: InputEvent| {
        Action::Draft(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let preview = match &props.preview {
        Some(Ok((position, account))) => html! {
            <><Board position={*position} label="The board that was read" />{ text("p", "fine", account) }</>
        },
        Some(Err(why)) if props.is_refused => {
            html! { <p class="refusal" role="alert">{ format!("Not imported: {why}.") }</p> }
        }
        Some(Err(why)) => text("span", "fine", &format!("Not a position yet: {why}.")),
        None => text(
            "span",
            "fine",
            "What you paste is shown here before it is imported.",
        ),
    };
    // With its line always stated, it is the same position beside any other board.
    let rules = props.game.rules();
    let title = if rules.has_usual_line() {
        format!("Line of {}\n", rules.connect())
    } else {
        String::new()
    };
    let grid = title + &write_grid(props.game.position());
    let select_all = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <>
            <div class="row">
                { copy("Copy link", address::home() + &props.link) }
                { copy("Copy moves", props.numbering.moves(props.game.moves())) }
                { copy("Copy grid", grid) }
            </div>
            if let Some(text) = &props.to_copy {
                <label for="to-copy">{ "This browser would not copy it, so please copy it from here" }</label>
                <textarea id="to-copy" rows="3" readonly=true value={text.clone()} onfocus={select_all} />
            }
            <label for="import">{ "Moves, a link or a grid to import" }</label>
            <textarea id="import" ref={node.clone()} rows="5" spellcheck="false" placeholder="4453"
                aria-invalid={props.is_refused.then_some("true")} oninput={draft} />
            <div class="reading" aria-live="polite">{ preview }</div>
            { button("Import", "primary", import) }
            { button("Edit the board", "", props.dispatch.on(Action::Show(Screen::Editor))) }
        </>
    }
}
