//! Tests of a game in which two friends exchange their moves as links.

use super::*;

pub fn link_to_send(tab: &Tab) -> Option<String> {
    Some(
        tab.friend()
            .link_to_send(tab.shared().for_friend())?
            .replace(SITE_URL, ""),
    )
}

pub fn open_link_from(sender: &Tab, recipient: &Tab) -> Tab {
    Tab::open(&recipient.browser, &link_to_send(sender).unwrap())
}

pub fn shown_names(tab: &Tab) -> [String; 2] {
    Player::BOTH.map(|side| tab.friend().player_name(side, tab.shared().for_friend()))
}

/// Returns Ann's tab, after she has invited a friend and made the first move. The host has no
/// server, and answers the health check with the page's HTML.
pub fn inviter_tab(first_move: &str) -> Tab {
    let mut ann = Tab::fresh("");
    ann.invite("Ann", Player::Red, 0, "<!doctype html>");
    ann.click_columns(first_move);
    ann
}

pub fn joined_tab(inviter: &Tab, name: &str) -> Tab {
    let mut tab = open_link_from(inviter, &Tab::fresh(""));
    tab.act(Action::SetOwnName(name.into()));
    tab.press(Button::JoinGame);
    tab
}

/// Returns the tabs of Ann and Bob, after Ann has won and Bob has opened her last link.
fn tabs_after_ann_wins() -> (Tab, Tab) {
    let mut ann = inviter_tab("1");
    let mut bob = joined_tab(&ann, "Bob");
    for _ in 0..3 {
        bob.click_columns("2");
        ann = open_link_from(&bob, &ann);
        assert!(ann.friend().is_checker_falling && link_to_send(&ann).is_none());
        ann.click_columns("1");
        bob = open_link_from(&ann, &bob);
        assert_eq!([ann.notice_text(), bob.notice_text()], ["", ""]);
    }
    (ann, bob)
}

#[test]
fn a_whole_game_goes_back_and_forth_as_one_saved_game_on_each_side() {
    let (ann, bob) = tabs_after_ann_wins();
    assert!(link_to_send(&ann).is_some() && link_to_send(&bob).is_none());
    assert_eq!(
        bob.enabled_buttons(),
        [Button::Rematch, Button::Analyze, Button::Review]
    );
    assert_eq!(
        [ann.status_text(), bob.status_text()],
        ["You win!", "Ann wins!"]
    );
    for tab in [&ann, &bob] {
        assert_eq!(tab.saved_game_rows(), ["Ann | Bob | Ann won"]);
        assert_eq!(tab.saved_game_moves(), ["1212121"]);
    }
}

#[test]
fn the_form_says_that_there_is_no_server_and_gives_a_link_before_any_move() {
    let mut ann = Tab::fresh("?size=5x4");
    ann.act(INVITE_FRIEND);
    ann.click_columns("1");
    let mut ann = ann.reload();
    ann.answer_health_check(Some(""));
    assert!(ann.remark_text().contains("no server") && ann.moves().is_empty());
    ann.invite("A&n+n #1 ❤", Player::Black, 0, "");
    ann.run_until_idle();
    let link = ann
        .friend()
        .invitation_link(ann.shared().for_friend())
        .unwrap();
    assert!(
        crate::page::screens::friend::qr_code::to_svg(&link)
            .unwrap()
            .starts_with("<svg")
    );

    let mut bob = Tab::fresh(&link.replace(SITE_URL, ""));
    assert!(bob.remark_text().starts_with("A&n+n #1 ❤ invites you"));
    assert!(
        bob.friend()
            .has_invitation_to_answer(bob.shared().for_friend())
            && bob.status_text() == "Your turn"
    );
    bob.click_columns("5");
    let ann = open_link_from(&bob, &ann);
    assert_eq!(
        (ann.saved_game_moves(), ann.board().rules()),
        (vec!["5".into()], rules_of_size(5, 4))
    );
    assert_eq!(
        ann.friend().invitation_link(ann.shared().for_friend()),
        None
    );
}

#[test]
fn analysis_and_review_are_unavailable_until_the_game_ends() {
    let link = link_to_send(&inviter_tab("4")).unwrap();
    let mut bob = Tab::fresh(&format!("{link}&analyze=1&review=1"));
    bob.press(Button::Analyze);
    bob.press(Button::Review);
    bob.open_saved(0);
    assert!(bob.enabled_buttons().is_empty() && !bob.has_busy_worker());
    assert_eq!(bob.page.link_and_game_to_share().unwrap().1, None);
    let (_, mut bob) = tabs_after_ann_wins();
    bob.press(Button::Review);
    assert!(bob.game().is_reviewing() && bob.match_score() == [1, 0, 0]);
}

#[test]
fn nobody_moves_for_the_friend_or_takes_their_move_back() {
    let mut bob = joined_tab(&inviter_tab("4"), "Bob");
    bob.press(Button::Undo);
    bob.click_columns("567");
    assert_eq!(bob.moves(), "45");
    (0..2).for_each(|_| bob.press(Button::Undo));
    assert_eq!((bob.moves(), link_to_send(&bob)), ("4".into(), None));
    bob.click_columns("3");
    assert!(link_to_send(&bob).unwrap().starts_with("?pos=43&"));
}

#[test]
fn the_reply_to_an_empty_invitation_brings_the_friends_name() {
    let mut ann = Tab::fresh("");
    ann.invite("Ann", Player::Red, 0, "");
    let mut bob = Tab::fresh(&ann.share_link());
    bob.act(Action::SetOwnName("Bob".into()));
    bob.press(Button::JoinGame);
    let ann = open_link_from(&bob, &ann);
    assert_eq!(ann.saved_game_rows(), ["Ann | Bob | Your turn"]);
    assert_eq!(
        ann.friend().invitation_link(ann.shared().for_friend()),
        None
    );
}

#[test]
fn the_link_to_a_rematch_brings_the_last_move_of_the_game_before() {
    let mut ann = inviter_tab("1");
    let mut bob = joined_tab(&ann, "Bob");
    for _ in 0..3 {
        bob = open_link_from(&ann, &bob);
        bob.click_columns("2");
        ann = open_link_from(&bob, &ann);
        ann.click_columns("1");
    }
    ann.press(Button::Rematch);
    for expected_notice in ["The last game has ended: you lost", ""] {
        bob = open_link_from(&ann, &bob);
        assert_eq!(bob.notice_text().split('.').next(), Some(expected_notice));
        assert_eq!(
            bob.saved_game_rows(),
            ["Ann | Bob | Your turn", "Ann | Bob | Ann won"]
        );
        assert_eq!(bob.friend().score, [1, 0, 0]);
    }
}

#[test]
fn two_friends_who_both_press_rematch_have_one_game() {
    for sends_empty_link in [false, true] {
        let (mut ann, mut bob) = tabs_after_ann_wins();
        ann.press(Button::Rematch);
        bob.press(Button::Rematch);
        bob.click_columns("4");
        if sends_empty_link {
            bob = open_link_from(&ann, &bob);
        }
        ann = open_link_from(&bob, &ann);
        ann.click_columns("5");
        bob = open_link_from(&ann, &bob);
        assert_eq!(
            [ann.saved_game_moves(), bob.saved_game_moves()],
            [["45", "1212121"]; 2]
        );
        bob.open_saved(1);
        bob.act(Action::GoTo(crate::page::shared::friend_route(
            bob.record(),
        )));
        bob.press(Button::Rematch);
        assert!(bob.moves() == "45" && bob.notice_text().contains("had begun already"));
    }
}

#[test]
fn a_game_by_links_outlasts_a_reload_with_storage_full() {
    let bob = Tab::fresh("");
    bob.browser.is_full.set(true);
    let mut bob = open_link_from(&inviter_tab("4"), &bob);
    bob.click_columns("5");
    assert!(link_to_send(&bob.reload()).unwrap().starts_with("?pos=45&"));
}

#[test]
fn a_rematch_has_one_score_and_a_link_whoever_begins_it() {
    for ann_asks in [true, false] {
        let (mut ann, mut bob) = tabs_after_ann_wins();
        if ann_asks {
            ann.press(Button::Rematch);
            bob = open_link_from(&ann, &bob);
        } else {
            bob.press(Button::Rematch);
        }
        assert_eq!(bob.status_text(), "Your turn");
        bob.act(WithFriend::SetOwnName("Robert".into()));
        bob.click_columns("4");
        ann = open_link_from(&bob, &ann);
        for tab in [ann.reload(), bob.reload()] {
            assert_eq!(
                (tab.friend().score, shown_names(&tab)),
                ([1, 0, 0], ["Ann".into(), "Robert".into()])
            );
            assert_eq!(tab.saved_game_moves(), ["4", "1212121"]);
        }
    }
}

#[test]
fn links_from_copy_link_continue_the_same_game() {
    let mut ann = inviter_tab("4");
    let mut bob = Tab::fresh(&ann.share_link());
    bob.click_columns("5");
    ann.visit(&bob.share_link());
    ann.click_columns("3");
    bob.visit(&ann.share_link());
    assert_eq!(
        [ann.saved_game_moves(), bob.saved_game_moves()],
        [["453"], ["453"]]
    );
}

#[test]
fn a_new_name_is_kept_and_there_is_a_link_to_send_only_on_the_friends_turn() {
    let mut ann = inviter_tab("4");
    let mut bob = joined_tab(&ann, "Bob");
    ann = open_link_from(&ann, &ann);
    assert!(link_to_send(&ann).is_some());
    ann.act(WithFriend::SetOwnName("Annie".into()));
    bob.click_columns("4");
    ann = open_link_from(&bob, &ann).reload();
    assert_eq!(shown_names(&ann), ["Annie", "Bob"]);
    assert_eq!(link_to_send(&ann), None);
}

#[test]
fn a_game_that_was_closed_on_one_device_and_won_on_another_counts_once() {
    let (mut phone, mut laptop) = (
        Tab::fresh("?pos=121212&game=g&tag=t&you=red"),
        Tab::fresh(""),
    );
    laptop.import(&phone.export());
    phone.click_columns("1");
    laptop.open_saved(0);
    laptop.press(Button::FinishOnThisDevice);
    phone.import(&laptop.export());
    phone.open_saved(0);
    assert_eq!(
        (phone.saved_game_moves(), phone.match_score()),
        (vec!["1212121".into()], [1, 0, 0])
    );
}

#[test]
fn a_result_from_finish_on_this_device_does_not_count_in_the_friends_match() {
    let (mut ann, mut bob) = (inviter_tab("1"), Tab::fresh(""));
    for moves in ["2", "2"] {
        bob = open_link_from(&ann, &bob);
        bob.click_columns(moves);
        ann = open_link_from(&bob, &ann);
        ann.click_columns("1");
    }
    bob = open_link_from(&ann, &bob);
    ann.press(Button::FinishOnThisDevice);
    ann.click_columns("51");
    assert_eq!(ann.match_score(), [1, 0, 0]);
    bob.click_columns("1");
    ann = open_link_from(&bob, &ann);
    assert_eq!(
        (ann.friend().score, ann.saved_game_moves().len()),
        ([0; 3], 2)
    );
}

#[test]
fn a_game_by_links_can_be_finished_on_this_device() {
    let mut ann = inviter_tab("4");
    ann.press(Button::FinishOnThisDevice);
    let mut ann = ann.reload();
    ann.click_columns("45");
    assert_eq!(
        (
            ann.saved_game_moves(),
            ann.status_text(),
            ann.friend_news_text()
        ),
        (vec!["445".into()], "Black's turn".into(), "".into())
    );
}

#[test]
fn a_friends_reply_takes_back_a_seat_that_was_given_to_the_computer() {
    let mut tab = Tab::fresh("?pos=4&red=Ann&game=g");
    tab.click_columns("4");
    tab.press(Button::FinishOnThisDevice);
    tab.act(Play::SetComputerSides([false, true]));
    tab.visit("?pos=443&red=Ann&game=g");
    tab.run_until_idle();
    assert_eq!(
        (tab.moves(), tab.status_text()),
        ("443".into(), "Your turn".into())
    );
    assert_eq!(tab.saved_game_rows(), ["Ann | Black | Your turn"]);
    tab.act(Action::GoTo(Destination::default()));
    assert_eq!(tab.moves(), "");
}

#[test]
fn stored_games_with_friends_open_with_their_sides_and_results() {
    let mut tab = Tab::fresh("");
    tab.import(include_str!(
        "../../../../../tests/data/storage-v2/friends.json"
    ));
    assert_eq!(tab.saved_game_rows()[0], "Bob | Ann | Ann ran out of time");
    tab.open_saved(0);
    assert_eq!(tab.match_score(), [1, 1, 0]);
    tab.open_saved(1);
    assert!(
        link_to_send(&tab)
            .unwrap()
            .ends_with("&you=black&tag=0a1b2c")
    );

    // Release 021184a did not store the friend's side.
    tab.import(include_str!(
        "../../../../../tests/data/storage-021184a/export.json"
    ));
    tab.act_in_saved_games(Saved::Open("7fa98d74062ff7b9".into()));
    let mut red = Tab::fresh("");
    red.import(&tab.export());
    // Both pages have assumed that the friend moved last. The link tells the second page that it
    // has the other side.
    tab.click_columns("4");
    red.visit(&link_to_send(&tab).unwrap());
    assert_eq!(
        (red.moves(), red.status_text(), red.notice_text()),
        ("4534".into(), "Your turn".into(), "".into())
    );
}
