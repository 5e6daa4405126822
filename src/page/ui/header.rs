//! The mark, and the ways to everything that is not the game in hand.

use super::widgets::{button, text};
use super::{Dispatch, icons};
use crate::page::state::{Action, Screen, Sheet};
use crate::rules::Rules;
use yew::prelude::*;

pub fn view(rules: Rules, dispatch: &Dispatch) -> Html {
    let link = |icon, label, action| icons::button(icon, label, "", Some(dispatch.on(action)));
    html! {
        <header class="masthead">
            <h1><img src="icons/icon.svg" alt="" />{ text("span", "", "Connect Four") }</h1>
            { link(icons::PUZZLES, "Puzzles", Action::Show(Screen::Puzzles)) }
            { link(icons::SAVED, "Saved games", Action::Show(Screen::SavedGames)) }
            { link(icons::SHARE, "Share and import", Action::ShowSheet(Some(Sheet::Share))) }
            { link(icons::SETTINGS, "Settings", Action::ShowSheet(Some(Sheet::Settings))) }
            { button("New game", "small", dispatch.on(Action::NewGame(rules))) }
        </header>
    }
}
