//! Draws the inspected column's full figures in a panel beside the board.

use super::{GameViewContext, Message, bar};
use crate::analysis::Analysis;
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::text::figure::Quantity;

pub fn view(analysis: &Analysis, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let is_inspected = |&(column, _): &_| Some(column) == screen.position_state.inspected_column;
    let Some((column, result)) = analysis.open_columns().find(is_inspected) else {
        return Html::default();
    };
    let (wording, tally) = (
        screen.personal_wording(shared),
        result.figures.map(|figures| figures.tally),
    );
    let mut title = format!("Column {}", wording.column_number(column));
    if shared.settings.get().verdicts {
        title += &format!(": {}", result.verdict_text(wording));
    }
    let figures = tally.iter().flat_map(|tally| Quantity::ALL.map(|quantity| html! {
        <div>{ text("dt", "", &quantity.label(wording)) }{ text("dd", "", &analysis.scales.full_text(tally, quantity)) }</div>
    }));
    let precision_note = match tally {
        None => "Not counted yet.",
        Some(Tally::Exact(counts)) if counts.calls == 1 => "One game, which ends here.",
        Some(Tally::Exact(_)) => "Counted exactly.",
        Some(tally) if tally.is_rough() => "Rough: the margins may not hold.",
        Some(_) => "Estimates, 95% sure.",
    };
    html! {
        <section class={classes!("detail", screen.shown_best_line_moves(shared).map(|_| "behind"))} aria-label="Detail">
            <header>
                { text("h2", "", &title) }
                if let Some(figures) = &result.figures { { bar::labelled_bar(figures) } }
            </header>
            <dl>{ for figures }</dl>
            // The buttons come last, far from the figure that was tapped, so that a second tap does
            // not press one by accident.
            <div class="heading">
                { text("p", "fine", precision_note) }
                if !screen.best_line(shared).is_empty() { { button("Show me", "small", dispatch.on_click(Message::PlayBestLine)) } }
            { icons::button(icons::CLOSE, "Close the detail", "", Some(dispatch.on_click(Message::InspectColumn(None)))) }
            </div>
        </section>
    }
}
