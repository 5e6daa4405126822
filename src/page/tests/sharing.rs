//! Tests of links to a game, and of the players' names in those links.

use crate::page::testing::*;

#[test]
fn a_link_to_a_win_has_its_names_and_here_opens_the_same_game() {
    let mut tab = Tab::fresh("?red=Ann&black=Zoë");
    tab.click("1212121");
    let link = tab.link();
    tab.act(NEW_GAME);
    let (here, mut elsewhere) = (Tab::open(&tab.browser, &link), Tab::fresh(&link));
    elsewhere.visit(&link);
    for tab in [&here, &elsewhere] {
        assert_eq!(
            (tab.rows(), tab.status()),
            (vec!["Ann | Zoë | Ann won".into()], "Ann wins!".into())
        );
    }
    assert_eq!([here.score(), elsewhere.score()], [[1, 0, 0], [0; 3]]);
}

#[test]
fn a_finished_game_that_came_in_a_link_and_in_an_export_is_one_game_with_its_score() {
    let mut ann = Tab::fresh("?red=Ann&black=Bob");
    ann.click("1212121");
    let mut other = Tab::fresh(&ann.link());
    other.go_to("12");
    other.click("7");
    let files = [other.export(), ann.export()];
    for (tab, file) in [&mut ann, &mut other].into_iter().zip(files) {
        assert_eq!(
            tab.import(&file),
            "0 games added. 1 game brought up to date."
        );
        assert_eq!(
            (tab.lines(), tab.score()),
            (vec!["1212121".into(), "127".into()], [1, 0, 0])
        );
        assert_eq!(
            stored(&tab.browser)[0].main_line().movers[0].role,
            Role::Person
        );
    }
}

#[test]
fn a_link_to_a_game_that_has_gone_on_shows_that_move_of_it() {
    let mut tab = Tab::fresh("");
    tab.click("44");
    let link = tab.link();
    tab.click("53");
    tab.visit(&link);
    assert_eq!(
        (tab.moves(), tab.saved()),
        ("44".into(), vec!["4453".into()])
    );
}

#[test]
fn what_another_plays_from_a_link_is_their_own_game_even_under_the_same_names() {
    let mut ann = Tab::fresh("?red=Ann&black=Bob");
    ann.click("44");
    let mut other = Tab::fresh(&ann.link());
    assert!(other.told().starts_with("This is your own copy"));
    other.click("5");
    ann.import(&other.export());
    assert_eq!(
        (ann.lines(), ann.saved()),
        (vec!["44".into()], vec!["445".into(), "44".into()])
    );
    ann.visit("?pos=446&red=Ann&black=Bob");
    assert_eq!(ann.saved().len(), 3);
}

#[test]
fn a_link_written_by_hand_gives_clean_names_and_a_bad_id_is_left_out() {
    let mut tab = Tab::fresh("?red=Ann&black=%1B%5BBob");
    assert_eq!(tab.names(), ["Ann", "[Bob"]);
    tab.visit("?pos=445&red=Ann&black=Cy&game=../x");
    assert_eq!(tab.rows(), ["Ann | Cy | Unfinished"]);
}

#[test]
fn names_stay_with_their_own_games() {
    let mut tab = Tab::fresh("");
    tab.name("Cat", "");
    tab.visit("?pos=7676767");
    assert_eq!(
        (tab.rows(), tab.score()),
        (vec!["Red | Black | Red won".into()], [0; 3])
    );
    assert_eq!(tab.status(), "Red wins!");

    for leave in [
        Message::from(NEW_GAME),
        Play::PlayOnAgainstComputer.into(),
        Play::SetMode([false, true]).into(),
    ] {
        let mut tab = Tab::fresh("");
        tab.name("Cat", "");
        tab.visit("?pos=4&red=Ann");
        tab.click("4");
        tab = tab.reload();
        assert_eq!(tab.names(), ["Ann", ""]);
        tab.act(leave);
        assert_eq!(tab.names(), ["Cat", ""]);
    }
}

#[test]
fn a_link_with_only_the_names_that_are_seated_leaves_the_match_alone() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob&size=8x8");
    tab.click("1212121");
    tab.act(Play::Rematch);
    tab.click("44");
    tab.visit("?red=Ann&black=Bob");
    assert_eq!((tab.moves(), tab.score()), ("44".into(), [1, 0, 0]));
}
