//! What a screen says above its board: a notice, and the status with its remark.

use super::widgets::{button, pressable, text};
use super::{Dispatch, fit, icons};
use crate::page::shared::{Action, Shared};

use crate::rules::Rules;
use yew::prelude::*;

#[derive(Default)]
pub struct Status<'a> {
    /// A player's name, which may be cut short, and the rest.
    pub headline: [String; 2],
    pub has_ended: bool,
    pub refusal: Option<&'a str>,
    pub remark: String,
    /// What stands there when there is no remark. It is not read out.
    pub aside: String,
}

pub fn status(status: &Status, rules: Rules, shared: &Shared, page: &Dispatch<Action>) -> Html {
    let ([name, rest], remark, aside) = (&status.headline, &status.remark, &status.aside);
    let (refusal, settings) = (status.refusal, shared.settings());
    let is_long = remark.len().max(aside.len()) > 75;
    html! {
        <div class="status">
            <div class="headline">
                <p role="status" class={status.has_ended.then_some("ended")}>{ text("bdi", "", name) }{ fit::line("", rest) }</p>
                if rules.connect() != 4 { { text("p", "rule", &format!("{} in a row", rules.connect())) } }
                { pressable(settings.threats, "Threats", "tiny", page.on(Action::ToggleThreats)) }
            </div>
            <p class={classes!("remark", is_long.then_some("long"))} >
                if let Some(why) = refusal { { text("span", "refusal", why) } }
                <span aria-live="polite">if refusal.is_none() && !remark.is_empty() { { remark } }</span>
                if refusal.is_none() && remark.is_empty() { { aside } }
            </p>
            if let Some(percent) = shared.jobs.book_arriving() {
                <progress max="100" value={percent.to_string()} aria-label="Opening book"></progress>
            }
        </div>
    }
}

/// It has a row of its own, and so covers nothing.
pub fn notice(shared: &Shared, page: &Dispatch<Action>) -> Html {
    html! {
        if let Some(notice) = shared.notice() {
            <div id="notice" class="notice" role="alert">
                { text("p", "", &notice.words()) }
                if let Some((label, action)) = notice.offer() { { button(label, "small", page.on(action)) } }
                { icons::button(icons::CLOSE, "Dismiss", "", Some(page.on(Action::Dismiss))) }
            </div>
        }
    }
}
