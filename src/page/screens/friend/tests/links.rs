//! Tests of a game in which two friends exchange their moves as links.

use super::*;

pub fn to_send(tab: &Tab) -> Option<String> {
    Some(
        tab.friend()
            .link_to_send(tab.shared().for_friend())?
            .replace(SITE, ""),
    )
}

pub fn open_link(from: &Tab, to: &Tab) -> Tab {
    Tab::open(&to.browser, &to_send(from).unwrap())
}

pub fn names(tab: &Tab) -> [String; 2] {
    Player::BOTH.map(|side| tab.friend().player_name(side, tab.shared().for_friend()))
}

/// Returns Ann's tab, after she has invited a friend and made the first move. The host has no
/// server, and answers the health check with the page's HTML.
pub fn inviter(first_move: &str) -> Tab {
    let mut ann = Tab::fresh("");
    ann.invite("Ann", Player::Red, 0, "<!doctype html>");
    ann.click(first_move);
    ann
}

pub fn joined(inviter: &Tab, name: &str) -> Tab {
    let mut tab = open_link(inviter, &Tab::fresh(""));
    tab.act(Action::SetOwnName(name.into()));
    tab.press(Button::Join);
    tab
}

/// Returns the tabs of Ann and Bob, after Ann has won and Bob has opened her last link.
fn finished() -> (Tab, Tab) {
    let mut ann = inviter("1");
    let mut bob = joined(&ann, "Bob");
    for _ in 0..3 {
        bob.click("2");
        ann = open_link(&bob, &ann);
        assert!(ann.friend().is_falling && to_send(&ann).is_none());
        ann.click("1");
        bob = open_link(&ann, &bob);
        assert_eq!([ann.told(), bob.told()], ["", ""]);
    }
    (ann, bob)
}

#[test]
fn a_whole_game_goes_back_and_forth_as_one_saved_game_on_each_side() {
    let (ann, bob) = finished();
    assert!(to_send(&ann).is_some() && to_send(&bob).is_none());
    assert_eq!(
        bob.buttons(),
        [Button::Rematch, Button::Analyze, Button::Review]
    );
    assert_eq!([ann.status(), bob.status()], ["You win!", "Ann wins!"]);
    for tab in [&ann, &bob] {
        assert_eq!(tab.rows(), ["Ann | Bob | Ann won"]);
        assert_eq!(tab.saved(), ["1212121"]);
    }
}

#[test]
fn the_form_says_that_there_is_no_server_and_gives_a_link_before_any_move() {
    let mut ann = Tab::fresh("?size=5x4");
    ann.act(FRIEND);
    ann.click("1");
    let mut ann = ann.reload();
    ann.answer_health(Some(""));
    assert!(ann.remark().contains("no server") && ann.moves().is_empty());
    ann.invite("A&n+n #1 ❤", Player::Black, 0, "");
    ann.settle();
    let link = ann
        .friend()
        .invitation_link(ann.shared().for_friend())
        .unwrap();
    assert!(
        crate::page::screens::friend::qr_code::to_svg(&link)
            .unwrap()
            .starts_with("<svg")
    );

    let mut bob = Tab::fresh(&link.replace(SITE, ""));
    assert!(bob.remark().starts_with("A&n+n #1 ❤ invites you"));
    assert!(
        bob.friend()
            .has_invitation_to_answer(bob.shared().for_friend())
            && bob.status() == "Your turn"
    );
    bob.click("5");
    let ann = open_link(&bob, &ann);
    assert_eq!(
        (ann.saved(), ann.board().rules()),
        (vec!["5".into()], small(5, 4))
    );
    assert_eq!(
        ann.friend().invitation_link(ann.shared().for_friend()),
        None
    );
}

#[test]
fn there_is_no_help_until_the_game_ends() {
    let link = to_send(&inviter("4")).unwrap();
    let mut bob = Tab::fresh(&format!("{link}&analyze=1&review=1"));
    bob.press(Button::Analyze);
    bob.press(Button::Review);
    bob.open_saved(0);
    assert!(bob.buttons().is_empty() && !bob.is_working());
    assert_eq!(bob.page.shareable().unwrap().1, None);
    let (_, mut bob) = finished();
    bob.press(Button::Review);
    assert!(bob.game().is_reviewing() && bob.score() == [1, 0, 0]);
}

#[test]
fn nobody_moves_for_the_friend_or_takes_their_move_back() {
    let mut bob = joined(&inviter("4"), "Bob");
    bob.press(Button::Undo);
    bob.click("567");
    assert_eq!(bob.moves(), "45");
    (0..2).for_each(|_| bob.press(Button::Undo));
    assert_eq!((bob.moves(), to_send(&bob)), ("4".into(), None));
    bob.click("3");
    assert!(to_send(&bob).unwrap().starts_with("?pos=43&"));
}

#[test]
fn the_reply_to_an_empty_invitation_brings_the_friends_name() {
    let mut ann = Tab::fresh("");
    ann.invite("Ann", Player::Red, 0, "");
    let mut bob = Tab::fresh(&ann.link());
    bob.act(Action::SetOwnName("Bob".into()));
    bob.press(Button::Join);
    let ann = open_link(&bob, &ann);
    assert_eq!(ann.rows(), ["Ann | Bob | Your turn"]);
    assert_eq!(
        ann.friend().invitation_link(ann.shared().for_friend()),
        None
    );
}

#[test]
fn the_link_to_a_rematch_brings_the_last_move_of_the_game_before() {
    let mut ann = inviter("1");
    let mut bob = joined(&ann, "Bob");
    for _ in 0..3 {
        bob = open_link(&ann, &bob);
        bob.click("2");
        ann = open_link(&bob, &ann);
        ann.click("1");
    }
    ann.press(Button::Rematch);
    for told in ["The last game has ended: you lost", ""] {
        bob = open_link(&ann, &bob);
        assert_eq!(bob.told().split('.').next(), Some(told));
        assert_eq!(bob.rows(), ["Ann | Bob | Your turn", "Ann | Bob | Ann won"]);
        assert_eq!(bob.friend().score, [1, 0, 0]);
    }
}

#[test]
fn two_friends_who_both_press_rematch_have_one_game() {
    for sends_empty_link in [false, true] {
        let (mut ann, mut bob) = finished();
        ann.press(Button::Rematch);
        bob.press(Button::Rematch);
        bob.click("4");
        if sends_empty_link {
            bob = open_link(&ann, &bob);
        }
        ann = open_link(&bob, &ann);
        ann.click("5");
        bob = open_link(&ann, &bob);
        assert_eq!([ann.saved(), bob.saved()], [["45", "1212121"]; 2]);
        bob.open_saved(1);
        bob.act(Action::Go(crate::page::shared::friend_route(bob.record())));
        bob.press(Button::Rematch);
        assert!(bob.moves() == "45" && bob.told().contains("had begun already"));
    }
}

#[test]
fn a_game_by_links_outlasts_a_reload_with_storage_full() {
    let bob = Tab::fresh("");
    bob.browser.is_full.set(true);
    let mut bob = open_link(&inviter("4"), &bob);
    bob.click("5");
    assert!(to_send(&bob.reload()).unwrap().starts_with("?pos=45&"));
}

#[test]
fn a_rematch_has_one_score_and_a_link_whoever_begins_it() {
    for ann_asks in [true, false] {
        let (mut ann, mut bob) = finished();
        if ann_asks {
            ann.press(Button::Rematch);
            bob = open_link(&ann, &bob);
        } else {
            bob.press(Button::Rematch);
        }
        assert_eq!(bob.status(), "Your turn");
        bob.act(WithFriend::SetOwnName("Robert".into()));
        bob.click("4");
        ann = open_link(&bob, &ann);
        for tab in [ann.reload(), bob.reload()] {
            assert_eq!(
                (tab.friend().score, names(&tab)),
                ([1, 0, 0], ["Ann".into(), "Robert".into()])
            );
            assert_eq!(tab.saved(), ["4", "1212121"]);
        }
    }
}

#[test]
fn copy_link_carries_the_same_game_on() {
    let mut ann = inviter("4");
    let mut bob = Tab::fresh(&ann.link());
    bob.click("5");
    ann.visit(&bob.link());
    ann.click("3");
    bob.visit(&ann.link());
    assert_eq!([ann.saved(), bob.saved()], [["453"], ["453"]]);
}

#[test]
fn a_new_name_stays_and_send_follows_the_turn_through_reloads_and_ones_own_link() {
    let mut ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    ann = open_link(&ann, &ann);
    assert!(to_send(&ann).is_some());
    ann.act(WithFriend::SetOwnName("Annie".into()));
    bob.click("4");
    ann = open_link(&bob, &ann).reload();
    assert_eq!(names(&ann), ["Annie", "Bob"]);
    assert_eq!(to_send(&ann), None);
}

#[test]
fn a_game_that_was_closed_on_one_device_and_won_on_another_counts_once() {
    let (mut phone, mut laptop) = (
        Tab::fresh("?pos=121212&game=g&tag=t&you=red"),
        Tab::fresh(""),
    );
    laptop.import(&phone.export());
    phone.click("1");
    laptop.open_saved(0);
    laptop.press(Button::FinishOnThisDevice);
    phone.import(&laptop.export());
    phone.open_saved(0);
    assert_eq!(
        (phone.saved(), phone.score()),
        (vec!["1212121".into()], [1, 0, 0])
    );
}

#[test]
fn a_game_that_is_finished_on_one_device_gives_the_friend_no_point() {
    let (mut ann, mut bob) = (inviter("1"), Tab::fresh(""));
    for moves in ["2", "2"] {
        bob = open_link(&ann, &bob);
        bob.click(moves);
        ann = open_link(&bob, &ann);
        ann.click("1");
    }
    bob = open_link(&ann, &bob);
    ann.press(Button::FinishOnThisDevice);
    ann.click("51");
    assert_eq!(ann.score(), [1, 0, 0]);
    bob.click("1");
    ann = open_link(&bob, &ann);
    assert_eq!((ann.friend().score, ann.saved().len()), ([0; 3], 2));
}

#[test]
fn a_game_by_links_can_be_finished_on_this_device() {
    let mut ann = inviter("4");
    ann.press(Button::FinishOnThisDevice);
    let mut ann = ann.reload();
    ann.click("45");
    assert_eq!(
        (ann.saved(), ann.status(), ann.news()),
        (vec!["445".into()], "Black's turn".into(), "".into())
    );
}

#[test]
fn a_friends_reply_takes_back_a_seat_that_was_given_to_the_computer() {
    let mut tab = Tab::fresh("?pos=4&red=Ann&game=g");
    tab.click("4");
    tab.press(Button::FinishOnThisDevice);
    tab.act(Play::SetMode([false, true]));
    tab.visit("?pos=443&red=Ann&game=g");
    tab.settle();
    assert_eq!(
        (tab.moves(), tab.status()),
        ("443".into(), "Your turn".into())
    );
    assert_eq!(tab.rows(), ["Ann | Black | Your turn"]);
    tab.act(Action::Go(Destination::default()));
    assert_eq!(tab.moves(), "");
}

#[test]
fn stored_games_with_friends_open_with_their_sides_and_results() {
    let mut tab = Tab::fresh("");
    tab.import(include_str!(
        "../../../../../tests/data/storage-v2/friends.json"
    ));
    assert_eq!(tab.rows()[0], "Bob | Ann | Ann ran out of time");
    tab.open_saved(0);
    assert_eq!(tab.score(), [1, 1, 0]);
    tab.open_saved(1);
    assert!(to_send(&tab).unwrap().ends_with("&you=black&tag=0a1b2c"));

    // Release 021184a did not store the friend's side.
    tab.import(include_str!(
        "../../../../../tests/data/storage-021184a/export.json"
    ));
    tab.in_saved_games(Saved::Open("7fa98d74062ff7b9".into()));
    let mut red = Tab::fresh("");
    red.import(&tab.export());
    // Both pages have assumed that the friend moved last. The link tells the second page that it
    // has the other side.
    tab.click("4");
    red.visit(&to_send(&tab).unwrap());
    assert_eq!(
        (red.moves(), red.status(), red.told()),
        ("4534".into(), "Your turn".into(), "".into())
    );
}
