//! Draws the table that lists every column's figures in full precision.

use super::{AnalysisState, Scene, bar, class};
use crate::analysis::ColumnResult;
use crate::analysis::figures::{Figures, Scales};
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::text::figure::Quantity;
use crate::text::{Wording, sums};

pub fn view(analysis: &AnalysisState, scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let (results, settings, wording) = (
        &analysis.results,
        shared.settings.get(),
        screen.voice(shared),
    );
    let heading = |label: &str| html! { <th scope="col">{ label }</th> };
    let rows = results.columns.iter().enumerate().map(|(column, result)| {
        let verdict = |result: &ColumnResult| settings.verdicts.then(|| result.words(wording));
        let contents = result.map(|result| (result.figures, verdict(&result)));
        row(
            &wording.column(column).to_string(),
            contents,
            analysis,
            wording,
        )
    });
    // This class tells the CSS how long the figures are, so that it can hide the wins, draws and
    // calls where they would not fit.
    let length = match results.total.map(|total| total.tally) {
        Some(Tally::Exact(all)) if all.calls < 100_000 => "short",
        Some(Tally::Exact(all)) if all.calls < 1_000_000_000 => "medium",
        Some(Tally::Exact(all)) if all.calls > 10_u128.pow(20) => "long",
        _ => "",
    };
    let notes = [
        Some(analysis.standing().to_owned()),
        results.scales.unit().explanation(),
        sums::taken_win_words(&results.position, settings.take_wins).map(str::to_owned),
    ];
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
                <tfoot>{ row("Total", Some((results.total, None)), analysis, wording) }</tfoot>
            </table>
            { text("p", "fine standing", &Vec::from_iter(notes.into_iter().flatten()).join(" ")) }
            <div class="row">
                <label class="switch more"><input type="checkbox" />{ "Wins, draws and calls" }</label>
                { button("Help", "small", page.on(Action::ShowSheet(Some(Sheet::Help)))) }
                { button("Game tree", "small", page.on(Action::Go(Destination::tree()))) }
                { class::toggle(scene) }
            </div>
            if settings.for_class { { class::tools(analysis, scene) } }
        </section>
    }
}

/// A column's figures and the text of its verdict, or `None` if the column is full.
type Contents = Option<(Option<Figures>, Option<String>)>;

fn row(name: &str, contents: Contents, analysis: &AnalysisState, wording: Wording) -> Html {
    let scales = &analysis.results.scales;
    let cell = |label: String, contents: Html| html! { <td data-label={label}>{ contents }</td> };
    let cells = contents.map(|(figures, verdict)| {
        let figure = |quantity: Quantity| match &figures {
            Some(figures) if quantity == Quantity::NetWins => net_wins(figures, scales),
            Some(figures) => scales.in_full(&figures.tally, quantity).into(),
            None if analysis.is_counting => "…".into(),
            None => "not counted".into(),
        };
        html! {
            <>
                { for Quantity::ALL.map(|quantity| cell(quantity.label(wording), figure(quantity))) }
                if let Some(verdict) = verdict { { cell("Perfect play".to_owned(), verdict.into()) } }
            </>
        }
    });
    html! {
        <tr>
            <th scope="row">{ name }</th>
            { cells.unwrap_or_else(|| html! { <td colspan="6">{ "Full" }</td> }) }
        </tr>
    }
}

/// Draws a net wins cell: the bar, the rounded figure as it appears under the board, and the full
/// count if that has more digits.
fn net_wins(figures: &Figures, scales: &Scales) -> Html {
    let in_full = scales.in_full(&figures.tally, Quantity::NetWins);
    let headline = figures.net_wins.text();
    let is_whole = headline.trim_start_matches('+') == in_full.trim_start_matches('+');
    html! {
        <div class="net">
            { bar::labelled(figures) }
            { text("span", "figure", if is_whole { &in_full } else { &headline }) }
            if !is_whole { { text("small", "", &in_full) } }
        </div>
    }
}
