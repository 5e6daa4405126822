//! The rooms of this browser's live games. They are followed on every screen, so that a move is
//! sent, saved and announced wherever the person is.

mod connection;
mod saving;

pub use connection::{Connection, ConnectionProblem};

use super::{Effect, Shared, SocketEvent};
use crate::live::{Deed, GREETING, is_server_name};
use crate::page::record::Time;
use std::collections::BTreeMap;
use std::time::Duration;

/// Each takes a socket. Any other is brought up to date when it is opened.
const MOST_FOLLOWED: usize = 20;

#[derive(Default)]
pub struct Rooms {
    connections: BTreeMap<String, Connection>,
    /// When the page has asked to be woken for them.
    alarm: Option<Time>,
    host: Host,
    is_checking_health: bool,
}

/// What the health check last found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Unknown,
    /// A server with this name.
    Server(String),
    /// It only serves files.
    Static,
    Unreachable,
}

impl Rooms {
    pub fn get(&self, room: &str) -> Option<&Connection> {
        self.connections.get(room)
    }

    pub const fn host(&self) -> &Host {
        &self.host
    }

    pub const fn alarm_has_rung(&mut self) {
        self.alarm = None;
    }
}

impl Shared {
    /// Opens and closes sockets to match the games that await news, and acts on their deadlines.
    pub fn follow_rooms(&mut self, on_show: Option<&str>) {
        let games = self.storage.friend_games().iter();
        let games = std::iter::once(&self.record).chain(games);
        let rooms = on_show
            .into_iter()
            .chain(games.filter_map(|game| Some(game.room()?.0)));
        let wanted = Vec::from_iter(rooms.take(MOST_FOLLOWED).map(str::to_owned));
        let mut known = std::mem::take(&mut self.rooms.connections);
        for room in wanted {
            if !self.rooms.connections.contains_key(&room) {
                let mut connection = known
                    .remove(&room)
                    .unwrap_or_else(|| Connection::new(&room, self));
                connection.check(on_show == Some(&room), self);
                self.rooms.connections.insert(room, connection);
            }
        }
        self.effects
            .extend(known.into_keys().map(Effect::Disconnect));

        let alarm = self
            .rooms
            .connections
            .values()
            .filter_map(Connection::deadline)
            .min();
        if std::mem::replace(&mut self.rooms.alarm, alarm) != alarm {
            let wait =
                |at: Time| Effect::SetRoomAlarm(Duration::from_millis(at.saturating_sub(self.now)));
            self.effects.extend(alarm.map(wait));
        }
    }

    /// Has the next [`Self::follow_rooms`] try the room at once, if it is not connected.
    pub fn reconnect(&mut self, room: &str) {
        self.with_connection(room, |connection, _| connection.start_again());
    }

    /// Sends `deed`, and keeps it until the room shows that it is done or can no longer be done.
    pub fn request(&mut self, room: &str, deed: &Deed) {
        // Another tab may send it too, and must find this browser's key rather than make a second.
        self.storage.seat_key(self.device.new_secret);
        self.storage.set_unsent(room, deed);
    }

    /// Sends `deed` if the room is connected, and keeps nothing.
    pub fn request_once(&mut self, room: &str, deed: Deed) {
        self.with_connection(room, |connection, shared| {
            connection.send_once(deed, shared)
        });
    }

    pub fn hear_socket(&mut self, room: &str, event: SocketEvent) {
        self.with_connection(room, |connection, shared| connection.hear(event, shared));
    }

    pub fn check_health(&mut self) {
        if !std::mem::replace(&mut self.rooms.is_checking_health, true) {
            self.effects.push(Effect::CheckHealth);
        }
    }

    /// Forgets what the last check found, and asks again.
    pub fn look_for_server(&mut self) {
        self.rooms.host = Host::Unknown;
        self.check_health();
    }

    /// `answer` is `None` if the host could not be reached. Some static hosts answer any address with the page.
    pub fn hear_health(&mut self, answer: Option<&str>) {
        let name = answer
            .and_then(|text| text.strip_prefix(GREETING))
            .map(str::trim_end);
        self.rooms.is_checking_health = false;
        self.rooms.host = match name.filter(|name| is_server_name(name)) {
            Some(name) => {
                self.storage.note_server();
                Host::Server(name.to_owned())
            }
            // Some proxies answer "not found" while the server behind them is down.
            None if answer.is_none() || self.storage.has_seen_server() => Host::Unreachable,
            None => Host::Static,
        };
        for room in Vec::from_iter(self.rooms.connections.keys().cloned()) {
            self.with_connection(&room, Connection::hear_health);
        }
    }

    fn with_connection(&mut self, room: &str, act: impl FnOnce(&mut Connection, &mut Self)) {
        if let Some((room, mut connection)) = self.rooms.connections.remove_entry(room) {
            act(&mut connection, self);
            self.rooms.connections.insert(room, connection);
        }
    }
}
