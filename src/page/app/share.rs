//! The Share dialog, which copies the visible position or game, and imports a pasted one.

use super::picture;
use crate::notation::pgn::PgnGame;
use crate::notation::{write_grid, write_move_list};
use crate::page::browser::{address, files, image};
use crate::page::components::prelude::*;
use crate::page::route::{Destination, Route};
use crate::page::shared::{ImportDraft, ImportPreview, describe_board};
use crate::page::state::Page;
use crate::rules::Game;
use crate::wording::Wording;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement as TextArea;

/// A longer link is not offered, because chat and mail programs may cut it or refuse it.
const MAX_LINK_CHARS: usize = 8000;

pub fn view(state: &Page, draft: &ImportDraft, page: &Dispatch<Action>) -> Html {
    let wording = state.shared().settings.wording();
    let preview = draft.preview(&state.shared().jobs, wording);
    let is_refused = draft.is_submitted() && matches!(preview, Some(Err(_)));
    let edit_board = page.on_click(Action::GoTo(Destination::Editor(state.board_to_edit())));
    html! {
        <>
            if let Some((link, game)) = state.link_and_game_to_share() { { export_section(&link, game.as_ref(), state.pgn_to_share(), wording, page) } }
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
/// no moves to share, as for an edited board that no game leads to. `pgn` is the whole game, on a
/// screen that shows one.
fn export_section(
    link: &Route,
    game: Option<&Game>,
    pgn: Option<PgnGame>,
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
    let url = address::absolute_url(&link.to_string());
    let is_link_too_long = url.len() > MAX_LINK_CHARS && pgn.is_some();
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
        <>
            if is_link_too_long { { text("p", "too-long", &tr!(wording, "notes-link-too-long", count = MAX_LINK_CHARS)) } }
            <div class="sharing">
                if let Some(game) = game {
                    <img id={PICTURE_ID} src={image::svg_data_url(&picture::board_svg(game, linked_game, wording))} alt={describe_board(game.position(), wording)} />
                }
                <div>
                    if !is_link_too_long { { copy(tr!(wording, "share-copy-link"), "small primary", url) } }
                    if let Some(pgn) = &pgn { { pgn_buttons(pgn, is_link_too_long, wording, page) } }
                    if let Some(game) = game {
                        { copy(tr!(wording, "share-copy-moves"), "small", write_move_list(game, wording.numbering)) }
                        { copy(tr!(wording, "share-copy-grid"), "small", grid_text(game)) }
                    }
                </div>
                if game.is_some() {
                    { button(&tr!(wording, "share-copy-picture"), "small", copy_picture.into()) }
                    { button(&tr!(wording, "share-save-picture"), "small", save_picture.into()) }
                }
            </div>
        </>
    }
}

/// Draws the buttons that copy and save the whole game. If `replaces_link` is true, saving is the
/// dialog's main button.
fn pgn_buttons(
    game: &PgnGame,
    replaces_link: bool,
    wording: Wording,
    page: &Dispatch<Action>,
) -> Html {
    let title = game.tag(PgnGame::TITLE_TAG).unwrap_or_default();
    let (pgn, name) = (game.to_string(), pgn_file_name(title));
    let copy = copy_on_click(pgn.clone(), wording, page);
    let save = Callback::from(move |_| files::download_pgn(&name, &pgn));
    html! {
        <>
            { button(&tr!(wording, "notes-copy-pgn"), "small", copy) }
            { button(&tr!(wording, "notes-save-pgn"), if replaces_link { "small primary" } else { "small" }, save) }
        </>
    }
}

/// Names a game's file after the first words of its title, or else after today's date.
fn pgn_file_name(title: &str) -> String {
    const MAX_CHARS: usize = 50;
    let start: String = title.chars().take(MAX_CHARS).collect();
    let words = start.split(|c: char| !c.is_alphanumeric());
    match Vec::from_iter(words.filter(|word| !word.is_empty())).join("-") {
        name if name.is_empty() => format!("connect-four-{}", dom::today()),
        name => name,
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
