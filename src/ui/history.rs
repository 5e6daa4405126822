//! The moves of this game, and the other games that are stored.

use super::Page;
use super::widgets::{button, colour_class, drawer, panel, text};
use crate::notation::write_moves;
use crate::rules::{Outcome, Player};
use crate::state::{Action, Session, Step};
use yew::prelude::*;

#[component]
pub fn Moves(page: &Page) -> Html {
    let session = page.state.session();
    let entry = |(index, column): (usize, &usize)| {
        let (side, number) = (session.line.rules().side_after(index), index + 1);
        html! {
            <li>
                <button type="button" class={classes!(colour_class(side), (number > session.shown).then_some("undone"))}
                    aria-label={format!("Move {number}: {side} plays {}", column + 1)}
                    aria-current={(number == session.shown).then_some("step")}
                    onclick={page.on(Action::Step(Step::To(number)))}>{ column + 1 }</button>
            </li>
        }
    };
    let content = match session.line.moves() {
        [] => text("p", "fine", "No moves yet."),
        moves => html! { <ol>{ for moves.iter().enumerate().map(entry) }</ol> },
    };
    panel("moves", "Moves", content)
}

#[component]
pub fn SavedGames(page: &Page) -> Html {
    let games: Vec<Html> = page
        .state
        .other_games()
        .map(|session| saved_game(page, session))
        .collect();
    match games.len() {
        0 => drawer(
            "Saved games",
            text(
                "p",
                "fine",
                "A game that you leave for another is kept here.",
            ),
        ),
        count => drawer(
            &format!("Saved games ({count})"),
            html! { <ul class="saved">{ for games }</ul> },
        ),
    }
}

fn saved_game(page: &Page, session: &Session) -> Html {
    let [red, black] = Player::BOTH.map(|side| session.name(side));
    let standing = match session.line.outcome() {
        Some(Outcome::Win(side)) => format!("{side} won"),
        Some(Outcome::Draw) => "drawn".to_owned(),
        None => "unfinished".to_owned(),
    };
    let moves = write_moves(&session.line);
    // The second half of a double click would land on the next game.
    let discard = Action::Discard(session.clone());
    let delete =
        page.on_some(move |event: MouseEvent| (event.detail() < 2).then(|| discard.clone()));
    html! {
        <li>
            <p>
                { format!("{red} v {black}, {}, {standing}", session.line.rules().size_label()) }
                { text("small", "", &moves) }
            </p>
            { button("Open", "small", page.on(Action::Resume(session.clone()))) }
            { button("Delete", "small", delete) }
        </li>
    }
}
