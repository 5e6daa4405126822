//! Tests of moving a seat in a live game to another browser.

use super::*;

/// Asks for a code that transfers the tab's seat. Returns the code, and the address that contains
/// the code.
fn request_seat_code(network: &mut SimulatedNetwork, tab: usize) -> [String; 2] {
    network.press(tab, Button::TransferSeat);
    let tab = &network.tabs[tab];
    let offer = tab.friend().seat_code_and_link(tab.shared().for_friend());
    offer.unwrap().map(|text| text.replace(SITE_URL, ""))
}

fn enter_seat_code(network: &mut SimulatedNetwork, tab_index: usize, code: &str) {
    network.press(tab_index, Button::EnterSeatCode);
    network.act(tab_index, WithFriend::TypeSeatCode(code.into()));
    network.press(tab_index, Button::TakeSeat);
}

#[test]
fn a_code_moves_the_seat_once_and_the_game_goes_on_with_its_score() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    network.play_moves("1212121");
    (ANN..=BOB).for_each(|tab| network.press(tab, Button::Rematch));
    network.play_moves("44");
    let [safari, stranger] = [(); 2].map(|()| network.open_room_in_new_tab(&Rc::default()));
    let [code, _] = request_seat_code(&mut network, BOB);
    enter_seat_code(&mut network, safari, "AAAA-AAAA");
    assert!(
        network
            .remark_text(safari)
            .contains("wrong, or no longer works")
    );
    enter_seat_code(&mut network, safari, &code.to_lowercase());
    enter_seat_code(&mut network, stranger, &code);
    assert_eq!(
        network.statuses(),
        ["Bob's turn", "Bob's turn", "Your turn", "Bob's turn"]
    );
    assert_eq!(
        network.tabs[BOB].notice_text(),
        "Your seat has moved to the other browser."
    );
    network.act(BOB, SAVED_GAMES);
    assert_eq!(network.tabs[BOB].friend_news_text(), "");

    network.play_moves("12121");
    network.resign(ANN);
    network.press(safari, Button::Review);
    assert_eq!(network.tabs[safari].match_score(), [1, 1, 0]);
    let file = network.tabs[BOB].export();
    network.tabs[safari].import(&file);
    for tab in [BOB, safari] {
        assert_eq!(
            network.tabs[tab].saved_game_rows(),
            ["Bob | Ann | Ann resigned", "Ann | Bob | Ann won"]
        );
    }
    assert_eq!(network.tabs[safari].match_score(), [1, 1, 0]);
}

#[test]
fn a_link_with_the_code_outlasts_a_reload_and_takes_the_seat_only_when_asked() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    let [_, link] = request_seat_code(&mut network, ANN);
    assert!(!network.tabs[ANN].share_link().contains("seat="));
    network.tabs.push(Tab::fresh(&link));
    network.reload(2);
    network.deliver_all();
    assert_eq!(
        network.statuses(),
        ["Your turn", "Ann's turn", "Ann's turn"]
    );
    network.press(2, Button::TakeSeat);
    assert_eq!(
        network.statuses(),
        ["Ann's turn", "Ann's turn", "Your turn"]
    );
    assert_eq!(network.tabs[2].address(), network.tabs[BOB].address());
}

#[test]
fn a_player_is_told_when_a_server_restart_has_cancelled_their_code() {
    let mut network = SimulatedNetwork::with_game_started("", 0);
    request_seat_code(&mut network, ANN);
    network.kill_server();
    network.start_server();
    network.deliver_all();
    network.wait_and_deliver(3_000);
    assert!(
        network.tabs[ANN]
            .notice_text()
            .starts_with("That code no longer works")
    );
    request_seat_code(&mut network, ANN);
}
