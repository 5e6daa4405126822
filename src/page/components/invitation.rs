//! Inviting a friend elsewhere, and joining one.

use super::Dispatch;
use super::copy::copy;
use super::widgets::{OnClick, block, button, field};
use crate::page::browser::{dom, image};
use crate::page::shared::{Action, Shared};
use yew::prelude::*;

/// Asks for the visitor's name. Enter presses the button.
pub fn name_form(label: &str, onclick: OnClick, shared: &Shared, page: &Dispatch<Action>) -> Html {
    let name = field(
        "Your name",
        shared.storage.own_name(),
        Some(page.with(Action::SetOwnName)),
    );
    html! {
        <form class="beside-button" method="dialog">{ name }<button class="primary" {onclick}>{ label }</button></form>
    }
}

pub fn invitation(link: &str, label: &str, page: &Dispatch<Action>) -> Html {
    let field = field("Invitation link", link.to_owned(), None);
    block(
        "div",
        "beside-button",
        vec![field, send(label, "primary", link.to_owned(), page)],
    )
}

pub fn qr_code(link: &str, shared: &Shared) -> Html {
    let picture = shared.qr_code(link).map(image::address);
    html! { if let Some(src) = picture { <img class="qr-code" {src} alt="QR code of the invitation" /> } }
}

/// Opens the device's share sheet with the link, or else copies it.
pub fn send(label: &str, class: &'static str, link: String, page: &Dispatch<Action>) -> Html {
    let page = page.clone();
    let onclick = move |_| {
        let (link, page) = (link.clone(), page.clone());
        dom::share(&link.clone(), move || {
            copy(link, "Link copied. Paste it to your friend.", page)
        });
    };
    button(label, class, onclick.into())
}
