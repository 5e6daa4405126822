//! Draws the inspected column's full figures in a panel beside the board.

use super::{Message, Scene, bar};
use crate::analysis::Analysis;
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::text::figure::Quantity;

pub fn view(analysis: &Analysis, scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let is_inspected = |&(column, _): &_| Some(column) == screen.moment.inspected;
    let Some((column, result)) = analysis.open_columns().find(is_inspected) else {
        return Html::default();
    };
    let (wording, tally) = (
        screen.voice(shared),
        result.figures.map(|figures| figures.tally),
    );
    let mut title = format!("Column {}", wording.column(column));
    if shared.settings.get().verdicts {
        title += &format!(": {}", result.verdict_words(wording));
    }
    let figures = tally.iter().flat_map(|tally| Quantity::ALL.map(|quantity| html! {
        <div>{ text("dt", "", &quantity.label(wording)) }{ text("dd", "", &analysis.scales.in_full(tally, quantity)) }</div>
    }));
    let meaning = match tally {
        None => "Not counted yet.",
        Some(Tally::Exact(counts)) if counts.calls == 1 => "One game, which ends here.",
        Some(Tally::Exact(_)) => "Counted exactly.",
        Some(tally) if tally.is_rough() => "Rough: the margins may not hold.",
        Some(_) => "Estimates, 95% sure.",
    };
    html! {
        <section class={classes!("detail", screen.line_shown(shared).map(|_| "behind"))} aria-label="Detail">
            <header>
                { text("h2", "", &title) }
                if let Some(figures) = &result.figures { { bar::labelled(figures) } }
            </header>
            <dl>{ for figures }</dl>
            // The buttons come last, far from the figure that was tapped, so that a second tap does
            // not press one by accident.
            <div class="heading">
                { text("p", "fine", meaning) }
                if !screen.line(shared).is_empty() { { button("Show me", "small", own.on(Message::ShowMe)) } }
            { icons::button(icons::CLOSE, "Close the detail", "", Some(own.on(Message::Inspect(None)))) }
            </div>
        </section>
    }
}
