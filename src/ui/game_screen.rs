//! The screen with the board: it hands each view its part of the state.

use super::board::{Board, BoardEvent, Marks};
use super::controls::{self, Buttons, Progress};
use super::moves::Moves;
use super::share::Share;
use super::widgets::{button, panel};
use super::{Dispatch, analysis, players, review, setup, strip};
use crate::job::Kind;
use crate::record::Step;
use crate::state::{Action, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Dispatch) -> Html {
    let (record, game, settings) = (state.record(), state.game(), state.settings());
    let (rules, analysis) = (game.rules(), state.analysis());
    let to_move = game.outcome().is_none().then(|| game.position().to_move());
    let buttons = Buttons {
        can_undo: record.target(&Step::Undo).is_some(),
        can_redo: record.target(&Step::Redo).is_some(),
        in_play: to_move.is_some(),
        paused: record.players().are_computers().then(|| state.is_paused()),
        analyzing: state.is_analyzing(),
    };
    let progress = state.shows_analysis().then(|| Progress {
        words: state.count_words(),
        done: state.count().map_or(0.0, |report| report.progress),
        is_working: state.is_working(),
        recursion_gave_up: state.recursion_gave_up(),
    });
    let under_board = match &analysis {
        Some(analysis) => strip::results(&analysis.columns),
        None if record.is_at_end() && game.outcome().is_some() => {
            strip::ending(state.review().is_some(), dispatch)
        }
        None if record.game().moves().is_empty() && state.computer_to_move().is_none() => {
            strip::welcome(record.players().computers() == [false; 2], dispatch)
        }
        None => strip::nothing(),
    };
    let review = state.review().map(|(played, points)| {
        review::view(
            played,
            points,
            state.phase(Kind::Review),
            game.moves(),
            dispatch,
        )
    });
    html! {
        <div class="game" style={format!("--columns: {}; --rows: {}", rules.width(), rules.height())}>
            <section class="stage" aria-label="Game">
                { players::view(record.players(), record.score(), to_move, dispatch) }
                { controls::status(&state.status_words(), to_move.is_none(), state.refusal_words(), &state.remark_words()) }
                { board(state, dispatch) }
                { under_board }
                { controls::buttons(&buttons, dispatch) }
                if !record.is_in_play() { { controls::exploring(record.is_on_variation(), to_move.is_some(), dispatch) } }
                <div class="progress">{ progress.map(|progress| controls::progress(&progress, settings, dispatch)) }</div>
            </section>
            { setup::view(record.players(), rules, settings, dispatch) }
            <div class="side insight">
                { review.unwrap_or_default() }
                { analysis::explanation(state.shows_analysis(), settings, dispatch) }
            </div>
            <div class="side options">
                { moves(state, dispatch) }
                <div class="panel drawers">
                    <Share game={game.clone()} error={state.import_error().map(str::to_owned)} dispatch={dispatch.clone()} />
                    { setup::preferences(settings, dispatch) }
                </div>
            </div>
            { analysis.map(|analysis| analysis::table(&analysis, game, settings.take_wins)).unwrap_or_default() }
        </div>
    }
}

fn board(state: &State, dispatch: &Dispatch) -> Html {
    let game = state.game();
    let marks = Marks {
        last_move: game.last_move(),
        is_falling: state.just_dropped(),
        previews: game.outcome().is_none() && state.computer_to_move().is_none(),
        hinted: state.hint().map(|hint| hint.column),
        refused: state
            .refused_column()
            .map(|column| (column, state.speech().0)),
    };
    let discs = game.moves().len();
    let on_event = dispatch.with(move |event| match event {
        BoardEvent::Move(column) => Action::Drop { column, discs },
        BoardEvent::Read(words) => Action::Say(words),
    });
    html! { <Board id="board" label="Board" position={*game.position()} {marks} {on_event} /> }
}

fn moves(state: &State, dispatch: &Dispatch) -> Html {
    let (tree, game) = (&state.record().tree, state.game());
    let deleted: Vec<Vec<usize>> = tree.deleted_variations().map(<[usize]>::to_vec).collect();
    let content = html! {
        <>
            <Moves rules={game.rules()} outline={tree.outline()} shown={game.moves().to_vec()} dispatch={dispatch.clone()} />
            if !deleted.is_empty() {
                { button("Restore deleted variations", "small", dispatch.on(Action::RestoreVariations(deleted))) }
            }
        </>
    };
    panel("moves", "Moves", content)
}
