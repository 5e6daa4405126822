//! Who plays, on what board, and how the page looks.

use super::widgets::{button, drawer, panel, select, switch};
use super::{Page, keys};
use crate::computer::Level;
use crate::rules::{Player, Rules};
use crate::state::{Action, Pace, Settings, Theme};
use std::ops::RangeInclusive;
use yew::prelude::*;

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

#[component]
pub fn Setup(page: &Page) -> Html {
    let session = page.state.session();
    let settings = page.state.settings();
    let paces = [
        ("Slow", Pace::Slow),
        ("Normal", Pace::Normal),
        ("Fast", Pace::Fast),
    ];
    let set_pace = page
        .send
        .reform(move |pace| Action::Configure(Settings { pace, ..settings }));
    let content = html! {
        <>
            { mode(page) }
            { level(page, Player::Red, "Red level") }
            { level(page, Player::Black, "Black level") }
            { session.is_computers_only().then(|| select("Pace", paces, settings.pace, set_pace)) }
            { size(page) }
            { drawer("Other sizes", custom_size(page)) }
        </>
    };
    panel("setup", "Game setup", content)
}

fn mode(page: &Page) -> Html {
    // Which sides the computer plays.
    let modes = [
        ("Two players", [false, false]),
        ("You as Red v computer", [false, true]),
        ("You as Black v computer", [true, false]),
        ("Computer v computer", [true, true]),
    ];
    let seats = page.state.session().seats;
    let usual = seats[0].or(seats[1]).unwrap_or(Level::Random);
    let seat = move |computers: [bool; 2]| {
        [0, 1].map(|side| computers[side].then(|| seats[side].unwrap_or(usual)))
    };
    select(
        "Mode",
        modes,
        seats.map(|seat| seat.is_some()),
        page.send.reform(move |mode| Action::SetSeats(seat(mode))),
    )
}

fn level(page: &Page, side: Player, label: &'static str) -> Option<Html> {
    let seats = page.state.session().seats;
    let set_level = page.send.reform(move |level| {
        let mut seats = seats;
        seats[side.index()] = Some(level);
        Action::SetSeats(seats)
    });
    Some(select(
        label,
        Level::ALL.map(|level| (level.name(), level)),
        seats[side.index()]?,
        set_level,
    ))
}

fn size(page: &Page) -> Html {
    let current = page.state.game().rules();
    let mut choices: Vec<Rules> = PRESETS
        .iter()
        .flat_map(|&(width, height)| Rules::with_default_line(width, height))
        .collect();
    if !choices.contains(&current) {
        choices.push(current);
    }
    let labelled = |rules: Rules| {
        (
            format!("{}, {} in a row", rules.size_label(), rules.connect()),
            rules,
        )
    };
    select(
        "Board size",
        choices.into_iter().map(labelled),
        current,
        page.send.reform(Action::NewGame),
    )
}

fn custom_size(page: &Page) -> Html {
    let rules = page.state.game().rules();
    let current = [rules.width(), rules.height(), rules.connect()];
    let field = |label, index: usize, range: RangeInclusive<usize>| {
        let change = page.on_some(move |value| {
            let mut wanted = current;
            wanted[index] = value;
            let [width, height, line] = wanted;
            Rules::new(width, height, line.min(width.max(height)))
                .ok()
                .map(Action::NewGame)
        });
        select(
            label,
            range.map(|value| (value.to_string(), value)),
            current[index],
            change,
        )
    };
    let longest = rules.width().max(rules.height()).min(*Rules::LINES.end());
    html! {
        <>
            { field("Width", 0, Rules::SIDES) }
            { field("Height", 1, Rules::SIDES) }
            { field("Line length", 2, *Rules::LINES.start()..=longest) }
        </>
    }
}

#[component]
pub fn Preferences(page: &Page) -> Html {
    let settings = page.state.settings();
    let configure = page.send.reform(Action::Configure);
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
