//! Tests of a live game whose player has closed the tab, gone to another screen, or lost the
//! connection to the server.

use super::*;
use crate::live::limits;

const OWN_BOARD: Action = Action::PlayOnThisDevice([false; 2]);

#[test]
fn an_invitation_is_saved_at_once_and_a_new_tab_opens_it() {
    let mut network = Network::inviting("", Player::Black, 0);
    let link = network.tabs[ANN].address().to_owned();
    assert_eq!(
        network.tabs[ANN].rows(),
        ["Red | Ann | Waiting for a friend"]
    );
    // The tab closes before its request to create the room has reached the server.
    network.close_and_open(ANN, "");
    network.flow();
    assert_eq!(
        (network.tabs[ANN].address(), network.statuses()),
        (&*link, vec!["Waiting for a friend".into()])
    );

    let bob = network.visit(&Rc::default());
    network.press(bob, Button::Join);
    network.close_and_open(ANN, "#learn");
    network.tabs[bob].click("4");
    network.flow();
    assert_eq!(
        network.tabs[ANN].news(),
        "It is your turn against your friend."
    );
    assert_eq!(network.tabs[ANN].rows(), ["Red | Ann | Your turn"]);
    network.tabs[ANN].follow_news();
    assert_eq!(
        (network.statuses()[ANN].as_str(), network.boards()),
        ("Your turn", vec!["4".into(); 2])
    );
}

#[test]
fn a_move_with_no_connection_is_drawn_as_unsent_and_outlasts_its_tab_and_another_game() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.kill();
    network.flow();
    network.act(ANN, WithFriend::DropChecker(2));
    let first = network.tabs[ANN].address().to_owned();
    for _ in 0..2 {
        let ann = &network.tabs[ANN];
        assert!(
            ann.friend()
                .unsent_move(ann.shared().for_friend())
                .is_some()
                && ann.connection().contains("move is kept")
        );
        assert_eq!(
            (ann.status(), ann.moves()),
            ("Move not sent yet".into(), "443".into())
        );
        network.close_and_open(ANN, "");
        network.flow();
    }
    network.tabs[ANN].invite("Ann", Player::Red, 0, HEALTHY);
    assert_ne!(network.tabs[ANN].address(), first);
    assert!(
        network.tabs[ANN]
            .news()
            .contains("move against Bob is not sent yet")
    );
    network.close_and_open(ANN, "#saved-games");
    network.start();
    network.wait(3_000);
    assert_eq!(
        (network.tabs[BOB].moves(), network.tabs[BOB].status()),
        ("443".into(), "Your turn".into())
    );
    assert_eq!(network.tabs[ANN].rows()[0], "Ann | Bob | Bob's turn");
}

#[test]
fn a_move_that_comes_too_late_is_told_of_and_kept_as_a_variation() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.cut(ANN);
    network.act(ANN, WithFriend::DropChecker(2));
    network.resign(BOB);
    network.wait(9_000);
    let ann = &mut network.tabs[ANN];
    assert!(
        ann.told()
            .starts_with("Your move in column 3 was not played")
    );
    ann.press(Button::Review);
    assert_eq!(ann.lines(), ["44", "443"]);
}

#[test]
fn a_refused_tap_does_not_hide_the_outage_and_no_socket_is_opened_in_vain() {
    let mut network = Network::playing("", 0);
    network.act(BOB, WithFriend::DropChecker(0));
    network.kill();
    network.flow();
    assert_eq!(
        network.tabs[BOB].friend().refusal,
        Some((Some(0), "It is your friend's turn."))
    );
    let opened = network.opened;
    for _ in 0..60 {
        network.wait(2_000);
        assert_eq!(
            network.tabs[BOB].connection(),
            "No connection. Trying again…"
        );
    }
    assert_eq!(network.opened, opened);
    network.start();
    network.wait(2_000);
    assert_eq!(network.tabs[BOB].connection(), "");
}

#[test]
fn a_reload_with_no_server_gives_no_help_and_no_second_copy_but_takes_a_move() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.kill();
    network.reload(ANN);
    network.wait(3_000);
    network.press(ANN, Button::Analyze);
    assert_eq!(
        network.tabs[ANN].buttons(),
        [Button::TakeBack, Button::Resign]
    );
    assert_eq!(network.tabs[ANN].rows(), ["Ann | Bob | Your turn"]);
    network.play("1");
    network.start();
    network.wait(3_000);
    assert_eq!(network.boards(), ["441"; 2]);
}

#[test]
fn a_person_in_review_hears_of_a_rematch_and_of_a_move() {
    let mut network = Network::playing("", 0);
    network.play("1212121");
    network.press(ANN, Button::Review);
    assert_eq!(network.tabs[ANN].news(), "");
    network.press(BOB, Button::Rematch);
    assert_eq!(network.tabs[ANN].news(), "Bob asks for a rematch.");
    network.tabs[ANN].follow_news();
    network.press(ANN, Button::Rematch);
    network.tabs[ANN].open_saved(1);
    network.flow();
    assert_eq!(network.tabs[ANN].news(), "Your rematch with Bob has begun.");
    network.act(ANN, Action::DismissNews);
    assert_eq!(network.tabs[ANN].news(), "");
    network.play("4");
    assert_eq!(network.tabs[ANN].news(), "It is your turn against Bob.");
}

#[test]
fn a_rematch_that_begins_after_the_tab_has_closed_is_found_on_the_next_visit() {
    let mut network = Network::playing("", 0);
    network.play("1212121");
    network.press(ANN, Button::Rematch);
    let browser = network.tabs[ANN].browser.clone();
    network.tabs[ANN] = Tab::fresh("");
    network.press(BOB, Button::Rematch);
    network.play("4");
    network.tabs[ANN] = Tab::open(&browser, "?pos=1");
    network.flow();
    assert_eq!(network.tabs[ANN].news(), "It is your turn against Bob.");
}

#[test]
fn saved_games_follows_a_live_game_to_its_end_even_after_a_deletion() {
    let mut network = Network::playing("", 0);
    network.play("121212");
    network.tabs[ANN].delete(0, true);
    network.act(BOB, SAVED_GAMES);
    let listed = |tab: &Tab| row(tab.list().current_page().0[0]);
    assert_eq!(listed(&network.tabs[BOB]), "Ann | Bob | Ann's turn");
    network.play("1");
    assert_eq!(listed(&network.tabs[BOB]), "Ann | Bob | Ann won");
    assert_eq!(
        network.tabs[BOB].told(),
        "Your game with Ann has ended: you lost."
    );
    assert_eq!(network.tabs[ANN].saved(), ["1212121"]);
}

#[test]
fn a_copy_that_comes_back_from_a_browser_without_the_seat_leaves_the_game_playable() {
    let mut network = Network::playing("", 0);
    network.play("44");
    let mut other = Tab::fresh("");
    other.import(&network.tabs[ANN].export());
    network.tabs.push(other);
    network.flow();
    assert_eq!(network.tabs[2].rows(), ["Ann | Bob | Unfinished"]);
    for from in [2, BOB] {
        let file = network.tabs[from].export();
        network.tabs[ANN].import(&file);
        assert_eq!(network.tabs[ANN].rows(), ["Ann | Bob | Your turn"]);
    }
}

#[test]
fn a_seat_that_cannot_be_stored_says_so() {
    let mut network = Network::inviting("", Player::Red, 0);
    let browser = Rc::<Browser>::default();
    browser.is_full.set(true);
    network.flow();
    let bob = network.visit(&browser);
    network.press(bob, Button::Join);
    assert!(
        network.tabs[bob]
            .connection()
            .contains("cannot store your seat")
    );
}

#[test]
fn several_waiting_games_are_told_of_together() {
    let mut network = Network::playing("", 0);
    network.tabs[ANN].visit("?pos=4&red=Cy&game=g");
    assert_eq!(network.tabs[ANN].news(), "It is your turn against Bob.");
    network.act(ANN, OWN_BOARD);
    assert_eq!(
        network.tabs[ANN].news(),
        "2 games with friends are waiting for you."
    );
    network.tabs[ANN].follow_news();
    assert_eq!(
        network.tabs[ANN]
            .list()
            .count_matches(SavedGamesFilter::Unfinished),
        2
    );
}

#[test]
fn an_expired_room_says_so_and_its_game_becomes_an_ordinary_one() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.wait(limits::ROOM_IDLE_TIMEOUT_MS - 1000);
    assert_eq!(network.statuses()[ANN], "Your turn");
    network.wait(1000);
    network.reload(BOB);
    network.flow();
    for tab in &mut network.tabs {
        assert!(
            tab.status() == "Unfinished" && tab.connection().contains("no longer has this game")
        );
        tab.press(Button::Analyze);
        tab.click("5");
        assert_eq!((tab.saved(), tab.news()), (vec!["445".into()], "".into()));
    }
}

#[test]
fn a_game_that_ends_again_after_a_return_to_a_backup_is_a_second_game() {
    let mut network = Network::playing("", 0);
    network.play("1212");
    let backup = network.disk.clone();
    network.play("121");
    network.kill();
    network.disk = backup;
    network.start();
    network.flow();
    network.wait(3_000);
    assert!(network.remark(ANN).starts_with("The server has gone back"));
    network.play("7272");
    network.wait(11_000);
    assert_eq!(network.tabs[ANN].saved(), ["12127272", "1212121"]);
}

#[test]
fn an_outage_does_not_turn_an_invitation_into_a_game_by_links() {
    let mut tab = Tab::fresh("");
    tab.invite("Ann", Player::Red, 0, HEALTHY);
    // A proxy with no server behind it may answer "not found".
    for answer in [None, Some("")] {
        tab.invite("Ann", Player::Red, 0, answer.unwrap_or("x"));
        tab.answer_health(answer);
        assert!(
            tab.friend().shows_invitation_form() && tab.connection().contains("cannot be reached")
        );
        tab.deliver();
        assert!(matches!(
            tab.network.back(),
            Some(crate::page::shared::Effect::CheckHealth)
        ));
        tab.answer_health(Some(HEALTHY));
        assert!(tab.address().starts_with("#room=a-"));
    }
    let mut offline = Tab::fresh("#invite=1");
    offline.answer_health(None);
    offline.press(Button::PlayByLinks);
    assert!(offline.address().starts_with("#friend="));
}

#[test]
fn a_live_link_on_a_static_host_says_so() {
    let room = format!("a-{:032}", 0);
    let mut tab = Tab::fresh(&format!("#room={room}"));
    tab.act(Action::FromSocket(
        room,
        crate::page::shared::SocketEvent::Closed,
    ));
    Browser::pass(2_000);
    tab.ring_alarm();
    tab.answer_health(Some("<!doctype html>"));
    assert!(tab.status() == "No live games here" && tab.connection().contains("no server"));
}
