//! Tests of two tabs that share one browser's storage.

use crate::page::testing::*;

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
            tab.settings(),
            Settings {
                theme: Theme::Dark,
                take_wins: true,
                ..Settings::default()
            }
        );
    }
    second.delete(0, true);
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
    Tab::open(&first.browser, "").delete(0, true);
    assert!(first.reload().saved().is_empty());
}

#[test]
fn two_tabs_that_move_in_the_same_instant_keep_both_moves() {
    let mut first = Tab::fresh("?pos=44");
    let mut second = Tab::open(&first.browser, "");
    first.hear();
    first.click("1");
    first.act(Play::Rename(Player::Red, "Ann".into()));
    second.click("77");
    first.act(NEW_GAME);
    while first.hear() | second.hear() {}
    assert_eq!(second.lines(), ["4477", "441"]);
    assert_eq!(second.names()[0], "Ann");
    assert_eq!(stored(&first.browser).len(), 1);
    assert!(!stored(&first.browser)[0].merge(second.record()));
}

#[test]
fn two_tabs_that_end_one_game_in_two_ways_keep_both_results_once() {
    for is_full in [false, true] {
        let mut first = Tab::fresh("?red=Ann&black=Bob");
        first.click("121212");
        let mut second = Tab::open(&first.browser, "");
        first.browser.is_full.set(is_full);
        first.click("1");
        second.click("32");
        first.browser.is_full.set(false);
        for _ in 0..2 {
            first.act(Action::SetOwnName(String::new()));
            while first.hear() | second.hear() {}
            second.act(Action::SetOwnName(String::new()));
        }
        let [first, second] = [first.reload(), second.reload()];
        assert_eq!([first.moves(), second.moves()], ["1212121", "12121232"]);
        assert_eq!((first.saved().len(), first.score()), (2, [1, 1, 0]));
    }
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
    (0..5).for_each(|_| idle.step(CursorStep::Undo));
    let mut other = Tab::open(&idle.browser, "");
    other.step(CursorStep::End);
    other.act(Play::SetMode([false, true]));
    idle.hear();
    idle.settle();
    assert_eq!(idle.lines(), ["445312"]);
}

#[test]
fn a_following_tab_does_not_answer_a_move_that_was_taken_back() {
    let mut first = Tab::fresh("?pos=42");
    first.act(Play::SetMode([false, true]));
    let mut second = Tab::open(&first.browser, "");
    first.click("1");
    second.hear();
    first.step(CursorStep::Undo);
    second.hear();
    second.settle();
    assert_eq!(second.saved(), ["421"]);
}

#[test]
fn a_rematch_in_an_older_tab_goes_on_from_the_latest_score() {
    let mut older = Tab::fresh("");
    older.click("1212121");
    let mut newer = Tab::open(&older.browser, "");
    for moves in ["1212121", "44"] {
        newer.act(Play::Rematch);
        newer.click(moves);
    }
    older.hear();
    older.act(Play::Rematch);
    assert_eq!((older.moves(), older.score()), (String::new(), [1, 1, 0]));
}

#[test]
fn an_empty_board_in_another_tab_leaves_a_way_to_the_unfinished_game() {
    for opens_first in [false, true] {
        let mut tab = Tab::fresh("");
        let early = opens_first.then(|| Tab::open(&tab.browser, ""));
        tab.click("445");
        let mut second = early.unwrap_or_else(|| Tab::open(&tab.browser, ""));
        second.hear();
        second.act(NEW_GAME);
        let mut restarted = Tab::open(&tab.browser, "");
        restarted.act(Action::BackToLastGame);
        assert_eq!(restarted.moves(), "445");
    }
}

#[test]
fn two_computers_in_one_tab_never_disturb_a_game_by_hand_in_another() {
    let mut by_hand = Tab::fresh("");
    let mut watching = Tab::open(&by_hand.browser, "");
    watching.act(Play::SetMode([true; 2]));
    watching.act(Play::TogglePause);
    for column in ["4", "4", "5"] {
        watching.deliver();
        by_hand.hear();
        by_hand.click(column);
        watching.hear();
    }
    assert_eq!(watching.reload().moves().len(), 3);
    assert_eq!(
        (by_hand.saved(), by_hand.reload().moves()),
        (vec!["445".into()], "445".into())
    );
}

#[test]
fn a_rematch_in_each_of_two_tabs_is_a_game_each_with_its_own_names() {
    let mut first = Tab::fresh("");
    first.click("1212121");
    let mut second = Tab::open(&first.browser, "");
    first.act(Play::Rematch);
    second.act(Play::Rematch);
    second.name("Ann", "Bob");
    first.click("4");
    second.hear();
    first.hear();
    let second = second.reload();
    assert_eq!(
        (second.names(), second.moves()),
        (["Ann", "Bob"], "".into())
    );
    assert_eq!((first.names(), first.moves()), (["", ""], "4".into()));
}

#[test]
fn the_computer_replies_at_once_where_two_tabs_each_began_a_rematch() {
    let mut first = Tab::fresh("?pos=121212");
    first.act(Play::SetLevel(Player::Black, Level::Random));
    first.click("1");
    let mut second = Tab::open(&first.browser, "");
    for tab in [&mut first, &mut second] {
        tab.run(Play::Rematch);
    }
    second.click("4");
    first.hear();
    second.hear();
    assert_eq!(
        (first.wait(), second.wait()),
        (None, Some(ComputerWait::MoveDelay))
    );
}
