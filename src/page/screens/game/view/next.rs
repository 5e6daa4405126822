//! What can be done just now: after a game, away from it, or in the middle of it.

use super::{Message, NextStep, Scene, Wait, review, setup};
use crate::page::browser::address;
use crate::page::components::prelude::*;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let record = &shared.record;
    let review = |class| button("Review", class, own.on(Message::ToggleReview));
    let rematch = |class| button("Rematch", class, own.on(Message::Rematch));
    let play_on = || {
        button(
            "Play on against the computer",
            "small",
            own.on(Message::PlayOn),
        )
    };
    // Each kind has its own key, so that a second tap is not taken for one on the button that follows.
    let choices = |key: &str, parts: Html| html! { <div {key} class="choices">{ parts }</div> };
    let is_setting_up = !record.is_saved() || screen.wait(shared) == Some(Wait::Level);
    let choices = match screen.next_step(shared) {
        _ if record.is_on_variation() => choices(
            "variation",
            html! {
                <>
                    if screen.board.outcome().is_none() { { play_on() } }
                    { button("Delete variation", "small", own.on(Message::DeleteVariation)) }
                </>
            },
        ),
        _ if screen.is_reviewing() => Html::default(),
        _ if !record.is_in_play() => {
            choices("earlier", html! { <>{ review("small") }{ play_on() }</> })
        }
        Some(next) => {
            let (first, other) = match next {
                NextStep::Level(side, level) => {
                    let (label, go_up) = (
                        format!("Next level: {level}"),
                        Message::SetLevel(side, level),
                    );
                    (button(&label, "primary next", own.on(go_up)), rematch(""))
                }
                NextStep::Send => (send("primary next", scene), rematch("")),
                NextStep::Rematch => (rematch("primary next"), send("", scene)),
            };
            choices("ending", html! { <>{ first }{ review("") }{ other }</> })
        }
        None if is_setting_up || record.players().are_computers() => setup::players("board", scene),
        None => choices(
            "playing",
            html! {
                <>
                    { send(if record.is_by_link { "primary next" } else { "" }, scene) }
                    { review("") }
                    if screen.to_send(shared).is_some() { { text("p", "fine", "Send your move as a link; your friend sends one back.") } }
                </>
            },
        ),
    };
    let deleted = record.tree.deleted_variations();
    html! {
        <>
            { choices }
            if screen.is_reviewing() { { review::view(scene) } }
            if !deleted.is_empty() { { button("Restore deleted variations", "quiet", page.on(Action::RestoreVariations(deleted))) } }
        </>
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
