//! The page's address, and the browser's history.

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
pub fn go_to(fragment: &str) {
    let Ok(history) = window().history() else {
        return;
    };
    let is_over_the_game = history.state().is_ok_and(|state| state.is_truthy());
    if !is_over_the_game {
        clear();
    }
    match (fragment, is_over_the_game) {
        ("", true) => _ = history.back(),
        ("", false) => {}
        (_, true) => _ = history.replace_state_with_url(&JsValue::TRUE, "", Some(fragment)),
        (_, false) => _ = history.push_state_with_url(&JsValue::TRUE, "", Some(fragment)),
    }
}
