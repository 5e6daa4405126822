//! What can be done just now: after a game, away from it, or in the middle of it.

use super::{Message, NextStep, Scene};
use crate::computer::Level;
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
    let length = screen.line(shared).len();
    // A column's detail has a button of its own.
    let show_me = html! { if length > 0 && screen.moment.inspected.is_none() { { button("Show me", "small", own.on(Message::ShowMe)) } } };
    let back = button("Back to game", "small primary", own.on(Message::BackToGame));
    let better = screen.better_column(shared).filter(|_| goes_on);
    let (key, choices) = match (screen.line_shown(shared), better, screen.next_step(shared)) {
        (Some(shown), ..) => ("line", stepper(shown, length, own)),
        _ if screen.tried_better(shared).is_some() => (
            "tried",
            html! { <>{ back }{ show_me } if goes_on { { play_on } }</> },
        ),
        (_, Some(column), _) => {
            let column = shared.wording().column(column);
            let better = button(
                &format!("★ Try column {column}"),
                "small",
                own.on(Message::TryBetter),
            );
            ("error", html! { <>{ show_me }{ better }{ threats }</> })
        }
        _ if record.is_on_variation() => {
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
        (.., Some(next)) => {
            let change = |way, class, side, level: Level| {
                let label = format!("{way} level: {}", level.name().trim_start_matches("Level "));
                button(&label, class, own.on(Message::SetLevel(side, level)))
            };
            let (first, other) = match next {
                NextStep::Level(side, level) => (
                    change("Next", "small primary next", side, level),
                    rematch("small"),
                ),
                NextStep::Easier(side, level) => (
                    rematch("small primary next"),
                    change("Easier", "small", side, level),
                ),
                NextStep::Send => (send("small primary next", scene), rematch("small")),
                NextStep::Rematch => (rematch("small primary next"), Html::default()),
            };
            ("ending", html! { <>{ first }{ review }{ other }</> })
        }
        (.., None) => {
            let class = if record.is_by_link {
                "small primary next"
            } else {
                "small"
            };
            (
                "playing",
                html! { <>{ show_me }{ threats }{ review }{ send(class, scene) }</> },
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

fn stepper(shown: usize, length: usize, own: &Dispatch<Message>) -> Html {
    let go = |moves| {
        (1..=length)
            .contains(&moves)
            .then(|| own.on(Message::ShowLine(Some(moves))))
    };
    html! {
        <>
            { icons::button(icons::BACK, "Back along the line", "repeats", go(shown - 1)) }
            { text("span", "fine", &format!("{shown} of {length}")) }
            { icons::button(icons::FORWARD, "Forward along the line", "repeats", go(shown + 1)) }
            { button("Keep as a variation", "quiet", own.on(Message::KeepLine)) }
            { icons::button(icons::CLOSE, "Close the line", "", Some(own.on(Message::ShowLine(None)))) }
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
