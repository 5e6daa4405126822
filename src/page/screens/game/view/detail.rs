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
    let wording = screen.personal_wording(shared);
    let tally = result.figures.map(|figures| figures.tally);
    let column = wording.column_number(column);
    let title = match shared.settings.get().verdicts {
        true => tr!(
            wording,
            "analysis-detail-title",
            column = column,
            verdict = result.verdict_text(wording)
        ),
        false => tr!(wording, "analysis-column", column = column),
    };
    let figures = tally.iter().flat_map(|tally| {
        Quantity::ALL.map(|quantity| {
            html! {
                <div>
                    { text("dt", "", &quantity.label(wording)) }
                    { text("dd", "", &analysis.scales.full_text(tally, quantity, wording)) }
                </div>
            }
        })
    });
    let precision_note = match tally {
        None => tr!(wording, "analysis-detail-not-counted"),
        Some(Tally::Exact(counts)) if counts.calls == 1 => tr!(wording, "analysis-detail-one-game"),
        Some(Tally::Exact(_)) => tr!(wording, "analysis-detail-exact"),
        Some(tally) if tally.is_rough() => tr!(wording, "analysis-detail-rough"),
        Some(_) => tr!(wording, "analysis-detail-estimates"),
    };
    let class = classes!(
        "detail",
        screen.shown_best_line_moves(shared).map(|_| "behind")
    );
    let close = dispatch.on_click(Message::InspectColumn(None));
    html! {
        <section {class} aria-label={tr!(wording, "analysis-detail")}>
            <header>
                { text("h2", "", &title) }
                if let Some(figures) = &result.figures { { bar::labelled_bar(figures, wording) } }
            </header>
            <dl>{ for figures }</dl>
            // The buttons come last, far from the figure that was tapped, so that a second tap does
            // not press one by accident.
            <div class="heading">
                { text("p", "fine", &precision_note) }
                if !screen.best_line(shared).is_empty() {
                    { button(&tr!(wording, "game-show-me"), "small", dispatch.on_click(Message::PlayBestLine)) }
                }
                { icons::button(icons::CLOSE, &tr!(wording, "analysis-detail-close"), "", Some(close)) }
            </div>
        </section>
    }
}
