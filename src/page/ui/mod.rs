//! The page's components, and the thin layer that carries out effects.
//!
//! Only the screens read the whole state. Every other view takes just what it shows, and is a
//! plain function unless it has to remember something, since each component adds to the download.
//!
//! A part that may be absent is written with `if`, or as `Html::default()`, never as a bare `Option`:
//! Yew gives `None` no slot, so its neighbours would swap elements, and lose their focus.

mod address;
mod app;
mod board;
mod browser;
mod context;
mod controls;
mod detail;
mod editor_screen;
mod figures;
mod files;
mod fit;
mod game_screen;
mod guard;
mod header;
mod icons;
mod inbox;
mod keys;
mod moves;
mod notice;
mod players;
mod puzzle_screen;
mod recursion;
mod review;
mod saved_games;
mod setup;
mod share;
mod sheets;
mod sound;
mod storage;
mod table;
mod tree_screen;
mod widgets;
mod workers;

use crate::page::state::Action;
use yew::prelude::*;

/// Draws the page in place of its loading message.
pub fn start() {
    let root = browser::element("app").expect("index.html has an element for the page");
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root.into()).render();
}

/// The way from a view to the state.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Callback<Action>);

impl Dispatch {
    fn send(&self, action: Action) {
        self.0.emit(action);
    }

    /// A click handler that sends `action`.
    fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.0.reform(move |_| action.clone())
    }

    /// A handler that sends the action that `decide` makes of a value.
    fn with<T>(&self, decide: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let dispatch = self.clone();
        Callback::from(move |value| dispatch.send(decide(value)))
    }
}
