//! The browser's address and history.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::collections::VecDeque;
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes in 30 seconds. Past this many, only the latest is made,
const MOST_CHANGES: usize = 60;
const PERIOD_MS: f64 = 30_000.0;
/// once this long has passed without another.
const REST_MS: u32 = 800;

/// The query and the fragment.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The whole address of a query and fragment.
pub fn whole(address: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + address
}

#[derive(Default)]
pub struct History {
    /// When the latest changes were made.
    changes: VecDeque<f64>,
    /// A change that has been put off.
    waiting: Option<(String, Timeout)>,
}

impl History {
    pub fn set(&mut self, address: String, is_new_entry: bool) {
        let (now, waiting) = (js_sys::Date::now(), self.waiting.take());
        self.changes.retain(|&at| now - at < PERIOD_MS);
        if is_new_entry {
            waiting.inspect(|(last, _)| change(last, false));
        } else if self.changes.len() >= MOST_CHANGES {
            let later = address.clone();
            let timer = Timeout::new(REST_MS, move || change(&later, false));
            return self.waiting = Some((address, timer));
        }
        self.changes.push_back(now);
        change(&address, is_new_entry);
    }

    /// The browser has gone to another entry, which a change that was put off must not touch.
    pub fn forget_change(&mut self) {
        self.waiting = None;
    }
}

fn change(address: &str, is_new_entry: bool) {
    let address = whole(address);
    _ = window().history().and_then(|history| match is_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
    });
}
