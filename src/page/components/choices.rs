//! Controls for the mode, the board and the settings that appear on more than one screen.

use super::Dispatch;
use super::widgets::{block, segments, select, switch, text};
use crate::page::route::{Destination, FriendRoute};
use crate::page::shared::{Action, CurrentGame, Sheet};
use crate::page::storage::{Pace::*, Settings};
use crate::rules::Rules;
use std::ops::RangeInclusive;
use yew::prelude::*;

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// Draws the choice between Two players, Computer, Friend and Watch. `current` says whether the
/// computer plays Red and whether it plays Black, and is `None` in a game with a remote friend.
pub fn modes(current: Option<[bool; 2]>, game: &CurrentGame, page: &Dispatch<Action>) -> Html {
    let players = game.record().players();
    let against = players
        .lone_person()
        .map_or([false, true], |_| players.computers());
    let modes = [
        ("Two players", Some([false; 2])),
        ("Computer", Some(against)),
        ("Friend", None),
        ("Watch", Some([true; 2])),
    ];
    let invite = Action::Go(Destination::Friend(FriendRoute::Invite));
    let choose =
        page.with(move |mode: Option<_>| mode.map_or(invite.clone(), Action::PlayOnThisDevice));
    segments("board", "Mode", &modes, Some(current), choose)
}

fn presets() -> impl Iterator<Item = Rules> {
    (PRESETS.into_iter()).flat_map(|(width, height)| Rules::with_default_line(width, height))
}

/// Draws a drop-down list of the preset board sizes for the next game.
pub fn board_size(next_rules: Rules, page: &Dispatch<Action>) -> Html {
    let rules = next_rules.colour_blind();
    let choices = presets().chain(presets().all(|preset| preset != rules).then_some(rules));
    let labelled = choices.map(|choice| (choice.size_label(), Some(choice)));
    let labelled = labelled.chain([("Other…".to_owned(), None)]);
    let other = Action::ShowSheet(Some(Sheet::Settings));
    let pick =
        page.with(move |choice: Option<_>| choice.map_or(other.clone(), Action::ChooseBoard));
    select("Board size", labelled, Some(rules), pick)
}

/// Draws the settings for the next game's board: the preset sizes, and lists for any other size.
pub fn board_settings(next_rules: Rules, page: &Dispatch<Action>) -> Html {
    let rules = next_rules.colour_blind();
    let labels: Vec<_> = presets().map(Rules::size_label).collect();
    let sizes: Vec<_> = labels.iter().map(String::as_str).zip(presets()).collect();
    html! {
        <>
            { text("h3", "", "Board, for a new game") }
            { segments("settings", "Size", &sizes, Some(rules), page.with(Action::ChooseBoard)) }
            { dimensions(rules, page.with(Action::ResizeBoard)) }
        </>
    }
}

/// Draws drop-down lists for the width, the height and the line length. A change to any of them
/// calls `on_change` with all three values.
pub fn dimensions(rules: Rules, on_change: Callback<[usize; 3]>) -> Html {
    let current = [rules.width(), rules.height(), rules.connect()];
    let field = |label, index: usize, range: RangeInclusive<usize>| {
        let change = on_change.reform(move |value| {
            let mut wanted = current;
            wanted[index] = value;
            wanted
        });
        let values = range.map(|value| (value.to_string(), value));
        select(label, values, current[index], change)
    };
    let longest = rules.width().max(rules.height()).min(*Rules::LINES.end());
    let fields = vec![
        field("Width", 0, Rules::SIDES),
        field("Height", 1, Rules::SIDES),
        field("Line length", 2, *Rules::LINES.start()..=longest),
    ];
    block("div", "fields", fields)
}

/// Draws the choice of speed for games between two computers and for the animated recursion.
pub fn pace(place: &str, settings: Settings, page: &Dispatch<Action>) -> Html {
    let paces = [("Slow", Slow), ("Normal", Normal), ("Fast", Fast)];
    let set = page.with(move |pace| Action::Configure(Settings { pace, ..settings }));
    segments(place, "Watch pace", &paces, Some(settings.pace), set)
}

/// Draws the switch for take wins, the counting rule by which a player who can win at once always
/// does so.
pub fn take_wins(settings: Settings, page: &Dispatch<Action>) -> Html {
    let set = page.with(move |on| Action::Configure(settings.with(|new| new.take_wins = on)));
    let label = "A player who can win takes the win";
    switch(label, settings.take_wins, set)
}
