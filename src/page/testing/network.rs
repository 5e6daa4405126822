//! Connects simulated tabs to the server's real rooms. Each message waits until the test delivers
//! it.

use super::*;
use crate::live::{Hub, Room, SocketId, decode, encode};
use crate::page::shared::{Effect, SocketEvent};
use std::collections::BTreeMap;
use std::net::Ipv4Addr;

/// The response of a running server to the health check.
pub const HEALTHY: &str = "connect4-server a\n";

#[derive(Clone)]
pub enum Packet {
    ToServer(SocketId, Vec<u8>),
    ToPage(SocketId, SocketEvent),
}

#[derive(Default)]
pub struct Network {
    pub tabs: Vec<Tab>,
    /// For each socket, the index of its tab and the id of its room.
    sockets: BTreeMap<SocketId, (usize, String)>,
    /// The sockets that the server considers open.
    open: Vec<SocketId>,
    /// How many sockets have ever been opened, which is also the id of the latest.
    pub opened: SocketId,
    /// The server's rooms, or `None` while the server is down.
    hub: Option<Hub>,
    /// What the server has stored: each room's JSON, by the room's id.
    pub disk: BTreeMap<String, String>,
    killed_at: u64,
    pub packets: Vec<Packet>,
}

fn now() -> u64 {
    Browser::default().now()
}

impl Network {
    /// Returns a network with one tab, in which Ann has opened `address` and made an invitation.
    pub fn inviting(board: &str, side: Player, minutes: u8) -> Self {
        Self::inviting_from(Tab::fresh(board), side, minutes)
    }

    /// Returns a network in which Ann has made an invitation in the tab `ann`.
    pub fn inviting_from(mut ann: Tab, side: Player, minutes: u8) -> Self {
        let mut network = Self::default();
        ann.invite("Ann", side, minutes, HEALTHY);
        network.tabs.push(ann);
        network.start();
        network
    }

    /// Returns a network in which a live game has just begun. Ann is Red in tab 0, and Bob is Black
    /// in tab 1.
    pub fn playing(board: &str, minutes: u8) -> Self {
        let mut network = Self::inviting(board, Player::Red, minutes);
        network.flow();
        let bob = network.visit(&Rc::default());
        network.act(bob, Action::SetOwnName("Bob".into()));
        network.press(bob, Button::Join);
        network
    }

    /// Opens the first tab's address in a new tab of `browser`, and returns the new tab's index.
    pub fn visit(&mut self, browser: &Rc<Browser>) -> usize {
        self.tabs.push(Tab::open(browser, self.tabs[0].address()));
        self.flow();
        self.tabs.len() - 1
    }

    pub fn act(&mut self, tab: usize, message: impl Into<Message>) {
        self.tabs[tab].act(message);
        self.flow();
    }

    pub fn press(&mut self, tab: usize, button: Button) {
        self.act(tab, WithFriend::Press(button));
    }

    pub fn reload(&mut self, place: usize) {
        self.hang_up(|(tab, _)| *tab == place);
        let tab = self.tabs.remove(place).reload();
        self.tabs.insert(place, tab);
    }

    /// Closes a tab, and opens `address` in a new tab of the same browser, at the same index.
    pub fn close_and_open(&mut self, place: usize, address: &str) {
        self.hang_up(|(tab, _)| *tab == place);
        self.tabs[place] = Tab::open(&self.tabs[place].browser.clone(), address);
    }

    pub fn start(&mut self) {
        let rooms = self
            .disk
            .keys()
            .map(|id| (id.clone(), self.stored(id).unwrap()));
        let mut hub = Hub::new("a", rooms);
        hub.resume_after_downtime(self.killed_at, now());
        self.hub = Some(hub);
    }

    pub const fn is_up(&self) -> bool {
        self.hub.is_some()
    }

    /// Stops the server abruptly, so that it loses whatever it has not stored.
    pub fn kill(&mut self) {
        (self.hub, self.killed_at) = (None, now());
        for socket in self.open.clone() {
            self.close(socket);
        }
    }

    /// Drops a tab's sockets at the server's end, without telling the tab.
    pub fn cut(&mut self, place: usize) {
        for socket in self.sockets_where(|(tab, _)| *tab == place) {
            self.forget(socket);
        }
    }

    pub fn stored(&self, room: &str) -> Option<Room> {
        Some(serde_json::from_str(self.disk.get(room)?).unwrap())
    }

    /// Advances the clock, and fires each tab's room alarm if it is due. No other timer fires, so
    /// the computer does not move.
    pub fn pass(&mut self, milliseconds: u64) {
        Browser::pass(milliseconds);
        self.tabs.iter_mut().for_each(Tab::ring_alarm);
    }

    /// Delivers packets in order, including the replies that they cause, until none is left.
    pub fn flow(&mut self) {
        self.collect();
        self.commit();
        while !self.packets.is_empty() {
            let packet = self.packets.remove(0);
            self.deliver(packet);
            self.commit();
        }
    }

    /// Carries out the network effects that the tabs have queued. Packets are sent, but not
    /// delivered.
    pub fn collect(&mut self) {
        for place in 0..self.tabs.len() {
            while let Some(effect) = self.tabs[place].network.pop_front() {
                self.carry_out(place, effect);
            }
        }
    }

    pub fn deliver(&mut self, packet: Packet) {
        match (packet, &mut self.hub) {
            (Packet::ToServer(socket, bytes), Some(hub)) if self.open.contains(&socket) => {
                let request = decode(&bytes).unwrap();
                hub.handle_request(socket, Ipv4Addr::LOCALHOST.into(), &request, now());
            }
            (Packet::ToServer(..), _) => {}
            (Packet::ToPage(socket, event), _) => {
                if let Some((place, room)) = self.sockets.get(&socket).cloned() {
                    self.tabs[place].act(Action::FromSocket(room, event));
                }
            }
        }
        self.collect();
    }

    /// Makes the server handle its deadlines, store the rooms that have changed, and send its
    /// replies.
    pub fn commit(&mut self) {
        let Some(hub) = &mut self.hub else { return };
        hub.handle_deadlines(now());
        let replies = hub.flush(now(), |changes| {
            for (id, room) in changes {
                match room {
                    Some(room) => self.disk.insert(id.into(), serde_json::to_string(room)?),
                    None => self.disk.remove(id),
                };
            }
            serde_json::Result::Ok(())
        });
        for (socket, reply) in replies.unwrap() {
            self.packets
                .push(Packet::ToPage(socket, SocketEvent::Message(encode(&reply))));
        }
    }

    fn carry_out(&mut self, place: usize, effect: Effect) {
        match effect {
            Effect::CheckHealth => {
                let answer = self.is_up().then(|| HEALTHY.to_owned());
                self.tabs[place].act(Action::HealthChecked(answer));
            }
            Effect::Connect(room, _) => self.connect((place, room)),
            Effect::Disconnect(room) => self.hang_up(|end| *end == (place, room.clone())),
            Effect::SendToRoom(room, bytes) => {
                let socket = self.sockets_where(|end| *end == (place, room.clone()))[0];
                self.packets.push(Packet::ToServer(socket, bytes));
            }
            other => unreachable!("{other:?} is not for the network"),
        }
    }

    fn sockets_where(&self, is_wanted: impl Fn(&(usize, String)) -> bool) -> Vec<SocketId> {
        let wanted = self.sockets.iter().filter(|(_, end)| is_wanted(end));
        wanted.map(|(&socket, _)| socket).collect()
    }

    fn connect(&mut self, end: (usize, String)) {
        self.hang_up(|other| *other == end);
        self.opened += 1;
        self.sockets.insert(self.opened, end);
        self.open.push(self.opened);
        match self.is_up() {
            true => self
                .packets
                .push(Packet::ToPage(self.opened, SocketEvent::Opened)),
            false => self.close(self.opened),
        }
    }

    fn hang_up(&mut self, is_wanted: impl Fn(&(usize, String)) -> bool) {
        for socket in self.sockets_where(is_wanted) {
            self.forget(socket);
            self.sockets.remove(&socket);
        }
    }

    fn close(&mut self, socket: SocketId) {
        self.forget(socket);
        self.packets
            .push(Packet::ToPage(socket, SocketEvent::Closed));
    }

    fn forget(&mut self, socket: SocketId) {
        self.open.retain(|&other| other != socket);
        self.hub.iter_mut().for_each(|hub| hub.disconnect(socket));
    }
}
