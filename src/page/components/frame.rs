//! The layout, the status line and the messages that surround the board on every screen that has
//! one.

use super::widgets::{button, checker_icon, text, toggle_button};
use super::{Dispatch, icons};
use crate::catalogue::tr;
use crate::page::shared::{
    Action, ActiveSettings, CurrentGame, FriendNews, Notice, Status, friend_route,
};
use crate::rules::{Outcome, Position};
use crate::wording::Wording;
use yew::prelude::*;

/// The four areas of the layout in `styles/layout.css`. Only the side panel may grow, so the board
/// and the controls never move.
pub struct BoardLayout {
    pub class: &'static str,
    pub headline: Html,
    /// The board, and anything that lines up under its columns.
    pub board_area: Html,
    pub controls: Html,
    pub side_panel: Html,
}

impl BoardLayout {
    pub fn view(self) -> Html {
        html! {
            <div class={classes!("game", self.class)}>
                <div class="headline">{ self.headline }</div>
                <div class="stage">{ self.board_area }</div>
                <div class="controls">{ self.controls }</div>
                <div class="side">{ self.side_panel }</div>
            </div>
        }
    }
}

/// Draws the status above the board, such as "Ann's turn". The goal, such as "Get five in a row",
/// is shown if `always_shows_goal` is true or the line length is not four.
pub fn status_line(
    status: &Status,
    position: &Position,
    always_shows_goal: bool,
    wording: Wording,
) -> Html {
    let side = match position.outcome() {
        None => Some(position.to_move()),
        Some(Outcome::Win(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
    };
    let line_length = position.rules().connect();
    let goal = match always_shows_goal {
        true => tr!(wording, "goal-to-win", length = line_length),
        false => tr!(wording, "goal", length = line_length),
    };
    html! {
        <div class="status">
            if let Some(side) = side { { checker_icon(side) } }
            <div>
                <p role="status">{ text("span", "", &status.before_name) }{ text("bdi", "", &status.name) }{ text("span", "", &status.after_name) }</p>
                if always_shows_goal || line_length != 4 { { text("p", "goal", &goal) } }
            </div>
        </div>
    }
}

/// The notice, the news and the download progress that can appear on any screen. Each screen
/// decides where to put them.
pub struct Banners {
    pub wording: Wording,
    pub notice: Option<Notice>,
    pub friend_news: Option<FriendNews>,
    /// How much of the opening book has been downloaded, while a job is waiting for the rest.
    pub book_percent_loaded: Option<u8>,
}

/// The message under the board. Only one field is shown: the first that is not empty.
#[derive(Default)]
pub struct Remark<'a> {
    /// Why the user's last action was refused.
    pub refusal: Option<&'a str>,
    pub announced_text: String,
    /// Text to show when the other fields are empty. Screen readers do not announce it.
    pub fallback_text: String,
}

/// Draws the area under the board: any notices, the remark, and the progress of the opening book's
/// download.
pub fn remark_area(
    Remark {
        refusal,
        announced_text,
        fallback_text,
    }: Remark,
    banners: &Banners,
    page: &Dispatch<Action>,
) -> Html {
    html! {
        <div class="says">
            { notice_rows(banners, page) }
            <p class="remark">
                if let Some(reason) = refusal { { text("span", "refusal", reason) } }
                <span aria-live="polite">if refusal.is_none() && !announced_text.is_empty() { { &announced_text } }</span>
                if refusal.is_none() && announced_text.is_empty() { { text("span", "aside", &fallback_text) } }
            </p>
            if let Some(percent) = banners.book_percent_loaded {
                <progress max="100" value={percent.to_string()} aria-label={tr!(banners.wording, "opening-book")}></progress>
            }
        </div>
    }
}

/// Draws the page's notice and any news of a game with a friend. Each takes a row of its own in the
/// layout, so neither covers other content.
pub fn notice_rows(banners: &Banners, page: &Dispatch<Action>) -> Html {
    let wording = banners.wording;
    let row = |id, message: &str, action_button: Option<(String, Action)>, dismiss| {
        html! {
            <div {id} class="notice" role="alert">
                { text("p", "", message) }
                if let Some((label, action)) = action_button { { button(&label, "small", page.on_click(action)) } }
                { icons::button(icons::CLOSE, &tr!(wording, "notice-dismiss"), "", Some(page.on_click(dismiss))) }
            </div>
        }
    };
    html! {
        <>
            if let Some(notice) = &banners.notice {
                { row("notice", &notice.describe(wording), notice.button(wording), Action::DismissNotice) }
            }
            if let Some(news) = &banners.friend_news {
                { row("news", &news.text, Some((tr!(wording, "notice-go-there"), news.open_action.clone())), Action::DismissFriendNews) }
            }
        </>
    }
}

/// Draws the buttons that return to the friend with whom the current game was played, and to the
/// game that was open before the current one.
pub fn back_buttons(game: &CurrentGame, wording: Wording, page: &Dispatch<Action>) -> Html {
    let record = game.record();
    let label = match record.room_and_round() {
        Some(_) => tr!(wording, "back-to-live-game"),
        None => tr!(wording, "back-to-friend"),
    };
    html! {
        <>
            if record.active_friend_info().is_some() { { button(&label, "small", page.on_click(Action::GoTo(friend_route(record)))) } }
            if game.previous_game().is_some_and(|previous| !previous.is_deleted()) {
                { button(&tr!(wording, "back-to-last-game"), "small", page.on_click(Action::BackToLastGame)) }
            }
        </>
    }
}

pub fn threats_toggle(settings: &ActiveSettings, page: &Dispatch<Action>) -> Html {
    toggle_button(
        settings.get().threats,
        &tr!(settings.wording(), "threats-toggle"),
        "small",
        page.on_click(Action::ToggleThreats),
    )
}
