//! Tests of two tabs that share one browser's storage.

use crate::page::record::Participant;
use crate::page::testing::*;

#[test]
fn a_tab_shows_another_tabs_moves_settings_and_deletions() {
    let mut first = Tab::fresh("?pos=445");
    let mut second = Tab::open(&first.browser, "");
    second.click_columns("1");
    second.act(Action::SetSettings(Settings {
        theme: Theme::Dark,
        ..Settings::default()
    }));
    first.act(Action::SetSettings(Settings {
        take_wins: true,
        ..Settings::default()
    }));
    for tab in [&mut first, &mut second] {
        tab.receive_writes();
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
    second.set_game_deleted(0, true);
    first.receive_writes();
    assert_eq!(
        (first.moves().as_str(), first.saved_game_moves().len()),
        ("", 0)
    );
    first.press_notice_button();
    assert_eq!(first.saved_game_moves(), ["4451"]);
}

#[test]
fn reloading_a_stale_tab_neither_undoes_moves_nor_restores_a_deleted_game() {
    let mut first = Tab::fresh("?pos=445");
    Tab::open(&first.browser, "").click_columns("12");
    first = first.reload();
    assert_eq!(
        [first.moves(), Tab::open(&first.browser, "").moves()],
        ["44512"; 2]
    );
    Tab::open(&first.browser, "").set_game_deleted(0, true);
    assert!(first.reload().saved_game_moves().is_empty());
}

#[test]
fn two_tabs_that_move_in_the_same_instant_keep_both_moves() {
    let mut first = Tab::fresh("?pos=44");
    let mut second = Tab::open(&first.browser, "");
    first.receive_writes();
    first.click_columns("1");
    first.act(Play::RenamePlayer(Player::Red, "Ann".into()));
    second.click_columns("77");
    first.act(NEW_GAME);
    while first.receive_writes() | second.receive_writes() {}
    assert_eq!(second.move_lines(), ["4477", "441"]);
    assert_eq!(second.player_names()[0], "Ann");
    assert_eq!(stored_games(&first.browser).len(), 1);
    assert!(!stored_games(&first.browser)[0].merge(second.record()));
}

#[test]
fn two_copies_agree_on_the_name_of_a_player_who_has_left() {
    let mut tab = Tab::fresh("");
    tab.rename_players("Zed", "Bob");
    tab.click_columns("44");
    let stale = tab.record().clone();
    let (mut latest, mut players) = (stale.clone(), stale.players().clone());
    players.seated[0].name = "Ann".into();
    latest.set_players(players.clone(), Browser::now());
    players.seated[0] = Participant::person(1, "Cy");
    latest.set_players(players, Browser::now());
    for (mut copy, other) in [(stale.clone(), &latest), (latest.clone(), &stale)] {
        copy.merge(other);
        assert_eq!(copy.main_line().movers[0].name, "Ann");
    }
}

#[test]
fn two_tabs_that_end_one_game_in_two_ways_keep_both_results_once() {
    for is_full in [false, true] {
        let mut first = Tab::fresh("?red=Ann&black=Bob");
        first.click_columns("121212");
        let mut second = Tab::open(&first.browser, "");
        first.browser.is_full.set(is_full);
        first.click_columns("1");
        second.click_columns("32");
        first.browser.is_full.set(false);
        for _ in 0..2 {
            first.act(Action::SetOwnName(String::new()));
            while first.receive_writes() | second.receive_writes() {}
            second.act(Action::SetOwnName(String::new()));
        }
        let [first, second] = [first.reload(), second.reload()];
        assert_eq!([first.moves(), second.moves()], ["1212121", "12121232"]);
        assert_eq!(
            (first.saved_game_moves().len(), first.match_score()),
            (2, [1, 1, 0])
        );
    }
}

#[test]
fn two_tabs_that_open_on_an_empty_board_play_a_game_each() {
    let mut first = Tab::fresh("");
    let mut second = Tab::open(&first.browser, "");
    first.click_columns("1");
    second.click_columns("2");
    while first.receive_writes() | second.receive_writes() {}
    assert_eq!(
        [first.reload().moves(), second.reload().moves()],
        ["1", "2"]
    );
}

#[test]
fn an_idle_tabs_take_back_is_cancelled_when_another_tab_gives_the_computer_a_side() {
    let mut idle = Tab::fresh("?pos=445312");
    (0..5).for_each(|_| idle.step_cursor(CursorStep::Undo));
    let mut other = Tab::open(&idle.browser, "");
    other.step_cursor(CursorStep::End);
    other.act(Play::SetComputerSides([false, true]));
    idle.receive_writes();
    idle.run_until_idle();
    assert_eq!(idle.move_lines(), ["445312"]);
}

#[test]
fn the_computer_in_a_second_tab_does_not_answer_a_move_that_was_taken_back() {
    let mut first = Tab::fresh("?pos=42");
    first.act(Play::SetComputerSides([false, true]));
    let mut second = Tab::open(&first.browser, "");
    first.click_columns("1");
    second.receive_writes();
    first.step_cursor(CursorStep::Undo);
    second.receive_writes();
    second.run_until_idle();
    assert_eq!(second.saved_game_moves(), ["421"]);
}

#[test]
fn a_rematch_in_an_older_tab_goes_on_from_the_latest_score() {
    let mut older = Tab::fresh("");
    older.click_columns("1212121");
    let mut newer = Tab::open(&older.browser, "");
    for moves in ["1212121", "44"] {
        newer.act(Play::Rematch);
        newer.click_columns(moves);
    }
    older.receive_writes();
    older.act(Play::Rematch);
    assert_eq!(
        (older.moves(), older.match_score()),
        (String::new(), [1, 1, 0])
    );
}

#[test]
fn back_to_last_game_finds_an_unfinished_game_after_another_tab_starts_a_new_game() {
    for opens_first in [false, true] {
        let mut tab = Tab::fresh("");
        let early = opens_first.then(|| Tab::open(&tab.browser, ""));
        tab.click_columns("445");
        let mut second = early.unwrap_or_else(|| Tab::open(&tab.browser, ""));
        second.receive_writes();
        second.act(NEW_GAME);
        let mut restarted = Tab::open(&tab.browser, "");
        restarted.act(Action::BackToLastGame);
        assert_eq!(restarted.moves(), "445");
    }
}

#[test]
fn two_computers_in_one_tab_never_disturb_a_persons_game_in_another() {
    let mut by_hand = Tab::fresh("");
    let mut watching = Tab::open(&by_hand.browser, "");
    watching.act(Play::SetComputerSides([true; 2]));
    watching.act(Play::TogglePause);
    for column in ["4", "4", "5"] {
        watching.deliver_pending();
        by_hand.receive_writes();
        by_hand.click_columns(column);
        watching.receive_writes();
    }
    assert_eq!(watching.reload().moves().len(), 3);
    assert_eq!(
        (by_hand.saved_game_moves(), by_hand.reload().moves()),
        (vec!["445".into()], "445".into())
    );
}

#[test]
fn a_rematch_in_each_of_two_tabs_is_a_game_each_with_its_own_names() {
    let mut first = Tab::fresh("");
    first.click_columns("1212121");
    let mut second = Tab::open(&first.browser, "");
    first.act(Play::Rematch);
    second.act(Play::Rematch);
    second.rename_players("Ann", "Bob");
    first.click_columns("4");
    second.receive_writes();
    first.receive_writes();
    let second = second.reload();
    assert_eq!(
        (second.player_names(), second.moves()),
        (["Ann", "Bob"], "".into())
    );
    assert_eq!(
        (first.player_names(), first.moves()),
        (["", ""], "4".into())
    );
}

#[test]
fn the_computer_replies_at_once_where_two_tabs_each_began_a_rematch() {
    let mut first = Tab::fresh("?pos=121212");
    first.act(Play::SetLevel(Player::Black, Level::Random));
    first.click_columns("1");
    let mut second = Tab::open(&first.browser, "");
    for tab in [&mut first, &mut second] {
        tab.act_and_wait(Play::Rematch);
    }
    second.click_columns("4");
    first.receive_writes();
    second.receive_writes();
    assert_eq!(
        (first.computer_wait(), second.computer_wait()),
        (None, Some(ComputerWait::MoveDelay))
    );
}
