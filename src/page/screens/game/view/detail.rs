//! One column's figures in full, beside the board.

use super::{ColumnResult, Message, Scene};
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::text::figure::Quantity;

pub fn view(column: usize, mut result: ColumnResult, scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let wording = shared.wording();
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
    html! {
        <section class={classes!("detail", screen.line_shown(shared).map(|_| "behind"))} aria-label="Detail">
            { text("h2", "", &title) }
            <dl>{ for figures }</dl>
            // The buttons come last, well away from the figure that was tapped.
            <div class="heading">
                { text("p", "fine", meaning) }
                if !screen.line(shared).is_empty() { { button("Show me", "small", own.on(Message::ShowMe)) } }
            { icons::button(icons::CLOSE, "Close the detail", "", Some(own.on(Message::Inspect(None)))) }
            </div>
        </section>
    }
}
