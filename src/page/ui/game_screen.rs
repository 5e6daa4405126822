//! The screen with the board: it hands each view its part of the state.

use super::board::{Board, BoardEvent, Marks};
use super::controls::{self, Buttons, Prompt, Remarks};
use super::moves::Moves;
use super::widgets::{button, text};
use super::{Dispatch, context, detail, figures, icons, notice, players, review, setup, table};
use crate::job::Kind;
use crate::page::record::Step;
use crate::page::state::{Action, Phase, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Dispatch) -> Html {
    let (record, game, settings) = (state.record(), state.game(), state.settings());
    let (rules, colours, analysis) = (game.rules(), settings.colours, state.analysis());
    let to_move = game.outcome().is_none().then(|| game.position().to_move());
    let remarks = Remarks {
        refusal: state.refusal_words(),
        remark: state.remark_words(),
        aside: state.aside_words(),
        arriving: state.book_arriving(),
    };
    let inspected = analysis.as_ref().and_then(|analysis| {
        let column = analysis.inspected?;
        Some((column, (*analysis.columns.get(column)?)?))
    });
    // On a phone the detail lies over the moves, so it makes way for the focus.
    let uncover = inspected.map(|_| dispatch.with(|_| Action::Inspect(None)));
    html! {
        <>
            <div class={classes!("game", analysis.is_some().then_some("analyzing"))}>
                { players::view(record.players(), record.score(), to_move, colours, dispatch) }
                { notice::view(state.notice(), rules, colours, dispatch) }
                { controls::status(&state.status(), to_move.is_none(), rules, &remarks, settings, dispatch) }
                { board(state, dispatch) }
                if let Some(analysis) = &analysis {
                    { figures::view(analysis, game.position().to_move(), settings, dispatch) }
                } else if to_move.is_some() {
                    { text("p", "invitation fine", "Press Analyze to see what each column leads to.") }
                }
                if let Some((column, result)) = inspected { { detail::view(column, &result, (state.line().len(), state.line_shown()), settings.wording(), dispatch) } }
                <div class="context">{ context(state, dispatch) }</div>
                <section class="moves" aria-label="Moves" onfocusin={uncover}>{ moves(state, dispatch) }</section>
                { controls::buttons(&buttons(state), dispatch) }
            </div>
            if let Some(analysis) = &analysis { { table::view(analysis, state.count_words(), game, settings, dispatch) } }
        </>
    }
}

fn buttons(state: &State) -> Buttons {
    let record = state.record();
    let prompt = match () {
        () if state.is_awaiting_start() => Prompt::Start,
        () if state.is_held() && record.is_in_play() => Prompt::Resume,
        () if record.players().are_computers() && record.is_in_play() => Prompt::Pause,
        () => Prompt::Hint,
    };
    Buttons {
        can_undo: record.target(&Step::Undo).is_some(),
        can_redo: record.target(&Step::Redo).is_some(),
        prompt,
        can_prompt: state.game().outcome().is_none(),
        analyzing: state.is_analyzing(),
    }
}

fn board(state: &State, dispatch: &Dispatch) -> Html {
    let game = state.game();
    let marks = Marks {
        last_move: game.last_move(),
        is_falling: state.just_dropped(),
        previews: game.outcome().is_none() && state.computer_to_move().is_none(),
        hinted: state.hinted_column(),
        cells: state.marks(),
        refused: state
            .refused_column()
            .map(|column| (column, state.speech().0)),
    };
    let discs = game.moves().len();
    let on_event = dispatch.with(move |event| match event {
        BoardEvent::Move(column) => Action::Drop { column, discs },
        BoardEvent::Read(words) => Action::Say(words),
    });
    html! { <Board id="board" label="Board" position={*game.position()} {marks} {on_event} wording={state.settings().wording()} /> }
}

fn context(state: &State, dispatch: &Dispatch) -> Html {
    let (record, game, colours) = (state.record(), state.game(), state.settings().colours);
    let to_send = state.can_send().then_some(record);
    let review = review::Props {
        game: record.game(),
        review: state.review(),
        is_running: state.phase(Kind::Review) == Some(Phase::Running),
        shown: (!record.is_on_variation()).then_some(game.moves().len()),
        can_learn: !state.own_errors().is_empty(),
        wording: state.settings().wording(),
    };
    let choices = match state.next_step() {
        _ if record.is_on_variation() => {
            context::exploring(true, game.outcome().is_none(), dispatch)
        }
        _ if state.is_reviewing() => Html::default(),
        _ if !record.is_in_play() => context::exploring(false, true, dispatch),
        Some(next) => context::ending(next, to_send, dispatch),
        None if !record.is_saved() || record.players().are_computers() => {
            setup::view("board", record.players(), game.rules(), colours, dispatch)
        }
        None => context::playing(to_send, dispatch),
    };
    let deleted: Vec<Vec<usize>> = record
        .tree
        .deleted_variations()
        .map(<[usize]>::to_vec)
        .collect();
    html! {
        <>
            { choices }
            if state.is_reviewing() { { review::view(&review, dispatch) } }
            if !deleted.is_empty() { { button("Restore deleted variations", "quiet", dispatch.on(Action::RestoreVariations(deleted))) } }
        </>
    }
}

fn moves(state: &State, dispatch: &Dispatch) -> Html {
    let (record, game) = (state.record(), state.game());
    let judgements = state.review().into_iter().flat_map(|review| &review.moves);
    let judged: Vec<_> = judgements
        .map(|judgement| {
            judgement
                .as_ref()
                .map_or((None, None), |judgement| (judgement.grade, judgement.after))
        })
        .collect();
    let step = |icon, label, step: Step| {
        icons::button(
            icon,
            label,
            "repeats",
            record
                .target(&step)
                .map(|_| dispatch.on(Action::Step(step))),
        )
    };
    html! {
        <>
            { step(icons::BACK, "Previous move", Step::Back) }
            <Moves rules={game.rules()} outline={record.tree.outline()} shown={game.moves().to_vec()} {judged}
                wording={state.settings().wording()} dispatch={dispatch.clone()} />
            if record.is_on_variation() { { button("Back to game", "small primary", dispatch.on(Action::BackToGame)) } }
            { step(icons::FORWARD, "Next move", Step::Forward) }
        </>
    }
}
