//! Draws the row of buttons that depend on the situation, such as Rematch after a game or Back to
//! game in a variation.

use super::{Message, NextStep, Scene, Screen};
use crate::computer::Level;
use crate::page::components::prelude::*;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (record, goes_on) = (shared.game.record(), screen.board.outcome().is_none());
    // Threats and Review appear once there are enough moves for a side to be one move from making a
    // threat.
    let is_under_way = record.place.line.len() + 4 >= 2 * record.game().rules().connect();
    let threats = html! { if goes_on && (is_under_way || shared.settings.get().threats) { { threats(shared.settings.get(), page) } } };
    let review = html! {
        if is_under_way || screen.is_reviewing() { { pressable(screen.is_reviewing(), "Review", "small", own.on(Message::ToggleReview)) } }
    };
    let rematch = |class| html! { if shared.game.can_rematch() { { button("Rematch", class, own.on(Message::Rematch)) } } };
    let play_on = button(
        "Play on against the computer",
        "small",
        own.on(Message::PlayOn),
    );
    let length = screen.line(shared).len();
    // An inspected column's panel has its own Show me button, so none is needed here.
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
            let column = shared.settings.wording().column(column);
            let better = button(
                &format!("★ Try column {column}"),
                "small",
                own.on(Message::TryBetter),
            );
            // A phone has room for only three buttons, so the Threats button is added only while
            // threats are on, to let the user turn them off.
            let lesson = screen.judgement(shared).map(|judged| {
                let chapter = Screen::lesson(judged, screen.board.moves().len() - 1);
                button("Lesson", "small", page.on(Action::Go(chapter)))
            });
            (
                "error",
                html! { <>{ show_me }{ better }{ lesson } if shared.settings.get().threats { { threats } }</> },
            )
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
                NextStep::Rematch => (rematch("small primary next"), Html::default()),
            };
            ("ending", html! { <>{ first }{ review }{ other }</> })
        }
        (.., None) => ("playing", html! { <>{ show_me }{ threats }{ review }</> }),
    };
    let deleted = record.tree.deleted_variations();
    html! {
        <div class="choices">
            // Each set of buttons has its own key, so Yew replaces the elements when the set
            // changes. The double-click guard can then tell that a second tap has landed on a new
            // button, and ignore it.
            <div><div {key}>{ choices }</div></div>
            { ways_back(shared.game, page) }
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
