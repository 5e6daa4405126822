//! What can be done just now: after a game, away from it, or in the middle of it.

use super::{Message, NextStep, Scene};
use crate::page::browser::address;
use crate::page::components::prelude::*;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (record, goes_on) = (&shared.record, screen.board.outcome().is_none());
    // From then on, a side can be one move from a threat.
    let is_under_way = record.place.line.len() + 4 >= 2 * record.game().rules().connect();
    let threats = html! { if goes_on && (is_under_way || shared.settings().threats) { { threats(shared, page) } } };
    let review = html! {
        if is_under_way || screen.is_reviewing() { { pressable(screen.is_reviewing(), "Review", "small", own.on(Message::ToggleReview)) } }
    };
    let rematch = |class| button("Rematch", class, own.on(Message::Rematch));
    let play_on = button(
        "Play on against the computer",
        "small",
        own.on(Message::PlayOn),
    );
    let (key, choices) = match screen.next_step(shared) {
        _ if record.is_on_variation() => {
            let back = button("Back to game", "small primary", own.on(Message::BackToGame));
            let delete = button(
                "Delete variation",
                "small",
                own.on(Message::DeleteVariation),
            );
            (
                "variation",
                html! { <>{ back }{ delete } if goes_on { { play_on } }{ threats }</> },
            )
        }
        _ if !record.is_in_play() => ("earlier", html! { <>{ threats }{ review }{ play_on }</> }),
        Some(next) => {
            let (first, other) = match next {
                NextStep::Level(side, level) => {
                    let go_up = own.on(Message::SetLevel(side, level));
                    (
                        button(&format!("Next level: {level}"), "small primary next", go_up),
                        rematch("small"),
                    )
                }
                NextStep::Send => (send("small primary next", scene), rematch("small")),
                NextStep::Rematch => (rematch("small primary next"), Html::default()),
            };
            ("ending", html! { <>{ first }{ review }{ other }</> })
        }
        None => {
            let class = if record.is_by_link {
                "small primary next"
            } else {
                "small"
            };
            (
                "playing",
                html! { <>{ threats }{ review }{ send(class, scene) }</> },
            )
        }
    };
    let deleted = record.tree.deleted_variations();
    html! {
        <div class="choices">
            // Each kind has its own key, so that a second tap is not taken for one on the button that follows.
            <div><div {key}>{ choices }</div></div>
            if shared.left.as_ref().is_some_and(|left| !left.is_deleted()) {
                { button("Back to last game", "small", page.on(Action::BackToLastGame)) }
            }
            if !deleted.is_empty() { { button("Restore deleted variations", "quiet", page.on(Action::RestoreVariations(deleted))) } }
        </div>
    }
}

/// Opens the device's share sheet with the game's link, or else copies it.
fn send(class: &'static str, scene: &Scene) -> Html {
    let Some(route) = scene.screen.to_send(scene.shared) else {
        return Html::default();
    };
    let page = scene.page.clone();
    let onclick = move |_| {
        let (link, page) = (address::whole(&route.to_string()), page.clone());
        dom::share(&link.clone(), move || {
            copy(link, "Link copied. Paste it to your friend.", page)
        });
    };
    button("Send your move", class, onclick.into())
}
