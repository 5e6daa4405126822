//! What the analysis means, its settings, and its figures in full.

use super::widgets::{button_if, drawer, panel, select, switch, text};
use super::{Page, browser};
use crate::job::Kind;
use crate::present::csv;
use crate::present::figure::Quantity;
use crate::state::{Action, Method, Phase, Settings, State};
use yew::prelude::*;

#[component]
pub fn Analysis(page: &Page) -> Html {
    let settings = page.state.settings();
    let configure = page.send.reform(Action::Configure);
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
            if page.state.shows_analysis() {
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

#[component]
pub fn Table(page: &Page) -> Html {
    let state = page.state.clone();
    if !state.shows_analysis() || state.game().outcome().is_some() {
        return html! {};
    }
    let heading = |label: &str| html! { <th scope="col">{ label }</th> };
    let has_figures = state
        .count()
        .is_some_and(|report| report.tallies().next().is_some());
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
                <tbody>{ for (0..state.game().rules().width()).map(|column| row(&state, column)) }</tbody>
            </table>
            <div class="row">
                { button_if(has_figures, "Download CSV", "small", download(page)) }
                if state.estimates_are_rough() {
                    { text("p", "fine", "These estimates are rough: a few rare lines carry most of the games, so the \
                                          true values may lie outside the margins.") }
                }
            </div>
        </>
    };
    panel("figures", "Every column in full", content)
}

fn download(page: &Page) -> Callback<MouseEvent> {
    let state = page.state.clone();
    Callback::from(move |_| {
        if let Some(report) = state.count() {
            let layout = csv::Layout::of(state.game());
            let rows = csv::rows(layout, state.game(), state.settings().take_wins, report);
            browser::download_csv("connect-four-analysis.csv", &(layout.header() + &rows));
        }
    })
}

fn row(state: &State, column: usize) -> Html {
    let is_open = state.game().position().landing(column).is_ok();
    let pending = if state.phase(Kind::Count) == Some(Phase::Running) {
        "…"
    } else {
        "not counted"
    };
    let cell = |label: &'static str, words: String| html! { <td data-label={label}>{ words }</td> };
    let figure = |quantity: Quantity| {
        let figure = state
            .tally(column)
            .map(|tally| tally.figure(quantity).typeset());
        cell(
            quantity.label(),
            figure.unwrap_or_else(|| pending.to_owned()),
        )
    };
    let verdict = match state.verdict(column) {
        Some((verdict, true)) => format!("{verdict} ★ best"),
        Some((verdict, false)) => verdict.to_string(),
        None => "…".to_owned(),
    };
    html! {
        <tr>
            <th scope="row">{ column + 1 }</th>
            if is_open {
                { for Quantity::ALL.map(figure) }
                { cell("Perfect play", verdict) }
            } else {
                <td colspan="6">{ "Full" }</td>
            }
        </tr>
    }
}
