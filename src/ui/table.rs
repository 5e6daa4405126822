//! Every column's figures with every digit, and their download.

use super::widgets::{button_if, switch, text};
use super::{Dispatch, files, fit};
use crate::present::figure::Quantity;
use crate::present::{Colours, csv};
use crate::rules::Game;
use crate::state::{Action, Analysis, ColumnResult};
use crate::storage::Settings;
use yew::prelude::*;

/// `standing` says how the count stands.
pub fn view(
    analysis: &Analysis,
    standing: &str,
    game: &Game,
    settings: Settings,
    dispatch: &Dispatch,
) -> Html {
    let colours = settings.colours;
    let heading = |label: &str| html! { <th scope="col">{ colours.recolour(label) }</th> };
    let rows = analysis
        .columns
        .iter()
        .enumerate()
        .map(|(column, result)| row(column, *result, analysis.is_counting, colours));
    let take_wins = dispatch.with(move |take_wins| {
        Action::Configure(Settings {
            take_wins,
            ..settings
        })
    });
    let has_figures = analysis
        .columns
        .iter()
        .flatten()
        .any(|result| result.tally.is_some());
    html! {
        <section class="panel table" aria-label="Every column in full">
            { text("h2", "", "Every column in full") }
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
            { text("p", "fine standing", standing) }
            <div class="row">
                { switch("A player who can win takes the win", settings.take_wins, take_wins) }
                { button_if(has_figures, "Download CSV", "small", download(analysis.clone(), game.clone(), settings)) }
            </div>
        </section>
    }
}

fn download(analysis: Analysis, game: Game, settings: Settings) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if let Some(report) = &analysis.report {
            let layout = csv::Layout {
                verdicts: Some((&analysis.verdicts, settings.colours)),
                ..csv::Layout::of(&game)
            };
            let text = layout.header() + &layout.rows(&game, settings.take_wins, report);
            files::download(
                &csv::file_name(&game, settings.take_wins),
                "text/csv",
                &text,
            );
        }
    })
}

fn row(column: usize, result: Option<ColumnResult>, is_counting: bool, colours: Colours) -> Html {
    let cells = result.map(|result| {
        let pending = if is_counting { "…" } else { "not counted" };
        let cell = |label: &str, words: &str| html! { <td data-label={colours.recolour(label)}>{ fit::line("", words) }</td> };
        let figure = |quantity: Quantity| {
            let figure = result.tally.map(|tally| tally.figure(quantity).typeset());
            cell(quantity.label(), figure.as_deref().unwrap_or(pending))
        };
        let verdict = match result.verdict {
            Some(verdict) if result.is_best && result.is_lost => format!("{verdict}, the longest"),
            Some(verdict) if result.is_best => format!("{verdict} ★ best"),
            Some(verdict) => verdict.to_string(),
            None => "…".to_owned(),
        };
        html! { <>{ for Quantity::ALL.map(figure) }{ cell("Perfect play", &colours.recolour(&verdict)) }</> }
    });
    html! {
        <tr>
            <th scope="row">{ column + 1 }</th>
            { cells.unwrap_or_else(|| html! { <td colspan="6">{ "Full" }</td> }) }
        </tr>
    }
}
