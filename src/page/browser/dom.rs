//! Small wrappers for browser APIs. If the browser refuses a call that nothing depends on, the
//! failure is ignored.

use crate::page::record::Millis;
use crate::page::storage::{Settings, Theme};
use crate::wording::Colours;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    element(id).inspect(focus_without_scrolling);
}

/// Focuses the checked radio button in the group called `name`. Returns whether there is such a
/// button.
pub fn focus_checked_radio(name: &str) -> bool {
    let radio =
        document().query_selector(&format!("[name='{}']:checked", web_sys::css::escape(name)));
    let radio = radio.ok().flatten().map(JsCast::unchecked_into);
    radio.inspect(focus_without_scrolling).is_some()
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let scroll_y = || window().scroll_y().unwrap_or_default();
    let before = scroll_y();
    element.focus_with_options(&options).ok();
    // Android ignores `preventScroll`, so restore the scroll position by hand.
    if scroll_y() != before {
        window().scroll_to_with_x_and_y(0.0, before);
    }
}

/// Scrolls the page as little as possible to make the element visible.
pub fn scroll_into_view(id: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element(id).inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

/// Returns the user's local date, such as `2025-03-09`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}

/// Sets the attributes from which the CSS takes the theme and the second player's colour.
/// `index.html` also sets the theme, before the first paint.
pub fn apply_theme(settings: Settings) {
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let second_colour = match settings.colours {
        Colours::Black => "Black",
        Colours::Yellow => "Yellow",
    };
    set_root_attribute("data-theme", theme);
    set_root_attribute("data-second", second_colour);
}

/// Tells screen readers, and the browser's hyphenation, which language the page is in.
pub fn set_language(code: &str) {
    set_root_attribute("lang", code);
}

/// Leaves an unchanged attribute alone, because setting it would restyle the whole page.
fn set_root_attribute(name: &str, value: &str) {
    if document_element().get_attribute(name).as_deref() != Some(value) {
        document_element().set_attribute(name, value).ok();
    }
}

pub fn set_title(title: &str) {
    if document().title() != title {
        document().set_title(title);
    }
}

/// Returns the URL of the worker's script, which the build writes into `index.html`.
pub fn worker_script_url() -> String {
    let meta_element = element("worker");
    meta_element
        .and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    // These APIs are missing on pages served without HTTPS, and many browsers have no
    // `navigator.share`, so the calls may throw.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(address: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

pub fn register_offline_support() {
    on_promise_settled(register("sw.js"), |_| {});
}

/// Copies `text` to the clipboard, and calls `done` with whether that succeeded.
pub fn copy_to_clipboard(text: &str, done: impl FnOnce(bool) + 'static) {
    on_promise_settled(write_text(text), |result| done(result.is_ok()));
}

/// Opens the device's share sheet for `link`, or calls `fallback` if sharing is unavailable or
/// fails. A user who closes the sheet does not trigger `fallback`.
pub fn share_link(link: &str, fallback: impl FnOnce() + 'static) {
    let data = js_sys::Object::new();
    js_sys::Reflect::set(&data, &"url".into(), &link.into()).ok();
    on_promise_settled(open_share_sheet(&data), |result| {
        let name = result
            .err()
            .and_then(|error| js_sys::Reflect::get(&error, &"name".into()).ok());
        if name.is_some_and(|name| name != "AbortError") {
            fallback();
        }
    });
}

/// Calls `done` with the promise's value or error, once the promise has settled.
pub fn on_promise_settled(
    promise: Result<js_sys::Promise, JsValue>,
    done: impl FnOnce(Result<JsValue, JsValue>) + 'static,
) {
    yew::platform::spawn_local(async move {
        done(match promise {
            Ok(promise) => wasm_bindgen_futures::JsFuture::from(promise).await,
            Err(error) => Err(error),
        });
    });
}
