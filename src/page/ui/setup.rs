//! Who plays, and on what board.

use super::Dispatch;
use super::widgets::{block, segments, select};
use crate::computer::Level;
use crate::page::record::Players;
use crate::page::state::{Action, Sheet};
use crate::rules::{Player, Rules};
use crate::text::Colours;
use std::ops::RangeInclusive;
use yew::prelude::*;

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// Every row is there in every mode, so none moves when another is used. `place` tells apart
/// the copies beside the board and in the settings.
pub fn view(
    place: &'static str,
    players: &Players,
    rules: Rules,
    colours: Colours,
    dispatch: &Dispatch,
) -> Html {
    let person = players.lone_person();
    let against = person.map_or([false, true], |_| players.computers());
    let modes = [
        ("Two players", [false; 2]),
        ("Computer", against),
        ("Watch", [true; 2]),
    ];
    let level = |label: &str, side: Player| {
        let levels = Level::ALL.map(|level| (level.name(), level));
        segments(
            place,
            label,
            &levels,
            players.on(side).level,
            dispatch.with(move |level| Action::SetLevel(side, level)),
        )
    };
    let sides = Player::BOTH.map(|side| (colours.name(side), side));
    let take =
        dispatch.with(|side: Player| Action::SetMode(Player::BOTH.map(|other| other != side)));
    html! {
        <div class="setup">
            { segments(place, "Mode", &modes, Some(players.computers()), dispatch.with(Action::SetMode)) }
            if players.are_computers() {
                { for Player::BOTH.map(|side| level(&format!("{} level", colours.name(side)), side)) }
            } else {
                { level("Level", person.map_or(Player::Black, Player::opponent)) }
                <div class="pair">
                    { segments(place, "You play", &sides, person, take) }
                    if place != "settings" { { size(rules, dispatch) } }
                </div>
            }
        </div>
    }
}

fn presets(current: Rules) -> Vec<Rules> {
    let sizes = PRESETS
        .iter()
        .flat_map(|&(width, height)| Rules::with_default_line(width, height));
    sizes
        .map(|rules| rules.with_first(current.first()))
        .collect()
}

fn size(rules: Rules, dispatch: &Dispatch) -> Html {
    let mut choices = presets(rules);
    if !choices.contains(&rules) {
        choices.push(rules);
    }
    let labelled = choices
        .into_iter()
        .map(|choice| (format!("{} board", choice.size_label()), Some(choice)));
    let pick = dispatch.with(|choice: Option<Rules>| {
        choice.map_or(Action::ShowSheet(Some(Sheet::Settings)), Action::NewGame)
    });
    select(
        "Board size",
        labelled.chain([("Other…".to_owned(), None)]),
        Some(rules),
        pick,
    )
}

/// The width, the height and the line length. Each change asks for a new game.
pub fn dimensions(rules: Rules, dispatch: &Dispatch) -> Html {
    let current = [rules.width(), rules.height(), rules.connect()];
    let field = |label, index: usize, range: RangeInclusive<usize>| {
        let change = dispatch.with(move |value| {
            let mut wanted = current;
            wanted[index] = value;
            let [width, height, line] = wanted;
            let size = match index < 2 && rules.has_usual_line() {
                true => Rules::with_default_line(width, height),
                false => Rules::new(width, height, line.min(width.max(height))),
            };
            Action::NewGame(size.unwrap_or(rules).with_first(rules.first()))
        });
        select(
            label,
            range.map(|value| (value.to_string(), value)),
            current[index],
            change,
        )
    };
    let longest = rules.width().max(rules.height()).min(*Rules::LINES.end());
    block(
        "div",
        "fields",
        vec![
            field("Width", 0, Rules::SIDES),
            field("Height", 1, Rules::SIDES),
            field("Line length", 2, *Rules::LINES.start()..=longest),
        ],
    )
}

/// Each change starts a game.
pub fn board(rules: Rules, colours: Colours, dispatch: &Dispatch) -> Html {
    let sides = Player::BOTH.map(|side| (colours.name(side), side));
    let labels: Vec<_> = presets(rules)
        .into_iter()
        .map(|rules| (rules.size_label(), rules))
        .collect();
    let sizes: Vec<_> = labels
        .iter()
        .map(|(label, rules)| (label.as_str(), *rules))
        .collect();
    html! {
        <>
            { segments("settings", "Size", &sizes, Some(rules), dispatch.with(Action::NewGame)) }
            { dimensions(rules, dispatch) }
            { segments("settings", "First move", &sides, Some(rules.first()), dispatch.with(move |side| Action::NewGame(rules.with_first(side)))) }
        </>
    }
}
