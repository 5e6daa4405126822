//! Every column's figures with every digit, and their download.

use super::{Analysis, ColumnResult, Scene};
use crate::count::Tally;
use crate::page::browser::files;
use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::page::storage::Settings;
use crate::rules::Game;
use crate::text::figure::Quantity;
use crate::text::{Wording, classic, csv, sums};

pub fn view(analysis: &Analysis, scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let (game, settings, wording) = (&screen.board, shared.settings(), shared.wording());
    let heading = |label: &str| html! { <th scope="col">{ label }</th> };
    let rows = analysis.columns.iter().enumerate().map(|(column, result)| {
        let verdict = |result: &ColumnResult| settings.verdicts.then(|| result.words(wording));
        let contents = result.map(|result| (result.tally, verdict(&result)));
        let name = wording.column(column).to_string();
        row(&name, contents, analysis.is_counting, wording)
    });
    let report = analysis.report.as_ref();
    let classic = report.map(|report| classic::write(report.tallies()));
    let has_figures = report.is_some_and(|report| report.tallies().next().is_some());
    // The styles leave out the wins, draws and calls where figures so long would not fit.
    let length = match analysis.total {
        Some(Tally::Exact(all)) if all.calls < 100_000 => "short",
        Some(Tally::Exact(all)) if all.calls < 1_000_000_000 => "medium",
        _ => "",
    };
    let set_shares = page.with(move |shares| Action::Configure(Settings { shares, ..settings }));
    html! {
        <section class={classes!("panel", "table", length)} aria-label="Every column in full">
            <table>
                <thead>
                    <tr>
                        { heading("Column") }
                        { for Quantity::ALL.map(|quantity| heading(&quantity.label(wording))) }
                        if settings.verdicts { { heading("Perfect play") } }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
                <tfoot title={sums::total_words(game.position(), settings.take_wins)}>
                    { row("Total", Some((analysis.total, None)), analysis.is_counting, wording) }
                </tfoot>
            </table>
            { text("p", "fine standing", analysis.standing()) }
            <div class="row switches">
                <label class="switch more"><input type="checkbox" />{ "Wins, draws and calls" }</label>
                { switch("As % of games", settings.shares, set_shares) }
                { take_wins(settings, page) }
                { button("Check my output", "small", page.on(Action::ShowSheet(Some(Sheet::Check(String::new()))))) }
            </div>
            <div class="row">
                { button("Help", "small", page.on(Action::ShowSheet(Some(Sheet::Help)))) }
                { button("Game tree", "small", page.on(Action::Go(Destination::tree()))) }
                { button_if(has_figures, "Copy classic output", "small", copier(classic.unwrap_or_default(), page)) }
                { button_if(has_figures, "Download CSV", "small", download(analysis.clone(), game.clone(), settings)) }
            </div>
        </section>
    }
}

fn download(analysis: Analysis, game: Game, settings: Settings) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let sheet = csv::Spreadsheet {
            game: &game,
            take_wins: settings.take_wins,
            count: analysis.report.as_ref(),
            verdicts: &analysis.verdicts,
            guess: analysis.guess.as_ref(),
        };
        let name = csv::file_name(&game, settings.take_wins);
        files::download(&name, "text/csv", &sheet.write(settings.wording()));
    })
}

/// A column's figures and its verdict; `None` for a full one.
type Contents = Option<(Option<Tally>, Option<String>)>;

fn row(name: &str, contents: Contents, is_counting: bool, wording: Wording) -> Html {
    let cells = contents.map(|(tally, verdict)| {
        let pending = if is_counting { "…" } else { "not counted" };
        let cell = |label: &str, words: &str| html! { <td data-label={label.to_owned()}>{ words }</td> };
        let figure = |quantity: Quantity| {
            let figure = tally.map(|tally| tally.figure(quantity).typeset());
            cell(&quantity.label(wording), figure.as_deref().unwrap_or(pending))
        };
        html! { <>{ for Quantity::ALL.map(figure) } if let Some(verdict) = verdict { { cell("Perfect play", &verdict) } }</> }
    });
    html! {
        <tr>
            <th scope="row">{ name }</th>
            { cells.unwrap_or_else(|| html! { <td colspan="6">{ "Full" }</td> }) }
        </tr>
    }
}
