//! Draws the table that lists every column's figures in full precision.

use super::{AnalysisState, GameViewContext, bar, class_tools};
use crate::analysis::figures::{CountFigures, FigureScales};
use crate::count::Tally;
use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::text::figure::Quantity;
use crate::text::sums;
use crate::wording::Wording;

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
        row(column_heading(column, wording), contents, analysis, wording)
    });
    let total = RowContents {
        figures: results.total,
        verdict: None,
    };
    let notes = [
        Some(analysis.count_status_text(wording)),
        results.scales.unit().explanation(wording),
        sums::taken_win_explanation(&results.position, settings.take_wins, wording),
    ];
    let total_heading = html! { <th scope="row">{ tr!(wording, "analysis-table-total") }</th> };
    let show_help = page.on_click(Action::ShowDialog(Some(DialogKind::Help)));
    html! {
        <section class={classes!("panel", "table", length_class(results.total))} aria-label={tr!(wording, "analysis-table")}>
            <table>
                <thead>
                    <tr>
                        { heading(&tr!(wording, "analysis-table-column")) }
                        { for Quantity::ALL.map(|quantity| heading(&quantity.label(wording))) }
                        if settings.verdicts { { heading(&tr!(wording, "analysis-perfect-play")) } }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
                <tfoot>{ row(total_heading, Some(total), analysis, wording) }</tfoot>
            </table>
            { text("p", "fine count-status", &Vec::from_iter(notes.into_iter().flatten()).join(" ")) }
            <div class="row">
                <label class="switch more"><input type="checkbox" />{ tr!(wording, "analysis-table-more") }</label>
                { button(&tr!(wording, "analysis-help"), "small", show_help) }
                { button(&tr!(wording, "tree-title"), "small", page.on_click(Action::GoTo(Destination::tree()))) }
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

/// Draws the heading of a column's row. Where the rows are shown as cards, the CSS shows the label,
/// such as "Column 4", in place of the bare number.
fn column_heading(column: usize, wording: Wording) -> Html {
    let column = wording.column_number(column);
    html! { <th scope="row" data-label={tr!(wording, "analysis-column", column = column)}><span>{ column }</span></th> }
}

struct RowContents {
    figures: Option<CountFigures>,
    verdict: Option<String>,
}

/// Draws one row of the table. `contents` is `None` for a full column.
fn row(
    heading: Html,
    contents: Option<RowContents>,
    analysis: &AnalysisState,
    wording: Wording,
) -> Html {
    let scales = &analysis.results.scales;
    let cell = |label: String, contents: Html| html! { <td data-label={label}>{ contents }</td> };
    let cells = contents.map(|RowContents { figures, verdict }| {
        let figure = |quantity: Quantity| match &figures {
            Some(figures) if quantity == Quantity::NetWins => net_wins_cell(figures, scales, wording),
            Some(figures) => scales.full_text(&figures.tally, quantity, wording).into(),
            None if analysis.is_counting => "…".into(),
            None => tr!(wording, "analysis-not-counted").into(),
        };
        html! {
            <>
                { for Quantity::ALL.map(|quantity| cell(quantity.label(wording), figure(quantity))) }
                if let Some(verdict) = verdict { { cell(tr!(wording, "analysis-perfect-play"), verdict.into()) } }
            </>
        }
    });
    html! {
        <tr>
            { heading }
            { cells.unwrap_or_else(|| html! { <td colspan="6">{ tr!(wording, "analysis-column-full") }</td> }) }
        </tr>
    }
}

/// Draws a net wins cell: the bar, the rounded figure as it appears under the board, and the full
/// count if that has more digits.
fn net_wins_cell(figures: &CountFigures, scales: &FigureScales, wording: Wording) -> Html {
    let in_full = scales.full_text(&figures.tally, Quantity::NetWins, wording);
    let rounded = figures.net_wins.text(wording);
    let is_unrounded = figures.net_wins.is_shown_in_full();
    html! {
        <div class="net">
            { bar::labelled_bar(figures, wording) }
            { text("span", "figure", if is_unrounded { &in_full } else { &rounded }) }
            if !is_unrounded { { text("small", "", &in_full) } }
        </div>
    }
}
