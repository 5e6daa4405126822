//! Saves files to the user's device, reads files that the user picks, and fetches the site's own
//! files.

use crate::page::shared::{FileProblem, PickedFile};
use gloo::file::futures::{read_as_bytes, read_as_text};
use gloo::file::{Blob, File, FileList, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, HtmlAnchorElement, HtmlInputElement, RequestInit, Response};

/// A download's object URL is kept alive this long, so that the browser has time to start the
/// download.
const OBJECT_URL_LIFETIME_MS: u32 = 60_000;
/// No browser's storage holds this much, and reading more at once might exhaust a phone's memory.
const MAX_IMPORT_MEGABYTES: u32 = 32;
const FETCH_TIMEOUT_MS: u32 = 20_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    download_url(name, &address);
    Timeout::new(OBJECT_URL_LIFETIME_MS, move || drop(address)).forget();
}

/// Saves `text` as the file `<name>.pgn`.
pub fn download_pgn(name: &str, text: &str) {
    // With a plain text type, some browsers would add `.txt` to the name.
    download(&format!("{name}.pgn"), "application/x-chess-pgn", text);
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

/// Reads the files that are picked in `input`.
pub async fn read_picked_files(input: HtmlInputElement) -> Vec<PickedFile> {
    let files = input
        .files()
        .map_or(Vec::new(), |files| FileList::from(files).to_vec());
    // Clear the input, or picking the same file again would fire no `change` event.
    input.set_value("");
    let (mut picked, mut bytes_left) = (Vec::new(), u64::from(MAX_IMPORT_MEGABYTES) * 1_000_000);
    for file in files {
        let text = match bytes_left.checked_sub(file.size()) {
            Some(rest) => {
                bytes_left = rest;
                read_text(&file).await
            }
            None => Err(FileProblem::TooLarge(MAX_IMPORT_MEGABYTES)),
        };
        picked.push(PickedFile {
            name: file.name(),
            text,
        });
    }
    picked
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
async fn read_text(file: &File) -> Result<String, FileProblem> {
    let text = read_as_text(file).await.or(Err(FileProblem::Unavailable))?;
    // The browser silently replaces what it cannot decode, which would damage names and notes.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let bytes = read_as_bytes(file)
            .await
            .or(Err(FileProblem::Unavailable))?;
        return String::from_utf8(bytes).or(Err(FileProblem::NotText));
    }
    Ok(text)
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
