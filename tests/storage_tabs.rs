//! Two tabs that share one browser's storage.

#![cfg(not(target_family = "wasm"))]

#[path = "common/saved_games.rs"]
mod saved_games;
#[path = "common/tab.rs"]
mod tab;

use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::page::storage::{Settings, Theme};
use connect_four::rules::Player;
use saved_games::{NEW_GAME, delete};
use tab::{Tab, stored};

#[test]
fn a_tab_follows_anothers_moves_settings_and_deletions() {
    let mut first = Tab::fresh("?pos=445");
    let mut second = Tab::open(&first.browser, "");
    second.click("1");
    second.act(Action::Configure(Settings {
        theme: Theme::Dark,
        ..Settings::default()
    }));
    first.act(Action::Configure(Settings {
        take_wins: true,
        ..Settings::default()
    }));
    for tab in [&mut first, &mut second] {
        tab.hear();
        assert_eq!(tab.moves(), "4451");
        assert_eq!(
            tab.state.settings(),
            Settings {
                theme: Theme::Dark,
                take_wins: true,
                ..Settings::default()
            }
        );
    }
    delete(&mut second, 0, true);
    first.hear();
    assert_eq!((first.moves().as_str(), first.saved().len()), ("", 0));
    first.accept_offer();
    assert_eq!(first.saved(), ["4451"]);
}

#[test]
fn a_reload_of_a_tab_that_heard_nothing_neither_undoes_moves_nor_revives_a_game() {
    let mut first = Tab::fresh("?pos=445");
    Tab::open(&first.browser, "").click("12");
    first = first.reload();
    assert_eq!(
        [first.moves(), Tab::open(&first.browser, "").moves()],
        ["44512"; 2]
    );
    delete(&mut Tab::open(&first.browser, ""), 0, true);
    assert!(first.reload().saved().is_empty());
}

#[test]
fn two_tabs_that_move_in_the_same_instant_keep_both_moves() {
    let mut first = Tab::fresh("?pos=44");
    let mut second = Tab::open(&first.browser, "");
    first.hear();
    first.click("1");
    first.act(Action::Rename(Player::Red, "Ann".into()));
    second.click("77");
    first.act(NEW_GAME);
    while first.hear() | second.hear() {}
    assert_eq!(second.lines(), ["4477", "441"]);
    assert_eq!(
        second
            .state
            .record()
            .players()
            .name(Player::Red, Default::default()),
        "Ann"
    );
    assert_eq!(stored(&first.browser), [second.state.record().clone()]);
}

#[test]
fn two_tabs_that_open_on_an_empty_board_play_a_game_each() {
    let mut first = Tab::fresh("");
    let mut second = Tab::open(&first.browser, "");
    first.click("1");
    second.click("2");
    while first.hear() | second.hear() {}
    assert_eq!(
        [first.reload().moves(), second.reload().moves()],
        ["1", "2"]
    );
}

#[test]
fn an_idle_tabs_take_back_ends_when_another_seats_the_computer() {
    let mut idle = Tab::fresh("?pos=445312");
    (0..5).for_each(|_| idle.step(Step::Undo));
    let mut other = Tab::open(&idle.browser, "");
    other.step(Step::End);
    other.act(Action::SetMode([false, true]));
    idle.hear();
    idle.settle();
    assert_eq!(idle.lines(), ["445312"]);
}

#[test]
fn a_following_tab_does_not_answer_a_move_that_was_taken_back() {
    let mut first = Tab::fresh("?pos=42");
    first.act(Action::SetMode([false, true]));
    let mut second = Tab::open(&first.browser, "");
    first.click("1");
    second.hear();
    first.step(Step::Undo);
    second.hear();
    second.settle();
    assert_eq!(second.saved(), ["421"]);
}
