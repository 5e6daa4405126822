//! A change of name, seat or level applies from now on.

use crate::page::testing::*;

/// The person has beaten Random, on a board where the first player cannot be stopped.
fn beat_random() -> Tab {
    let mut tab = Tab::fresh("?size=7x4&connect=3");
    tab.act(Play::SetLevel(Player::Black, Level::Random));
    while tab.board().outcome().is_none() {
        let columns = Solver::new(1).solve_columns(tab.board().position(), Goal::Score, || false);
        let best = columns
            .iter()
            .max_by_key(|open| open.bounds.lower())
            .unwrap();
        tab.click(&(best.column + 1).to_string());
        tab.settle();
    }
    tab
}

#[test]
fn a_new_name_takes_neither_the_win_nor_the_point() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    tab.name("Cat", "Bob");
    assert_eq!(tab.status(), "Ann wins!");
    tab.act(Play::Rematch);
    tab = tab.reload();
    assert_eq!(
        (tab.rows(), tab.record().score()),
        (vec!["Ann | Bob | Ann won".into()], [0; 3])
    );
    tab.name("Bob", "Ann");
    assert_eq!(tab.record().score(), [0, 1, 0]);
}

#[test]
fn one_who_gives_a_name_late_keeps_their_points_and_is_one_player() {
    let mut tab = Tab::fresh("");
    tab.click("1212121");
    tab.act(Play::Rematch);
    tab.click("712");
    tab.name("Ann", "");
    tab.click("12121");
    assert_eq!(
        (tab.rows()[0].as_str(), tab.record().score()),
        ("Ann | Black | Ann won", [2, 0, 0])
    );
    tab.name("Cat", "");
    assert_eq!(tab.record().score(), [0; 3]);
}

#[test]
fn a_name_follows_its_player_and_each_two_players_have_their_own_score() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    for (computers, names, score) in [
        ([false, true], ["Ann", ""], [0; 3]),
        ([true, false], ["", "Ann"], [0; 3]),
        ([false, false], ["Bob", "Ann"], [0, 1, 0]),
    ] {
        tab.act(Play::SetMode(computers));
        tab = tab.reload();
        assert_eq!((tab.names(), tab.record().score()), (names, score));
    }
    assert_eq!(
        (tab.rows(), stored(&tab.browser)[0].score()),
        (vec!["Ann | Bob | Ann won".into()], [1, 0, 0])
    );
}

#[test]
fn a_win_over_one_level_is_no_win_over_another() {
    let mut tab = beat_random();
    assert_eq!(tab.record().score(), [1, 0, 0]);
    tab.step(Step::Undo);
    tab.run(Play::SetLevel(Player::Black, Level::Perfect));
    assert_eq!(tab.record().score(), [0; 3]);
    tab.act(NEW_GAME);
    assert_eq!(tab.rows(), ["You | Computer: Random | You won"]);
}

#[test]
fn a_game_that_changed_hands_names_everyone_who_moved() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob&size=4x4");
    tab.click("123");
    tab.run(Play::SetLevel(Player::Black, Level::Easy));
    assert_eq!(
        tab.reload().rows(),
        ["Ann | Bob, then Computer: Easy | Unfinished"]
    );
}

#[test]
fn a_watched_game_scores_for_no_person_and_can_be_gone_back_to() {
    let mut tab = Tab::fresh("?size=4x4&connect=3");
    tab.act(Play::SetMode([true; 2]));
    tab.run(Play::TogglePause);
    let watched = tab.moves();
    assert_ne!(tab.record().score(), [0; 3]);
    for leave in [Message::from(Play::SetMode([false, true])), NEW_GAME.into()] {
        tab.act(leave);
        assert_eq!((tab.moves(), tab.record().score()), (String::new(), [0; 3]));
        tab = tab.reload();
        tab.act(Action::BackToLastGame);
        assert_eq!(tab.moves(), watched);
    }
}
