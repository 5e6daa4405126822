//! Tests of moving a seat in a live game to another browser.

use super::*;

/// Asks for a code that transfers the tab's seat. Returns the code, and the address that contains
/// the code.
fn offer(network: &mut Network, tab: usize) -> [String; 2] {
    network.press(tab, Button::TransferSeat);
    let tab = &network.tabs[tab];
    let offer = tab.friend().seat_code_and_link(tab.shared().for_friend());
    offer.unwrap().map(|text| text.replace(SITE, ""))
}

fn enter(network: &mut Network, tab: usize, code: &str) {
    network.press(tab, Button::EnterSeatCode);
    network.act(tab, WithFriend::TypeSeatCode(code.into()));
    network.press(tab, Button::TakeSeat);
}

#[test]
fn a_code_moves_the_seat_once_and_the_game_goes_on_with_its_score() {
    let mut network = Network::playing("", 0);
    network.play("1212121");
    (ANN..=BOB).for_each(|tab| network.press(tab, Button::Rematch));
    network.play("44");
    let [safari, stranger] = [(); 2].map(|()| network.visit(&Rc::default()));
    let [code, _] = offer(&mut network, BOB);
    enter(&mut network, safari, "AAAA-AAAA");
    assert!(network.remark(safari).contains("wrong, or no longer works"));
    enter(&mut network, safari, &code.to_lowercase());
    enter(&mut network, stranger, &code);
    assert_eq!(
        network.statuses(),
        ["Bob's turn", "Bob's turn", "Your turn", "Bob's turn"]
    );
    assert_eq!(
        network.tabs[BOB].told(),
        "Your seat has moved to the other browser."
    );
    network.act(BOB, SAVED_GAMES);
    assert_eq!(network.tabs[BOB].news(), "");

    network.play("12121");
    network.resign(ANN);
    network.press(safari, Button::Review);
    assert_eq!(network.tabs[safari].score(), [1, 1, 0]);
    let file = network.tabs[BOB].export();
    network.tabs[safari].import(&file);
    for tab in [BOB, safari] {
        assert_eq!(
            network.tabs[tab].rows(),
            ["Bob | Ann | Ann resigned", "Ann | Bob | Ann won"]
        );
    }
    assert_eq!(network.tabs[safari].score(), [1, 1, 0]);
}

#[test]
fn a_link_with_the_code_outlasts_a_reload_and_takes_the_seat_only_when_asked() {
    let mut network = Network::playing("", 0);
    let [_, link] = offer(&mut network, ANN);
    assert!(!network.tabs[ANN].link().contains("seat="));
    network.tabs.push(Tab::fresh(&link));
    network.reload(2);
    network.flow();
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
fn a_code_that_a_restart_has_cancelled_is_withdrawn() {
    let mut network = Network::playing("", 0);
    offer(&mut network, ANN);
    network.kill();
    network.start();
    network.flow();
    network.wait(3_000);
    assert!(
        network.tabs[ANN]
            .told()
            .starts_with("That code no longer works")
    );
    offer(&mut network, ANN);
}
