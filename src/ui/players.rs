//! The two names and the match score.

use super::Page;
use super::widgets::{chip, colour_class, text};
use crate::printable::MAX_NAME_CHARS;
use crate::rules::Player;
use crate::state::Action;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[component]
pub fn Players(page: &Page) -> Html {
    let [red, black, draws] = page.state.session().score();
    let spoken = format!("Match score: Red {red}, Black {black}, drawn {draws}");
    html! {
        <div class="players">
            { player(page, Player::Red) }
            <div class="score" role="img" aria-label={spoken}>
                { text("strong", "", &format!("{red} – {black}")) }
                if draws > 0 { { text("small", "", &format!("{draws} drawn")) } }
            </div>
            { player(page, Player::Black) }
        </div>
    }
}

fn player(page: &Page, side: Player) -> Html {
    let game = page.state.game();
    let to_move = game.outcome().is_none() && game.position().to_move() == side;
    let rename = move |event: InputEvent| {
        Action::Rename(
            side,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    };
    html! {
        <label class={classes!("player", colour_class(side), to_move.then_some("to-move"))}>
            { chip(side) }
            <input type="text" aria-label={format!("{side}'s name")} placeholder={side.to_string()}
                maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" spellcheck="false" dir="auto"
                value={page.state.session().names[side.index()].clone()} oninput={page.send.reform(rename)} />
        </label>
    }
}
