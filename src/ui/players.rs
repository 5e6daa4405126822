//! The two names and the match score.

use super::Dispatch;
use super::widgets::{chip, colour_class, text};
use crate::printable::MAX_NAME_CHARS;
use crate::record::{Players, Score};
use crate::rules::Player;
use crate::state::Action;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view(players: &Players, score: Score, to_move: Option<Player>, dispatch: &Dispatch) -> Html {
    let [red, black, draws] = score;
    let spoken = format!("Match score: Red {red}, Black {black}, drawn {draws}");
    let player = |side| {
        player(
            side,
            &players.on(side).name,
            to_move == Some(side),
            dispatch,
        )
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

fn player(side: Player, name: &str, is_to_move: bool, dispatch: &Dispatch) -> Html {
    let rename = move |event: InputEvent| {
        Action::Rename(
            side,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    };
    html! {
        <label class={classes!("player", colour_class(side), is_to_move.then_some("to-move"))}>
            { chip(side) }
            <input type="text" aria-label={format!("{side}'s name")} placeholder={side.to_string()}
                maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" spellcheck="false" dir="auto"
                value={name.to_owned()} oninput={dispatch.with(rename)} />
        </label>
    }
}
