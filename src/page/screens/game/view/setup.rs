//! Who plays, and on what board.

use super::{Message, Scene};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::printable::MAX_NAME_CHARS;
use crate::rules::{Player, Rules};

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// The mode, and under it the choices that the mode calls for.
pub fn players(scene: &Scene) -> Html {
    let (_, shared, own, _) = scene.parts();
    let (players, wording) = (shared.record.players(), shared.wording());
    let person = players.lone_person();
    let against = person.map_or([false, true], |_| players.computers());
    let modes = [
        ("Two players", [false; 2]),
        ("Computer", against),
        ("Watch", [true; 2]),
    ];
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
            { segments("board", "Mode", &modes, Some(players.computers()), own.with(Message::SetMode)) }
            <div class="pair">
                if let Some(person) = person {
                    { level("Level".to_owned(), person.opponent()) }
                    { select("You play", sides, person, take) }
                } else {
                    { for sides.map(|(name, side)| level(format!("{name} level"), side)) }
                }
            </div>
            if !shared.record.has_begun() { <div class="pair roomy">{ size(scene) }</div> }
        </div>
    }
}

fn presets() -> impl Iterator<Item = Rules> {
    (PRESETS.into_iter()).flat_map(|(width, height)| Rules::with_default_line(width, height))
}

fn size(scene: &Scene) -> Html {
    let (own, page) = (scene.own.clone(), scene.page.clone());
    let rules = scene.screen.board.rules().colour_blind();
    let choices = presets().chain(presets().all(|preset| preset != rules).then_some(rules));
    let labelled = choices.map(|choice| (choice.size_label(), Some(choice)));
    let pick = move |choice| match choice {
        Some(rules) => own.send(Message::SetBoard(rules)),
        None => page.send(Action::ShowSheet(Some(Sheet::Settings))),
    };
    let labelled = labelled.chain([("Other…".to_owned(), None)]);
    select("Board size", labelled, Some(rules), pick.into())
}

/// The game's part of the settings. Each change of board starts a game.
pub fn settings(scene: &Scene) -> Html {
    let (rules, own) = (scene.screen.board.rules(), scene.own);
    let sides = Player::BOTH.map(|side| (scene.shared.wording().name(side), side));
    let labels: Vec<_> = presets().map(Rules::size_label).collect();
    let sizes: Vec<_> = labels.iter().map(String::as_str).zip(presets()).collect();
    html! {
        <>
            { text("h3", "", "Board, for a new game") }
            { segments("settings", "Size", &sizes, Some(rules.colour_blind()), own.with(Message::SetBoard)) }
            { dimensions(rules, own.with(Message::Resize)) }
            { segments("settings", "First move", &sides, Some(rules.first()), own.with(Message::SetFirst)) }
            if !scene.shared.record.players().are_computers() { { text("h3", "", "Players") } }
            <div class="fields">{ for Player::BOTH.map(|side| name(side, scene)) }</div>
        </>
    }
}

fn name(side: Player, scene: &Scene) -> Html {
    let (_, shared, own, _) = scene.parts();
    let (seat, id) = (
        shared.record.players().on(side),
        format!("{}-name", side.key()),
    );
    let rename = move |event: InputEvent| Message::Rename(side, typed(&event));
    html! {
        // Version 1 let a computer have a name, which stays until it is cleared.
        if seat.level.is_none() || !seat.name.is_empty() {
            <div class="field">
                <label for={id.clone()}>{ format!("{}'s name", shared.wording().name(side)) }</label>
                <input type="text" {id} maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" spellcheck="false" dir="auto"
                    value={seat.name.clone()} oninput={own.with(rename)} />
            </div>
        }
    }
}
