//! The browser's address and history.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::collections::VecDeque;
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes of address in 30 seconds. Once a period has had this many
/// changes, further changes are debounced, so that only the latest is made.
const MAX_CHANGES_PER_PERIOD: usize = 60;
const RATE_LIMIT_PERIOD_MS: f64 = 30_000.0;
/// A deferred change of address is made once this long has passed without another change.
const DEBOUNCE_MS: u32 = 800;

/// Returns the query and the fragment of the current URL.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// Returns the page's full URL with `address`, which is a query and a fragment, at its end.
pub fn absolute_url(address: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + address
}

/// Changes the browser's address without exceeding Safari's rate limit.
#[derive(Default)]
pub struct History {
    recent_change_times: VecDeque<f64>,
    /// The address that the rate limit has delayed, and the timer that will set it.
    deferred_change: Option<(String, Timeout)>,
}

impl History {
    pub fn set_address(&mut self, address: String, is_new_entry: bool) {
        let (now, deferred_change) = (js_sys::Date::now(), self.deferred_change.take());
        self.recent_change_times
            .retain(|&at| now - at < RATE_LIMIT_PERIOD_MS);
        if is_new_entry {
            // The entry that is being left must have its final address, because Back returns to it.
            if let Some((last, _)) = &deferred_change {
                write_history_entry(last, false);
            }
        } else if self.recent_change_times.len() >= MAX_CHANGES_PER_PERIOD {
            let deferred_address = address.clone();
            let timer = Timeout::new(DEBOUNCE_MS, move || {
                write_history_entry(&deferred_address, false)
            });
            self.deferred_change = Some((address, timer));
            return;
        }
        self.recent_change_times.push_back(now);
        write_history_entry(&address, is_new_entry);
    }

    /// Call this when the browser has moved to another history entry, so that a deferred change
    /// does not overwrite that entry.
    pub fn cancel_deferred_change(&mut self) {
        self.deferred_change = None;
    }
}

fn write_history_entry(address: &str, is_new_entry: bool) {
    let address = absolute_url(address);
    _ = window().history().and_then(|history| match is_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
    });
}
