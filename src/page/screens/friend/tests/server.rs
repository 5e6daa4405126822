//! Tests of live games in which both players have the game on screen.

use super::*;
use crate::live::PROTOCOL_VERSION;
use crate::page::shared::SocketEvent;

#[test]
fn looking_takes_no_seat_the_first_to_join_plays_and_the_rest_watch() {
    let mut network = Network::inviting("?size=9x7&connect=5", Player::Black, 3);
    assert_eq!(
        network.tabs[ANN]
            .friend()
            .invitation_link(network.tabs[ANN].shared().for_friend()),
        None
    );
    network.flow();
    let ann = &network.tabs[ANN];
    assert_eq!(
        ann.friend().invitation_link(ann.shared().for_friend()),
        Some(format!("{SITE}{}", ann.address()))
    );
    assert!(
        !ann.address()
            .contains(&ann.browser.items.borrow()["connect-four.8f3ad1/2/seat"])
    );

    let [preview, bob] = [(); 2].map(|()| network.visit(&Rc::default()));
    assert_eq!(
        network.statuses(),
        ["Waiting for a friend", "Ann invites you", "Ann invites you"]
    );
    assert_eq!(
        network.remark(bob),
        "You will play Red. 9x7, 5 in a row, 3 min each."
    );
    network.act(bob, Action::SetOwnName(" <b>\u{202e}Bob".into()));
    network.tabs[bob].act(WithFriend::Press(Button::Join));
    network.collect();
    network.act(preview, WithFriend::Press(Button::Join));
    assert_eq!(
        network.statuses(),
        ["<b>Bob's turn", "<b>Bob's turn", "Your turn"]
    );
    network.act(preview, WithFriend::DropChecker(0));
    network.act(ANN, WithFriend::DropChecker(0));
    network.play("9");
    assert_eq!(network.boards(), ["9"; 3]);
    assert!(network.tabs[preview].saved().is_empty());
}

#[test]
fn a_finished_game_is_saved_for_both_and_only_then_can_be_studied() {
    let mut network = Network::playing("", 0);
    network.play("121212");
    network.act(ANN, WithFriend::Press(Button::Analyze));
    assert_eq!(network.tabs[ANN].page.shareable().unwrap().1, None);
    network.tabs[BOB].open_saved(0);
    network.flow();
    network.play("1");
    assert_eq!(network.statuses(), ["You win!", "Ann wins!"]);
    for (tab, own) in network.tabs.iter_mut().zip(0..) {
        tab.act(WithFriend::Press(Button::Review));
        assert!(tab.game().is_reviewing() && tab.record().main_line().is_users_move(own));
        assert_eq!(
            (tab.rows(), tab.score()),
            (vec!["Ann | Bob | Ann won".into()], [1, 0, 0])
        );
    }
}

#[test]
fn a_rematch_needs_both_swaps_the_colours_and_keeps_one_score() {
    let mut network = Network::playing("", 0);
    network.play("4");
    network.resign(BOB);
    network.press(ANN, Button::Rematch);
    network.press(ANN, Button::Rematch);
    assert_eq!(
        network.remark(BOB),
        "You resigned. Ann asked for a rematch."
    );
    network.press(BOB, Button::Rematch);
    assert_eq!(network.statuses(), ["Bob's turn", "Your turn"]);
    network.play("1212121");
    for tab in &network.tabs {
        assert_eq!(tab.friend().score, [1, 1, 0]);
        assert_eq!(
            tab.rows(),
            ["Bob | Ann | Bob won", "Ann | Bob | Bob resigned"]
        );
    }
}

#[test]
fn a_resigned_game_stays_resigned_whatever_is_tried_in_it_and_in_an_export() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.resign(ANN);
    let ann = &mut network.tabs[ANN];
    ann.act(WithFriend::Press(Button::Analyze));
    assert_eq!(ann.status(), "Ann resigned");
    ann.click("1212121");
    ann.go_to("44");
    ann.step(CursorStep::Undo);
    ann.click("3");
    let mut elsewhere = Tab::fresh("");
    elsewhere.import(&ann.export());
    assert_eq!(elsewhere.rows(), ["Ann | Bob | Ann resigned"]);
    assert_eq!(elsewhere.saved(), ["44"]);
    ann.go_to("44");
    ann.act(Play::SetMode([false, true]));
    assert_eq!(
        (ann.moves(), ann.status()),
        ("".into(), "The computer's turn (waiting)".into())
    );
}

#[test]
fn a_take_back_needs_the_others_consent_and_returns_to_the_askers_turn() {
    let mut network = Network::playing("", 0);
    network.play("12");
    network.press(ANN, Button::TakeBack);
    network.press(BOB, Button::Decline);
    network.press(ANN, Button::TakeBack);
    assert_eq!(network.remark(ANN), "Bob declined the take-back.");
    assert!(
        network.tabs[ANN]
            .friend()
            .refusal
            .unwrap()
            .1
            .contains("just declined")
    );
    network.play("3");
    network.press(ANN, Button::TakeBack);
    network.play("4");
    assert_eq!(
        network.remark(ANN),
        "Bob moved, so the take-back has lapsed."
    );
    network.press(ANN, Button::TakeBack);
    network.press(BOB, Button::Accept);
    assert_eq!(network.boards(), ["12"; 2]);
    assert_eq!(network.remark(ANN), "Bob accepted the take-back.");
    network.press(BOB, Button::TakeBack);
    network.press(ANN, Button::Accept);
    assert_eq!(
        (network.boards(), network.tabs[ANN].saved()),
        (vec!["1".into(); 2], vec!["1".into()])
    );
}

#[test]
fn resign_asks_first_and_the_question_goes_with_its_game() {
    let mut network = Network::playing("", 0);
    network.play("121212");
    for buttons in [
        [Button::ConfirmResign, Button::Resign],
        [Button::KeepPlaying, Button::ConfirmResign],
    ] {
        buttons
            .into_iter()
            .for_each(|button| network.press(BOB, button));
        assert_eq!(network.statuses(), ["Your turn", "Ann's turn"]);
    }
    network.press(BOB, Button::Resign);
    assert_eq!(network.remark(BOB), "Resign, and lose this game?");
    network.play("1");
    (ANN..=BOB).for_each(|tab| network.press(tab, Button::Rematch));
    assert_eq!(
        network.tabs[BOB].buttons(),
        [Button::TakeBack, Button::Resign]
    );
}

#[test]
fn a_watcher_takes_a_resigned_game_away_as_resigned() {
    let mut network = Network::playing("", 0);
    let watcher = network.visit(&Rc::default());
    network.play("44");
    network.resign(ANN);
    network.press(watcher, Button::Review);
    let tab = &network.tabs[watcher];
    for rows in [tab.rows(), Tab::fresh(&tab.link()).rows()] {
        assert_eq!(rows, ["Ann | Bob | Ann resigned"]);
    }
}

#[test]
fn link_copied_goes_when_the_friend_joins() {
    let mut network = Network::inviting("", Player::Red, 0);
    network.act(ANN, Action::Notify("Link copied."));
    let bob = network.visit(&Rc::default());
    assert_eq!(network.tabs[ANN].told(), "Link copied.");
    network.press(bob, Button::Join);
    assert_eq!(network.tabs[ANN].told(), "");
}

#[test]
fn an_invitation_at_an_address_that_only_this_computer_has_says_so() {
    for (site, is_local) in [
        ("http://0.0.0.0:8080/", true),
        ("http://[::1]:8080/", true),
        ("http://[::]/", true),
        ("https://localhost/four/", true),
        ("http://127.0.0.1:8080/", true),
        ("http://192.168.1.7:8080/", false),
        ("https://localhost.example.org/", false),
    ] {
        let ann = Tab::on_device("", |device| device.site_url = site.into());
        let mut network = Network::inviting_from(ann, Player::Red, 0);
        network.flow();
        assert_eq!(
            network.tabs[ANN]
                .connection()
                .contains("Only this computer"),
            is_local,
            "{site}"
        );
    }
}

#[test]
fn the_clocks_start_once_each_has_moved_stand_still_with_no_server_and_end_the_game() {
    let mut network = Network::playing("", 1);
    for _ in 0..2 {
        network.wait(90_000);
        network.play("4");
    }
    network.wait(20_500);
    network.kill();
    network.flow();
    for _ in 0..30 {
        network.wait(10_000);
        assert_eq!(network.seat(BOB, Player::Red), ["", "0:40"]);
    }
    network.start();
    network.wait(3_000);
    assert_eq!(network.seat(BOB, Player::Red), ["connected", "0:37"]);
    assert_eq!(network.seat(ANN, Player::Black), ["connected", "1:00"]);
    network.wait(37_000);
    assert_eq!(network.statuses(), ["Bob wins!", "You win!"]);
    assert_eq!(
        network.tabs[BOB].rows(),
        ["Ann | Bob | Ann ran out of time"]
    );
}

#[test]
fn a_move_made_with_no_server_survives_a_reload_with_storage_full_and_is_played_once() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.kill();
    network.tabs[ANN].browser.is_full.set(true);
    network.act(ANN, WithFriend::DropChecker(2));
    network.act(ANN, WithFriend::DropChecker(5));
    assert!(
        network.tabs[ANN]
            .connection()
            .contains("Keep this tab open")
    );
    network.reload(ANN);
    network.start();
    network.wait(3_000);
    network.play("1");
    network.reload(ANN);
    network.flow();
    assert_eq!(network.boards(), ["4431"; 2]);
}

#[test]
fn a_player_is_away_only_once_every_tab_is_and_a_silent_socket_is_replaced() {
    let mut network = Network::playing("", 0);
    let second = network.visit(&network.tabs[BOB].browser.clone());
    network.cut(second);
    network.flow();
    assert_eq!(network.seat(ANN, Player::Black)[0], "connected");
    network.cut(BOB);
    network.flow();
    assert_eq!(network.seat(ANN, Player::Black)[0], "away");
    network.tabs.pop();
    network.play("4");
    network.wait(10_000);
    network.wait(8_000);
    assert_eq!(network.statuses(), ["Bob's turn", "Your turn"]);
}

#[test]
fn an_older_page_is_told_to_reload_and_a_cut_off_link_asks_nothing() {
    let mut network = Network::playing("", 0);
    let room = network.tabs[ANN].friend().room().unwrap().to_owned();
    network.act(
        ANN,
        Action::FromSocket(room, SocketEvent::Message(vec![PROTOCOL_VERSION + 1, 7])),
    );
    network.wait(60_000);
    assert_eq!(network.statuses()[ANN], "Please reload");
    let tab = Tab::fresh("#room=a-0123");
    assert!(tab.network.is_empty() && tab.status() == "No such game");
}
