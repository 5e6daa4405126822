//! Small calls on the browser. Where one is refused and nothing depends on it, the page goes on.

use crate::page::record::Time;
use crate::page::storage::Settings;
use crate::rules::Player;
use gloo::utils::{document, document_element, window};
use js_sys::Intl::DateTimeFormat;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    element(id).inspect(focus_on);
}

/// Gives the focus to the chosen one of the radio buttons with this name. Returns whether there is one.
pub fn focus_chosen(name: &str) -> bool {
    let chosen = document().query_selector(&format!("[name='{name}']:checked"));
    let chosen = chosen.ok().flatten().map(JsCast::unchecked_into);
    chosen.inspect(focus_on).is_some()
}

pub fn focus_on(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let scrolled = || window().scroll_y().unwrap_or_default();
    let before = scrolled();
    element.focus_with_options(&options).ok();
    // Android ignores the option.
    if scrolled() != before {
        window().scroll_to_with_x_and_y(0.0, before);
    }
}

/// Scrolls as little as will bring an element into view.
pub fn reveal(id: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element(id).inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

/// The visitor's own date, as in `2025-03-09`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}

/// The day of `time`, and perhaps its time of day, as the visitor's own language writes them.
pub fn date_words(time: Time, has_time: bool) -> String {
    thread_local! {
        // Making a format is slow, and a search needs the date of every game.
        static FORMATS: [js_sys::Function; 2] = ["", r#","timeStyle":"short""#].map(|time_style| {
            let style = js_sys::JSON::parse(&format!(r#"{{"dateStyle":"medium"{time_style}}}"#));
            // With no language named, the browser takes its own.
            DateTimeFormat::new(&js_sys::Array::new(), style.unwrap_or_default().unchecked_ref()).format()
        });
    }
    let words = FORMATS.with(|formats| {
        formats[usize::from(has_time)].call1(&JsValue::NULL, &(time as f64).into())
    });
    words
        .ok()
        .and_then(|words| words.as_string())
        .unwrap_or_default()
}

/// Tells the styles the theme and the colours. `index.html` sets the theme before the first paint.
pub fn set_look(settings: Settings) {
    let theme = ["system", "light", "dark"][settings.theme as usize];
    let second = settings.colours.name(Player::Black);
    for (name, value) in [("data-theme", theme), ("data-second", second)] {
        if document_element().get_attribute(name).as_deref() != Some(value) {
            document_element().set_attribute(name, value).ok();
        }
    }
}

/// Says so in the tab's title.
pub fn set_own_turn(is_own_turn: bool) {
    const MARK: &str = "Your turn · ";
    let title = document().title();
    match (title.strip_prefix(MARK), is_own_turn) {
        (Some(plain), false) => document().set_title(plain),
        (None, true) => document().set_title(&format!("{MARK}{title}")),
        _ => {}
    }
}

/// The address of this build's worker, which the build writes into the page.
pub fn worker_address() -> String {
    let link = element("worker");
    link.and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    // Insecure pages lack these, and many browsers the last, so the calls may throw.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(address: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

pub fn register_offline_support() {
    when_settled(register("sw.js"), |_| {});
}

/// Copies `text`, and tells `done` whether that worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    when_settled(write_text(text), |answer| done(answer.is_ok()));
}

/// Opens the share sheet, or calls `otherwise` if there is none. Closing the sheet is no failure.
pub fn share(link: &str, otherwise: impl FnOnce() + 'static) {
    let data = js_sys::Object::new();
    js_sys::Reflect::set(&data, &"url".into(), &link.into()).ok();
    when_settled(open_share_sheet(&data), |answer| {
        let name = answer
            .err()
            .and_then(|error| js_sys::Reflect::get(&error, &"name".into()).ok());
        if name.is_some_and(|name| name != "AbortError") {
            otherwise();
        }
    });
}

/// Tells `done` the promise's value, or its failure.
pub fn when_settled(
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
