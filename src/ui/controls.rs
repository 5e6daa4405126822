//! The status above the board, the buttons below it, and notices.

use super::Dispatch;
use super::widgets::{button, button_if, pressable, text};
use crate::record::Step;
use crate::rules::Rules;
use crate::state::{Action, Notice};
use crate::storage::{Method, Settings};
use yew::prelude::*;

pub fn status(words: &str, has_ended: bool, refusal: Option<&str>, remark: &str) -> Html {
    html! {
        <div class="status">
            <p role="status" class={has_ended.then_some("ended")}>{ words }</p>
            { refusal.map(|why| text("p", "remark refusal", why)).unwrap_or_default() }
            <p class="remark" aria-live="polite">{ remark }</p>
        </div>
    }
}

pub struct Buttons {
    pub can_undo: bool,
    pub can_redo: bool,
    pub in_play: bool,
    /// `None` unless two computers play.
    pub paused: Option<bool>,
    pub analyzing: bool,
}

pub fn buttons(buttons: &Buttons, dispatch: &Dispatch) -> Html {
    let (label, action) = match buttons.paused {
        Some(true) => ("Resume", Action::TogglePause),
        Some(false) => ("Pause", Action::TogglePause),
        None => ("Hint", Action::Hint),
    };
    html! {
        <div class="controls">
            { button_if(buttons.can_undo, "Undo", "repeats", dispatch.on(Action::Step(Step::Undo))) }
            { button_if(buttons.can_redo, "Redo", "repeats", dispatch.on(Action::Step(Step::Redo))) }
            { button_if(buttons.in_play, label, "", dispatch.on(action)) }
            { pressable(buttons.analyzing, "Analyze", "primary", dispatch.on(Action::ToggleAnalysis)) }
        </div>
    }
}

/// What can be done away from the game's own next move.
pub fn exploring(is_variation: bool, can_play_on: bool, dispatch: &Dispatch) -> Html {
    html! {
        <div class="row exploring">
            if is_variation {
                { button("Back to game", "small primary", dispatch.on(Action::BackToGame)) }
                { button("Delete variation", "small", dispatch.on(Action::DeleteVariation)) }
            }
            if can_play_on { { button("Play on against the computer", "small", dispatch.on(Action::PlayOn)) } }
        </div>
    }
}

pub struct Progress {
    pub words: &'static str,
    /// The share of the count that is done.
    pub done: f32,
    pub is_working: bool,
    pub recursion_gave_up: bool,
}

pub fn progress(progress: &Progress, settings: Settings, dispatch: &Dispatch) -> Html {
    let done = (100.0 * progress.done) as u32;
    let is_proving = progress.is_working && done == 100 && !progress.recursion_gave_up;
    let default_method = Action::Configure(Settings {
        method: Method::Auto,
        ..settings
    });
    html! {
        <>
            if progress.is_working {
                <progress max="100" value={(done < 100).then(|| done.to_string())} aria-label="Analysis progress"></progress>
            }
            <p>{ progress.words }{ if is_proving { " Still proving verdicts…" } else { "" } }</p>
            if progress.recursion_gave_up { { button("Use the default method", "small", dispatch.on(default_method)) } }
            if progress.is_working { { button("Stop", "small", dispatch.on(Action::StopAnalysis)) } }
        </>
    }
}

pub fn notice(notice: &Notice, rules: Rules, dispatch: &Dispatch) -> Html {
    html! {
        <div class="notice" role="alert">
            { text("p", "", &notice.words()) }
            { notice.offer(rules).map(|(label, action)| button(label, "small", dispatch.on(action))).unwrap_or_default() }
            <button type="button" class="small" aria-label="Dismiss" onclick={dispatch.on(Action::Dismiss)}>{ "×" }</button>
        </div>
    }
}
