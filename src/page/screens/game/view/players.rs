//! The two players and the match score.

use super::{Message, Scene};
use crate::printable::MAX_NAME_CHARS;
use crate::rules::Player;

use crate::page::components::prelude::*;

pub fn view(scene: &Scene) -> Html {
    let (board, [red, black, draws]) = (&scene.screen.board, scene.shared.record.score());
    let to_move = Some(board.position().to_move()).filter(|_| board.outcome().is_none());
    let [first, second] = Player::BOTH.map(|side| scene.shared.wording().name(side));
    let spoken = format!("Match score: {first} {red}, {second} {black}, drawn {draws}");
    let player = |side| {
        let turn = (to_move == Some(side)).then_some("to-move");
        let class = classes!("player", colour_class(side), turn);
        html! { <div {class}>{ chip(side) }{ name(side, scene) }</div> }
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

fn name(side: Player, scene: &Scene) -> Html {
    let (_, shared, own, page) = scene.parts();
    let (players, wording) = (shared.record.players(), shared.wording());
    let (seat, title) = (players.on(side), players.title(side, wording));
    // Version 1 let a computer have a name, which stays until it is cleared.
    if seat.level.is_some() && seat.name.is_empty() {
        return html! {
            <button type="button" title="Change the level" onclick={page.on(Action::ShowSheet(Some(Sheet::Settings)))}>
                { fit::line("", &title) }
            </button>
        };
    }
    let rename = move |event: InputEvent| Message::Rename(side, typed(&event));
    let finish = |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
            dom::focus("board");
        }
    };
    html! {
        <input type="text" aria-label={format!("{}'s name", wording.name(side))} placeholder={title}
            maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" spellcheck="false" dir="auto" enterkeyhint="done"
            value={seat.name.clone()} oninput={own.with(rename)} onkeydown={finish} />
    }
}
