//! What the analysis means, its settings, and its figures in full.

use super::widgets::{button_if, drawer, panel, select, switch, text};
use super::{Dispatch, files};
use crate::present::csv;
use crate::present::figure::Quantity;
use crate::rules::Game;
use crate::state::{Action, Analysis, ColumnResult};
use crate::storage::{Method, Settings};
use yew::prelude::*;

pub fn explanation(is_shown: bool, settings: Settings, dispatch: &Dispatch) -> Html {
    let configure = dispatch.with(Action::Configure);
    let methods = [
        ("Exact, or else an estimate", Method::Auto),
        ("Estimate only", Method::Estimate),
        ("Plain recursion", Method::Recursive),
    ];
    let times = [
        ("2 seconds", 2),
        ("10 seconds", 10),
        ("1 minute", 60),
        ("10 minutes", 600),
    ];
    let options = html! {
        <>
            { select("Method", methods, settings.method, configure.reform(move |method| Settings { method, ..settings })) }
            { select("Time limit", times, settings.seconds, configure.reform(move |seconds| Settings { seconds, ..settings })) }
        </>
    };
    let take_wins = configure.reform(move |take_wins| Settings {
        take_wins,
        ..settings
    });
    let content = html! {
        <>
            if is_shown {
                <p>
                    { text("b", "", "Net wins") }
                    { " counts every way the game can go on after a column: the games Red wins minus the games \
                       Black wins. Good and bad play count alike, so it does not show the best move." }
                </p>
                <p>
                    { text("b", "", "Perfect play") }
                    { " is shown above it. “Red wins in 7” means within 7 more of Red's own moves, whatever Black does. \
                       ★ marks the best moves." }
                </p>
                { text("p", "fine", "The bar shows Red wins, draws and Black wins. ± gives an estimate's 95% margin; \
                                      ≈ marks an exact count rounded to fit, and ? a verdict not proven.") }
            } else {
                { text("p", "", "Press Analyze to see, for each column, who wins with perfect play and how all the \
                                 possible games end.") }
            }
            { switch("A player who can win takes the win", settings.take_wins, take_wins) }
            { drawer("Method and time", options) }
        </>
    };
    panel("analysis", "Analysis", content)
}

pub fn table(analysis: &Analysis, game: &Game, take_wins: bool) -> Html {
    let heading = |label: &str| html! { <th scope="col">{ label }</th> };
    let report = analysis
        .report
        .clone()
        .filter(|report| report.tallies().next().is_some());
    let (has_figures, is_rough) = (
        report.is_some(),
        report.as_ref().is_some_and(|report| report.is_rough()),
    );
    let game = game.clone();
    let download = Callback::from(move |_| {
        if let Some(report) = &report {
            let layout = csv::Layout::of(&game);
            let text = layout.header() + &csv::rows(layout, &game, take_wins, report);
            files::download("connect-four-analysis.csv", "text/csv", &text);
        }
    });
    let rows = analysis
        .columns
        .iter()
        .enumerate()
        .map(|(column, result)| row(column, *result, analysis.is_counting));
    let content = html! {
        <>
            <table>
                <thead>
                    <tr>
                        { heading("Column") }
                        { for Quantity::ALL.map(Quantity::label).map(heading) }
                        { heading("Perfect play") }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
            <div class="row">
                { button_if(has_figures, "Download CSV", "small", download) }
                if is_rough {
                    { text("p", "fine", "These estimates are rough: a few rare lines carry most of the games, so the \
                                          true values may lie outside the margins.") }
                }
            </div>
        </>
    };
    panel("figures", "Every column in full", content)
}

fn row(column: usize, result: Option<ColumnResult>, is_counting: bool) -> Html {
    let cells = result.map(|result| {
        let pending = if is_counting { "…" } else { "not counted" };
        let cell =
            |label: &'static str, words: String| html! { <td data-label={label}>{ words }</td> };
        let figure = |quantity: Quantity| {
            let figure = result.tally.map(|tally| tally.figure(quantity).typeset());
            cell(
                quantity.label(),
                figure.unwrap_or_else(|| pending.to_owned()),
            )
        };
        let verdict = match result.verdict {
            Some(verdict) if result.is_best => format!("{verdict} ★ best"),
            Some(verdict) => verdict.to_string(),
            None => "…".to_owned(),
        };
        html! { <>{ for Quantity::ALL.map(figure) }{ cell("Perfect play", verdict) }</> }
    });
    html! {
        <tr>
            <th scope="row">{ column + 1 }</th>
            { cells.unwrap_or_else(|| html! { <td colspan="6">{ "Full" }</td> }) }
        </tr>
    }
}
