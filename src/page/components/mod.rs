//! The parts that several screens are drawn from.
//!
//! A part that may be absent is written with `if`, or as `Html::default()`, never as a bare `Option`:
//! Yew gives `None` no slot, so its neighbours would swap elements, and lose their focus.

mod board;
mod choices;
mod copy;
mod frame;
pub mod icons;
mod score;
mod widgets;

/// All that a view is written with.
pub mod prelude {
    pub use super::{Dispatch, icons};
    pub use super::{
        board::{Board, Marks},
        choices::*,
        copy::*,
        frame::*,
        score::*,
        widgets::*,
    };
    pub use crate::page::browser::dom;
    pub use crate::page::shared::{Action, Sheet};
    pub use yew::prelude::*;
}

use crate::page::shared::Action;
use frame::Banners;
use yew::prelude::*;

/// What a screen's view is given: what it draws, and the ways to its own state and to the page's.
pub struct Scene<'a, Screen, Message, Context> {
    pub screen: &'a Screen,
    /// The parts of the shared state that this screen can read.
    pub shared: Context,
    pub banners: &'a Banners,
    pub own: &'a Dispatch<Message>,
    pub page: &'a Dispatch<Action>,
}

impl<'a, Screen, Message, Context: Copy> Scene<'a, Screen, Message, Context> {
    pub const fn parts(
        &self,
    ) -> (
        &'a Screen,
        Context,
        &'a Dispatch<Message>,
        &'a Dispatch<Action>,
    ) {
        (self.screen, self.shared, self.own, self.page)
    }
}

/// The way from a view to the state.
#[derive(Clone)]
pub struct Dispatch<Message>(pub Callback<Message>);

impl<Message> PartialEq for Dispatch<Message> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<Message: Clone + 'static> Dispatch<Message> {
    pub fn send(&self, message: Message) {
        self.0.emit(message);
    }

    /// A click handler that sends `message`.
    pub fn on(&self, message: Message) -> Callback<MouseEvent> {
        self.0.reform(move |_| message.clone())
    }

    /// A handler that sends the message that `decide` makes of a value.
    pub fn with<T>(&self, decide: impl Fn(T) -> Message + 'static) -> Callback<T> {
        self.0.reform(decide)
    }
}
