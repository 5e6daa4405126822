//! Who plays, on what board, and how the page looks.

use super::widgets::{button, drawer, panel, select, switch};
use super::{Dispatch, keys};
use crate::computer::Level;
use crate::record::Players;
use crate::rules::{Player, Rules};
use crate::state::{Action, rules_words};
use crate::storage::{Pace, Settings, Theme};
use std::ops::RangeInclusive;
use yew::prelude::*;

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

pub fn view(players: &Players, rules: Rules, settings: Settings, dispatch: &Dispatch) -> Html {
    let modes = [
        ("Two players", [false, false]),
        ("You as Red v computer", [false, true]),
        ("You as Black v computer", [true, false]),
        ("Computer v computer", [true, true]),
    ];
    let level = |side: Player, label| {
        let levels = Level::ALL.map(|level| (level.name(), level));
        Some(select(
            label,
            levels,
            players.on(side).level?,
            dispatch.with(move |level| Action::SetLevel(side, level)),
        ))
    };
    let paces = [
        ("Slow", Pace::Slow),
        ("Normal", Pace::Normal),
        ("Fast", Pace::Fast),
    ];
    let set_pace = dispatch.with(move |pace| Action::Configure(Settings { pace, ..settings }));
    let content = html! {
        <>
            { select("Mode", modes, players.computers(), dispatch.with(Action::SetMode)) }
            { level(Player::Red, "Red level").unwrap_or_default() }
            { level(Player::Black, "Black level").unwrap_or_default() }
            if players.are_computers() { { select("Pace", paces, settings.pace, set_pace) } }
            { size(rules, dispatch) }
            { drawer("Other rules", other_rules(rules, dispatch)) }
        </>
    };
    panel("setup", "Game setup", content)
}

fn size(rules: Rules, dispatch: &Dispatch) -> Html {
    let current = rules.colour_blind();
    let mut choices: Vec<Rules> = PRESETS
        .iter()
        .flat_map(|&(width, height)| Rules::with_default_line(width, height))
        .collect();
    if !choices.contains(&current) {
        choices.push(current);
    }
    let choices = choices
        .into_iter()
        .map(|choice| (rules_words(choice), choice));
    select(
        "Board size",
        choices,
        current,
        dispatch.with(move |size: Rules| Action::NewGame(size.with_first(rules.first()))),
    )
}

fn other_rules(rules: Rules, dispatch: &Dispatch) -> Html {
    let current = [rules.width(), rules.height(), rules.connect()];
    let field = |label, index: usize, range: RangeInclusive<usize>| {
        let change = dispatch.with(move |value| {
            let mut wanted = current;
            wanted[index] = value;
            let [width, height, line] = wanted;
            let size = Rules::new(width, height, line.min(width.max(height))).unwrap_or(rules);
            Action::NewGame(size.with_first(rules.first()))
        });
        select(
            label,
            range.map(|value| (value.to_string(), value)),
            current[index],
            change,
        )
    };
    let longest = rules.width().max(rules.height()).min(*Rules::LINES.end());
    let sides = Player::BOTH.map(|side| (side.to_string(), side));
    html! {
        <>
            { field("Width", 0, Rules::SIDES) }
            { field("Height", 1, Rules::SIDES) }
            { field("Line length", 2, *Rules::LINES.start()..=longest) }
            { select("First move", sides, rules.first(), dispatch.with(move |side| Action::NewGame(rules.with_first(side)))) }
        </>
    }
}

pub fn preferences(settings: Settings, dispatch: &Dispatch) -> Html {
    let configure = dispatch.with(Action::Configure);
    let themes = [
        ("Match this device", Theme::System),
        ("Light", Theme::Light),
        ("Dark", Theme::Dark),
    ];
    let content = html! {
        <>
            { select("Theme", themes, settings.theme, configure.reform(move |theme| Settings { theme, ..settings })) }
            { switch("Letter and digit shortcuts", settings.shortcuts, configure.reform(move |shortcuts| Settings { shortcuts, ..settings })) }
            { button("Show the keys", "small", Callback::from(|_| keys::show_list())) }
        </>
    };
    drawer("Theme and keys", content)
}
