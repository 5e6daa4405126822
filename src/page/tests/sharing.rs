//! Tests of links to a game, and of the players' names in those links.

use crate::page::testing::*;

#[test]
fn a_link_to_a_win_carries_the_names_and_reopens_the_original_in_the_same_browser() {
    let mut tab = Tab::fresh("?red=Ann&black=Zoë");
    tab.click_columns("1212121");
    let link = tab.share_link();
    tab.act(NEW_GAME);
    let (here, mut elsewhere) = (Tab::open(&tab.browser, &link), Tab::fresh(&link));
    elsewhere.visit(&link);
    for tab in [&here, &elsewhere] {
        assert_eq!(
            (tab.saved_game_rows(), tab.status_text()),
            (vec!["Ann | Zoë | Ann won".into()], "Ann wins!".into())
        );
    }
    assert_eq!(
        [here.match_score(), elsewhere.match_score()],
        [[1, 0, 0], [0; 3]]
    );
}

#[test]
fn a_finished_game_that_came_in_a_link_and_in_an_export_is_one_game_with_its_score() {
    let mut ann = Tab::fresh("?red=Ann&black=Bob");
    ann.click_columns("1212121");
    let mut other = Tab::fresh(&ann.share_link());
    other.go_to_position("12");
    other.click_columns("7");
    let files = [other.export(), ann.export()];
    for (tab, file) in [&mut ann, &mut other].into_iter().zip(files) {
        assert_eq!(
            tab.import(&file),
            "0 games added. 1 game brought up to date."
        );
        assert_eq!(
            (tab.move_lines(), tab.match_score()),
            (vec!["1212121".into(), "127".into()], [1, 0, 0])
        );
        assert_eq!(
            stored_games(&tab.browser)[0].main_line().movers[0].role,
            Role::Person
        );
    }
}

#[test]
fn a_link_to_a_game_that_has_continued_opens_that_game_at_the_linked_move() {
    let mut tab = Tab::fresh("");
    tab.click_columns("44");
    let link = tab.share_link();
    tab.click_columns("53");
    tab.visit(&link);
    assert_eq!(
        (tab.moves(), tab.saved_game_moves()),
        ("44".into(), vec!["4453".into()])
    );
}

#[test]
fn moves_played_from_someone_elses_link_make_a_separate_game_even_with_the_same_names() {
    let mut ann = Tab::fresh("?red=Ann&black=Bob");
    ann.click_columns("44");
    let mut other = Tab::fresh(&ann.share_link());
    assert!(other.notice_text().starts_with("This is your own copy"));
    other.click_columns("5");
    ann.import(&other.export());
    assert_eq!(
        (ann.move_lines(), ann.saved_game_moves()),
        (vec!["44".into()], vec!["445".into(), "44".into()])
    );
    ann.visit("?pos=446&red=Ann&black=Bob");
    assert_eq!(ann.saved_game_moves().len(), 3);
}

#[test]
fn a_link_written_by_hand_gives_clean_names_and_a_bad_id_is_left_out() {
    let mut tab = Tab::fresh("?red=Ann&black=%1B%5BBob");
    assert_eq!(tab.player_names(), ["Ann", "[Bob"]);
    tab.visit("?pos=445&red=Ann&black=Cy&game=../x");
    assert_eq!(tab.saved_game_rows(), ["Ann | Cy | Unfinished"]);
}

#[test]
fn names_stay_with_their_own_games() {
    let mut tab = Tab::fresh("");
    tab.rename_players("Cat", "");
    tab.visit("?pos=7676767");
    assert_eq!(
        (tab.saved_game_rows(), tab.match_score()),
        (vec!["Red | Black | Red won".into()], [0; 3])
    );
    assert_eq!(tab.status_text(), "Red wins!");

    for leave in [
        Message::from(NEW_GAME),
        Play::PlayOnAgainstComputer.into(),
        Play::SetComputerSides([false, true]).into(),
    ] {
        let mut tab = Tab::fresh("");
        tab.rename_players("Cat", "");
        tab.visit("?pos=4&red=Ann");
        tab.click_columns("4");
        tab = tab.reload();
        assert_eq!(tab.player_names(), ["Ann", ""]);
        tab.act(leave);
        assert_eq!(tab.player_names(), ["Cat", ""]);
    }
}

#[test]
fn a_link_with_only_the_current_players_names_leaves_the_match_unchanged() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob&size=8x8");
    tab.click_columns("1212121");
    tab.act(Play::Rematch);
    tab.click_columns("44");
    tab.visit("?red=Ann&black=Bob");
    assert_eq!((tab.moves(), tab.match_score()), ("44".into(), [1, 0, 0]));
}
