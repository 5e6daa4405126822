//! The two players and the match score.

use super::widgets::{chip, colour_class, text};
use super::{Dispatch, browser, fit};
use crate::page::record::{Players, Score};
use crate::page::state::{Action, Sheet};
use crate::printable::MAX_NAME_CHARS;
use crate::rules::Player;
use crate::text::Colours;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view(
    players: &Players,
    score: Score,
    to_move: Option<Player>,
    colours: Colours,
    dispatch: &Dispatch,
) -> Html {
    let [red, black, draws] = score;
    let spoken = colours.recolour(&format!(
        "Match score: Red {red}, Black {black}, drawn {draws}"
    ));
    let player = |side| {
        let class = classes!(
            "player",
            colour_class(side),
            (to_move == Some(side)).then_some("to-move")
        );
        html! { <div {class}>{ chip(side) }{ name(players, side, colours, dispatch) }</div> }
    };
    html! {
        <div class="players">
            { player(Player::Red) }
            <div class="score" role="img" aria-label={spoken}>
                { text("strong", "", &format!("{red} – {black}")) }
                if draws > 0 { { text("small", "", &format!("{draws} drawn")) } }
            </div>
            { player(Player::Black) }
        </div>
    }
}

fn name(players: &Players, side: Player, colours: Colours, dispatch: &Dispatch) -> Html {
    let (entrant, title) = (players.on(side), players.title(side, colours));
    // Version 1 let a computer have a name, which stays until it is cleared.
    if entrant.level.is_some() && entrant.name.is_empty() {
        return html! {
            <button type="button" title="Change the level" onclick={dispatch.on(Action::ShowSheet(Some(Sheet::Settings)))}>
                { fit::line("", &title) }
            </button>
        };
    }
    let rename = move |event: InputEvent| {
        Action::Rename(
            side,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    };
    let finish = |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
            browser::focus("board");
        }
    };
    html! {
        <input type="text" aria-label={format!("{}'s name", colours.name(side))} placeholder={title}
            maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" spellcheck="false" dir="auto" enterkeyhint="done"
            value={entrant.name.clone()} oninput={dispatch.with(rename)} onkeydown={finish} />
    }
}
