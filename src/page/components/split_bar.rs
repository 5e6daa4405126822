//! A bar that is split into segments, such as wins, draws and losses.

use yew::prelude::*;

/// Draws the bar. Each segment has a CSS class, a size relative to the others, and perhaps a label.
/// Screen readers skip the bar, so the caller must describe it.
pub fn split_bar(
    segments: impl IntoIterator<Item = (&'static str, f64, Option<String>)>,
    style: Option<String>,
) -> Html {
    let segments = segments.into_iter().map(|(class, size, label)| {
        let width = format!("flex-grow: {:.2}", size.max(0.0));
        html! { <span {class} style={width} data-label={label}></span> }
    });
    html! { <span class="split-bar" aria-hidden="true" {style}>{ for segments }</span> }
}
