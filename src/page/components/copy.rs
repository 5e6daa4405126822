//! Copies text to the clipboard. If the browser refuses, a dialog shows the text for copying by
//! hand.

use super::Dispatch;
use crate::catalogue::tr;
use crate::page::browser::dom;
use crate::page::shared::{Action, DialogKind};
use crate::wording::Wording;
use yew::prelude::*;

pub fn copy_on_click(
    text: String,
    wording: Wording,
    page: &Dispatch<Action>,
) -> Callback<MouseEvent> {
    let page = page.clone();
    Callback::from(move |_| copy_and_notify(text.clone(), tr!(wording, "copied"), page.clone()))
}

pub fn copy_and_notify(text: String, success_notice: String, page: Dispatch<Action>) {
    dom::copy_to_clipboard(&text.clone(), move |copied| {
        page.send(match copied {
            true => Action::Notify(success_notice),
            false => Action::ShowDialog(Some(DialogKind::ManualCopy(text))),
        });
    });
}
