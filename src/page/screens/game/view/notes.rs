//! Draws the fields for the note on the position, the mark on the last move, and the game's title.

use super::{GameViewContext, Message};
use crate::notation::pgn::MoveMark;
use crate::page::components::prelude::*;
use crate::review::Grade;
use crate::wording::Wording;
use web_sys::HtmlTextAreaElement;

/// The fields stop taking text at these lengths. Longer text from a file or a merge is kept whole.
const MAX_TYPED_NOTE_LENGTH: usize = 10_000;
const MAX_TYPED_TITLE_LENGTH: usize = 100;

/// Draws nothing before the first move, and then only the note's field until the user first uses
/// it, so that a casual game stays uncluttered.
pub fn view(context: &GameViewContext) -> Html {
    let (screen, shared, ..) = context.parts();
    let record = shared.game.record();
    let has_notes = record.notes.changed_at() > 0;
    let is_expanded = has_notes || screen.has_begun_notes;
    html! {
        if has_notes || !record.cursor.line.is_empty() {
            <section class="notes" aria-label={tr!(shared.settings.wording(), "notes-section")}>
                { note_field(context) }
                if is_expanded {
                    { mark_buttons(context) }
                    { title_field(context) }
                }
            </section>
        }
    }
}

/// Draws the start of the note just under the board, because on a phone its field is further down.
/// A review's reason for the move comes first, because there is room for only one of the two.
pub fn preview(context: &GameViewContext) -> Html {
    let (screen, shared, ..) = context.parts();
    let note = shared.game.record().annotation_at_cursor().note;
    let shows_reason = screen.is_reviewing() && !screen.remark_text(shared).is_empty();
    let onclick = |_| dom::scroll_into_view("note");
    html! {
        if !note.trim().is_empty() && !shows_reason {
            <button type="button" class="note-preview" dir="auto" {onclick}>{ text("span", "", note.trim()) }</button>
        }
    }
}

fn note_field(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let note = shared.game.record().annotation_at_cursor().note;
    let moves = screen.board.moves().to_vec();
    let placeholder = match moves.len() {
        0 => tr!(wording, "notes-placeholder-start"),
        number => tr!(wording, "notes-placeholder", number = number),
    };
    let oninput = dispatch.callback(move |event: InputEvent| {
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        Message::SetNote(moves.clone(), field.value())
    });
    // A browser counts the length of a field's text in UTF-16 code units.
    let is_full = note.encode_utf16().count() >= MAX_TYPED_NOTE_LENGTH;
    html! {
        <>
            <div class="growing" data-text={note.clone()}>
                <textarea id="note" aria-label={tr!(wording, "notes-note")} rows="1" dir="auto" {placeholder} value={note} {oninput}
                    maxlength={MAX_TYPED_NOTE_LENGTH.to_string()}
                    onfocus={dispatch.callback(|_| Message::SetWritingNote(true))}
                    onblur={dispatch.callback(|_| Message::SetWritingNote(false))} />
            </div>
            if is_full { <p class="fine" role="alert">{ tr!(wording, "notes-full", count = MAX_TYPED_NOTE_LENGTH) }</p> }
        </>
    }
}

/// Draws a button for each mark. Pressing the mark that the move already has removes it.
fn mark_buttons(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (wording, moves) = (shared.settings.wording(), screen.board.moves());
    let current = shared.game.record().annotation_at_cursor().mark;
    let mark_button = |mark: MoveMark| {
        let (label, is_pressed) = (mark_label(mark, wording), current == Some(mark));
        let onclick = dispatch.on_click(Message::SetMark(
            moves.to_vec(),
            (!is_pressed).then_some(mark),
        ));
        html! {
            <button type="button" class="small" aria-label={format!("{} {label}", mark.symbol())} title={label}
                aria-pressed={is_pressed.to_string()} aria-disabled={moves.is_empty().then_some("true")} {onclick}>{ mark.symbol() }</button>
        }
    };
    html! {
        <div class="move-marks" role="group" aria-label={tr!(wording, "notes-marks")}>
            { for MoveMark::ALL.map(mark_button) }
            { text("span", "fine", &current.map_or(String::new(), |mark| mark_label(mark, wording))) }
        </div>
    }
}

fn title_field(context: &GameViewContext) -> Html {
    let (_, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let oninput = dispatch.callback(|event: InputEvent| Message::SetTitle(input_value(&event)));
    html! {
        <div class="title">
            <label for="game-title">{ tr!(wording, "notes-title") }</label>
            <input type="text" id="game-title" autocomplete="off" dir="auto" maxlength={MAX_TYPED_TITLE_LENGTH.to_string()}
                value={shared.game.record().title()} {oninput} />
        </div>
    }
}

pub fn mark_label(mark: MoveMark, wording: Wording) -> String {
    match mark {
        MoveMark::Brilliant => tr!(wording, "notes-mark-brilliant"),
        MoveMark::Good => Grade::Good.label(wording),
        MoveMark::Interesting => tr!(wording, "notes-mark-interesting"),
        MoveMark::Dubious => tr!(wording, "notes-mark-dubious"),
        MoveMark::Mistake => Grade::Mistake.label(wording),
        MoveMark::Blunder => Grade::Blunder.label(wording),
    }
}
