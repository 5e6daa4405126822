//! Tests of games with a friend, which use the page's real state and the server's real rooms.

mod away;
mod conflicting_links;
mod links;
mod seats;
mod server;
mod simulation;

use crate::page::testing::*;

/// The index of Ann's tab in the network.
const ANN: usize = 0;
/// The index of Bob's tab in the network.
const BOB: usize = 1;

impl Network {
    fn statuses(&self) -> Vec<String> {
        self.tabs.iter().map(Tab::status).collect()
    }

    fn remark(&self, tab: usize) -> String {
        self.tabs[tab].remark()
    }

    fn seat(&self, tab: usize, side: Player) -> [String; 2] {
        let tab = &self.tabs[tab];
        tab.friend()
            .presence_and_clock_text(side, tab.shared().for_friend())
    }

    fn boards(&self) -> Vec<String> {
        self.tabs.iter().map(Tab::moves).collect()
    }

    fn play(&mut self, digits: &str) {
        for column in columns(digits) {
            let is_to_move =
                |tab: &Tab| matches!(tab.page.screen, Screen::Friend(_)) && tab.is_own_turn();
            let mover = self.tabs.iter().position(is_to_move);
            self.act(mover.unwrap(), WithFriend::DropChecker(column));
        }
    }

    fn resign(&mut self, tab: usize) {
        self.press(tab, Button::Resign);
        self.press(tab, Button::ConfirmResign);
    }

    fn wait(&mut self, milliseconds: u64) {
        self.pass(milliseconds);
        self.flow();
    }
}
