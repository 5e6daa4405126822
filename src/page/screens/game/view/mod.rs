//! Draws the game's screen.

mod detail;
mod figures;
mod help;
mod moves;
mod next;
mod players;
mod review;
mod setup;
mod table;

pub use help::help;
pub use setup::settings;

use super::{Analysis, ColumnResult, Message, NextStep, Screen, Wait};
use crate::page::components::prelude::*;
use crate::page::record::Step;

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (analysis, has_ended) = (screen.analysis(shared), screen.board.outcome().is_some());
    let words = Status {
        headline: screen.status(shared),
        has_ended,
        refusal: screen.moment.refusal.as_ref().map(|(_, why)| why.as_str()),
        remark: screen.remark(shared),
        aside: screen.aside(shared),
    };
    let inspected = screen.moment.inspected;
    let inspected =
        inspected.and_then(|column| Some((column, (*analysis.as_ref()?.columns.get(column)?)?)));
    // On a phone the detail lies over the moves, so it makes way for the focus.
    let uncover = inspected.map(|_| own.with(|_| Message::Inspect(None)));
    html! {
        <>
            <div class={classes!("game", analysis.is_some().then_some("analyzing"))}>
                { notice(shared, page) }
                { players::view(scene) }
                { status(&words, screen.board.rules(), shared, page) }
                { board(scene) }
                if let Some(analysis) = &analysis {
                    { figures::view(analysis, scene) }
                } else if !has_ended {
                    { text("p", "invitation fine", "Press Analyze to see what each column leads to.") }
                }
                if let Some((column, result)) = inspected { { detail::view(column, result, scene) } }
                <div class="context">{ next::view(scene) }</div>
                <section class="moves" aria-label="Moves" onfocusin={uncover}>{ moves::view(scene) }</section>
                { controls(scene) }
            </div>
            if let Some(analysis) = &analysis { { table::view(analysis, scene) } }
        </>
    }
}

fn board(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (game, refusal) = (&screen.board, screen.moment.refusal.as_ref());
    let marks = Marks {
        last_move: game.last_move(),
        is_falling: screen.moment.dropped,
        previews: game.outcome().is_none() && screen.computer_to_move(shared).is_none(),
        hinted: screen.hinted_column(shared),
        cells: screen.marks(shared),
        refused: refusal.map(|(column, _)| (*column, shared.speech.0)),
    };
    let checkers = game.moves().len();
    html! {
        <Board id="board" label="Board" position={*game.position()} {marks} wording={shared.wording()}
            on_move={own.with(move |column| Message::Drop { column, checkers })} on_read={page.with(Action::Say)} />
    }
}

fn controls(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (label, class, message) = match screen.wait(shared) {
        Some(Wait::Level) => ("Start", "primary", Message::TogglePause),
        Some(wait) if wait.is_for_person() => ("Resume", "", Message::TogglePause),
        _ if shared.record.players().are_computers() && shared.record.is_in_play() => {
            ("Pause", "", Message::TogglePause)
        }
        _ => ("Hint", "", Message::Hint),
    };
    let step = |label, step| {
        let can = shared.record.target(&step).is_some();
        button_if(can, label, "repeats", own.on(Message::Step(step)))
    };
    html! {
        <div class="controls">
            { step("Undo", Step::Undo) }
            { step("Redo", Step::Redo) }
            { button_if(screen.board.outcome().is_none(), label, class, own.on(message)) }
            { pressable(screen.is_analyzing, "Analyze", "accent", own.on(Message::ToggleAnalysis)) }
        </div>
    }
}
