//! Tests of a live game whose player has closed the tab, gone to another screen, or lost the
//! connection to the server.

use super::*;
use crate::live::limits;

const PLAY_ON_THIS_DEVICE: Action = Action::PlayOnThisDevice([false; 2]);

#[test]
fn an_invitation_is_saved_at_once_and_a_new_tab_opens_it() {
    let mut network = SimulatedNetwork::with_invitation("", Player::Black, 0);
    let link = network.tabs[ANN].address().to_owned();
    assert_eq!(
        network.tabs[ANN].saved_game_rows(),
        ["Red | Ann | Waiting for a friend"]
    );
    // The tab closes before its request to create the room has reached the server.
    network.replace_tab(ANN, "");
    network.deliver_all();
    assert_eq!(
        (network.tabs[ANN].address(), network.statuses()),
        (&*link, vec!["Waiting for a friend".into()])
    );

    let bob = network.open_room_in_new_tab(&Rc::default());
    network.press(bob, Button::JoinGame);
    network.replace_tab(ANN, "#learn");
    network.tabs[bob].click_columns("4");
    network.deliver_all();
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "It is your turn against your friend."
    );
    assert_eq!(
        network.tabs[ANN].saved_game_rows(),
        ["Red | Ann | Your turn"]
    );
    network.tabs[ANN].open_friend_news();
    assert_eq!(
        (
            network.statuses()[ANN].as_str(),
            network.moves_in_each_tab()
        ),
        ("Your turn", vec!["4".into(); 2])
    );
}

#[test]
fn an_offline_move_is_shown_as_unsent_and_survives_closing_the_tab_and_starting_another_game() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    network.kill_server();
    network.deliver_all();
    network.act(ANN, WithFriend::DropChecker(2));
    let first = network.tabs[ANN].address().to_owned();
    for _ in 0..2 {
        let ann = &network.tabs[ANN];
        assert!(
            ann.friend()
                .unsent_move(ann.shared().for_friend())
                .is_some()
                && ann.connection_problem().contains("move is kept")
        );
        assert_eq!(
            (ann.status_text(), ann.moves()),
            ("Move not sent yet".into(), "443".into())
        );
        network.replace_tab(ANN, "");
        network.deliver_all();
    }
    network.tabs[ANN].invite("Ann", Player::Red, 0, HEALTHY_RESPONSE);
    assert_ne!(network.tabs[ANN].address(), first);
    assert!(
        network.tabs[ANN]
            .friend_news_text()
            .contains("move against Bob is not sent yet")
    );
    network.replace_tab(ANN, "#saved-games");
    network.start_server();
    network.wait_and_deliver(3_000);
    assert_eq!(
        (network.tabs[BOB].moves(), network.tabs[BOB].status_text()),
        ("443".into(), "Your turn".into())
    );
    assert_eq!(
        network.tabs[ANN].saved_game_rows()[0],
        "Ann | Bob | Bob's turn"
    );
}

#[test]
fn a_move_that_arrives_too_late_is_reported_and_kept_as_a_variation() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    network.cut_connection(ANN);
    network.act(ANN, WithFriend::DropChecker(2));
    network.resign(BOB);
    network.wait_and_deliver(9_000);
    let ann = &mut network.tabs[ANN];
    assert!(
        ann.notice_text()
            .starts_with("Your move in column 3 was not played")
    );
    ann.press(Button::Review);
    assert_eq!(ann.move_lines(), ["44", "443"]);
}

#[test]
fn a_refused_tap_does_not_hide_an_outage_and_no_socket_opens_while_the_server_is_down() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.act(BOB, WithFriend::DropChecker(0));
    network.kill_server();
    network.deliver_all();
    let (column, reason) = network.tabs[BOB].friend().refusal.unwrap();
    assert_eq!(column, Some(0));
    assert_eq!(reason.text(Wording::default()), "It is your friend's turn.");
    let opened = network.opened_socket_count;
    for _ in 0..60 {
        network.wait_and_deliver(2_000);
        assert_eq!(
            network.tabs[BOB].connection_problem(),
            "No connection. Trying again…"
        );
    }
    assert_eq!(network.opened_socket_count, opened);
    network.start_server();
    network.wait_and_deliver(2_000);
    assert_eq!(network.tabs[BOB].connection_problem(), "");
}

#[test]
fn a_reload_with_no_server_allows_a_move_but_no_analysis_and_saves_no_second_copy() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    network.kill_server();
    network.reload(ANN);
    network.wait_and_deliver(3_000);
    network.press(ANN, Button::Analyze);
    assert_eq!(
        network.tabs[ANN].enabled_buttons(),
        [Button::AskTakeBack, Button::Resign]
    );
    assert_eq!(
        network.tabs[ANN].saved_game_rows(),
        ["Ann | Bob | Your turn"]
    );
    network.play_moves("1");
    network.start_server();
    network.wait_and_deliver(3_000);
    assert_eq!(network.moves_in_each_tab(), ["441"; 2]);
}

#[test]
fn a_player_in_a_review_is_notified_of_a_rematch_and_of_a_move() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("1212121");
    network.press(ANN, Button::Review);
    assert_eq!(network.tabs[ANN].friend_news_text(), "");
    network.press(BOB, Button::Rematch);
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "Bob asks for a rematch."
    );
    network.tabs[ANN].open_friend_news();
    network.press(ANN, Button::Rematch);
    network.tabs[ANN].open_saved(1);
    network.deliver_all();
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "Your rematch with Bob has begun."
    );
    network.act(ANN, Action::DismissFriendNews);
    assert_eq!(network.tabs[ANN].friend_news_text(), "");
    network.play_moves("4");
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "It is your turn against Bob."
    );
}

#[test]
fn a_rematch_that_begins_after_the_tab_has_closed_is_found_on_the_next_visit() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("1212121");
    network.press(ANN, Button::Rematch);
    let browser = network.tabs[ANN].browser.clone();
    network.tabs[ANN] = Tab::fresh("");
    network.press(BOB, Button::Rematch);
    network.play_moves("4");
    network.tabs[ANN] = Tab::open(&browser, "?pos=1");
    network.deliver_all();
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "It is your turn against Bob."
    );
}

#[test]
fn saved_games_updates_a_live_game_until_it_ends_even_after_a_deletion() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("121212");
    network.tabs[ANN].set_game_deleted(0, true);
    network.act(BOB, SAVED_GAMES);
    let listed = |tab: &Tab| row_text(tab.saved_screen().current_page().0[0]);
    assert_eq!(listed(&network.tabs[BOB]), "Ann | Bob | Ann's turn");
    network.play_moves("1");
    assert_eq!(listed(&network.tabs[BOB]), "Ann | Bob | Ann won");
    assert_eq!(
        network.tabs[BOB].notice_text(),
        "Your game with Ann has ended: you lost."
    );
    assert_eq!(network.tabs[ANN].saved_game_moves(), ["1212121"]);
}

#[test]
fn a_copy_that_comes_back_from_a_browser_without_the_seat_leaves_the_game_playable() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    let mut other = Tab::fresh("");
    other.import(&network.tabs[ANN].export());
    network.tabs.push(other);
    network.deliver_all();
    assert_eq!(
        network.tabs[2].saved_game_rows(),
        ["Ann | Bob | Unfinished"]
    );
    for from in [2, BOB] {
        let file = network.tabs[from].export();
        network.tabs[ANN].import(&file);
        assert_eq!(
            network.tabs[ANN].saved_game_rows(),
            ["Ann | Bob | Your turn"]
        );
    }
}

#[test]
fn a_player_is_warned_if_their_seat_cannot_be_stored() {
    let mut network = SimulatedNetwork::with_invitation("", Player::Red, 0);
    let browser = Rc::<Browser>::default();
    browser.is_full.set(true);
    network.deliver_all();
    let bob = network.open_room_in_new_tab(&browser);
    network.press(bob, Button::JoinGame);
    assert!(
        network.tabs[bob]
            .connection_problem()
            .contains("cannot store your seat")
    );
}

#[test]
fn several_waiting_games_share_one_notice() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.tabs[ANN].visit("?pos=4&red=Cy&game=g");
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "It is your turn against Bob."
    );
    network.act(ANN, PLAY_ON_THIS_DEVICE);
    assert_eq!(
        network.tabs[ANN].friend_news_text(),
        "2 games with friends are waiting for you."
    );
    network.tabs[ANN].open_friend_news();
    assert_eq!(
        network.tabs[ANN]
            .saved_screen()
            .count_matches(SavedGamesFilter::Unfinished),
        2
    );
}

#[test]
fn an_expired_room_says_so_and_its_game_becomes_an_ordinary_one() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("44");
    network.wait_and_deliver(limits::ROOM_IDLE_TIMEOUT_MS - 1000);
    assert_eq!(network.statuses()[ANN], "Your turn");
    network.wait_and_deliver(1000);
    network.reload(BOB);
    network.deliver_all();
    for tab in &mut network.tabs {
        assert!(
            tab.status_text() == "Unfinished"
                && tab.connection_problem().contains("no longer has this game")
        );
        tab.press(Button::Analyze);
        tab.click_columns("5");
        assert_eq!(
            (tab.saved_game_moves(), tab.friend_news_text()),
            (vec!["445".into()], "".into())
        );
    }
}

#[test]
fn a_game_that_ends_again_after_the_server_restores_a_backup_is_saved_as_a_second_game() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("1212");
    let backup = network.disk.clone();
    network.play_moves("121");
    network.kill_server();
    network.disk = backup;
    network.start_server();
    network.deliver_all();
    network.wait_and_deliver(3_000);
    assert!(
        network
            .remark_text(ANN)
            .starts_with("The server has gone back")
    );
    network.play_moves("7272");
    network.wait_and_deliver(11_000);
    assert_eq!(
        network.tabs[ANN].saved_game_moves(),
        ["12127272", "1212121"]
    );
}

#[test]
fn an_outage_does_not_turn_an_invitation_into_a_game_by_links() {
    let mut tab = Tab::fresh("");
    tab.invite("Ann", Player::Red, 0, HEALTHY_RESPONSE);
    // A proxy with no server behind it may answer "not found".
    for answer in [None, Some("")] {
        tab.invite("Ann", Player::Red, 0, answer.unwrap_or("x"));
        tab.answer_health_check(answer);
        assert!(
            tab.friend().shows_invitation_form()
                && tab.connection_problem().contains("cannot be reached")
        );
        tab.deliver_pending();
        assert!(matches!(
            tab.network_effects.back(),
            Some(crate::page::shared::Effect::CheckHealth)
        ));
        tab.answer_health_check(Some(HEALTHY_RESPONSE));
        assert!(tab.address().starts_with("#room=a-"));
    }
    let mut offline = Tab::fresh("#invite=1");
    offline.answer_health_check(None);
    offline.press(Button::PlayByLinks);
    assert!(offline.address().starts_with("#friend="));
}

#[test]
fn a_link_to_a_live_game_on_a_static_host_says_that_there_is_no_server() {
    let room = format!("a-{:032}", 0);
    let mut tab = Tab::fresh(&format!("#room={room}"));
    tab.act(Action::FromSocket(
        room,
        crate::page::shared::SocketEvent::Closed,
    ));
    Browser::advance_clock(2_000);
    tab.fire_room_alarm_if_due();
    tab.answer_health_check(Some("<!doctype html>"));
    assert!(
        tab.status_text() == "No live games here" && tab.connection_problem().contains("no server")
    );
}
