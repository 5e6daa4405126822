//! Draws the analysis's tools for students and teachers, which are hidden until the For a class
//! button is pressed.

use super::{AnalysisState, Message, Scene};
use crate::page::browser::files;
use crate::page::components::prelude::*;
use crate::page::storage::Settings;
use crate::rules::Game;
use crate::text::{classic, csv};

pub fn toggle(scene: &Scene) -> Html {
    let settings = scene.shared.settings.get();
    let flip = Action::Configure(settings.with(|new| new.for_class ^= true));
    html! {
        <button type="button" class="small disclosure" aria-expanded={settings.for_class.to_string()} onclick={scene.page.on(flip)}>
            { "For a class" }
        </button>
    }
}

pub fn tools(analysis: &AnalysisState, scene: &Scene) -> Html {
    let (screen, shared, game, page) = scene.parts();
    let (settings, report) = (shared.settings.get(), analysis.report.as_ref());
    let classic = report.map(|report| classic::write(report.tallies()));
    let has_figures = report.is_some_and(|report| report.tallies().next().is_some());
    html! {
        <div class="row" role="group" aria-label="Tools for a class">
            { button("Check my output", "small", game.on(Message::OpenCheck)) }
            { button_if(has_figures, "Copy classic output", "small", copier(classic.unwrap_or_default(), page)) }
            { button_if(has_figures, "Download CSV", "small", download(analysis.clone(), screen.board.clone(), settings)) }
            { take_wins(settings, page) }
        </div>
    }
}

fn download(analysis: AnalysisState, game: Game, settings: Settings) -> Callback<MouseEvent> {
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
