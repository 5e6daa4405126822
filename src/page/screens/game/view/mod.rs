//! Draws the game's screen.

mod bar;
mod check;
mod class;
mod detail;
mod figures;
mod help;
mod moves;
mod next;
mod review;
mod setup;
mod table;
mod tiles;

pub use check::check;
pub use help::help;
pub use setup::settings;

use super::{AnalysisState, Message, NextStep, Screen, Wait};
use crate::page::components::prelude::*;
use crate::page::record::Step;
use crate::rules::Player;

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message, super::Context<'a>>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let (analysis, has_begun) = (
        screen.analysis(shared),
        shared.game.has_begun(shared.storage),
    );
    let said = Remark {
        refusal: screen.moment.refusal.as_ref().map(|(_, why)| why.as_str()),
        news: screen.remark(shared),
        aside: screen.aside(analysis.as_ref(), shared),
    };
    // During a review the status describes the last move, so its checker icon comes from the
    // position before that move.
    let is_judged = screen.mid_game_judgement(shared).is_some();
    let told = screen
        .board
        .prefix(screen.board.moves().len() - usize::from(is_judged));
    let players = shared.game.record().players();
    let names = Player::BOTH.map(|side| match players.on(side).name() {
        "" => players.title(side, shared.settings.wording()),
        name => name.to_owned(),
    });
    Frame {
        class: "",
        headline: html! {
            <>
                { status(&screen.status(shared), told.position(), !has_begun) }
                { score(shared.game.score(shared.storage), names) }
                if has_begun { { button("New game", "small", page.on(Action::NewGame)) } }
            </>
        },
        stage: html! {
            <>
                { board(scene) }
                if let Some(analysis) = &analysis {
                    { figures::view(analysis, scene) }
                } else if screen.board.outcome().is_none() && !screen.is_reviewing() {
                    { text("p", "invitation fine", "Press Analyze to count who wins more games after each column.") }
                }
            </>
        },
        controls: controls(scene),
        beside: html! {
            <>
                if let Some(analysis) = &analysis { { detail::view(&analysis.results, scene) } }
                { remark(said, scene.banners, page) }
                { next::view(scene) }
                { setup::players(scene) }
                if screen.is_reviewing() { { review::graph(scene) } }
                { moves::view(scene) }
                if screen.is_reviewing() { { review::view(scene) } }
                if let Some(analysis) = &analysis { { table::view(analysis, scene) } }
            </>
        },
    }
    .view()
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
        refused: refusal.map(|(column, _)| (*column, shared.notices.announcement_count())),
        is_unsent: false,
    };
    let checkers = game.moves().len();
    html! {
        <Board id="board" label="Board" position={*game.position()} {marks} wording={shared.settings.wording()}
            on_move={own.with(move |column| Message::Drop { column, checkers })} on_read={page.with(Action::Announce)} />
    }
}

/// Draws the buttons under the board. Each button has a fixed position, and Hint, Undo and Redo
/// appear only once they are useful.
fn controls(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (record, has_moves) = (
        shared.game.record(),
        !shared.game.record().place.line.is_empty(),
    );
    let pause = |label, class| button(label, class, own.on(Message::TogglePause));
    let second = match screen.wait(shared) {
        Some(Wait::Level) => pause("Start", "primary"),
        Some(wait) if wait.is_for_person() => pause("Resume", ""),
        _ if record.players().are_computers() && record.is_in_play() => {
            let goes_on = screen.board.outcome().is_none();
            button_if(goes_on, "Pause", "", own.on(Message::TogglePause))
        }
        _ if has_moves => button_if(
            screen.board.outcome().is_none(),
            "Hint",
            "",
            own.on(Message::Hint),
        ),
        _ if screen.is_analyzing => Html::default(),
        _ => text("p", "fine", "shows where each column leads"),
    };
    let can = |step| record.target(&step).is_some();
    html! {
        <>
            { pressable(screen.is_analyzing, "Analyze", "accent", own.on(Message::ToggleAnalysis)) }
            { second }
            if has_moves { { button_if(can(Step::Undo), "Undo", "repeats", own.on(Message::Step(Step::Undo))) } }
            if can(Step::Redo) { { button("Redo", "repeats", own.on(Message::Step(Step::Redo))) } }
        </>
    }
}
