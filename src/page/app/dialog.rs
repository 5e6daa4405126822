//! The dialog that opens over the page.

use crate::page::components::prelude::*;
use crate::wording::Wording;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

pub const DIALOG_ID: &str = "sheet";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The dialog's title and body, or `None` while it is closed.
    pub content: Option<(String, Html)>,
    pub wording: Wording,
    pub page: Dispatch<Action>,
}

#[component]
pub fn Dialog(
    Props {
        content,
        wording,
        page,
    }: &Props,
) -> Html {
    // The content fills the dialog, so an event whose target is the `<dialog>` itself is on the
    // backdrop. A drag that ends on the backdrop also fires a click, so the press must have begun
    // there too.
    let is_backdrop =
        |event: &MouseEvent| event.target_unchecked_into::<Element>().id() == DIALOG_ID;
    let pressed_on_backdrop = use_mut_ref(|| false);
    let (began_outside, page_for_click) = (pressed_on_backdrop.clone(), page.clone());
    let onpointerdown =
        move |event: PointerEvent| _ = pressed_on_backdrop.replace(is_backdrop(&event));
    let onclick = move |event: MouseEvent| {
        if began_outside.take() && is_backdrop(&event) {
            page_for_click.send(Action::ShowDialog(None));
        }
    };
    let close_label = tr!(*wording, "dialog-close");
    html! {
        <dialog id={DIALOG_ID} aria-label={content.as_ref().map(|(title, _)| title.clone())} {onpointerdown} {onclick}
            oncancel={page.callback(|_| Action::ShowDialog(None))}>
            if let Some((title, content)) = content {
                <div class="stack">
                    <div class="heading">
                        { text("h2", "", title) }
                        { icons::button(icons::CLOSE, &close_label, "", Some(page.on_click(Action::ShowDialog(None)))) }
                    </div>
                    { content.clone() }
                </div>
            }
        </dialog>
    }
}

/// Opens or closes the `<dialog>` element to match `is_open`, and returns whether that changed
/// anything.
pub fn set_open(is_open: bool) -> bool {
    let dialog = dom::element(DIALOG_ID).map(JsCast::unchecked_into::<HtmlDialogElement>);
    let Some(dialog) = dialog.filter(|dialog| dialog.open() != is_open) else {
        return false;
    };
    if is_open {
        dialog.show_modal().ok();
    } else {
        dialog.close();
    }
    true
}
