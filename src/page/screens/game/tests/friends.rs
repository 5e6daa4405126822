//! A game with a friend elsewhere, carried by links.

use crate::page::testing::*;

fn to_send(tab: &Tab) -> Option<String> {
    Some(tab.game().to_send(tab.shared())?.to_string())
}

fn open_link(from: &Tab, to: &Tab) -> Tab {
    Tab::open(&to.browser, &to_send(from).unwrap())
}

#[test]
fn a_whole_game_goes_back_and_forth_as_one_saved_game_on_each_side() {
    let (mut ann, mut bob) = (Tab::fresh("?size=5x4&first=black"), Tab::fresh(""));
    ann.act(Play::Rename(Player::Black, "A&n+n #1 ❤".into()));
    for _ in 0..3 {
        ann.click("1");
        bob = open_link(&ann, &bob);
        assert!(bob.game().moment.dropped && to_send(&bob).is_none());
        bob.act(Play::Rename(Player::Red, "Bob".into()));
        bob.click("2");
        ann = open_link(&bob, &ann);
        assert_eq!(ann.notice(), None);
    }
    ann.click("1");
    assert_eq!(ann.game().next_step(ann.shared()), Some(NextStep::Send));
    bob = open_link(&ann, &bob);
    assert_eq!(bob.game().next_step(bob.shared()), Some(NextStep::Rematch));
    for tab in [&ann, &bob] {
        assert_eq!(
            (tab.saved(), tab.names()),
            (vec!["1212121".into()], ["Bob", "A&n+n #1 ❤"])
        );
    }
}

#[test]
fn an_old_link_loses_no_move_and_says_that_it_is_old() {
    let mut ann = Tab::fresh("");
    ann.click("4");
    let old = to_send(&ann).unwrap();
    ann.click("45");
    let again = Tab::open(&ann.browser, &old);
    assert_eq!((again.moves(), again.saved().len()), ("445".into(), 1));
    assert!(again.notice().unwrap().words().contains("older"));
}

#[test]
fn a_link_that_contradicts_the_saved_game_is_a_second_game_that_goes_on() {
    let (mut ann, mut bob) = (Tab::fresh(""), Tab::fresh(""));
    ann.click("4");
    bob = open_link(&ann, &bob);
    bob.click("4");
    ann.step(Step::Undo);
    ann.click("1");
    ann = open_link(&bob, &ann);
    assert!(ann.notice().unwrap().words().contains("separate game"));
    ann.click("5");
    bob = open_link(&ann, &bob);
    bob.click("3");
    ann = open_link(&bob, &ann);
    assert_eq!(
        (ann.notice(), ann.saved(), bob.saved()),
        (None, vec!["4453".into(), "1".into()], vec!["4453".into()])
    );
}

#[test]
fn a_link_written_by_hand_gives_names_and_goes_on_with_the_same_players() {
    let mut tab = Tab::fresh("?red=Ann&black=%1B%5BBob");
    assert_eq!(tab.names(), ["Ann", "[Bob"]);
    tab.click("4");
    for (link, games) in [
        ("?pos=44&red=Ann&black=[Bob", 1),
        ("?pos=445&red=Ann&black=Cy&game=../x", 2),
    ] {
        tab.visit(link);
        assert_eq!(tab.saved().len(), games);
    }
}

#[test]
fn names_stay_with_their_own_games() {
    let mut tab = Tab::fresh("");
    tab.name("Cat", "");
    tab.visit("?pos=7676767");
    assert_eq!(
        (tab.rows(), tab.record().score()),
        (vec!["Red | Black | Red won".into()], [0; 3])
    );
    assert_eq!(tab.status(), "Red wins!");

    for leave in [
        Message::from(NEW_GAME),
        Play::PlayOn.into(),
        Play::SetMode([false, true]).into(),
    ] {
        let mut tab = Tab::fresh("");
        tab.name("Cat", "");
        tab.visit("?pos=4&red=Ann&game=g");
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
    assert_eq!(
        (tab.moves(), tab.record().score()),
        ("44".into(), [1, 0, 0])
    );
}

#[test]
fn a_link_to_the_first_move_of_a_rematch_keeps_the_score() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    tab.act(Play::Rematch);
    tab.visit("?pos=4&red=Ann&black=Bob");
    assert_eq!(
        (tab.moves(), tab.reload().record().score()),
        ("4".into(), [1, 0, 0])
    );
}

#[test]
fn a_friends_reply_takes_back_a_seat_that_was_given_to_the_computer() {
    let mut tab = Tab::fresh("?pos=4&red=Ann&game=g");
    tab.click("4");
    tab.act(Play::SetMode([false, true]));
    tab.visit("?pos=443&red=Ann&game=g");
    tab.settle();
    assert_eq!(
        (tab.moves(), tab.status(), tab.names()),
        ("443".into(), "Black's turn".into(), ["Ann", ""])
    );
}
