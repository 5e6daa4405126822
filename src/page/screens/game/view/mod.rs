//! Draws the game's screen.

mod bar;
mod check;
mod class_tools;
mod detail;
mod figures;
mod help;
mod moves;
mod notes;
mod review;
mod setup;
mod suggested_actions;
mod table;

pub use check::output_check_dialog;
pub use help::help;
pub use setup::settings;

use super::{AnalysisState, ComputerWait, Message, NextGameSuggestion, Screen};
use crate::page::components::prelude::*;
use crate::page::record::CursorStep;
use crate::rules::Player;

type GameViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &GameViewContext) -> Html {
    let (screen, shared, _, page) = context.parts();
    let wording = shared.settings.wording();
    let analysis = screen.analysis(shared);
    let has_begun = shared.game.has_begun(shared.storage);
    let refusal = screen.position_state.refusal;
    let refusal = refusal.map(|(column, reason)| reason.describe(column, wording));
    let remark = Remark {
        refusal: refusal.as_deref(),
        announced_text: screen.remark_text(shared),
        fallback_text: screen.fallback_remark_text(analysis.as_ref(), shared),
    };
    // During a review the status describes the last move, so its checker icon comes from the
    // position before that move.
    let is_judged = screen.mid_game_judgement(shared).is_some();
    let status_game = screen
        .board
        .prefix(screen.board.moves().len() - usize::from(is_judged));
    let players = shared.game.record().players();
    let names = Player::BOTH.map(|side| match players.on_side(side).name() {
        "" => players.display_name(side, wording),
        name => name.to_owned(),
    });
    BoardLayout {
        class: "",
        headline: html! {
            <>
                { status_line(&screen.status_text(shared), status_game.position(), !has_begun, wording) }
                { match_score(shared.game.match_score(shared.storage), names, wording) }
                if has_begun { { button(&tr!(wording, "game-new"), "small", page.on_click(Action::NewGame)) } }
            </>
        },
        board_area: html! {
            <>
                { board(context) }
                if let Some(analysis) = &analysis {
                    { figures::view(analysis, context) }
                } else if screen.board.outcome().is_none() && !screen.is_reviewing() {
                    { text("p", "invitation fine", &tr!(wording, "game-analyze-invitation")) }
                }
            </>
        },
        controls: controls(context),
        side_panel: html! {
            <>
                if let Some(analysis) = &analysis { { detail::view(&analysis.results, context) } }
                { notes::preview(context) }
                { remark_area(remark, context.banners, page) }
                { suggested_actions::view(context) }
                { setup::player_controls(context) }
                if screen.is_reviewing() { { review::chances_graph(context) } }
                { moves::view(context) }
                { notes::view(context) }
                if screen.is_reviewing() { { review::view(context) } }
                if let Some(analysis) = &analysis { { table::view(analysis, context) } }
            </>
        },
    }
    .view()
}

fn board(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let (game, refusal) = (&screen.board, screen.position_state.refusal);
    let marks = BoardMarks {
        last_move: game.last_move(),
        is_checker_falling: screen.position_state.is_checker_falling,
        shows_drop_preview: game.outcome().is_none() && screen.computer_to_move(shared).is_none(),
        hinted_column: screen.hinted_column(shared),
        cell_marks: screen.marks(shared),
        refused_column: refusal.map(|(column, _)| (column, shared.notices.announcement_count())),
        is_last_move_unsent: false,
    };
    let checkers_on_board = game.moves().len();
    html! {
        <Board id="board" label={tr!(wording, "game-board")} position={*game.position()} {marks} {wording}
            on_move={dispatch.callback(move |column| Message::DropChecker { column, checkers_on_board })} on_announce_cell={page.callback(Action::Announce)} />
    }
}

/// Draws the buttons under the board. Each button has a fixed position, and Hint, Undo and Redo
/// appear only once they are useful.
fn controls(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let record = shared.game.record();
    let has_moves = !record.cursor.line.is_empty();
    let can_redo = record.cursor_after(&CursorStep::Redo).is_some();
    let toggle_analysis = dispatch.on_click(Message::ToggleAnalysis);
    let step_button = |label: String, step: CursorStep| {
        let is_possible = record.cursor_after(&step).is_some();
        button_enabled_if(
            is_possible,
            &label,
            "repeats",
            dispatch.on_click(Message::Step(step)),
        )
    };
    html! {
        <>
            { toggle_button(screen.is_analyzing, &tr!(wording, "game-analyze"), "accent", toggle_analysis) }
            { control_beside_analyze(has_moves, context) }
            if has_moves { { step_button(tr!(wording, "game-undo"), CursorStep::Undo) } }
            if can_redo { { step_button(tr!(wording, "game-redo"), CursorStep::Redo) } }
        </>
    }
}

/// Draws Start, Resume, Pause or Hint or, before the first move, a caption for the Analyze button.
fn control_beside_analyze(has_moves: bool, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let record = shared.game.record();
    let toggle_pause = || dispatch.on_click(Message::TogglePause);
    let wait = screen.computer_wait(shared);
    let is_unfinished = screen.board.outcome().is_none();
    if wait == Some(ComputerWait::LevelChoice) {
        button(&tr!(wording, "game-start"), "primary", toggle_pause())
    } else if wait.is_some_and(ComputerWait::needs_user_action) {
        button(&tr!(wording, "game-resume"), "", toggle_pause())
    } else if record.players().are_both_computers() && record.is_playing_main_line() {
        button_enabled_if(
            is_unfinished,
            &tr!(wording, "game-pause"),
            "",
            toggle_pause(),
        )
    } else if has_moves {
        button_enabled_if(
            is_unfinished,
            &tr!(wording, "game-hint"),
            "",
            dispatch.on_click(Message::Hint),
        )
    } else if screen.is_analyzing {
        Html::default()
    } else {
        text("p", "fine", &tr!(wording, "game-analyze-caption"))
    }
}
