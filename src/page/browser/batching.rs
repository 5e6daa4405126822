//! Gathers events that come in bursts, so that the page is drawn once for each burst.

use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

/// Returns a callback for single events. Those that arrive during one render are passed to
/// `deliver` together, and cause only one more render. With a render for each event, a slow device
/// would fall further and further behind.
pub fn in_batches<T: 'static>(deliver: Callback<Vec<T>>) -> Callback<T> {
    let batch = Rc::new(RefCell::new(Vec::new()));
    Callback::from(move |event| {
        if batch.borrow().is_empty() {
            let (batch, deliver) = (batch.clone(), deliver.clone());
            Timeout::new(0, move || deliver.emit(batch.take())).forget();
        }
        batch.borrow_mut().push(event);
    })
}
