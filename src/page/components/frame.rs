//! What stands round the board, on every screen that has one.

use super::widgets::{button, chip, pressable, text};
use super::{Dispatch, icons};
use crate::page::shared::{Action, Shared};
use crate::rules::{Outcome, Position};
use yew::prelude::*;

/// The four places of `styles/layout.css`. Only what is `beside` the board may grow, so the board
/// and the controls never move.
pub struct Frame {
    pub class: &'static str,
    pub headline: Html,
    /// The board, and what belongs under its columns.
    pub stage: Html,
    pub controls: Html,
    pub beside: Html,
}

impl Frame {
    pub fn view(self) -> Html {
        html! {
            <div class={classes!("game", self.class)}>
                <div class="headline">{ self.headline }</div>
                <div class="stage">{ self.stage }</div>
                <div class="controls">{ self.controls }</div>
                <div class="side">{ self.beside }</div>
            </div>
        }
    }
}

/// `words` are a player's name, which may be cut short, and the rest. An unusual goal is always stated.
pub fn status([name, rest]: &[String; 2], position: &Position, states_goal: bool) -> Html {
    let side = match position.outcome() {
        None => Some(position.to_move()),
        Some(Outcome::Win(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
    };
    let line = position.rules().connect();
    let goal = format!(
        "Get {} in a row to win",
        ["three", "four", "five", "six"][line - 3]
    );
    html! {
        <div class="status">
            if let Some(side) = side { { chip(side) } }
            <div>
                <p role="status">{ text("bdi", "", name) }{ text("span", "", rest) }</p>
                if states_goal || line != 4 { { text("p", "goal", &goal) } }
            </div>
        </div>
    }
}

/// One thing at a time is said under the board: the first of these that there is.
#[derive(Default)]
pub struct Remark<'a> {
    pub refusal: Option<&'a str>,
    pub news: String,
    /// It is not read out.
    pub aside: String,
}

pub fn remark(
    Remark {
        refusal,
        news,
        aside,
    }: Remark,
    shared: &Shared,
    page: &Dispatch<Action>,
) -> Html {
    html! {
        <div class="says">
            { notice(shared, page) }
            <p class="remark">
                if let Some(why) = refusal { { text("span", "refusal", why) } }
                <span aria-live="polite">if refusal.is_none() && !news.is_empty() { { &news } }</span>
                if refusal.is_none() && news.is_empty() { { text("span", "aside", &aside) } }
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

pub fn threats(shared: &Shared, page: &Dispatch<Action>) -> Html {
    pressable(
        shared.settings().threats,
        "Threats",
        "small",
        page.on(Action::ToggleThreats),
    )
}
