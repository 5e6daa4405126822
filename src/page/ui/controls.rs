//! The status above the board, and the buttons that are always there.

use super::widgets::{button_if, pressable, text};
use super::{Dispatch, fit};
use crate::page::record::Step;
use crate::page::state::{Action, Status};
use crate::page::storage::Settings;
use crate::rules::Rules;
use yew::prelude::*;

pub struct Remarks<'a> {
    pub refusal: Option<&'a str>,
    pub remark: String,
    pub aside: String,
    /// The percentage of a download that the remark is about.
    pub arriving: Option<u8>,
}

pub fn status(
    status: &Status,
    has_ended: bool,
    rules: Rules,
    remarks: &Remarks,
    settings: Settings,
    dispatch: &Dispatch,
) -> Html {
    let is_long = remarks.remark.len().max(remarks.aside.len()) > 75;
    let threats = dispatch.on(Action::Configure(Settings {
        threats: !settings.threats,
        ..settings
    }));
    html! {
        <div class="status">
            <div class="headline">
                <p role="status" class={has_ended.then_some("ended")}>
                    { text("bdi", "", &status.name) }{ fit::line("", &status.rest) }
                </p>
                if rules.connect() != 4 { { text("p", "rule", &format!("{} in a row", rules.connect())) } }
                { pressable(settings.threats, "Threats", "tiny", threats) }
            </div>
            <p class={classes!("remark", is_long.then_some("long"))} tabindex={is_long.then_some("0")}>
                if let Some(why) = remarks.refusal { { text("span", "refusal", why) } }
                <span aria-live="polite">if remarks.refusal.is_none() && !remarks.remark.is_empty() { { &remarks.remark } }</span>
                if remarks.refusal.is_none() && remarks.remark.is_empty() { { &remarks.aside } }
            </p>
            if let Some(percent) = remarks.arriving {
                <progress max="100" value={percent.to_string()} aria-label="Opening book"></progress>
            }
        </div>
    }
}

/// What the third button does.
#[derive(Clone, Copy)]
pub enum Prompt {
    Hint,
    Start,
    Pause,
    Resume,
}

pub struct Buttons {
    pub can_undo: bool,
    pub can_redo: bool,
    pub prompt: Prompt,
    pub can_prompt: bool,
    pub analyzing: bool,
}

pub fn buttons(buttons: &Buttons, dispatch: &Dispatch) -> Html {
    let (label, class, action) = match buttons.prompt {
        Prompt::Hint => ("Hint", "", Action::Hint),
        Prompt::Start => ("Start", "primary", Action::TogglePause),
        Prompt::Pause => ("Pause", "", Action::TogglePause),
        Prompt::Resume => ("Resume", "", Action::TogglePause),
    };
    html! {
        <div class="controls">
            { button_if(buttons.can_undo, "Undo", "repeats", dispatch.on(Action::Step(Step::Undo))) }
            { button_if(buttons.can_redo, "Redo", "repeats", dispatch.on(Action::Step(Step::Redo))) }
            { button_if(buttons.can_prompt, label, class, dispatch.on(action)) }
            { pressable(buttons.analyzing, "Analyze", "accent", dispatch.on(Action::ToggleAnalysis)) }
        </div>
    }
}
