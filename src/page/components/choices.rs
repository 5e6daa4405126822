//! Choices that more than one screen offers.

use super::Dispatch;
use super::widgets::{block, segments, select, switch, text};
use crate::page::route::{Destination, FriendRoute};
use crate::page::shared::{Action, CurrentGame, Sheet};
use crate::page::storage::{Pace::*, Settings};
use crate::rules::Rules;
use std::ops::RangeInclusive;
use yew::prelude::*;

const PRESETS: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// `current` marks the sides that the computer plays, and is `None` for a friend elsewhere.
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

/// The usual boards for the next game, as a list.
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

/// Every board for the next game.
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

/// The width, the height and the line length. `on_change` is told all three.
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

/// How fast two computers play, and the recursion.
pub fn pace(place: &str, settings: Settings, page: &Dispatch<Action>) -> Html {
    let paces = [("Slow", Slow), ("Normal", Normal), ("Fast", Fast)];
    let set = page.with(move |pace| Action::Configure(Settings { pace, ..settings }));
    segments(place, "Watch pace", &paces, Some(settings.pace), set)
}

/// The switch for the exercise's last step.
pub fn take_wins(settings: Settings, page: &Dispatch<Action>) -> Html {
    let set = page.with(move |on| Action::Configure(settings.with(|new| new.take_wins = on)));
    let label = "A player who can win takes the win";
    switch(label, settings.take_wins, set)
}
