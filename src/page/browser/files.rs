//! Files that the page offers, fetches, and is given.

use gloo::file::{Blob, ObjectUrl, futures::read_as_text};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, HtmlAnchorElement, HtmlInputElement, RequestInit, Response};

/// Time enough for the browser to begin a download.
const LINK_LIFE_MS: u32 = 60_000;
/// No browser stores as much, so a larger file is something else, and might exhaust the memory.
const MOST_BYTES: f64 = 32e6;
/// A fetch that has not ended by then is given up.
const PATIENCE_MS: u32 = 20_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    offer(name, &address);
    Timeout::new(LINK_LIFE_MS, move || drop(address)).forget();
}

/// Downloads what is at `address`.
pub fn offer(name: &str, address: &str) {
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(address);
        anchor.set_download(name);
        anchor.click();
    }
}

/// The text of the file picked in `input`, or why there is none.
pub async fn read(input: HtmlInputElement) -> Option<Result<String, &'static str>> {
    let file = input.files()?.get(0)?;
    // Otherwise, picking the same file again would be no change.
    input.set_value("");
    Some(match file.size() > MOST_BYTES {
        true => Err("The file was not imported: it is too large to be a file of exported games."),
        false => (read_as_text(&file.into()).await).or(Err("The file could not be read.")),
    })
}

/// The text of one of the page's own files. It is empty if the host has no such file, and `None`
/// if the host cannot be reached or has failed.
pub async fn fetch(name: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let response = JsFuture::from(window().fetch_with_str_and_init(name, &options));
    let response: Response = response.await.ok()?.unchecked_into();
    match response.status() {
        200..300 => JsFuture::from(response.text().ok()?)
            .await
            .ok()?
            .as_string(),
        403 | 404 | 410 => Some(String::new()),
        _ => None,
    }
}
