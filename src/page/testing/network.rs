//! Connects simulated tabs to the server's real rooms. Each message waits until the test delivers
//! it.

use super::*;
use crate::live::{Hub, Room, SocketId, decode, encode};
use crate::page::shared::{Effect, SocketEvent};
use std::collections::BTreeMap;
use std::net::Ipv4Addr;

/// The response of a running server to the health check.
pub const HEALTHY_RESPONSE: &str = "connect4-server a\n";

#[derive(Clone)]
pub enum Packet {
    ToServer(SocketId, Vec<u8>),
    ToPage(SocketId, SocketEvent),
}

#[derive(Default)]
pub struct SimulatedNetwork {
    pub tabs: Vec<Tab>,
    /// For each socket, the index of its tab and the id of its room.
    sockets: BTreeMap<SocketId, (usize, String)>,
    /// The sockets that the server considers open.
    open_on_server: Vec<SocketId>,
    /// How many sockets have ever been opened, which is also the id of the latest.
    pub opened_socket_count: SocketId,
    /// The server's rooms, or `None` while the server is down.
    hub: Option<Hub>,
    /// What the server has stored: each room's JSON, by the room's id.
    pub disk: BTreeMap<String, String>,
    killed_at: u64,
    pub packets_in_flight: Vec<Packet>,
}

impl SimulatedNetwork {
    /// Returns a network with one tab, in which Ann has opened `address` and made an invitation.
    pub fn with_invitation(address: &str, side: Player, clock_minutes: u8) -> Self {
        Self::with_invitation_from(Tab::fresh(address), side, clock_minutes)
    }

    /// Returns a network in which Ann has made an invitation in the tab `ann`.
    pub fn with_invitation_from(mut ann: Tab, side: Player, clock_minutes: u8) -> Self {
        let mut network = Self::default();
        ann.invite("Ann", side, clock_minutes, HEALTHY_RESPONSE);
        network.tabs.push(ann);
        network.start_server();
        network
    }

    /// Returns a network in which a live game has just begun. Ann is Red in tab 0, and Bob is Black
    /// in tab 1.
    pub fn with_game_started(address: &str, clock_minutes: u8) -> Self {
        let mut network = Self::with_invitation(address, Player::Red, clock_minutes);
        network.deliver_all();
        let bob = network.open_room_in_new_tab(&Rc::default());
        network.act(bob, Action::SetOwnName("Bob".into()));
        network.press(bob, Button::JoinGame);
        network
    }

    /// Opens the first tab's address in a new tab of `browser`, and returns the new tab's index.
    pub fn open_room_in_new_tab(&mut self, browser: &Rc<Browser>) -> usize {
        self.tabs.push(Tab::open(browser, self.tabs[0].address()));
        self.deliver_all();
        self.tabs.len() - 1
    }

    pub fn act(&mut self, tab_index: usize, message: impl Into<Message>) {
        self.tabs[tab_index].act(message);
        self.deliver_all();
    }

    pub fn press(&mut self, tab_index: usize, button: Button) {
        self.act(tab_index, WithFriend::Press(button));
    }

    pub fn reload(&mut self, tab_index: usize) {
        self.close_from_page(|(tab, _)| *tab == tab_index);
        let tab = self.tabs.remove(tab_index).reload();
        self.tabs.insert(tab_index, tab);
    }

    /// Closes a tab, and opens `address` in a new tab of the same browser, at the same index.
    pub fn replace_tab(&mut self, tab_index: usize, address: &str) {
        self.close_from_page(|(tab, _)| *tab == tab_index);
        self.tabs[tab_index] = Tab::open(&self.tabs[tab_index].browser.clone(), address);
    }

    pub fn start_server(&mut self) {
        let rooms = self
            .disk
            .keys()
            .map(|id| (id.clone(), self.stored_room(id).unwrap()));
        let mut hub = Hub::new("a", rooms);
        hub.resume_after_downtime(self.killed_at, Browser::now());
        self.hub = Some(hub);
    }

    pub const fn is_server_up(&self) -> bool {
        self.hub.is_some()
    }

    /// Stops the server abruptly, so that it loses whatever it has not stored.
    pub fn kill_server(&mut self) {
        (self.hub, self.killed_at) = (None, Browser::now());
        for socket in self.open_on_server.clone() {
            self.close_from_server(socket);
        }
    }

    /// Drops a tab's sockets at the server's end, without telling the tab.
    pub fn cut_connection(&mut self, tab_index: usize) {
        for socket in self.sockets_where(|(tab, _)| *tab == tab_index) {
            self.disconnect_on_server(socket);
        }
    }

    pub fn stored_room(&self, room: &str) -> Option<Room> {
        Some(serde_json::from_str(self.disk.get(room)?).unwrap())
    }

    /// Advances the clock, and fires each tab's room alarm if it is due. No other timer fires, so
    /// the computer does not move.
    pub fn advance_clock(&mut self, milliseconds: u64) {
        Browser::advance_clock(milliseconds);
        self.tabs.iter_mut().for_each(Tab::fire_room_alarm_if_due);
    }

    /// Delivers packets in order, including the replies that they cause, until none is left.
    pub fn deliver_all(&mut self) {
        self.run_network_effects();
        self.flush_server();
        while !self.packets_in_flight.is_empty() {
            let packet = self.packets_in_flight.remove(0);
            self.deliver(packet);
            self.flush_server();
        }
    }

    /// Carries out the network effects that the tabs have queued. Packets are sent, but not
    /// delivered.
    pub fn run_network_effects(&mut self) {
        for tab_index in 0..self.tabs.len() {
            while let Some(effect) = self.tabs[tab_index].network_effects.pop_front() {
                self.run_effect(tab_index, effect);
            }
        }
    }

    pub fn deliver(&mut self, packet: Packet) {
        match (packet, &mut self.hub) {
            (Packet::ToServer(socket, bytes), Some(hub))
                if self.open_on_server.contains(&socket) =>
            {
                let request = decode(&bytes).unwrap();
                hub.handle_request(socket, Ipv4Addr::LOCALHOST.into(), &request, Browser::now());
            }
            (Packet::ToServer(..), _) => {}
            (Packet::ToPage(socket, event), _) => {
                if let Some((tab_index, room)) = self.sockets.get(&socket).cloned() {
                    self.tabs[tab_index].act(Action::FromSocket(room, event));
                }
            }
        }
        self.run_network_effects();
    }

    /// Makes the server handle its deadlines, store the rooms that have changed, and send its
    /// replies.
    pub fn flush_server(&mut self) {
        let Some(hub) = &mut self.hub else { return };
        hub.handle_deadlines(Browser::now());
        let replies = hub.flush(Browser::now(), |changes| {
            for (id, room) in changes {
                match room {
                    Some(room) => self.disk.insert(id.into(), serde_json::to_string(room)?),
                    None => self.disk.remove(id),
                };
            }
            serde_json::Result::Ok(())
        });
        for (socket, reply) in replies.unwrap() {
            self.packets_in_flight
                .push(Packet::ToPage(socket, SocketEvent::Message(encode(&reply))));
        }
    }

    fn run_effect(&mut self, tab_index: usize, effect: Effect) {
        match effect {
            Effect::CheckHealth => {
                let answer = self.is_server_up().then(|| HEALTHY_RESPONSE.to_owned());
                self.tabs[tab_index].act(Action::HealthChecked(answer));
            }
            Effect::ConnectToRoom(room, _) => self.connect((tab_index, room)),
            Effect::DisconnectFromRoom(room) => {
                self.close_from_page(|endpoint| *endpoint == (tab_index, room.clone()))
            }
            Effect::SendToRoom(room, bytes) => {
                let socket =
                    self.sockets_where(|endpoint| *endpoint == (tab_index, room.clone()))[0];
                self.packets_in_flight.push(Packet::ToServer(socket, bytes));
            }
            other => unreachable!("{other:?} is not for the network"),
        }
    }

    fn sockets_where(&self, is_wanted: impl Fn(&(usize, String)) -> bool) -> Vec<SocketId> {
        let wanted = self
            .sockets
            .iter()
            .filter(|(_, endpoint)| is_wanted(endpoint));
        wanted.map(|(&socket, _)| socket).collect()
    }

    fn connect(&mut self, endpoint: (usize, String)) {
        self.close_from_page(|other| *other == endpoint);
        self.opened_socket_count += 1;
        self.sockets.insert(self.opened_socket_count, endpoint);
        self.open_on_server.push(self.opened_socket_count);
        match self.is_server_up() {
            true => self.packets_in_flight.push(Packet::ToPage(
                self.opened_socket_count,
                SocketEvent::Opened,
            )),
            false => self.close_from_server(self.opened_socket_count),
        }
    }

    fn close_from_page(&mut self, is_wanted: impl Fn(&(usize, String)) -> bool) {
        for socket in self.sockets_where(is_wanted) {
            self.disconnect_on_server(socket);
            self.sockets.remove(&socket);
        }
    }

    fn close_from_server(&mut self, socket: SocketId) {
        self.disconnect_on_server(socket);
        self.packets_in_flight
            .push(Packet::ToPage(socket, SocketEvent::Closed));
    }

    fn disconnect_on_server(&mut self, socket: SocketId) {
        self.open_on_server.retain(|&other| other != socket);
        self.hub.iter_mut().for_each(|hub| hub.disconnect(socket));
    }
}
