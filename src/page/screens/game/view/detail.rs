//! One column's figures in full, beside the board.

use super::{ColumnResult, Message, Scene};
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::text::figure::Quantity;

pub fn view(column: usize, mut result: ColumnResult, scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (wording, length, shown) = (
        shared.wording(),
        screen.line(shared).len(),
        screen.line_shown(shared),
    );
    result.is_best = false;
    let verdict = result.words(wording);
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
    let toggle = own.on(Message::ShowLine(shown.xor(Some(length))));
    let label = shown.map_or("Best line", |_| "Figures");
    html! {
        <section class="detail" aria-label="Detail">
            <div class="heading">
                { text("h2", "", &format!("Column {}: {verdict}", wording.column(column))) }
                { button_if(length > 0, label, "tiny", toggle) }
                { icons::button(icons::CLOSE, "Close the detail", "", Some(own.on(Message::Inspect(None)))) }
            </div>
            if let Some(shown) = shown {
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
