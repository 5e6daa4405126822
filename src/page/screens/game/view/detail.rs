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
    let mut title = format!("Column {}", wording.column(column));
    if shared.settings().verdicts {
        title += &format!(": {}", result.words(wording));
    }
    let figures = result.tally.iter().flat_map(|tally| Quantity::ALL.map(|quantity| html! {
        <div>{ text("dt", "", &quantity.label(wording)) }{ text("dd", "", &tally.figure(quantity).typeset()) }</div>
    }));
    let meaning = match result.tally {
        None => "Not counted yet.",
        Some(Tally::Exact(counts)) if counts.calls == 1 => "One game, which ends here.",
        Some(Tally::Exact(_)) => "Counted exactly.",
        Some(tally) if tally.is_rough() => "Rough: the margins may not hold.",
        Some(_) => "Estimates, 95% sure.",
    };
    let toggle = own.on(Message::ShowLine(shown.xor(Some(length))));
    let label = shown.map_or("Best line", |_| "Figures");
    html! {
        <section class="detail" aria-label="Detail">
            { text("h2", "", &title) }
            if let Some(shown) = shown { { stepper(shown, length, own) } } else { <dl>{ for figures }</dl> }
            // The buttons come last, well away from the figure that was tapped.
            <div class="heading">
                if shown.is_some() {
                    <p>{ button("Keep as a variation", "small", own.on(Message::KeepLine)) }</p>
                } else {
                    { text("p", "fine", meaning) }
                }
                if length > 0 { { button(label, "small", toggle) } }
                { icons::button(icons::CLOSE, "Close the detail", "", Some(own.on(Message::Inspect(None)))) }
            </div>
        </section>
    }
}

fn stepper(shown: usize, length: usize, own: &Dispatch<Message>) -> Html {
    let go = |moves: usize| {
        (moves != shown && (1..=length).contains(&moves))
            .then(|| own.on(Message::ShowLine(Some(moves))))
    };
    html! {
        <div class="stepper">
            { icons::button(icons::FIRST, "Start of the line", "", go(1)) }
            { icons::button(icons::BACK, "Back along the line", "repeats", go(shown - 1)) }
            { text("span", "", &format!("{shown} of {length}")) }
            { icons::button(icons::FORWARD, "Forward along the line", "repeats", go(shown + 1)) }
            { icons::button(icons::LAST, "End of the line", "", go(length)) }
        </div>
    }
}
