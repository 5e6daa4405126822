//! Draws the table that lists every column's figures in full precision.

use super::{AnalysisState, GameViewContext, bar, class_tools};
use crate::analysis::figures::{CountFigures, FigureScales};
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::text::figure::Quantity;
use crate::text::{Wording, sums};

pub fn view(analysis: &AnalysisState, context: &GameViewContext) -> Html {
    let (screen, shared, _, page) = context.parts();
    let results = &analysis.results;
    let settings = shared.settings.get();
    let wording = screen.personal_wording(shared);
    let heading = |label: &str| html! { <th scope="col">{ label }</th> };
    let rows = results.columns.iter().enumerate().map(|(column, result)| {
        let contents = result.map(|result| RowContents {
            figures: result.figures,
            verdict: settings
                .verdicts
                .then(|| result.ranked_verdict_text(wording)),
        });
        let name = wording.column_number(column).to_string();
        row(&name, contents, analysis, wording)
    });
    let total = RowContents {
        figures: results.total,
        verdict: None,
    };
    let notes = [
        Some(analysis.count_status_text().to_owned()),
        results.scales.unit().explanation(),
        sums::taken_win_explanation(&results.position, settings.take_wins).map(str::to_owned),
    ];
    html! {
        <section class={classes!("panel", "table", length_class(results.total))} aria-label="Every column in full">
            <table>
                <thead>
                    <tr>
                        { heading("Column") }
                        { for Quantity::ALL.map(|quantity| heading(&quantity.label(wording))) }
                        if settings.verdicts { { heading("Perfect play") } }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
                <tfoot>{ row("Total", Some(total), analysis, wording) }</tfoot>
            </table>
            { text("p", "fine standing", &Vec::from_iter(notes.into_iter().flatten()).join(" ")) }
            <div class="row">
                <label class="switch more"><input type="checkbox" />{ "Wins, draws and calls" }</label>
                { button("Help", "small", page.on_click(Action::ShowDialog(Some(DialogKind::Help)))) }
                { button("Game tree", "small", page.on_click(Action::GoTo(Destination::tree()))) }
                { class_tools::disclosure_button(context) }
            </div>
            if settings.for_class { { class_tools::tools(analysis, context) } }
        </section>
    }
}

/// Returns a CSS class that says how long the figures are, so that the stylesheet can hide the
/// wins, draws and calls where they would not fit.
fn length_class(total: Option<CountFigures>) -> &'static str {
    match total.map(|total| total.tally) {
        Some(Tally::Exact(counts)) if counts.calls < 100_000 => "short",
        Some(Tally::Exact(counts)) if counts.calls < 1_000_000_000 => "medium",
        Some(Tally::Exact(counts)) if counts.calls > 10_u128.pow(20) => "long",
        _ => "",
    }
}

struct RowContents {
    figures: Option<CountFigures>,
    verdict: Option<String>,
}

/// Draws one row of the table. `contents` is `None` for a full column.
fn row(
    name: &str,
    contents: Option<RowContents>,
    analysis: &AnalysisState,
    wording: Wording,
) -> Html {
    let scales = &analysis.results.scales;
    let cell = |label: String, contents: Html| html! { <td data-label={label}>{ contents }</td> };
    let cells = contents.map(|RowContents { figures, verdict }| {
        let figure = |quantity: Quantity| match &figures {
            Some(figures) if quantity == Quantity::NetWins => net_wins_cell(figures, scales),
            Some(figures) => scales.full_text(&figures.tally, quantity).into(),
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
fn net_wins_cell(figures: &CountFigures, scales: &FigureScales) -> Html {
    let in_full = scales.full_text(&figures.tally, Quantity::NetWins);
    let rounded = figures.net_wins.text();
    let is_unrounded = rounded.trim_start_matches('+') == in_full.trim_start_matches('+');
    html! {
        <div class="net">
            { bar::labelled_bar(figures) }
            { text("span", "figure", if is_unrounded { &in_full } else { &rounded }) }
            if !is_unrounded { { text("small", "", &in_full) } }
        </div>
    }
}
