//! The page's address, and the browser's history.

use crate::state::Screen;
use gloo::utils::window;
use wasm_bindgen::JsValue;

/// The query and the fragment.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The address without them.
pub fn home() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

pub fn clear() {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(&home()))
            .ok();
    }
}

/// The game has one entry in the history, and any other screen one more, so Back always returns.
pub fn go_to(screen: Screen) {
    let Ok(history) = window().history() else {
        return;
    };
    let is_over_the_game = history.state().is_ok_and(|state| state.is_truthy());
    let fragment = Some(screen.fragment());
    match (screen, is_over_the_game) {
        (Screen::Game, true) => _ = history.back(),
        (Screen::Game, false) => clear(),
        (_, true) => _ = history.replace_state_with_url(&JsValue::TRUE, "", fragment),
        (_, false) => _ = history.push_state_with_url(&JsValue::TRUE, "", fragment),
    }
}
