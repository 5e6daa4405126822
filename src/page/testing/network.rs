//! Tabs and a server, with the messages between them held until a test lets them through.

use crate::live::{GREETING, Hub, Room, Socket, decode, encode};
use crate::page::shared::{Effect, SocketEvent};
use crate::page::testing::*;
use std::collections::BTreeMap;
use std::net::Ipv4Addr;

#[derive(Clone)]
pub enum Packet {
    ToServer(Socket, Vec<u8>),
    ToPage(Socket, SocketEvent),
}

#[derive(Default)]
pub struct Network {
    pub tabs: Vec<Tab>,
    /// Each tab's socket, by the tab's place.
    sockets: BTreeMap<usize, Socket>,
    /// Those that the server takes to be open.
    open: Vec<Socket>,
    opened: Socket,
    /// `None` while it is down.
    hub: Option<Hub>,
    /// Each room as JSON.
    disk: BTreeMap<String, String>,
    pub packets: Vec<Packet>,
}

pub fn now() -> u64 {
    Browser::default().now()
}

impl Network {
    /// Ann, who has invited.
    pub fn inviting(board: &str, side: Player, minutes: u8) -> Self {
        let (mut network, mut ann) = (Self::default(), Tab::fresh(board));
        ann.invite("Ann", side, minutes, &format!("{GREETING}a\n"));
        network.tabs.push(ann);
        network.start();
        network
    }

    /// Ann as Red, and Bob.
    pub fn playing(board: &str, minutes: u8) -> Self {
        let mut network = Self::inviting(board, Player::Red, minutes);
        network.flow();
        let bob = network.visit(&Rc::default());
        network.act(bob, Action::SetOwnName("Bob".into()));
        network.act(bob, Live::Join);
        network
    }

    /// Opens the invitation in a new tab, and returns that tab's place.
    pub fn visit(&mut self, browser: &Rc<Browser>) -> usize {
        self.tabs.push(Tab::open(browser, self.tabs[0].address()));
        self.flow();
        self.tabs.len() - 1
    }

    pub fn act(&mut self, tab: usize, message: impl Into<Message>) {
        self.tabs[tab].act(message);
        self.flow();
    }

    pub fn reload(&mut self, place: usize) {
        self.hang_up(place);
        let tab = self.tabs.remove(place).reload();
        self.tabs.insert(place, tab);
    }

    pub fn start(&mut self) {
        let rooms = self
            .disk
            .keys()
            .map(|id| (id.clone(), self.stored(id).unwrap()));
        self.hub = Some(Hub::new("a", rooms, now()));
    }

    pub const fn is_up(&self) -> bool {
        self.hub.is_some()
    }

    /// Whatever the server has not stored is lost.
    pub fn kill(&mut self) {
        self.hub = None;
        self.open
            .clone()
            .into_iter()
            .for_each(|socket| self.close(socket));
    }

    /// The tab is not told.
    pub fn cut(&mut self, tab: usize) {
        self.sockets
            .get(&tab)
            .copied()
            .inspect(|&socket| self.forget(socket));
    }

    pub fn stored(&self, room: &str) -> Option<Room> {
        Some(serde_json::from_str(self.disk.get(room)?).unwrap())
    }

    /// Lets time pass, and the tabs' timers run.
    pub fn pass(&mut self, milliseconds: u64) {
        Browser::pass(milliseconds);
        self.tabs.iter_mut().for_each(Tab::deliver);
    }

    /// Delivers everything, in order.
    pub fn flow(&mut self) {
        self.collect();
        self.commit();
        while !self.packets.is_empty() {
            let packet = self.packets.remove(0);
            self.deliver(packet);
            self.commit();
        }
    }

    /// Carries out what the tabs have asked of their sockets.
    pub fn collect(&mut self) {
        for place in 0..self.tabs.len() {
            for effect in std::mem::take(&mut self.tabs[place].socket) {
                match effect {
                    Effect::Send(bytes) => self
                        .packets
                        .push(Packet::ToServer(self.sockets[&place], bytes)),
                    Effect::Connect(Some(_)) => self.connect(place),
                    _ => self.hang_up(place),
                }
            }
        }
    }

    pub fn deliver(&mut self, packet: Packet) {
        match (packet, &mut self.hub) {
            (Packet::ToServer(socket, bytes), Some(hub)) if self.open.contains(&socket) => hub
                .hear(
                    socket,
                    Ipv4Addr::LOCALHOST.into(),
                    &decode(&bytes).unwrap(),
                    now(),
                ),
            (Packet::ToServer(..), _) => {}
            (Packet::ToPage(socket, event), _) => {
                let own = self.sockets.iter().find(|(_, own)| **own == socket);
                if let Some((&place, _)) = own {
                    self.tabs[place].act(Live::Heard(event));
                }
            }
        }
        self.collect();
    }

    /// The server stores what has changed, and replies.
    pub fn commit(&mut self) {
        let Some(hub) = &mut self.hub else { return };
        hub.advance(now());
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

    fn connect(&mut self, place: usize) {
        self.hang_up(place);
        self.opened += 1;
        self.sockets.insert(place, self.opened);
        self.open.push(self.opened);
        match self.is_up() {
            true => self
                .packets
                .push(Packet::ToPage(self.opened, SocketEvent::Opened)),
            false => self.close(self.opened),
        }
    }

    fn hang_up(&mut self, place: usize) {
        self.cut(place);
        self.sockets.remove(&place);
    }

    fn close(&mut self, socket: Socket) {
        self.forget(socket);
        self.packets
            .push(Packet::ToPage(socket, SocketEvent::Closed));
    }

    fn forget(&mut self, socket: Socket) {
        self.open.retain(|&other| other != socket);
        self.hub.iter_mut().for_each(|hub| hub.leave(socket));
    }
}
