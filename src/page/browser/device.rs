//! Detects the kind of device, and opens the browser's `localStorage` (shared by all tabs) and
//! `sessionStorage` (private to this tab).

use super::{address, dom, intl};
use crate::page::jobs::Hardware;
use crate::page::shared::Device;
use crate::page::storage::{self, KeyValueStore, StorageError};
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

/// Wraps `localStorage` or `sessionStorage`. It holds `None` if the browser blocks storage.
struct BrowserStore(Option<Storage>);

impl BrowserStore {
    fn storage(&self) -> Result<&Storage, StorageError> {
        self.0.as_ref().ok_or(StorageError::Blocked)
    }
}

impl KeyValueStore for BrowserStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.storage()?.get_item(key).or(Err(StorageError::Blocked))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.storage()?
            .set_item(key, text)
            .or(Err(StorageError::Full))
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.as_deref().map(js_sys::Object::keys);
        let keys = keys.into_iter().flatten();
        keys.filter_map(|key| key.as_string()).collect()
    }
}

pub fn open_storage(seed: u64) -> storage::Storage {
    let store = |storage: Result<_, JsValue>| Box::new(BrowserStore(storage.ok().flatten()));
    let (local, session) = (window().local_storage(), window().session_storage());
    storage::Storage::new(store(local), store(session), seed)
}

#[wasm_bindgen]
extern "C" {
    // `navigator.storage` is missing on pages served without HTTPS, so the call may throw.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

fn user_agent_contains_any(markers: &[&str]) -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    markers.iter().any(|marker| agent.contains(marker))
}

pub fn random() -> u64 {
    getrandom::u64().expect("every browser with WebAssembly has random numbers")
}

fn new_secret() -> String {
    format!("{:016x}{:016x}", random(), random())
}

pub fn detect() -> Device {
    // An iPad's user agent claims to be a Mac, but no Mac has a touch screen.
    let is_ios =
        user_agent_contains_any(&["Mac OS"]) && window().navigator().max_touch_points() > 0;
    let is_phone = is_ios || user_agent_contains_any(&["Mobi", "Android"]);
    Device {
        site_url: address::absolute_url(""),
        new_secret,
        hardware: Hardware {
            cores: window().navigator().hardware_concurrency() as u8,
            is_phone,
        },
        is_ios,
        is_storage_persistent: None,
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
        format_date: intl::format_date,
    }
}

/// Asks the browser never to clear the storage by itself, and passes the answer to `on_answer`.
/// Returns whether the request was made: Firefox shows the user a prompt, so there the request is
/// made only if `may_prompt_user` is true.
pub fn request_persistent_storage(
    may_prompt_user: bool,
    on_answer: impl FnOnce(bool) + 'static,
) -> bool {
    let should_ask = may_prompt_user || !user_agent_contains_any(&["Firefox/"]);
    if should_ask {
        dom::on_promise_settled(persist(), |answer| on_answer(answer == Ok(JsValue::TRUE)));
    }
    should_ask
}
