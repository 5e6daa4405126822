//! Files that the page offers, fetches, and is given.

use super::dom;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    AbortSignal, Blob, BlobPropertyBag, HtmlAnchorElement, HtmlInputElement, RequestInit, Response,
    Url,
};

/// Time enough for the browser to begin the download.
const LINK_LIFE_MS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options);
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob))
        && let Ok(anchor) = document().create_element("a")
    {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(&address);
        anchor.set_download(name);
        anchor.click();
        Timeout::new(LINK_LIFE_MS, move || _ = Url::revoke_object_url(&address)).forget();
    }
}

/// No browser stores as much, so a larger file is something else, and might exhaust the memory.
const MOST_BYTES: f64 = 32e6;

/// Reads the file picked in `input`, and tells `done` its text, or why not.
pub fn read(input: &HtmlInputElement, done: impl FnOnce(Result<String, &'static str>) + 'static) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else {
        return;
    };
    // Otherwise, picking the same file again would be no change.
    input.set_value("");
    if file.size() > MOST_BYTES {
        return done(Err(
            "The file was not imported: it is too large to be a file of exported games.",
        ));
    }
    dom::when_settled(Ok(file.text()), |text| {
        done(
            text.ok()
                .and_then(|text| text.as_string())
                .ok_or("The file could not be read."),
        );
    });
}

/// A download that has not ended by then is given up.
const PATIENCE_MS: u32 = 20_000;

/// Fetches one of the page's own files, and tells `done` its text, or `None`.
pub fn fetch(name: &str, done: impl FnOnce(Option<String>) + 'static) {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    dom::when_settled(
        Ok(window().fetch_with_str_and_init(name, &options)),
        |answer| {
            let response = answer
                .map(JsCast::unchecked_into::<Response>)
                .ok()
                .filter(Response::ok);
            match response {
                Some(response) => dom::when_settled(response.text(), |text| {
                    done(text.ok().and_then(|text| text.as_string()))
                }),
                None => done(None),
            }
        },
    );
}
