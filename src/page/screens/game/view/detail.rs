//! One column's figures in full, beside the board.

use super::super::{ColumnResult, Message};
use super::Scene;
use crate::count::Tally;
use crate::page::components::widgets::{button, button_if, text};
use crate::page::components::{Dispatch, fit, icons};
use crate::text::figure::Quantity;
use yew::prelude::*;

pub fn view(
    column: usize,
    result: &ColumnResult,
    &Scene {
        screen,
        shared,
        own,
        ..
    }: &Scene,
) -> Html {
    let (wording, line) = (
        shared.wording(),
        (screen.line(shared).len(), screen.line_shown(shared)),
    );
    let verdict = ColumnResult {
        is_best: false,
        ..*result
    }
    .words(wording);
    let figures = result.tally.iter().flat_map(|tally| Quantity::ALL.map(|quantity| html! {
        <div>{ text("dt", "", &quantity.label(wording)) }<dd>{ fit::line("", &tally.figure(quantity).typeset()) }</dd></div>
    }));
    let meaning = match result.tally {
        None => "Its games are not counted yet.",
        Some(Tally::Exact(counts)) if counts.calls == 1 => {
            "This move ends the game, so it counts as one game."
        }
        Some(Tally::Exact(_)) => "Every way to play on, good or bad, counted exactly.",
        Some(tally) if tally.is_rough() => {
            "Rough estimates: the truth may lie outside the margins."
        }
        Some(_) => "Every way to play on, estimated with 95% margins.",
    };
    let toggle = match line {
        (_, Some(_)) => button("Figures", "tiny", own.on(Message::ShowLine(None))),
        (length, None) => button_if(
            length > 0,
            "Best line",
            "tiny",
            own.on(Message::ShowLine(Some(length))),
        ),
    };
    html! {
        <section class="detail" aria-label="Detail">
            <div class="heading">
                { text("h2", "", &format!("Column {}: {verdict}", wording.column(column))) }
                { toggle }
                { icons::button(icons::CLOSE, "Close the detail", "", Some(own.on(Message::Inspect(None)))) }
            </div>
            if let (length, Some(shown)) = line {
                { stepper(shown, length, own) }
            } else {
                <dl>{ for figures }</dl>
                { text("p", "fine", meaning) }
            }
        </section>
    }
}

fn stepper(shown: usize, length: usize, own: &Dispatch<Message>) -> Html {
    let go = |moves: usize| {
        (moves != shown && (1..=length).contains(&moves))
            .then(|| own.on(Message::ShowLine(Some(moves))))
    };
    html! {
        <div class="choices stepper">
            { icons::button(icons::FIRST, "Start of the line", "", go(1)) }
            { icons::button(icons::BACK, "Back along the line", "repeats", go(shown - 1)) }
            { text("span", "", &format!("{shown} of {length}")) }
            { icons::button(icons::FORWARD, "Forward along the line", "repeats", go(shown + 1)) }
            { icons::button(icons::LAST, "End of the line", "", go(length)) }
            <p>{ button("Keep as a variation", "small", own.on(Message::KeepLine)) }</p>
        </div>
    }
}
