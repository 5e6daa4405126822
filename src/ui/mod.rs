//! The page's components, and the thin layer that carries out effects.

mod analysis;
mod app;
mod board;
mod browser;
mod controls;
mod history;
mod keys;
mod players;
mod review;
mod setup;
mod share;
mod storage;
mod strip;
mod widgets;
mod workers;

use crate::state::{Action, State};
use std::rc::Rc;
use yew::prelude::*;

/// Draws the page in place of its loading message.
pub fn start() {
    let root = browser::element("app").expect("index.html has an element for the page");
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root.into()).render();
}

/// What every component gets: the state, and a way to act on it.
#[derive(Clone, Properties)]
pub struct Page {
    state: Rc<State>,
    send: Callback<Action>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Page {
    /// A click handler that sends `action`.
    fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    /// A handler that sends the action that `decide` makes of an event, if any.
    fn on_some<T>(&self, decide: impl Fn(T) -> Option<Action> + 'static) -> Callback<T> {
        let send = self.send.clone();
        Callback::from(move |event| {
            decide(event)
                .into_iter()
                .for_each(|action| send.emit(action))
        })
    }
}
