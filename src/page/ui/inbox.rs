//! Gathers the workers' replies, so that those which came during one drawing share the next.
//!
//! With a drawing for each, a slow device would fall ever further behind its workers.

use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

/// Takes items one at a time, and hands `deliver` all that were waiting, in order.
pub fn gathering<T: 'static>(deliver: Callback<Vec<T>>) -> Callback<T> {
    let waiting = Rc::new(RefCell::new(Vec::new()));
    Callback::from(move |item| {
        if waiting.borrow().is_empty() {
            let (waiting, deliver) = (waiting.clone(), deliver.clone());
            Timeout::new(0, move || deliver.emit(waiting.take())).forget();
        }
        waiting.borrow_mut().push(item);
    })
}
