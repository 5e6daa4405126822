//! Live games, between real pages and the server's real rooms.

mod simulation;

use crate::live::{Deed, VERSION, View, limits};
use crate::page::shared::SocketEvent;
use crate::page::testing::*;

const ANN: usize = 0;
const BOB: usize = 1;

impl Network {
    fn statuses(&self) -> Vec<String> {
        let status = |tab: &Tab| tab.live().status(tab.shared()).concat();
        self.tabs.iter().map(status).collect()
    }

    fn remark(&self, tab: usize) -> String {
        self.tabs[tab].live().remark(self.tabs[tab].shared())
    }

    fn seat(&self, tab: usize, side: Player) -> [String; 2] {
        self.tabs[tab]
            .live()
            .seat_words(side, self.tabs[tab].shared())
    }

    fn boards(&self) -> Vec<String> {
        Vec::from_iter(self.tabs.iter().map(|tab| write_moves(&tab.live().board)))
    }

    fn play(&mut self, digits: &str) {
        for column in columns(digits) {
            let mover = self.tabs.iter().position(|tab| tab.live().is_own_turn());
            self.act(mover.unwrap(), Live::Drop(column));
        }
    }

    fn press(&mut self, tab: usize, label: &str) {
        let mut choices = self.tabs[tab].live().choices().into_iter();
        self.act(
            tab,
            Live::Do(choices.find(|choice| choice.0 == label).unwrap().1),
        );
    }

    fn wait(&mut self, milliseconds: u64) {
        self.pass(milliseconds);
        self.flow();
    }
}

#[test]
fn looking_takes_no_seat_the_first_to_join_plays_and_the_rest_watch() {
    let mut network = Network::inviting("?size=9x7&connect=5", Player::Black, 3);
    assert_eq!(
        network.tabs[ANN]
            .live()
            .invitation(network.tabs[ANN].shared()),
        None
    );
    network.flow();
    let ann = &network.tabs[ANN];
    assert_eq!(
        ann.live().invitation(ann.shared()),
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
    network.tabs[bob].act(Live::Join);
    network.collect();
    network.act(preview, Live::Join);
    assert_eq!(
        network.statuses(),
        ["<b>Bob's turn", "<b>Bob's turn", "Your turn"]
    );
    network.act(preview, Live::Drop(0));
    network.act(ANN, Live::Drop(0));
    network.play("9");
    assert_eq!(network.boards(), ["9"; 3]);
    assert!(network.tabs[preview].saved().is_empty());
}

#[test]
fn a_finished_game_is_saved_for_both_and_only_then_can_be_studied() {
    let mut network = Network::playing("", 0);
    network.play("121212");
    network.act(ANN, Live::Study { review: false });
    assert_eq!(network.tabs[ANN].page.on_show().unwrap().1, None);
    network.tabs[BOB].open_saved(0);
    network.flow();
    network.play("1");
    assert_eq!(network.statuses(), ["You win!", "Ann wins!"]);
    for (tab, own) in network.tabs.iter_mut().zip(0..) {
        tab.act(Live::Study { review: true });
        assert!(tab.game().is_reviewing() && tab.record().played().is_visitors(own));
        assert_eq!(
            (tab.rows(), tab.record().score()),
            (vec!["Ann | Bob | Ann won".into()], [1, 0, 0])
        );
    }
}

#[test]
fn a_rematch_needs_both_swaps_the_colours_and_keeps_one_score() {
    let mut network = Network::playing("", 0);
    network.play("4");
    network.press(BOB, "Resign");
    network.press(ANN, "Rematch");
    network.press(ANN, "Rematch");
    assert_eq!(network.remark(BOB), "Ann asked for a rematch.");
    network.press(BOB, "Rematch");
    assert_eq!(network.statuses(), ["Bob's turn", "Your turn"]);
    network.play("1212121");
    for tab in &network.tabs {
        assert_eq!(tab.live().table().unwrap().score(), [1, 1, 0]);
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
    network.press(ANN, "Resign");
    let ann = &mut network.tabs[ANN];
    ann.act(Live::Study { review: false });
    assert_eq!(ann.status(), "Ann resigned");
    ann.click("1212121");
    ann.go_to("44");
    ann.step(Step::Undo);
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
    network.press(ANN, "Take back");
    network.press(BOB, "Decline");
    network.press(ANN, "Take back");
    assert_eq!(network.remark(ANN), "Bob declined the take-back.");
    network.play("34");
    network.press(ANN, "Take back");
    network.press(BOB, "Accept");
    assert_eq!(network.boards(), ["12"; 2]);
    network.press(BOB, "Take back");
    network.press(ANN, "Accept");
    assert_eq!(
        (network.boards(), network.tabs[ANN].saved()),
        (vec!["1".into(); 2], vec!["1".into()])
    );
}

#[test]
fn the_clock_starts_with_the_first_move_spares_a_restart_and_ends_the_game() {
    let mut network = Network::playing("", 1);
    network.wait(90_000);
    network.play("4");
    network.wait(20_500);
    network.play("4");
    assert_eq!(network.seat(ANN, Player::Black), ["connected", "0:40"]);
    network.kill();
    network.wait(300_000);
    network.start();
    network.wait(3_000);
    assert_eq!(network.seat(BOB, Player::Red), ["connected", "0:57"]);
    network.wait(57_000);
    assert_eq!(network.statuses(), ["Bob wins!", "You win!"]);
    assert_eq!(
        network.tabs[BOB].rows(),
        ["Ann | Bob | Ann ran out of time"]
    );
}

#[test]
fn a_move_made_with_no_server_survives_a_reload_and_is_played_once() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.kill();
    network.act(ANN, Live::Drop(2));
    network.act(ANN, Live::Drop(5));
    assert!(network.remark(ANN).starts_with("No connection"));
    network.tabs[ANN].browser.is_full.set(true);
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
    network.act(second, SAVED_GAMES);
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
fn an_expired_room_says_so_and_leaves_the_moves_to_study() {
    let mut network = Network::playing("", 0);
    network.play("44");
    network.wait(limits::IDLE - 1000);
    assert_eq!(network.statuses()[ANN], "Your turn");
    network.wait(1000);
    assert_eq!(network.statuses(), ["No such game"; 2]);
    network.reload(BOB);
    network.flow();
    for tab in &mut network.tabs {
        tab.act(Live::Study { review: false });
        assert_eq!(tab.moves(), "44");
    }
}

#[test]
fn an_older_page_is_told_to_reload_and_a_cut_off_link_asks_nothing() {
    let mut network = Network::playing("", 0);
    network.act(ANN, Live::Heard(SocketEvent::Message(vec![VERSION + 1, 7])));
    network.wait(60_000);
    assert_eq!(network.statuses()[ANN], "Please reload");
    let tab = Tab::fresh("#room=a-0123");
    assert!(tab.socket.is_empty() && tab.live().status(tab.shared()).concat() == "No such game");
}
