//! The status above the board, the buttons below it, and notices.

use super::Page;
use super::widgets::{button, button_if, text};
use crate::state::{Action, Method, Notice, Settings, Step, StorageProblem};
use yew::prelude::*;

#[component]
pub fn Status(page: &Page) -> Html {
    let state = &page.state;
    html! {
        <div class="status">
            <p role="status" class={state.game().outcome().map(|_| "ended")}>{ state.status_words() }</p>
            if let Some(why) = state.refusal_words() { { text("p", "remark refusal", why) } }
            <p class="remark" aria-live="polite">{ state.remark_words() }</p>
        </div>
    }
}

#[component]
pub fn Controls(page: &Page) -> Html {
    let state = &page.state;
    let step = |label, step| {
        button_if(
            state.session().target(step).is_some(),
            label,
            "",
            page.on(Action::Step(step)),
        )
    };
    let in_play = state.game().outcome().is_none();
    html! {
        <>
            <div class="controls">
                { step("Undo", Step::Undo) }
                { step("Redo", Step::Redo) }
                if state.session().is_computers_only() {
                    { button_if(in_play, if state.is_paused() { "Resume" } else { "Pause" }, "", page.on(Action::TogglePause)) }
                } else {
                    { button_if(in_play, "Hint", "", page.on(Action::Hint)) }
                }
                <button type="button" class="primary" aria-pressed={state.is_analyzing().to_string()}
                    onclick={page.on(Action::ToggleAnalysis)}>{ "Analyze" }</button>
            </div>
            <div class="progress">{ progress(page) }</div>
        </>
    }
}

fn progress(page: &Page) -> Html {
    let state = &page.state;
    let play_on = state
        .computer_is_held()
        .then(|| button("Play from here", "small", page.on(Action::PlayFromHere)));
    if !state.shows_analysis() {
        return play_on.unwrap_or_default();
    }
    let done = state
        .count()
        .map_or(0, |report| (100.0 * report.progress) as u32);
    let is_proving = state.is_working() && done == 100 && !state.recursion_gave_up();
    let default_method = Action::Configure(Settings {
        method: Method::Auto,
        ..state.settings()
    });
    html! {
        <>
            if state.is_working() {
                <progress max="100" value={(done < 100).then(|| done.to_string())} aria-label="Analysis progress"></progress>
            }
            <p>{ state.count_words() }{ if is_proving { " Still proving verdicts…" } else { "" } }</p>
            if state.recursion_gave_up() { { button("Use the default method", "small", page.on(default_method)) } }
            { play_on }
            if state.is_working() { { button("Stop", "small", page.on(Action::StopAnalysis)) } }
        </>
    }
}

#[component]
pub fn NoticeBar(page: &Page) -> Html {
    let Some(notice) = page.state.notice() else {
        return html! {};
    };
    let offer = match &notice {
        Notice::BadLink(_) => Some((
            "Start a new game",
            Action::NewGame(page.state.game().rules()),
        )),
        Notice::Kept(session) => Some(("Go back to it", Action::Resume(session.clone()))),
        Notice::Discarded(session) => Some(("Bring it back", Action::Resume(session.clone()))),
        Notice::Storage(StorageProblem::Damaged) => {
            Some(("Set it aside and save afresh", Action::SetAside))
        }
        _ => None,
    };
    html! {
        <div class="notice" role="alert">
            { text("p", "", &notice.words()) }
            { offer.map(|(label, action)| button(label, "small", page.on(action))) }
            <button type="button" class="small" aria-label="Dismiss" onclick={page.on(Action::Dismiss)}>{ "×" }</button>
        </div>
    }
}
