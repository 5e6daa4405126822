//! Small line icons, as SVG paths on a 24 by 24 grid.

use super::widgets::OnClick;
use yew::prelude::*;

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";

/// A button that shows only an icon.
pub fn button(
    path: &'static str,
    label: &str,
    class: &'static str,
    onclick: Option<OnClick>,
) -> Html {
    html! {
        <button type="button" class={classes!("icon", class)} aria-label={label.to_owned()} title={label.to_owned()}
            aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
        </button>
    }
}
