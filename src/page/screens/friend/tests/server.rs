//! Tests of live games in which both players have the game on screen.

use super::*;
use crate::live::PROTOCOL_VERSION;
use crate::page::shared::SocketEvent;

#[test]
fn opening_an_invitation_takes_no_seat_and_only_the_first_to_join_plays() {
    let mut network = SimulatedNetwork::with_invitation("?size=9x7&connect=5", Player::Black, 3);
    assert_eq!(
        network.tabs[ANN]
            .friend()
            .invitation_link(network.tabs[ANN].shared().for_friend()),
        None
    );
    network.deliver_all();
    let ann = &network.tabs[ANN];
    assert_eq!(
        ann.friend().invitation_link(ann.shared().for_friend()),
        Some(format!("{SITE_URL}{}", ann.address()))
    );
    assert!(
        !ann.address()
            .contains(&ann.browser.items.borrow()["connect-four.8f3ad1/2/seat"])
    );

    let [preview, bob] = [(); 2].map(|()| network.open_room_in_new_tab(&Rc::default()));
    assert_eq!(
        network.statuses(),
        ["Waiting for a friend", "Ann invites you", "Ann invites you"]
    );
    assert_eq!(
        network.remark_text(bob),
        "You will play Red. 9x7, 5 in a row, 3 min each."
    );
    network.act(bob, Action::SetOwnName(" <b>\u{202e}Bob".into()));
    network.tabs[bob].act(WithFriend::Press(Button::JoinGame));
    network.run_network_effects();
    network.act(preview, WithFriend::Press(Button::JoinGame));
    assert_eq!(
        network.statuses(),
        ["<b>Bob's turn", "<b>Bob's turn", "Your turn"]
    );
    network.act(preview, WithFriend::DropChecker(0));
    network.act(ANN, WithFriend::DropChecker(0));
    network.play_moves("9");
    assert_eq!(network.moves_in_each_tab(), ["9"; 3]);
    assert!(network.tabs[preview].saved_game_moves().is_empty());
}

#[test]
fn a_finished_game_is_saved_for_both_and_only_then_can_be_studied() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("121212");
    network.act(ANN, WithFriend::Press(Button::Analyze));
    assert_eq!(
        network.tabs[ANN].page.link_and_game_to_share().unwrap().1,
        None
    );
    network.tabs[BOB].open_saved(0);
    network.deliver_all();
    network.play_moves("1");
    assert_eq!(network.statuses(), ["You win!", "Ann wins!"]);
    for (tab, own) in network.tabs.iter_mut().zip(0..) {
        tab.act(WithFriend::Press(Button::Review));
        assert!(tab.game().is_reviewing() && tab.record().main_line().is_users_move(own));
        assert_eq!(
            (tab.saved_game_rows(), tab.match_score()),
            (vec!["Ann | Bob | Ann won".into()], [1, 0, 0])
        );
    }
}

#[test]
fn a_rematch_needs_both_swaps_the_colours_and_keeps_one_score() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("4");
    network.resign(BOB);
    network.press(ANN, Button::Rematch);
    network.press(ANN, Button::Rematch);
    assert_eq!(
        network.remark_text(BOB),
        "You resigned. Ann asked for a rematch."
    );
    network.press(BOB, Button::Rematch);
    assert_eq!(network.statuses(), ["Bob's turn", "Your turn"]);
    network.play_moves("1212121");
    for tab in &network.tabs {
        assert_eq!(tab.friend().score, [1, 1, 0]);
        assert_eq!(
            tab.saved_game_rows(),
            ["Bob | Ann | Bob won", "Ann | Bob | Bob resigned"]
        );
    }
}

#[test]
fn a_resigned_game_stays_resigned_whatever_is_tried_in_it_and_in_an_export() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    network.resign(ANN);
    let ann = &mut network.tabs[ANN];
    ann.act(WithFriend::Press(Button::Analyze));
    assert_eq!(ann.status_text(), "Ann resigned");
    ann.click_columns("1212121");
    ann.go_to_position("44");
    ann.step_cursor(CursorStep::Undo);
    ann.click_columns("3");
    let mut elsewhere = Tab::fresh("");
    elsewhere.import(&ann.export());
    assert_eq!(elsewhere.saved_game_rows(), ["Ann | Bob | Ann resigned"]);
    assert_eq!(elsewhere.saved_game_moves(), ["44"]);
    ann.go_to_position("44");
    ann.act(Play::SetComputerSides([false, true]));
    assert_eq!(
        (ann.moves(), ann.status_text()),
        ("".into(), "The computer's turn (waiting)".into())
    );
}

#[test]
fn a_take_back_needs_the_others_consent_and_returns_to_the_askers_turn() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("12");
    network.press(ANN, Button::AskTakeBack);
    network.press(BOB, Button::DeclineTakeBack);
    network.press(ANN, Button::AskTakeBack);
    assert_eq!(network.remark_text(ANN), "Bob declined the take-back.");
    assert!(
        network.tabs[ANN]
            .friend()
            .refusal
            .unwrap()
            .1
            .text(Wording::default())
            .contains("just declined")
    );
    network.play_moves("3");
    network.press(ANN, Button::AskTakeBack);
    network.play_moves("4");
    assert_eq!(
        network.remark_text(ANN),
        "Bob moved, so the take-back is cancelled."
    );
    network.press(ANN, Button::AskTakeBack);
    network.press(BOB, Button::AcceptTakeBack);
    assert_eq!(network.moves_in_each_tab(), ["12"; 2]);
    assert_eq!(network.remark_text(ANN), "Bob accepted the take-back.");
    network.press(BOB, Button::AskTakeBack);
    network.press(ANN, Button::AcceptTakeBack);
    assert_eq!(
        (
            network.moves_in_each_tab(),
            network.tabs[ANN].saved_game_moves()
        ),
        (vec!["1".into(); 2], vec!["1".into()])
    );
}

#[test]
fn resign_asks_for_confirmation_and_the_prompt_closes_when_the_game_ends() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("121212");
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
    assert_eq!(network.remark_text(BOB), "Resign, and lose this game?");
    network.play_moves("1");
    (ANN..=BOB).for_each(|tab| network.press(tab, Button::Rematch));
    assert_eq!(
        network.tabs[BOB].enabled_buttons(),
        [Button::AskTakeBack, Button::Resign]
    );
}

#[test]
fn a_spectators_copy_of_a_resigned_game_keeps_the_resignation() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    let spectator = network.open_room_in_new_tab(&Rc::default());
    network.play_moves("44");
    network.resign(ANN);
    network.press(spectator, Button::Review);
    let tab = &network.tabs[spectator];
    for rows in [
        tab.saved_game_rows(),
        Tab::fresh(&tab.share_link()).saved_game_rows(),
    ] {
        assert_eq!(rows, ["Ann | Bob | Ann resigned"]);
    }
}

#[test]
fn the_link_copied_notice_is_cleared_when_the_friend_joins() {
    let mut network = SimulatedNetwork::with_invitation("", Player::Red, 0);
    network.act(ANN, Action::Notify("Link copied.".into()));
    let bob = network.open_room_in_new_tab(&Rc::default());
    assert_eq!(network.tabs[ANN].notice_text(), "Link copied.");
    network.press(bob, Button::JoinGame);
    assert_eq!(network.tabs[ANN].notice_text(), "");
}

#[test]
fn an_invitation_at_a_local_address_warns_that_only_this_computer_can_open_it() {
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
        let mut network = SimulatedNetwork::with_invitation_from(ann, Player::Red, 0);
        network.deliver_all();
        assert_eq!(
            network.tabs[ANN]
                .connection_problem()
                .contains("Only this computer"),
            is_local,
            "{site}"
        );
    }
}

#[test]
fn the_clocks_start_once_each_has_moved_stand_still_with_no_server_and_end_the_game() {
    let mut network = SimulatedNetwork::with_game_started("", 1);
    for _ in 0..2 {
        network.wait_and_deliver(90_000);
        network.play_moves("4");
    }
    network.wait_and_deliver(20_500);
    network.kill_server();
    network.deliver_all();
    for _ in 0..30 {
        network.wait_and_deliver(10_000);
        assert_eq!(network.presence_and_clock(BOB, Player::Red), ["", "0:40"]);
    }
    network.start_server();
    network.wait_and_deliver(3_000);
    assert_eq!(
        network.presence_and_clock(BOB, Player::Red),
        ["connected", "0:37"]
    );
    assert_eq!(
        network.presence_and_clock(ANN, Player::Black),
        ["connected", "1:00"]
    );
    network.wait_and_deliver(37_000);
    assert_eq!(network.statuses(), ["Bob wins!", "You win!"]);
    assert_eq!(
        network.tabs[BOB].saved_game_rows(),
        ["Ann | Bob | Ann ran out of time"]
    );
}

#[test]
fn a_move_made_with_no_server_survives_a_reload_with_storage_full_and_is_played_once() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    network.kill_server();
    network.tabs[ANN].browser.is_full.set(true);
    network.act(ANN, WithFriend::DropChecker(2));
    network.act(ANN, WithFriend::DropChecker(5));
    assert!(
        network.tabs[ANN]
            .connection_problem()
            .contains("Keep this tab open")
    );
    network.reload(ANN);
    network.start_server();
    network.wait_and_deliver(3_000);
    network.play_moves("1");
    network.reload(ANN);
    network.deliver_all();
    assert_eq!(network.moves_in_each_tab(), ["4431"; 2]);
}

#[test]
fn a_player_is_away_only_once_every_tab_is_and_a_silent_socket_is_replaced() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    let second = network.open_room_in_new_tab(&network.tabs[BOB].browser.clone());
    network.cut_connection(second);
    network.deliver_all();
    assert_eq!(
        network.presence_and_clock(ANN, Player::Black)[0],
        "connected"
    );
    network.cut_connection(BOB);
    network.deliver_all();
    assert_eq!(network.presence_and_clock(ANN, Player::Black)[0], "away");
    network.tabs.pop();
    network.play_moves("4");
    network.wait_and_deliver(10_000);
    network.wait_and_deliver(8_000);
    assert_eq!(network.statuses(), ["Bob's turn", "Your turn"]);
}

#[test]
fn an_outdated_page_is_told_to_reload_and_a_truncated_link_opens_no_socket() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    let room = network.tabs[ANN].friend().room_id().unwrap().to_owned();
    network.act(
        ANN,
        Action::FromSocket(room, SocketEvent::Message(vec![PROTOCOL_VERSION + 1, 7])),
    );
    network.wait_and_deliver(60_000);
    assert_eq!(network.statuses()[ANN], "Please reload");
    let tab = Tab::fresh("#room=a-0123");
    assert!(tab.network_effects.is_empty() && tab.status_text() == "No such game");
}
