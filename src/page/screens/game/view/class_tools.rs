//! Draws the analysis's tools for students and teachers, which are hidden until the For a class
//! button is pressed.

use super::{AnalysisState, GameViewContext, Message};
use crate::page::browser::files;
use crate::page::components::prelude::*;
use crate::page::storage::Settings;
use crate::rules::Game;
use crate::text::{classic, csv};
use crate::wording::Wording;

pub fn disclosure_button(context: &GameViewContext) -> Html {
    let settings = context.shared.settings.get();
    let toggle = Action::SetSettings(settings.with(|new| new.for_class = !new.for_class));
    let onclick = context.page.on_click(toggle);
    html! {
        <button type="button" class="small disclosure" aria-expanded={settings.for_class.to_string()} {onclick}>
            { tr!(context.shared.settings.wording(), "analysis-for-class") }
        </button>
    }
}

pub fn tools(analysis: &AnalysisState, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (settings, report) = (shared.settings.get(), analysis.count_report.as_ref());
    let classic_output = report.map(|report| classic::exercise_output_text(report.tallies()));
    let has_figures = report.is_some_and(|report| report.tallies().next().is_some());
    let wording = shared.settings.wording();
    let copy = copy_on_click(classic_output.unwrap_or_default(), wording, page);
    let download = download_csv_on_click(analysis.clone(), screen.board.clone(), settings, wording);
    html! {
        <div class="row" role="group" aria-label={tr!(wording, "analysis-class-tools")}>
            { button(&tr!(wording, "analysis-check-output"), "small", dispatch.on_click(Message::OpenOutputCheck)) }
            { button_enabled_if(has_figures, &tr!(wording, "analysis-copy-classic"), "small", copy) }
            { button_enabled_if(has_figures, &tr!(wording, "analysis-download-csv"), "small", download) }
            { take_wins_switch(shared.settings, page) }
        </div>
    }
}

fn download_csv_on_click(
    analysis: AnalysisState,
    game: Game,
    settings: Settings,
    wording: Wording,
) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let export = csv::SpreadsheetExport {
            game: &game,
            take_wins: settings.take_wins,
            count_report: analysis.count_report.as_ref(),
            column_bounds: &analysis.verdicts,
            guess: analysis.guess.as_ref(),
        };
        let name = csv::file_name(&game, settings.take_wins);
        files::download(&name, "text/csv", &export.to_csv(wording));
    })
}
