//! Small line drawings, on a grid of 24.

use super::widgets::OnClick;
use yew::prelude::*;

pub const PUZZLES: &str = "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5z";
pub const SAVED: &str = "M4 5h16v4H4zM6 9v10h12V9M10 13h4";
pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M6 12v8h12v-8";
pub const SETTINGS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const FIRST: &str = "M18 5l-7 7 7 7M6 5v14";
pub const LAST: &str = "M6 5l7 7-7 7M18 5v14";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";

/// A button that shows an icon, and its label too where the styles find room.
pub fn button(
    path: &'static str,
    label: &'static str,
    class: &'static str,
    onclick: Option<OnClick>,
) -> Html {
    html! {
        <button type="button" class={classes!("icon", class)} aria-label={label} title={label}
            aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
            <span>{ label }</span>
        </button>
    }
}
