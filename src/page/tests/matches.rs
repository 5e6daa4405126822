//! Tests that a match's score is counted from its games, in whichever tab or on whichever device
//! they were played.

use crate::page::testing::*;

fn ann_beats_bob() -> Tab {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    tab
}

#[test]
fn another_game_after_the_first_costs_the_rematch_no_point() {
    let mut first = ann_beats_bob();
    let mut second = Tab::open(&first.browser, "");
    first.act(Play::Rematch);
    first.click("44");
    second.hear();
    second.run(Play::SetLevel(Player::Black, Level::Random));
    second.click("1");
    first.hear();
    first.click("55667");
    first.act(Play::Rematch);
    assert_eq!(
        (first.score(), first.status()),
        ([1, 1, 0], "Ann's turn (Red)".into())
    );
    assert_eq!(first.saved().len(), 3);
}

#[test]
fn a_game_that_is_watched_in_another_tab_never_replaces_the_rematch() {
    let mut first = ann_beats_bob();
    let mut second = Tab::open(&first.browser, "");
    second.act(Play::SetMode([true; 2]));
    second.run(Play::TogglePause);
    first.hear();
    first.act(Play::Rematch);
    first.click("4");
    while first.hear() | second.hear() {}
    assert_eq!(
        (first.lines(), first.saved()),
        (vec!["4".into()], vec!["4".into(), "1212121".into()])
    );
}

#[test]
fn rematches_on_two_devices_are_different_games_of_one_match() {
    let (mut home, mut away) = (ann_beats_bob(), Tab::fresh(""));
    away.import(&home.export());
    away.open_saved(0);
    for tab in [&mut home, &mut away] {
        tab.act(Play::Rematch);
        tab.click("12123272");
        tab.act(Play::Rematch);
    }
    home.click("44");
    away.name("Cat", "Dan");
    away.click("45");
    for _ in 0..2 {
        home.import(&away.export());
        assert_eq!((home.saved().len(), home.lines()), (5, vec!["44".into()]));
        assert_eq!(home.score(), [3, 0, 0]);
    }
}

#[test]
fn a_rematch_of_an_old_game_is_a_new_game_with_the_whole_score() {
    let mut tab = ann_beats_bob();
    for moves in ["1212121", "44"] {
        tab.act(Play::Rematch);
        tab.click(moves);
    }
    tab.open_saved(2);
    tab.act(Play::Rematch);
    assert_eq!((tab.moves(), tab.score()), (String::new(), [1, 1, 0]));
}

#[test]
fn a_deleted_game_keeps_its_point_here_and_in_an_export() {
    let (mut home, mut away) = (ann_beats_bob(), Tab::fresh(""));
    home.act(Play::Rematch);
    home.click("4");
    home.delete(1, true);
    home.in_saved_games(Saved::EraseDeleted);
    away.import(&home.export());
    away.open_saved(0);
    assert_eq!([home.reload().score(), away.score()], [[1, 0, 0]; 2]);
}

#[test]
fn two_tabs_that_finish_games_of_one_match_in_the_same_instant_keep_both_points() {
    let mut first = ann_beats_bob();
    let mut second = Tab::open(&first.browser, "");
    for tab in [&mut first, &mut second] {
        tab.act(Play::Rematch);
        tab.click("1212121");
    }
    drop(first);
    second.hear();
    assert_eq!(Tab::open(&second.browser, "").score(), [1, 2, 0]);
}

#[test]
fn a_board_that_is_chosen_in_mid_game_waits_for_the_next_and_keeps_the_score() {
    let mut tab = ann_beats_bob();
    tab.act(Play::Rematch);
    tab.click("121212");
    tab.act(Action::ChooseBoard(small(8, 8)));
    tab.act(Action::ChooseFirst(Player::Red));
    tab = tab.reload();
    tab.click("1");
    tab.act(Play::Rematch);
    assert_eq!((tab.board().rules(), tab.score()), (small(8, 8), [1, 1, 0]));
    tab.act(Action::ChooseBoard(small(4, 4)));
    assert_eq!((tab.board().rules(), tab.score()), (small(4, 4), [1, 1, 0]));
}

#[test]
fn drawing_the_record_against_a_level_looks_through_storage_only_once() {
    let mut tab = ann_beats_bob();
    tab.act(NEW_GAME);
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.aside();
    let reads = tab.browser.reads.get();
    tab.aside();
    assert_eq!(tab.browser.reads.get(), reads);
}

/// The page wrote both fixtures in Chromium. The last move of the live game in them had not been
/// sent to the server.
#[test]
fn version_3_opens_whole_from_storage_and_from_an_export() {
    let browser = super::formats::browser_from_fixture(include_str!(
        "../../../tests/data/storage-v3/local.json"
    ));
    let (mut tab, mut elsewhere) = (Tab::open(&browser, "#saved-games"), Tab::fresh(""));
    elsewhere.import(include_str!("../../../tests/data/storage-v3/export.json"));
    assert!(crate::page::shared::has_unsent_move(
        &stored(&browser)[1],
        &tab.shared().storage
    ));
    for tab in [&mut tab, &mut elsewhere] {
        let scores = stored(&tab.browser).into_iter();
        let scores = Vec::from_iter(scores.map(|record| tab.shared().storage.match_score(&record)));
        assert_eq!(
            tab.rows(),
            [
                "Cy | Ann | Cy's turn",
                "Bob | Ann | Your turn",
                "Ann | Bob | Bob resigned",
                "Cath | Bob, then Eve | Unfinished",
                "Cat | Bob | Cat won",
            ]
        );
        assert_eq!(scores, [[0; 3], [0, 1, 0], [1, 0, 0], [0; 3], [1, 0, 0]]);
    }
}
