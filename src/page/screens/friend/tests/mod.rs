//! Tests of games with a friend, which use the page's real state and the server's real rooms.

mod away;
mod conflicting_links;
mod links;
mod seats;
mod server;
mod simulation;

use crate::page::testing::*;
use crate::wording::Wording;

/// The index of Ann's tab in the network.
const ANN: usize = 0;
/// The index of Bob's tab in the network.
const BOB: usize = 1;

impl SimulatedNetwork {
    fn statuses(&self) -> Vec<String> {
        self.tabs.iter().map(Tab::status_text).collect()
    }

    fn remark_text(&self, tab_index: usize) -> String {
        self.tabs[tab_index].remark_text()
    }

    fn presence_and_clock(&self, tab: usize, side: Player) -> [String; 2] {
        let tab = &self.tabs[tab];
        tab.friend()
            .presence_and_clock_text(side, tab.shared().for_friend())
    }

    fn moves_in_each_tab(&self) -> Vec<String> {
        self.tabs.iter().map(Tab::moves).collect()
    }

    fn play_moves(&mut self, digits: &str) {
        for column in parse_columns(digits) {
            let is_to_move =
                |tab: &Tab| matches!(tab.page.screen, Screen::Friend(_)) && tab.is_own_turn();
            let mover = self.tabs.iter().position(is_to_move);
            self.act(mover.unwrap(), WithFriend::DropChecker(column));
        }
    }

    fn resign(&mut self, tab_index: usize) {
        self.press(tab_index, Button::Resign);
        self.press(tab_index, Button::ConfirmResign);
    }

    fn wait_and_deliver(&mut self, milliseconds: u64) {
        self.advance_clock(milliseconds);
        self.deliver_all();
    }
}
