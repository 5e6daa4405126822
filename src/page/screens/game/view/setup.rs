//! Draws the controls that choose the players and the board.

use super::{Message, Scene};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::page::route::{Destination, DrawnBoard};
use crate::rules::Player;

/// Draws the mode selector, and under it the choices of level and side that the current mode needs.
pub fn players(scene: &Scene) -> Html {
    let (_, shared, own, page) = scene.parts();
    let (players, wording) = (shared.game.record().players(), shared.settings.wording());
    let level = |label: String, side: Player| {
        let choose = own.with(move |level| Message::SetLevel(side, level));
        let (levels, current) = (
            Level::ALL.map(|level| (level.name(), level)),
            players.on(side).level,
        );
        html! { if let Some(current) = current { { select(label, levels, current, choose) } } }
    };
    let sides = Player::BOTH.map(|side| (wording.name(side), side));
    let take = own.with(|side: Player| Message::SetMode(Player::BOTH.map(|other| other != side)));
    html! {
        <div class="setup">
            { modes(Some(players.computers()), shared.game, page) }
            <div class="pair">
                if let Some(person) = players.lone_person() {
                    { level("Level".to_owned(), person.opponent()) }
                    { select("You play", sides, person, take) }
                } else {
                    { for sides.map(|(name, side)| level(format!("{name} level"), side)) }
                }
            </div>
            if !shared.game.has_begun(shared.storage) { <div class="pair roomy">{ board_size(shared.game.next_rules(shared.settings), page) }</div> }
        </div>
    }
}

/// Draws this screen's section of the Settings dialog.
pub fn settings(scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let sides = Player::BOTH.map(|side| (shared.settings.wording().name(side), side));
    let edit = Action::Go(Destination::Editor(Some(DrawnBoard::from(&screen.board))));
    let first = Some(shared.game.next_rules(shared.settings).first());
    html! {
        <>
            { board_settings(shared.game.next_rules(shared.settings), page) }
            { segments("settings", "First move", &sides, first, page.with(Action::ChooseFirst)) }
            <div class="row">
                { button("Edit the board", "small", page.on(edit)) }
                if shared.game.next_board().is_some() { { button("Start a new game", "small primary", page.on(Action::NewGame)) } }
            </div>
            if !shared.game.record().players().are_computers() { { text("h3", "", "Players") } }
            <div class="fields">{ for Player::BOTH.map(|side| name(side, scene)) }</div>
            <div class="name-notes" aria-live="polite">{ for Player::BOTH.map(|side| name_note(side, scene)) }</div>
        </>
    }
}

fn name(side: Player, scene: &Scene) -> Html {
    let (_, shared, own, _) = scene.parts();
    let seat = shared.game.record().players().on(side);
    let label = format!("{}'s name", shared.settings.wording().name(side));
    let rename = own.with(move |name| Message::Rename(side, name));
    // Version 1 of the page let a computer player have a name, so a computer's name field is shown
    // until that name is cleared.
    html! { if seat.level.is_none() || !seat.name.is_empty() { { field(&label, seat.name.clone(), Some(rename)) } } }
}

fn name_note(side: Player, scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    html! {
        if let Some(note) = screen.name_note(side, shared) {
            <div>
                { text("p", "fine", &note.words) }
                { button(note.button, "small", own.on(Message::SetSamePerson(side, note.is_same_person))) }
            </div>
        }
    }
}
