//! Draws the figures under the board: each column's games, their results, and its verdict.

use super::{Message, OpeningsViewContext};
use crate::analysis::Analysis;
use crate::page::components::prelude::*;
use crate::page::screens::openings::selection::GameResult;

/// The segments of a bar, each with its CSS class.
const SEGMENTS: [(GameResult, &str); 4] = [
    (GameResult::Won, "won"),
    (GameResult::Drawn, "draws"),
    (GameResult::Lost, "lost"),
    (GameResult::Unfinished, "unfinished"),
];

pub fn view(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (verdicts, wording) = (screen.verdicts(shared), shared.settings.wording());
    let spoken_verdicts = verdicts.as_ref().filter(|_| shared.settings.get().verdicts);
    let columns = 0..screen.board.rules().width();
    html! {
        <section class="figures" aria-label={tr!(wording, "openings-figures")}>
            <div class="results">{ for columns.map(|index| column(index, spoken_verdicts, context)) }</div>
            { legend(context) }
            if let Some(verdicts) = &verdicts {
                { verdict_tiles(verdicts, wording, shared.settings, page, dispatch.callback(Message::DropChecker)) }
            }
        </section>
    }
}

fn column(column: usize, verdicts: Option<&Analysis>, context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (position, wording) = (screen.board.position(), shared.settings.wording());
    if position.landing(column).is_err() {
        return html! { <span></span> };
    }
    let (counts, description) = (
        screen.statistics.columns[column],
        screen.column_text(column, wording),
    );
    let label = match verdicts.and_then(|verdicts| verdicts.columns[column]) {
        Some(result) => format!("{description} {}", result.ranked_verdict_text(wording)),
        None => description.clone(),
    };
    let figure = match position.canonical_column(column) == column {
        true => wording.language.number(counts.total() as i128),
        false => "↔".to_owned(),
    };
    let segments = SEGMENTS.map(|(result, class)| (class, counts.0[result as usize] as f64, None));
    html! {
        <button type="button" class={classes!("result", (counts.total() == 0).then_some("unplayed"))}
            aria-label={label} title={description} onclick={dispatch.on_click(Message::DropChecker(column))}>
            { text("span", "games", &figure) }
            { split_bar(segments, None) }
        </button>
    }
}

fn legend(context: &OpeningsViewContext) -> Html {
    let (screen, wording) = (context.screen, context.shared.settings.wording());
    let key = |(result, class): (GameResult, &'static str)| {
        html! { <>{ " " }<span class={classes!("key", class)}>{ result.text(wording) }</span></> }
    };
    let has_unfinished = screen.statistics.results.0[GameResult::Unfinished as usize] > 0;
    let segments = (SEGMENTS.into_iter())
        .filter(|(result, _)| has_unfinished || *result != GameResult::Unfinished);
    html! {
        <div class="legend">
            <p>{ text("b", "", &screen.games_label(wording)) }{ for segments.map(key) }</p>
            <p class="counts">if screen.board.position().is_symmetric() { { tr!(wording, "openings-symmetric") } }</p>
        </div>
    }
}
