//! Small calls on the browser. Where one is refused and nothing depends on it, the page goes on.

use crate::state::Theme;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlAnchorElement, HtmlElement};

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element(id).map(|element| element.focus_with_options(&options));
}

/// Scrolls as little as will bring an element into view.
pub fn reveal(id: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element(id).inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

/// The query and fragment of the page's address.
pub fn address() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The page's address without them.
pub fn home() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

pub fn clear_address() {
    let history = window().history();
    history
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&home())))
        .ok();
}

pub fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    if document_element().get_attribute("data-theme").as_deref() != Some(name) {
        document_element().set_attribute("data-theme", name).ok();
    }
}

/// The address of this build's worker, which `scripts/finish-dist` writes into the page.
pub fn worker_address() -> String {
    let link = element("worker");
    link.and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    // Insecure pages lack these two, so the calls may throw.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(address: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
}

pub fn register_offline_support() {
    when_settled(register("sw.js"), |_| {});
}

/// Copies `text`, and tells `done` whether that worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    when_settled(write_text(text), done);
}

fn when_settled(promise: Result<js_sys::Promise, JsValue>, done: impl FnOnce(bool) + 'static) {
    yew::platform::spawn_local(async move {
        done(match promise {
            Ok(promise) => wasm_bindgen_futures::JsFuture::from(promise).await.is_ok(),
            Err(_) => false,
        });
    });
}

pub fn download_csv(name: &str, text: &str) {
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(&format!(
            "data:text/csv;charset=utf-8,{}",
            js_sys::encode_uri_component(text)
        ));
        anchor.set_download(name);
        anchor.click();
    }
}
