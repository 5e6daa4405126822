//! What can be done just now: after a game, away from it, or in the middle of it.

use super::widgets::{button, text};
use super::{Dispatch, share};
use crate::page::record::Record;
use crate::page::state::{Action, NextStep};
use yew::prelude::*;

/// `to_send` is the game, if a friend may be waiting for its last move.
pub fn ending(next: NextStep, to_send: Option<&Record>, dispatch: &Dispatch) -> Html {
    let rematch = |class| button("Rematch", class, dispatch.on(Action::Rematch));
    let send = |class| {
        to_send
            .map(|record| share::send_button(record, class, dispatch))
            .unwrap_or_default()
    };
    let (first, other) = match next {
        NextStep::Level(side, level) => {
            let label = format!("Next level: {}", level.name());
            (
                button(
                    &label,
                    "primary next",
                    dispatch.on(Action::SetLevel(side, level)),
                ),
                rematch(""),
            )
        }
        NextStep::Send => (send("primary next"), rematch("")),
        NextStep::Rematch => (rematch("primary next"), send("")),
    };
    html! {
        <div class="choices">
            { first }
            { review("", dispatch) }
            { other }
        </div>
    }
}

pub fn exploring(is_variation: bool, can_play_on: bool, dispatch: &Dispatch) -> Html {
    html! {
        <div class="choices">
            if !is_variation { { review("small", dispatch) } }
            if can_play_on { { button("Play on against the computer", "small", dispatch.on(Action::PlayOn)) } }
            if is_variation { { button("Delete variation", "small", dispatch.on(Action::DeleteVariation)) } }
        </div>
    }
}

pub fn playing(to_send: Option<&Record>, dispatch: &Dispatch) -> Html {
    html! {
        <div class="choices">
            if let Some(record) = to_send {
                { share::send_button(record, if record.is_by_link { "primary next" } else { "" }, dispatch) }
            }
            { review("", dispatch) }
            if to_send.is_some() { { text("p", "fine", "Send your move as a link; your friend sends one back.") } }
        </div>
    }
}

fn review(class: &'static str, dispatch: &Dispatch) -> Html {
    button("Review", class, dispatch.on(Action::ToggleReview))
}
