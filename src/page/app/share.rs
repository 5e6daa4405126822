//! The Share dialog, which copies the visible position and imports a pasted one.

use super::picture;
use crate::notation::{write_grid, write_move_list};
use crate::page::browser::{address, image};
use crate::page::components::prelude::*;
use crate::page::route::{Destination, Route};
use crate::page::shared::{ImportDraft, ImportPreview, describe_board};
use crate::page::state::Page;
use crate::rules::Game;
use crate::text::Wording;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement as TextArea;

pub fn view(state: &Page, draft: &ImportDraft, page: &Dispatch<Action>) -> Html {
    let wording = state.shared().settings.wording();
    let preview = draft.preview(&state.shared().jobs, wording);
    let is_refused = draft.is_submitted() && matches!(preview, Some(Err(_)));
    let edit_board = page.on_click(Action::GoTo(Destination::Editor(state.board_to_edit())));
    html! {
        <>
            if let Some((link, game)) = state.link_and_game_to_share() { { export_section(&link, game.as_ref(), wording, page) } }
            { text("h3", "", &tr!(wording, "share-import-heading")) }
            <label for="import">{ tr!(wording, "share-import-label") }</label>
            <textarea id="import" rows="3" spellcheck="false" placeholder={tr!(wording, "share-import-placeholder")}
                aria-invalid={is_refused.then_some("true")} oninput={page.callback(|_| Action::SetImportText(typed_text()))} />
            <div class="reading" aria-live="polite">{ import_preview(preview, draft, wording) }</div>
            <div class="row">
                { button(&tr!(wording, "share-import"), "primary", page.callback(|_| Action::ImportPosition(typed_text()))) }
                { button(&tr!(wording, "editor-title"), "", edit_board) }
            </div>
        </>
    }
}

fn typed_text() -> String {
    let text_area = dom::element("import").map(JsCast::unchecked_into::<TextArea>);
    text_area.map_or(String::new(), |text_area| text_area.value())
}

fn import_preview(preview: Option<ImportPreview>, draft: &ImportDraft, wording: Wording) -> Html {
    match preview {
        Some(Ok((linked, description))) => html! {
            <>
                <Board position={*linked.game.position()} label={tr!(wording, "share-preview-board")} {wording} />
                { text("p", "fine", &description) }
            </>
        },
        Some(Err(reason)) if draft.is_submitted() => {
            html! { <p class="refusal" role="alert">{ tr!(wording, "share-not-imported", reason = reason) }</p> }
        }
        Some(Err(reason)) => text(
            "span",
            "fine",
            &tr!(wording, "share-not-a-position-yet", reason = reason),
        ),
        None if draft.wanted_job().is_some() => {
            text("span", "fine", &tr!(wording, "share-reading"))
        }
        None => text("span", "fine", &tr!(wording, "share-preview-empty")),
    }
}

/// Draws a picture of the board and the buttons that copy or save it. `game` is `None` if there are
/// no moves to share, as for an edited board that no game leads to.
fn export_section(
    link: &Route,
    game: Option<&Game>,
    wording: Wording,
    page: &Dispatch<Action>,
) -> Html {
    const PICTURE_ID: &str = "picture";
    let copy =
        |label: String, class, text| button(&label, class, copy_on_click(text, wording, page));
    let linked_game = match &link.destination {
        Destination::Game(route) => route.linked_game.as_ref(),
        _ => None,
    };
    let (page_for_copy, page_for_save) = (page.clone(), page.clone());
    let copy_picture = move |_| {
        let page = page_for_copy.clone();
        image::copy_as_png(PICTURE_ID, move |was_copied| {
            page.send(Action::Notify(if was_copied {
                tr!(wording, "copied")
            } else {
                tr!(wording, "share-picture-not-copied")
            }))
        });
    };
    let save_picture = move |_| {
        if !image::save_as_png(PICTURE_ID, "connect-four.png") {
            page_for_save.send(Action::Notify(tr!(wording, "share-picture-not-saved")));
        }
    };
    html! {
        <div class="sharing">
            if let Some(game) = game {
                <img id={PICTURE_ID} src={image::svg_data_url(&picture::board_svg(game, linked_game, wording))} alt={describe_board(game.position(), wording)} />
            }
            <div>
                { copy(tr!(wording, "share-copy-link"), "small primary", address::absolute_url(&link.to_string())) }
                if let Some(game) = game {
                    { copy(tr!(wording, "share-copy-moves"), "small", write_move_list(game, wording.numbering)) }
                    { copy(tr!(wording, "share-copy-grid"), "small", grid_text(game)) }
                    { button(&tr!(wording, "share-copy-picture"), "small", copy_picture.into()) }
                    { button(&tr!(wording, "share-save-picture"), "small", save_picture.into()) }
                }
            </div>
        </div>
    }
}

/// Returns the board as a text grid that always states the line length, so that importing it gives
/// the same position whatever the importer's current rules are. The grid is for programs to read, so
/// it is in English in every language.
fn grid_text(game: &Game) -> String {
    let rules = game.rules();
    let title = (rules.has_default_line()).then(|| format!("Line of {}\n", rules.connect()));
    title.unwrap_or_default() + &write_grid(game.position())
}

/// Shows text for the user to copy by hand, after the browser has refused to copy it.
pub fn manual_copy_view(text: &str, wording: Wording) -> Html {
    let select_all = |event: FocusEvent| event.target_unchecked_into::<TextArea>().select();
    html! {
        <>
            <label for="to-copy">{ tr!(wording, "manual-copy-label") }</label>
            <textarea id="to-copy" rows="3" readonly=true value={text.to_owned()} onfocus={select_all} />
        </>
    }
}
