//! Tests that a match's score is counted from its games, in whichever tab or on whichever device
//! they were played.

use crate::page::testing::*;

fn tab_after_ann_beats_bob() -> Tab {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click_columns("1212121");
    tab
}

#[test]
fn a_rematch_keeps_its_score_when_another_tab_starts_a_different_game() {
    let mut first = tab_after_ann_beats_bob();
    let mut second = Tab::open(&first.browser, "");
    first.act(Play::Rematch);
    first.click_columns("44");
    second.receive_writes();
    second.act_and_wait(Play::SetLevel(Player::Black, Level::Random));
    second.click_columns("1");
    first.receive_writes();
    first.click_columns("55667");
    first.act(Play::Rematch);
    assert_eq!(
        (first.match_score(), first.status_text()),
        ([1, 1, 0], "Ann's turn (Red)".into())
    );
    assert_eq!(first.saved_game_moves().len(), 3);
}

#[test]
fn a_game_between_computers_in_another_tab_never_replaces_the_rematch() {
    let mut first = tab_after_ann_beats_bob();
    let mut second = Tab::open(&first.browser, "");
    second.act(Play::SetComputerSides([true; 2]));
    second.act_and_wait(Play::TogglePause);
    first.receive_writes();
    first.act(Play::Rematch);
    first.click_columns("4");
    while first.receive_writes() | second.receive_writes() {}
    assert_eq!(
        (first.move_lines(), first.saved_game_moves()),
        (vec!["4".into()], vec!["4".into(), "1212121".into()])
    );
}

#[test]
fn rematches_on_two_devices_are_different_games_of_one_match() {
    let (mut home, mut away) = (tab_after_ann_beats_bob(), Tab::fresh(""));
    away.import(&home.export());
    away.open_saved(0);
    for tab in [&mut home, &mut away] {
        tab.act(Play::Rematch);
        tab.click_columns("12123272");
        tab.act(Play::Rematch);
    }
    home.click_columns("44");
    away.rename_players("Cat", "Dan");
    away.click_columns("45");
    for _ in 0..2 {
        home.import(&away.export());
        assert_eq!(
            (home.saved_game_moves().len(), home.move_lines()),
            (5, vec!["44".into()])
        );
        assert_eq!(home.match_score(), [3, 0, 0]);
    }
}

#[test]
fn a_rematch_of_an_old_game_is_a_new_game_with_the_whole_score() {
    let mut tab = tab_after_ann_beats_bob();
    for moves in ["1212121", "44"] {
        tab.act(Play::Rematch);
        tab.click_columns(moves);
    }
    tab.open_saved(2);
    tab.act(Play::Rematch);
    assert_eq!((tab.moves(), tab.match_score()), (String::new(), [1, 1, 0]));
}

#[test]
fn a_deleted_game_keeps_its_point_here_and_in_an_export() {
    let (mut home, mut away) = (tab_after_ann_beats_bob(), Tab::fresh(""));
    home.act(Play::Rematch);
    home.click_columns("4");
    home.set_game_deleted(1, true);
    home.act_in_saved_games(Saved::EraseDeleted);
    away.import(&home.export());
    away.open_saved(0);
    assert_eq!(
        [home.reload().match_score(), away.match_score()],
        [[1, 0, 0]; 2]
    );
}

#[test]
fn two_tabs_that_finish_games_of_one_match_in_the_same_instant_keep_both_points() {
    let mut first = tab_after_ann_beats_bob();
    let mut second = Tab::open(&first.browser, "");
    for tab in [&mut first, &mut second] {
        tab.act(Play::Rematch);
        tab.click_columns("1212121");
    }
    drop(first);
    second.receive_writes();
    assert_eq!(Tab::open(&second.browser, "").match_score(), [1, 2, 0]);
}

#[test]
fn a_board_that_is_chosen_in_mid_game_waits_for_the_next_and_keeps_the_score() {
    let mut tab = tab_after_ann_beats_bob();
    tab.act(Play::Rematch);
    tab.click_columns("121212");
    tab.act(Action::ChooseBoard(rules_of_size(8, 8)));
    tab.act(Action::ChooseFirstPlayer(Player::Red));
    tab = tab.reload();
    tab.click_columns("1");
    tab.act(Play::Rematch);
    assert_eq!(
        (tab.board().rules(), tab.match_score()),
        (rules_of_size(8, 8), [1, 1, 0])
    );
    tab.act(Action::ChooseBoard(rules_of_size(4, 4)));
    assert_eq!(
        (tab.board().rules(), tab.match_score()),
        (rules_of_size(4, 4), [1, 1, 0])
    );
}

#[test]
fn the_results_against_a_level_are_read_from_storage_only_once() {
    let mut tab = tab_after_ann_beats_bob();
    tab.act(NEW_GAME);
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.fallback_remark();
    let reads = tab.browser.read_count.get();
    tab.fallback_remark();
    assert_eq!(tab.browser.read_count.get(), reads);
}
