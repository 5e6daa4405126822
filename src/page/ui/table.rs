//! Every column's figures with every digit, and their download.

use super::widgets::{button, button_if, switch, text};
use super::{Dispatch, files, fit, share};
use crate::count::Tally;
use crate::page::state::{Action, Analysis, Screen};
use crate::page::storage::Settings;
use crate::rules::Game;
use crate::text::figure::Quantity;
use crate::text::{Colours, classic, csv, sums};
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
    let rows = analysis.columns.iter().enumerate().map(|(column, result)| {
        let contents = result.map(|result| (result.tally, result.words()));
        row(
            &settings.numbering.column(column).to_string(),
            contents,
            analysis.is_counting,
            colours,
        )
    });
    let classic = analysis
        .report
        .as_ref()
        .map(|report| classic::write(report.tallies()));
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
                        { for Quantity::ALL.map(|quantity| heading(&quantity.label(crate::text::Wording::default()))) }
                        { heading("Perfect play") }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
                <tfoot>{ row("Total", Some((analysis.total, String::new())), analysis.is_counting, colours) }</tfoot>
            </table>
            { text("p", "fine standing", standing) }
            { text("p", "fine", sums::total_words(game.position(), settings.take_wins)) }
            <div class="row">
                { take_wins(settings, dispatch) }
                { button("Edit the board", "small", dispatch.on(Action::Show(Screen::Editor))) }
                { button_if(has_figures, "Copy classic output", "small", share::copier(classic.unwrap_or_default(), dispatch)) }
                { button_if(has_figures, "Download CSV", "small", download(analysis.clone(), game.clone(), settings)) }
            </div>
        </section>
    }
}

fn download(analysis: Analysis, game: Game, settings: Settings) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if let Some(report) = &analysis.report {
            let text = csv::Spreadsheet {
                game: &game,
                take_wins: settings.take_wins,
                count: Some(report),
                verdicts: &analysis.verdicts,
                guess: None,
            }
            .write(settings.wording());
            files::download(
                &csv::file_name(&game, settings.take_wins),
                "text/csv",
                &text,
            );
        }
    })
}

/// The switch for the exercise's last step.
pub fn take_wins(settings: Settings, dispatch: &Dispatch) -> Html {
    let set = dispatch.with(move |take_wins| {
        Action::Configure(Settings {
            take_wins,
            ..settings
        })
    });
    switch(
        "A player who can win takes the win",
        settings.take_wins,
        set,
    )
}

/// `contents` are its figures and its verdict, unless it is a full column's.
fn row(
    name: &str,
    contents: Option<(Option<Tally>, String)>,
    is_counting: bool,
    colours: Colours,
) -> Html {
    let cells = contents.map(|(tally, verdict)| {
        let pending = if is_counting { "…" } else { "not counted" };
        let cell = |label: &str, words: &str| html! { <td data-label={colours.recolour(label)}>{ fit::line("", words) }</td> };
        let figure = |quantity: Quantity| {
            let figure = tally.map(|tally| tally.figure(quantity).typeset());
            cell(&quantity.label(crate::text::Wording::default()), figure.as_deref().unwrap_or(pending))
        };
        html! { <>{ for Quantity::ALL.map(figure) } if !verdict.is_empty() { { cell("Perfect play", &colours.recolour(&verdict)) } }</> }
    });
    html! {
        <tr>
            <th scope="row">{ name }</th>
            { cells.unwrap_or_else(|| html! { <td colspan="6">{ "Full" }</td> }) }
        </tr>
    }
}
