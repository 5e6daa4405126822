//! Who plays, and on what board.

use super::{Message, Scene};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::rules::{Player, Rules};

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// Every row is there in every mode, so none moves when another is used. `place` tells apart
/// the copies beside the board and in the settings.
pub fn players(place: &'static str, scene: &Scene) -> Html {
    let (_, shared, own, _) = scene.parts();
    let (players, wording) = (shared.record.players(), shared.wording());
    let person = players.lone_person();
    let against = person.map_or([false, true], |_| players.computers());
    let modes = [
        ("Two players", [false; 2]),
        ("Computer", against),
        ("Watch", [true; 2]),
    ];
    let levels = Level::ALL.map(|level| (level.name(), level));
    let level = |label: &str, side: Player| {
        let choose = own.with(move |level| Message::SetLevel(side, level));
        segments(place, label, &levels, players.on(side).level, choose)
    };
    let sides = Player::BOTH.map(|side| (wording.name(side), side));
    let take = own.with(|side: Player| Message::SetMode(Player::BOTH.map(|other| other != side)));
    html! {
        <div class="setup">
            { segments(place, "Mode", &modes, Some(players.computers()), own.with(Message::SetMode)) }
            if players.are_computers() {
                { for Player::BOTH.map(|side| level(&format!("{} level", wording.name(side)), side)) }
            } else {
                { level("Level", person.map_or(Player::Black, Player::opponent)) }
                <div class="pair">
                    { segments(place, "You play", &sides, person, take) }
                    if place != "settings" { { size(scene) } }
                </div>
            }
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
    let labelled = choices.map(|choice| (format!("{} board", choice.size_label()), Some(choice)));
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
            { text("h3", "", "Players") }
            { players("settings", scene) }
            { text("h3", "", "Board, for a new game") }
            { segments("settings", "Size", &sizes, Some(rules.colour_blind()), own.with(Message::SetBoard)) }
            { dimensions(rules, own.with(Message::Resize)) }
            { segments("settings", "First move", &sides, Some(rules.first()), own.with(Message::SetFirst)) }
        </>
    }
}
