//! The browser's two stores: one that all tabs share, and this tab's own.

use super::browser;
use crate::page::storage::{Keeper, Problem, Store};
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

/// `None` where the browser blocks it.
struct BrowserStore(Option<Storage>);

impl BrowserStore {
    fn storage(&self) -> Result<&Storage, Problem> {
        self.0.as_ref().ok_or(Problem::Blocked)
    }
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Result<Option<String>, Problem> {
        self.storage()?.get_item(key).or(Err(Problem::Blocked))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Problem> {
        self.storage()?.set_item(key, text).or(Err(Problem::Full))
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self
            .0
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }
}

pub fn keeper() -> Keeper {
    let store =
        |storage: Result<Option<Storage>, JsValue>| Box::new(BrowserStore(storage.ok().flatten()));
    Keeper::new(
        store(window().local_storage()),
        store(window().session_storage()),
    )
}

#[wasm_bindgen]
extern "C" {
    // Insecure pages lack this, so the call may throw.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

/// Asks the browser not to clear the storage by itself, and returns whether it was asked.
/// Firefox puts the question to the person, so there it waits until that `may_interrupt`.
pub fn ask_to_keep(may_interrupt: bool) -> bool {
    let interrupts = window()
        .navigator()
        .user_agent()
        .is_ok_and(|agent| agent.contains("Firefox/"));
    let asks = may_interrupt || !interrupts;
    if asks {
        browser::when_settled(persist(), |_| {});
    }
    asks
}
