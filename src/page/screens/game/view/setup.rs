//! Draws the controls that choose the players and the board.

use super::{GameViewContext, Message};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::page::route::{Destination, DrawnBoard};
use crate::rules::Player;

/// Draws the mode selector, and under it the choices of level and side that the current mode needs.
pub fn player_controls(context: &GameViewContext) -> Html {
    let (_, shared, dispatch, page) = context.parts();
    let (players, wording) = (shared.game.record().players(), shared.settings.wording());
    let person = players.person_against_computer();
    let level = |label: String, side: Player| {
        let choose = dispatch.callback(move |level| Message::SetLevel(side, level));
        let levels = Level::ALL.map(|level| (level.label(wording), level));
        let current = players.on_side(side).level;
        html! { if let Some(current) = current { { select(label, levels, current, choose) } } }
    };
    let level_of_colour = |side| {
        level(
            tr!(wording, "game-colour-level", colour = wording.colour(side)),
            side,
        )
    };
    let sides = Player::BOTH.map(|side| (wording.colour(side), side));
    let choose_side = dispatch.callback(|side: Player| {
        Message::SetComputerSides(Player::BOTH.map(|other| other != side))
    });
    html! {
        <div class="setup">
            { mode_selector(Some(players.computer_sides()), shared.game, wording, page) }
            // The page scrolls to this id when the computer waits for the user to choose its level.
            <div class="pair" id={person.map(|_| "level-and-side")}>
                if let Some(person) = person {
                    { level(tr!(wording, "game-level"), person.opponent()) }
                    { select(tr!(wording, "game-you-play"), sides, person, choose_side) }
                } else {
                    { for Player::BOTH.map(level_of_colour) }
                }
            </div>
            if !shared.game.has_begun(shared.storage) { <div class="pair roomy">{ board_size_dropdown(shared.game.next_rules(shared.settings), wording, page) }</div> }
        </div>
    }
}

/// Draws this screen's section of the Settings dialog.
pub fn settings(context: &GameViewContext) -> Html {
    let (screen, shared, _, page) = context.parts();
    let wording = shared.settings.wording();
    let sides = Player::BOTH.map(|side| (wording.colour(side), side));
    let edit = Action::GoTo(Destination::Editor(Some(DrawnBoard::from(&screen.board))));
    let first = Some(shared.game.next_rules(shared.settings).first());
    html! {
        <>
            { board_settings(shared.game.next_rules(shared.settings), wording, page) }
            { radio_group("settings", &tr!(wording, "game-first-move"), &sides, first, page.callback(Action::ChooseFirstPlayer)) }
            <div class="row">
                { button(&tr!(wording, "editor-title"), "small", page.on_click(edit)) }
                if shared.game.next_board().is_some() {
                    { button(&tr!(wording, "game-start-new"), "small primary", page.on_click(Action::NewGame)) }
                }
            </div>
            if !shared.game.record().players().are_both_computers() { { text("h3", "", &tr!(wording, "game-players")) } }
            <div class="fields">{ for Player::BOTH.map(|side| name_field(side, context)) }</div>
            <div class="name-notes" aria-live="polite">{ for Player::BOTH.map(|side| name_note(side, context)) }</div>
        </>
    }
}

fn name_field(side: Player, context: &GameViewContext) -> Html {
    let (_, shared, dispatch, _) = context.parts();
    let player = shared.game.record().players().on_side(side);
    let wording = shared.settings.wording();
    let label = tr!(wording, "game-name-field", colour = wording.colour(side));
    let rename = dispatch.callback(move |name| Message::RenamePlayer(side, name));
    // Version 1 of the page let a computer player have a name, so a computer's name field is shown
    // until that name is cleared.
    html! { if player.level.is_none() || !player.name.is_empty() { { text_field(&label, player.name.clone(), Some(rename)) } } }
}

fn name_note(side: Player, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    html! {
        if let Some(note) = screen.name_change_note(side, shared) {
            <div>
                { text("p", "fine", &note.text) }
                { button(&note.button_label, "small", dispatch.on_click(Message::SetSamePerson(side, note.button_means_same_person))) }
            </div>
        }
    }
}
