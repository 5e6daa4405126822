//! Copies text to the clipboard. If the browser refuses, a dialog shows the text for copying by
//! hand.

use super::Dispatch;
use crate::page::browser::dom;
use crate::page::shared::{Action, Sheet};
use yew::prelude::*;

pub fn copier(text: String, page: &Dispatch<Action>) -> Callback<MouseEvent> {
    let page = page.clone();
    Callback::from(move |_| copy(text.clone(), "Copied.", page.clone()))
}

pub fn copy(text: String, done: &'static str, page: Dispatch<Action>) {
    dom::copy(&text.clone(), move |copied| {
        page.send(match copied {
            true => Action::Notify(done),
            false => Action::ShowSheet(Some(Sheet::ManualCopy(text))),
        });
    });
}
