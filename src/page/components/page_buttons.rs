//! The buttons that turn the pages of a list of games, which starts with the newest.

use super::widgets::{button_enabled_if, text};
use crate::catalogue::tr;
use crate::wording::Wording;
use yew::prelude::*;

/// Draws the buttons. `on_pick` is called with the index of a page, counted from 0.
pub fn page_buttons(
    page_index: usize,
    page_count: usize,
    wording: Wording,
    on_pick: Callback<usize>,
) -> Html {
    let page_button = |label: &str, target_page| {
        let go_to_page = on_pick.reform(move |_| target_page);
        button_enabled_if(target_page != page_index, label, "small", go_to_page)
    };
    let last_page = page_count - 1;
    html! {
        <nav class="row" aria-label={tr!(wording, "saved-pages")}>
            { page_button(&tr!(wording, "saved-newest"), 0) }
            { page_button(&tr!(wording, "saved-newer"), page_index.saturating_sub(1)) }
            { text("p", "fine", &tr!(wording, "saved-page", number = page_index + 1, total = page_count)) }
            { page_button(&tr!(wording, "saved-older"), (page_index + 1).min(last_page)) }
            { page_button(&tr!(wording, "saved-oldest"), last_page) }
        </nav>
    }
}
