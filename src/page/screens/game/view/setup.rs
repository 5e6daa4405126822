//! Who plays, and on what board.

use super::{Inviting, Message, Scene};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::page::route::{Destination, DrawnBoard};
use crate::rules::{Player, Rules};

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// The mode, and under it the choices that the mode calls for.
pub fn players(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (players, wording) = (shared.record.players(), shared.wording());
    let person = players.lone_person();
    let against = person.map_or([false, true], |_| players.computers());
    let modes = [
        ("Two players", Some([false; 2])),
        ("Computer", Some(against)),
        ("Friend", None),
        ("Watch", Some([true; 2])),
    ];
    let is_here = screen.inviting.is_none() && players.friend.is_none();
    let choose = own.with(|mode: Option<_>| mode.map_or(Message::ChooseFriend, Message::SetMode));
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
            { segments("board", "Mode", &modes, Some(is_here.then(|| players.computers())), choose) }
            <div class="pair">
                if let Some(inviting) = screen.inviting {
                    { form(inviting, scene) }
                } else if let Some(person) = person {
                    { level("Level".to_owned(), person.opponent()) }
                    { select("You play", sides, person, take) }
                } else {
                    { for sides.map(|(name, side)| level(format!("{name} level"), side)) }
                }
            </div>
            if is_here && !shared.record.has_begun() { <div class="pair roomy">{ size(scene) }</div> }
        </div>
    }
}

fn form(inviting: Inviting, scene: &Scene) -> Html {
    const CLOCKS: [(&str, u8); 5] = [
        ("None", 0),
        ("1 min", 1),
        ("3 min", 3),
        ("5 min", 5),
        ("10 min", 10),
    ];
    let (_, shared, own, page) = scene.parts();
    let sides = Player::BOTH.map(|side| (shared.wording().name(side), side));
    let take = own.with(move |side| Message::Invite(Inviting { side, ..inviting }));
    let mut choices = vec![select("You play", sides, inviting.side, take), size(scene)];
    if shared.server().is_some() {
        let set = own.with(move |minutes| {
            Message::Invite(Inviting {
                minutes,
                ..inviting
            })
        });
        choices.push(select("Clock", CLOCKS, inviting.minutes, set));
    }
    let is_pressed = true;
    let invite = own.on(Message::Invite(Inviting {
        is_pressed,
        ..inviting
    }));
    let parts = vec![
        name_form("Invite", invite, shared, page),
        block("div", "fields", choices),
    ];
    block("div", "inviting", parts)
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
    let drawn = DrawnBoard::from(&scene.screen.board);
    let edit = Action::Go(Destination::Editor(Some(drawn)));
    html! {
        <>
            { text("h3", "", "Board, for a new game") }
            { segments("settings", "Size", &sizes, Some(rules.colour_blind()), own.with(Message::SetBoard)) }
            { dimensions(rules, own.with(Message::Resize)) }
            { segments("settings", "First move", &sides, Some(rules.first()), own.with(Message::SetFirst)) }
            <div class="row">{ button("Edit the board", "small", scene.page.on(edit)) }</div>
            if !scene.shared.record.players().are_computers() { { text("h3", "", "Players") } }
            <div class="fields">{ for Player::BOTH.map(|side| name(side, scene)) }</div>
        </>
    }
}

fn name(side: Player, scene: &Scene) -> Html {
    let (_, shared, own, _) = scene.parts();
    let seat = shared.record.players().on(side);
    let label = format!("{}'s name", shared.wording().name(side));
    let rename = own.with(move |name| Message::Rename(side, name));
    // Version 1 let a computer have a name, which stays until it is cleared.
    html! { if seat.level.is_none() || !seat.name.is_empty() { { field(&label, seat.name.clone(), Some(rename)) } } }
}
