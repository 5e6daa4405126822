//! The components that several screens share.
//!
//! Write an optional child with `if` or as `Html::default()`, never as a bare `Option`. Yew keeps
//! no slot for `None`, so the child's siblings would be matched to the wrong DOM elements and lose
//! the focus.

mod board;
mod choices;
mod copy;
mod frame;
pub mod icons;
mod page_buttons;
mod score;
mod split_bar;
mod tiles;
mod widgets;

/// The imports that every view needs.
pub mod prelude {
    pub use super::{Dispatch, icons};
    pub use super::{
        board::{Board, BoardMarks},
        choices::*,
        copy::*,
        frame::*,
        page_buttons::*,
        score::*,
        split_bar::*,
        tiles::*,
        widgets::*,
    };
    pub(crate) use crate::catalogue::tr;
    pub use crate::page::browser::dom;
    pub use crate::page::shared::{Action, DialogKind};
    pub use yew::prelude::*;
}

use crate::page::shared::Action;
use frame::Banners;
use yew::prelude::*;

/// Everything that a screen's view needs: the state to draw, and the senders of messages to the
/// screen and to the page.
pub struct ViewContext<'a, Screen, Message, Context> {
    pub screen: &'a Screen,
    /// The parts of the shared state that this screen can read.
    pub shared: Context,
    pub banners: &'a Banners,
    /// Sends messages to this screen.
    pub dispatch: &'a Dispatch<Message>,
    /// Sends actions to the page as a whole.
    pub page: &'a Dispatch<Action>,
}

impl<'a, Screen, Message, Context: Copy> ViewContext<'a, Screen, Message, Context> {
    /// Returns `screen`, `shared`, `dispatch` and `page`, so that a view can bind them in one
    /// `let`.
    pub const fn parts(
        &self,
    ) -> (
        &'a Screen,
        Context,
        &'a Dispatch<Message>,
        &'a Dispatch<Action>,
    ) {
        (self.screen, self.shared, self.dispatch, self.page)
    }
}

/// Sends messages from a view to the state that handles them.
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

    /// Returns a click handler that sends `message`.
    pub fn on_click(&self, message: Message) -> Callback<MouseEvent> {
        self.0.reform(move |_| message.clone())
    }

    /// Returns a callback that turns its argument into a message with `to_message`, and sends that
    /// message.
    pub fn callback<T>(&self, to_message: impl Fn(T) -> Message + 'static) -> Callback<T> {
        self.0.reform(to_message)
    }
}
