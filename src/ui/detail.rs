//! One column's figures in full, beside the board.

use super::widgets::text;
use super::{Dispatch, fit, icons};
use crate::count::Tally;
use crate::present::Colours;
use crate::present::figure::Quantity;
use crate::state::{Action, ColumnResult};
use yew::prelude::*;

pub fn view(column: usize, result: &ColumnResult, colours: Colours, dispatch: &Dispatch) -> Html {
    let verdict = result
        .verdict
        .map(|verdict| format!(": {}", colours.recolour(&verdict.to_string())));
    let figures = result.tally.iter().flat_map(|tally| Quantity::ALL.map(|quantity| html! {
        <div>{ text("dt", "", &colours.recolour(quantity.label())) }<dd>{ fit::line("", &tally.figure(quantity).typeset()) }</dd></div>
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
    html! {
        <section class="detail" aria-label="Detail">
            <div class="heading">
                { text("h2", "", &format!("Column {}{}", column + 1, verdict.unwrap_or_default())) }
                { icons::button(icons::CLOSE, "Close the detail", "", Some(dispatch.on(Action::Inspect(None)))) }
            </div>
            <dl>{ for figures }</dl>
            { text("p", "fine", meaning) }
        </section>
    }
}
