//! The connections to the rooms of this browser's live games. They stay open on every screen, so
//! that moves are sent, saved and announced wherever the user is.

mod connection;
mod saving;

pub use connection::{Connection, ConnectionProblem};
pub use saving::new_live_game;

use super::{ActiveSettings, Effect, Effects, Environment, FriendGames, Notices, SocketEvent};
use crate::live::{HEALTH_RESPONSE_PREFIX, RoomAction, is_server_name};
use crate::page::record::{GameRecord, Millis};
use crate::page::storage::Storage;
use std::collections::BTreeMap;
use std::time::Duration;

/// Each connected room needs a socket. A room beyond the limit is updated when the user opens it.
const MAX_CONNECTED_ROOMS: usize = 20;

/// The connections to rooms, and what is known of the server.
#[derive(Default)]
pub struct Rooms {
    /// The connections, by room id.
    connections: BTreeMap<String, Connection>,
    /// The time at which the page has asked to be woken, for the earliest deadline of any
    /// connection.
    alarm_time: Option<Millis>,
    health_check: HealthCheck,
}

/// The parts of the shared state that a connection uses, as it sends requests and saves the
/// server's replies.
pub struct RoomContext<'a> {
    pub settings: &'a ActiveSettings,
    pub storage: &'a mut Storage,
    pub friends: &'a mut FriendGames,
    pub notices: &'a mut Notices,
    pub effects: &'a mut Effects,
    pub env: &'a mut Environment,
}

/// What kind of host serves the page, according to the last health check.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Unknown,
    /// A server for live games, with this name.
    Server(String),
    /// A host that only serves files.
    Static,
    Unreachable,
}

/// The request that asks the host whether it is a server for live games.
#[derive(Default)]
struct HealthCheck {
    last_result: Host,
    is_running: bool,
}

impl HealthCheck {
    fn start(&mut self, effects: &mut Effects) {
        if !std::mem::replace(&mut self.is_running, true) {
            effects.push(Effect::CheckHealth);
        }
    }

    fn finish(&mut self, answer: Option<&str>, storage: &mut Storage) {
        // The answer must start with the server's prefix, because some static hosts answer every
        // address with the page.
        let name = answer
            .and_then(|text| text.strip_prefix(HEALTH_RESPONSE_PREFIX))
            .map(str::trim_end);
        self.is_running = false;
        self.last_result = match name.filter(|name| is_server_name(name)) {
            Some(name) => {
                storage.mark_server_seen();
                Host::Server(name.to_owned())
            }
            // Some proxies answer "not found" while the server behind them is down.
            None if answer.is_none() || storage.has_seen_server() => Host::Unreachable,
            None => Host::Static,
        };
    }
}

impl Rooms {
    pub fn connection(&self, room: &str) -> Option<&Connection> {
        self.connections.get(room)
    }

    pub const fn host(&self) -> &Host {
        &self.health_check.last_result
    }

    /// Keeps a connection to the visible room, the current game's room and the room of each
    /// unfinished live game, and closes all others. Then acts on any deadline that has passed.
    pub fn sync(
        &mut self,
        visible_room: Option<&str>,
        current_game: &GameRecord,
        context: &mut RoomContext,
    ) {
        let games = std::iter::once(current_game).chain(context.storage.friend_games());
        let rooms = visible_room
            .into_iter()
            .chain(games.filter_map(|game| Some(game.room_and_round()?.0)));
        let wanted_rooms = Vec::from_iter(rooms.take(MAX_CONNECTED_ROOMS).map(str::to_owned));
        let mut old_connections = std::mem::take(&mut self.connections);
        for room in wanted_rooms {
            if !self.connections.contains_key(&room) {
                let mut connection = old_connections
                    .remove(&room)
                    .unwrap_or_else(|| Connection::new(&room, context.storage, context.env));
                connection.poll(visible_room == Some(&room), &mut self.health_check, context);
                self.connections.insert(room, connection);
            }
        }
        for room in old_connections.into_keys() {
            context.effects.push(Effect::DisconnectFromRoom(room));
        }
        self.set_alarm(context.effects, context.env.now());
    }

    /// Makes the next [`Self::sync`] try the room at once, if the room is waiting to reconnect.
    pub fn reconnect(&mut self, room: &str) {
        if let Some(connection) = self.connections.get_mut(room) {
            connection.skip_retry_delay();
        }
    }

    /// Sends `action` if the room is connected. Unlike [`queue_room_action`], this never sends the
    /// action again.
    pub fn send_action_once(&self, room: &str, action: RoomAction, effects: &mut Effects) {
        if let Some(connection) = self.connection(room) {
            connection.send_once(action, effects);
        }
    }

    /// Starts a health check, unless one is running.
    pub fn check_health(&mut self, effects: &mut Effects) {
        self.health_check.start(effects);
    }

    /// Forgets the result of the last health check, and starts another.
    pub fn look_for_server(&mut self, effects: &mut Effects) {
        self.health_check.last_result = Host::Unknown;
        self.health_check.start(effects);
    }

    /// Handles the host's answer to the health check, which is `None` if the host was unreachable.
    pub fn handle_health_answer(&mut self, answer: Option<&str>, context: &mut RoomContext) {
        self.health_check.finish(answer, context.storage);
        for connection in self.connections.values_mut() {
            connection.handle_health_result(&self.health_check.last_result, context);
        }
    }

    pub fn handle_socket_event(
        &mut self,
        room: &str,
        event: SocketEvent,
        context: &mut RoomContext,
    ) {
        if let Some(connection) = self.connections.get_mut(room) {
            connection.handle_socket_event(event, context);
        }
    }

    /// Records that the alarm has fired, so that the next [`Self::sync`] sets a new one.
    pub const fn handle_alarm(&mut self) {
        self.alarm_time = None;
    }

    /// Sets the alarm for the earliest deadline of any connection, if that deadline has changed.
    fn set_alarm(&mut self, effects: &mut Effects, now: Millis) {
        let deadlines = self.connections.values().filter_map(Connection::deadline);
        let earliest = deadlines.min();
        if std::mem::replace(&mut self.alarm_time, earliest) != earliest
            && let Some(time) = earliest
        {
            let delay = Duration::from_millis(time.saturating_sub(now));
            effects.push(Effect::SetRoomAlarm(delay));
        }
    }
}

/// Stores `action` as the room's unsent action. The room's connection sends the action until a
/// reply shows that it has been carried out or has become impossible.
pub fn queue_room_action(
    room: &str,
    action: &RoomAction,
    storage: &mut Storage,
    env: &Environment,
) {
    // The seat secret is stored first, so that another tab that sends the action uses the same
    // secret.
    storage.seat_secret(env.device().new_secret);
    storage.set_unsent_action(room, action);
}
