//! The browser's address and history.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::collections::VecDeque;
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes of address in 30 seconds. Beyond this many, changes are
/// debounced, so that only the latest is made.
const MOST_CHANGES: usize = 60;
const PERIOD_MS: f64 = 30_000.0;
/// A deferred change of address is made once this long has passed without another change.
const REST_MS: u32 = 800;

/// Returns the query and the fragment of the current URL.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// Returns the page's full URL with `address`, which is a query and a fragment, at its end.
pub fn whole(address: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + address
}

/// Changes the browser's address without exceeding Safari's rate limit.
#[derive(Default)]
pub struct History {
    changes: VecDeque<f64>,
    /// The address that the rate limit has delayed, and the timer that will set it.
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

    /// Call this when the browser has moved to another history entry, so that a deferred change
    /// does not overwrite that entry.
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
