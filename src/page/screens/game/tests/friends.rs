//! A game with a friend elsewhere, carried by links.

use crate::page::testing::*;

fn to_send(tab: &Tab) -> Option<String> {
    Some(tab.game().to_send(tab.shared())?.replace(SITE, ""))
}

fn open_link(from: &Tab, to: &Tab) -> Tab {
    Tab::open(&to.browser, &to_send(from).unwrap())
}

fn told(tab: &Tab) -> String {
    tab.notice()
        .map(|notice| notice.words())
        .unwrap_or_default()
}

/// Ann, who has made the first move on a host that answers any address with the page.
fn inviter(first_move: &str) -> Tab {
    let mut ann = Tab::fresh("");
    ann.invite("Ann", Player::Red, 0, "<!doctype html>");
    ann.click(first_move);
    ann
}

fn joined(inviter: &Tab, name: &str) -> Tab {
    let mut tab = open_link(inviter, &Tab::fresh(""));
    tab.act(Action::SetOwnName(name.into()));
    tab.act(Play::Join);
    tab
}

/// Ann and Bob, once she has won and he has seen it.
fn finished() -> (Tab, Tab) {
    let mut ann = inviter("1");
    let mut bob = joined(&ann, "Bob");
    for _ in 0..3 {
        bob.click("2");
        ann = open_link(&bob, &ann);
        assert!(ann.game().moment.dropped && to_send(&ann).is_none());
        ann.click("1");
        bob = open_link(&ann, &bob);
        assert_eq!([told(&ann), told(&bob)], ["", ""]);
    }
    (ann, bob)
}

#[test]
fn a_whole_game_goes_back_and_forth_as_one_saved_game_on_each_side() {
    let (ann, bob) = finished();
    assert_eq!(ann.game().next_step(ann.shared()), Some(NextStep::Send));
    assert_eq!(bob.game().next_step(bob.shared()), Some(NextStep::Rematch));
    assert_eq!([ann.status(), bob.status()], ["You win!", "Ann wins!"]);
    for tab in [&ann, &bob] {
        assert_eq!(tab.rows(), ["Ann | Bob | Ann won"]);
        assert_eq!(tab.saved(), ["1212121"]);
    }
}

#[test]
fn the_form_says_that_there_is_no_server_and_gives_a_link_before_any_move() {
    let mut ann = Tab::fresh("?size=5x4");
    ann.run(Play::ChooseFriend);
    ann.click("1");
    let mut ann = ann.reload();
    ann.settle();
    assert!(ann.remark().contains("no server") && ann.moves().is_empty());
    ann.invite("A&n+n #1 ❤", Player::Black, 0, "");
    ann.settle();
    let link = ann.game().invitation(ann.shared()).unwrap();
    assert!(ann.shared().qr_code(&link).unwrap().starts_with("<svg"));

    let mut bob = Tab::fresh(&link.replace(SITE, ""));
    assert!(bob.remark().starts_with("A&n+n #1 ❤ invites you"));
    assert!(bob.game().is_invited(bob.shared()) && bob.status() == "Your turn");
    bob.click("5");
    let ann = open_link(&bob, &ann);
    assert_eq!(
        (ann.saved(), ann.board().rules()),
        (vec!["5".into()], small(5, 4))
    );
    assert_eq!(ann.game().invitation(ann.shared()), None);
}

#[test]
fn there_is_no_help_until_the_game_ends() {
    let mut bob = joined(&inviter("4"), "Bob");
    bob.visit("#analyze=1&review=1");
    for message in [Play::Hint, Play::ToggleAnalysis, Play::ToggleReview] {
        bob.act(message);
        assert!(!bob.is_working() && told(&bob).contains("off until the game ends"));
    }
    let (_, mut bob) = finished();
    bob.act(Play::ToggleReview);
    assert!(bob.game().is_reviewing());
}

#[test]
fn nobody_moves_for_the_friend_or_takes_their_move_back() {
    let mut bob = joined(&inviter("4"), "Bob");
    bob.step(Step::Undo);
    bob.click("1");
    assert_eq!(
        (bob.lines(), to_send(&bob)),
        (vec!["4".into(), "1".into()], None)
    );
    bob.act(Play::BackToGame);
    bob.click("567");
    assert_eq!(bob.moves(), "45");
    bob.step(Step::Undo);
    assert_eq!(to_send(&bob), None);
    bob.click("3");
    assert!(to_send(&bob).unwrap().starts_with("?pos=43&"));
}

#[test]
fn a_link_with_moves_for_the_visitors_side_says_so() {
    let ann = inviter("1");
    let mut bob = joined(&ann, "Bob");
    bob.click("2");
    let forged = to_send(&bob).unwrap().replace("pos=12", "pos=1272");
    assert!(told(&Tab::open(&ann.browser, &forged)).contains("moves for your side"));
}

#[test]
fn a_reply_to_a_move_that_was_then_taken_back_goes_on_with_the_same_game() {
    let mut ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    bob.click("4");
    ann.step(Step::Undo);
    ann.click("1");
    let ann = open_link(&bob, &ann);
    assert_eq!((told(&ann), ann.saved()), ("".into(), vec!["44".into()]));
    assert_eq!(ann.lines(), ["44", "1"]);
    assert_eq!(ann.record().played().movers[0].role, Role::Person);
}

#[test]
fn a_rematch_has_one_score_and_a_link_whoever_begins_it() {
    for ann_asks in [true, false] {
        let (mut ann, mut bob) = finished();
        if ann_asks {
            ann.act(Play::Rematch);
            bob = open_link(&ann, &bob);
        } else {
            bob.act(Play::Rematch);
        }
        assert_eq!(bob.status(), "Your turn");
        bob.act(Play::Rename(Player::Black, "Robert".into()));
        bob.click("4");
        ann = open_link(&bob, &ann);
        for tab in [ann.reload(), bob.reload()] {
            assert_eq!(
                (tab.record().score(), tab.names()),
                ([1, 0, 0], ["Ann", "Robert"])
            );
            assert_eq!(tab.saved(), ["4", "1212121"]);
        }
    }
}

#[test]
fn two_friends_who_give_one_invitation_the_same_answer_have_a_game_each() {
    let mut ann = inviter("4");
    let (mut bob, mut cy) = (joined(&ann, "Bob"), joined(&ann, "Cy"));
    for (friend, own, notice) in [(&mut bob, "1", ""), (&mut cy, "2", "Another friend")] {
        friend.click("4");
        ann = open_link(friend, &ann);
        assert_eq!(told(&ann).split(" has").next(), Some(notice));
        ann.click(own);
        *friend = open_link(&ann, friend);
        friend.click("7");
    }
    for friend in [&bob, &cy] {
        ann = open_link(friend, &ann);
        assert_eq!((told(&ann), ann.names()), ("".into(), friend.names()));
    }
    assert_eq!(ann.saved(), ["4427", "4417"]);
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
    ann.act(Play::Rename(Player::Red, "Annie".into()));
    bob.click("4");
    ann = open_link(&bob, &ann).reload();
    assert_eq!((ann.names(), to_send(&ann)), (["Annie", "Bob"], None));
}

#[test]
fn an_old_link_loses_no_move_and_says_that_it_is_old() {
    let ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    bob.click("4");
    let again = open_link(&ann, &bob);
    assert_eq!((again.moves(), again.saved().len()), ("44".into(), 1));
    assert!(told(&again).contains("older"));
}

#[test]
fn a_link_that_contradicts_the_saved_game_is_a_second_game_that_goes_on() {
    let mut ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    bob.click("4");
    ann.step(Step::Undo);
    ann.click("1");
    bob = open_link(&ann, &bob);
    assert!(told(&bob).contains("separate game"));
    bob.click("5");
    ann = open_link(&bob, &ann);
    ann.click("3");
    bob = open_link(&ann, &bob);
    assert_eq!(
        (told(&bob), bob.saved(), ann.saved()),
        (
            "".into(),
            vec!["153".into(), "44".into()],
            vec!["153".into()]
        )
    );
}

#[test]
fn two_players_takes_a_game_by_links_over_for_this_device() {
    let mut ann = inviter("4");
    ann.act(Play::SetMode([false; 2]));
    let mut ann = ann.reload();
    ann.click("45");
    assert_eq!((ann.moves(), to_send(&ann)), ("445".into(), None));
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
        ("443".into(), "Your turn".into(), ["Ann", ""])
    );
}

#[test]
fn stored_games_with_friends_open_with_their_sides_and_results() {
    let mut tab = Tab::fresh("");
    tab.import(include_str!(
        "../../../../../tests/data/storage-v2/friends.json"
    ));
    assert_eq!(tab.rows()[0], "Bob | Ann | Ann ran out of time");
    tab.open_saved(0);
    assert_eq!(tab.record().score(), [1, 1, 0]);
    tab.open_saved(1);
    assert!(to_send(&tab).unwrap().ends_with("&you=black&tag=0a1b2c"));

    // Release 021184a did not store the friend's side.
    tab.import(include_str!(
        "../../../../../tests/data/storage-021184a/export.json"
    ));
    tab.in_saved_games(Saved::Open("7fa98d74062ff7b9".into()));
    let mut red = Tab::fresh("");
    red.import(&tab.export());
    tab.click("4");
    red.visit(&to_send(&tab).unwrap());
    assert_eq!(
        (red.moves(), red.status(), told(&red)),
        ("4534".into(), "Your turn".into(), "".into())
    );
}
