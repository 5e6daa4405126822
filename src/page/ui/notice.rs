//! A message with what it offers to do. The styles keep it off the board's controls.

use super::widgets::{button, text};
use super::{Dispatch, icons};
use crate::page::state::{Action, Notice};
use crate::rules::Rules;
use crate::text::Colours;
use yew::prelude::*;

pub fn view(notice: Option<Notice>, rules: Rules, colours: Colours, dispatch: &Dispatch) -> Html {
    html! {
        if let Some(notice) = notice {
            <div class="notice" role="alert">
                { text("p", "", &notice.words(colours)) }
                if let Some((label, action)) = notice.offer(rules) { { button(label, "small", dispatch.on(action)) } }
                { icons::button(icons::CLOSE, "Dismiss", "", Some(dispatch.on(Action::Dismiss))) }
            </div>
        }
    }
}
