//! Saves files to the user's device, reads files that the user picks, and fetches the site's own
//! files.

use crate::catalogue::tr;
use crate::text::Wording;
use gloo::file::{Blob, ObjectUrl, futures::read_as_text};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, HtmlAnchorElement, HtmlInputElement, RequestInit, Response};

/// A download's object URL is kept alive this long, so that the browser has time to start the
/// download.
const OBJECT_URL_LIFETIME_MS: u32 = 60_000;
/// No browser's storage holds this much, so a larger file cannot be an export of games, and reading
/// it might exhaust the memory.
const MAX_IMPORT_BYTES: f64 = 32e6;
const FETCH_TIMEOUT_MS: u32 = 20_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    download_url(name, &address);
    Timeout::new(OBJECT_URL_LIFETIME_MS, move || drop(address)).forget();
}

/// Makes the browser save the contents of `address` as a file called `name`.
pub fn download_url(name: &str, address: &str) {
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(address);
        anchor.set_download(name);
        anchor.click();
    }
}

/// Returns the text of the file picked in `input`, or an error message for the user. Returns `None`
/// if no file is picked.
pub async fn read_picked_file(
    input: HtmlInputElement,
    wording: Wording,
) -> Option<Result<String, String>> {
    let file = input.files()?.get(0)?;
    // Clear the input, or picking the same file again would fire no `change` event.
    input.set_value("");
    Some(match file.size() > MAX_IMPORT_BYTES {
        true => Err(tr!(wording, "notice-file-too-large")),
        false => {
            (read_as_text(&file.into()).await).map_err(|_| tr!(wording, "notice-file-unreadable"))
        }
    })
}

/// Fetches one of the site's own files as text. Returns an empty string if the host has no such
/// file, and `None` if the host is unreachable or reports another error.
pub async fn fetch(name: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(FETCH_TIMEOUT_MS)));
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
