//! Controls for the mode, the board and the settings that appear on more than one screen.

use super::Dispatch;
use super::widgets::{container, radio_group, select, switch, text};
use crate::catalogue::tr;
use crate::page::route::{Destination, FriendRoute};
use crate::page::shared::{Action, ActiveSettings, CurrentGame, DialogKind};
use crate::page::storage::{Pace::*, Settings};
use crate::rules::Rules;
use crate::wording::Wording;
use std::ops::RangeInclusive;
use yew::prelude::*;

const PRESET_BOARD_SIZES: [(usize, usize); 4] = [(7, 6), (8, 8), (4, 4), (3, 3)];

/// Draws the choice between Two players, Computer, Friend and Watch. `computer_sides` says whether
/// the computer plays Red and whether it plays Black, and is `None` in a game with a remote friend.
pub fn mode_selector(
    computer_sides: Option<[bool; 2]>,
    game: &CurrentGame,
    wording: Wording,
    page: &Dispatch<Action>,
) -> Html {
    let players = game.record().players();
    let sides_against_computer = players
        .person_against_computer()
        .map_or([false, true], |_| players.computer_sides());
    let modes = [
        (tr!(wording, "mode-two-players"), Some([false; 2])),
        (tr!(wording, "mode-computer"), Some(sides_against_computer)),
        (tr!(wording, "mode-friend"), None),
        (tr!(wording, "mode-watch"), Some([true; 2])),
    ];
    let invite = Action::GoTo(Destination::Friend(FriendRoute::Invite));
    let choose =
        page.callback(move |mode: Option<_>| mode.map_or(invite.clone(), Action::PlayOnThisDevice));
    radio_group(
        "mode",
        &tr!(wording, "mode"),
        &modes,
        Some(computer_sides),
        choose,
    )
}

fn preset_rules() -> impl Iterator<Item = Rules> {
    (PRESET_BOARD_SIZES.into_iter())
        .flat_map(|(width, height)| Rules::with_default_line(width, height))
}

/// Draws a drop-down list of the preset board sizes for the next game.
pub fn board_size_dropdown(next_rules: Rules, wording: Wording, page: &Dispatch<Action>) -> Html {
    let rules = next_rules.with_red_first();
    let choices = preset_rules().chain(
        preset_rules()
            .all(|preset| preset != rules)
            .then_some(rules),
    );
    let labelled = choices.map(|choice| (choice.size_label(), Some(choice)));
    let labelled = labelled.chain([(tr!(wording, "board-size-other"), None)]);
    let open_settings = Action::ShowDialog(Some(DialogKind::Settings));
    let pick = page.callback(move |choice: Option<_>| {
        choice.map_or(open_settings.clone(), Action::ChooseBoard)
    });
    select(tr!(wording, "board-size"), labelled, Some(rules), pick)
}

/// Draws the settings for the next game's board: the preset sizes, and lists for any other size.
pub fn board_settings(next_rules: Rules, wording: Wording, page: &Dispatch<Action>) -> Html {
    let rules = next_rules.with_red_first();
    let sizes = Vec::from_iter(preset_rules().map(|preset| (preset.size_label(), preset)));
    html! {
        <>
            { text("h3", "", &tr!(wording, "board-settings")) }
            { radio_group("settings", &tr!(wording, "board-preset"), &sizes, Some(rules), page.callback(Action::ChooseBoard)) }
            { dimension_dropdowns(rules, wording, page.callback(Action::ResizeBoard)) }
        </>
    }
}

/// Draws drop-down lists for the width, the height and the line length. A change to any of them
/// calls `on_change` with all three values.
pub fn dimension_dropdowns(
    rules: Rules,
    wording: Wording,
    on_change: Callback<[usize; 3]>,
) -> Html {
    let current = [rules.width(), rules.height(), rules.connect()];
    let field = |label, index: usize, range: RangeInclusive<usize>| {
        let change = on_change.reform(move |value| {
            let mut dimensions = current;
            dimensions[index] = value;
            dimensions
        });
        let values = range.map(|value| (value.to_string(), value));
        select(label, values, current[index], change)
    };
    let max_line_length = rules.width().max(rules.height()).min(*Rules::LINES.end());
    let fields = vec![
        field(tr!(wording, "board-width"), 0, Rules::SIDES),
        field(tr!(wording, "board-height"), 1, Rules::SIDES),
        field(
            tr!(wording, "board-line-length"),
            2,
            *Rules::LINES.start()..=max_line_length,
        ),
    ];
    container("div", "fields", fields)
}

/// Draws the choice of speed for games between two computers and for the animated recursion.
pub fn pace_selector(
    group_prefix: &str,
    settings: &ActiveSettings,
    page: &Dispatch<Action>,
) -> Html {
    let (wording, settings) = (settings.wording(), settings.get());
    let paces = [
        (tr!(wording, "pace-slow"), Slow),
        (tr!(wording, "pace-normal"), Normal),
        (tr!(wording, "pace-fast"), Fast),
    ];
    let set = page.callback(move |pace| Action::SetSettings(Settings { pace, ..settings }));
    radio_group(
        group_prefix,
        &tr!(wording, "pace"),
        &paces,
        Some(settings.pace),
        set,
    )
}

/// Draws the switch for take wins, the counting rule by which a player who can win at once always
/// does so.
pub fn take_wins_switch(settings: &ActiveSettings, page: &Dispatch<Action>) -> Html {
    let (wording, settings) = (settings.wording(), settings.get());
    let set = page.callback(move |on| Action::SetSettings(settings.with(|new| new.take_wins = on)));
    let label = tr!(wording, "take-wins-switch");
    switch(&label, settings.take_wins, set)
}
