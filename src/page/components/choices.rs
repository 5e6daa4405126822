//! Choices that more than one screen offers.

use super::Dispatch;
use super::widgets::{block, segments, select, switch};
use crate::page::shared::Action;
use crate::page::storage::{Pace::*, Settings};
use crate::rules::Rules;
use std::ops::RangeInclusive;
use yew::prelude::*;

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
