//! Makes short lines fit narrow places, in whatever font the device has.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// One line, which [`squeeze`] narrows if it is wider than its place.
pub fn line(class: &'static str, words: &str) -> Html {
    html! { <span class={classes!("fit", class)}><span>{ words }</span></span> }
}

/// Narrowing keeps the letters' height, so they stay more legible than smaller ones would.
pub fn squeeze() {
    let Ok(lines) = document().query_selector_all(".fit > span") else {
        return;
    };
    let measure = |index| {
        let line: HtmlElement = lines.get(index)?.unchecked_into();
        // Widths are rounded, so two pixels are kept in hand, which also parts neighbours.
        let (room, width) = (
            line.parent_element()?.client_width() - 2,
            line.offset_width(),
        );
        Some((line, (100 * room / width.max(1)).clamp(1, 100)))
    };
    // All are measured before any is changed, so that the page is laid out once.
    let measured: Vec<_> = (0..lines.length()).filter_map(measure).collect();
    for (line, percent) in measured {
        let style = (percent < 100).then(|| format!("scale: {percent}% 1"));
        if line.get_attribute("style") != style {
            style
                .map_or_else(
                    || line.remove_attribute("style"),
                    |style| line.set_attribute("style", &style),
                )
                .ok();
        }
    }
}
