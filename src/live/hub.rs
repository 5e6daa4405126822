//! The [`Hub`], which holds all of one server's rooms and knows which sockets are in each room.

use super::{
    Millis, Refusal, Room, RoomAction, RoomReply, RoomRequest, RoomView, is_game_id, limits,
    server_name_of_room,
};
use crate::rules::Player;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

/// The unique number of a WebSocket connection.
pub type SocketId = u64;

/// The rooms to write to the database, each with its id. `None` means that the room is to be
/// deleted.
pub type RoomChanges<'a> = Vec<(&'a str, Option<&'a Room>)>;

/// All of one server's rooms, with the sockets that are connected to them.
#[derive(Default)]
pub struct Hub {
    server_name: String,
    rooms: HashMap<String, Room>,
    /// The id of every room, ordered by [`Room::next_deadline`].
    deadlines: BTreeSet<(Millis, String)>,
    /// The ids of the rooms in which a clock is running.
    rooms_with_running_clock: BTreeSet<String>,
    /// For each room that has connected players or spectators, their sockets and seat keys.
    clients_by_room: HashMap<String, Vec<(SocketId, String)>>,
    room_id_by_socket: HashMap<SocketId, String>,
    /// The day that `new_room_count_by_address` is for, in days since the Unix epoch.
    current_day: u64,
    new_room_count_by_address: HashMap<IpAddr, u32>,
    unsaved_room_ids: BTreeSet<String>,
    /// The sockets that get a reply at the next flush. The reply is the refusal if there is one,
    /// and otherwise the state of the room at that time.
    pending_replies: BTreeMap<SocketId, Option<Refusal>>,
}

impl Hub {
    /// Makes a hub from stored rooms. Call [`Self::resume_after_downtime`] next, so that the
    /// players are not charged for the downtime.
    pub fn new(server_name: &str, stored_rooms: impl IntoIterator<Item = (String, Room)>) -> Self {
        let mut hub = Self {
            server_name: server_name.to_owned(),
            ..Self::default()
        };
        stored_rooms
            .into_iter()
            .for_each(|(room_id, room)| hub.add_room(room_id, room));
        hub
    }

    /// Restarts the running clocks from where they stood at `stopped_at`, when the server stopped
    /// or its host went to sleep.
    pub fn resume_after_downtime(&mut self, stopped_at: Millis, now: Millis) {
        for room_id in self.rooms_with_running_clock.clone() {
            self.update_room(&room_id, |room| {
                room.resume_after_downtime(stopped_at, now);
                true
            });
        }
    }

    pub fn has_running_clock(&self) -> bool {
        !self.rooms_with_running_clock.is_empty()
    }

    pub fn handle_request(
        &mut self,
        socket: SocketId,
        address: IpAddr,
        request: &RoomRequest,
        now: Millis,
    ) {
        let RoomRequest {
            room_id,
            seat_key,
            action,
        } = request;
        match self.join_room(socket, address, request, now) {
            Ok(()) => {
                self.apply_action(room_id, seat_key, action, now);
                self.pending_replies.entry(socket).or_default();
            }
            Err(refusal) => {
                self.disconnect(socket);
                self.pending_replies.insert(socket, Some(refusal));
            }
        }
    }

    pub fn disconnect(&mut self, socket: SocketId) {
        self.pending_replies.remove(&socket);
        let Some(room_id) = self.room_id_by_socket.remove(&socket) else {
            return;
        };
        let previously_connected = self.connected_sides(&room_id);
        let clients = self.clients_by_room.entry(room_id.clone()).or_default();
        clients.retain(|(other, _)| *other != socket);
        if clients.is_empty() {
            self.clients_by_room.remove(&room_id);
        } else if self.connected_sides(&room_id) != previously_connected {
            self.queue_reply_to_all_clients(&room_id, None);
        }
    }

    /// Returns the time at which [`Self::handle_deadlines`] next has something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        Some(self.deadlines.first()?.0)
    }

    /// Ends the games in which a clock has run out, and removes one batch of expired rooms.
    pub fn handle_deadlines(&mut self, now: Millis) {
        let mut removed_count = 0;
        while removed_count < limits::MAX_ROOM_REMOVALS_PER_COMMIT
            && let Some((deadline, room_id)) = self
                .deadlines
                .first()
                .filter(|(deadline, _)| *deadline <= now)
                .cloned()
        {
            // Any action runs the clock. If that ends a game, the room gets a later deadline, so an
            // unchanged deadline means that the room has expired.
            self.apply_action(&room_id, "", &RoomAction::Look, now);
            if self.rooms[&room_id].next_deadline() == deadline {
                self.deadlines.pop_first();
                self.remove_room(room_id);
                removed_count += 1;
            }
        }
    }

    /// Passes the changed rooms to `store`, and returns the pending replies only if it succeeds. No
    /// reply therefore shows a change that is not stored.
    pub fn flush<E>(
        &mut self,
        now: Millis,
        store: impl FnOnce(RoomChanges) -> Result<(), E>,
    ) -> Result<Vec<(SocketId, RoomReply)>, E> {
        if !self.unsaved_room_ids.is_empty() {
            let ids = self.unsaved_room_ids.iter();
            store(
                ids.map(|room_id| (room_id.as_str(), self.rooms.get(room_id)))
                    .collect(),
            )?;
            self.unsaved_room_ids.clear();
        }
        let pending = std::mem::take(&mut self.pending_replies).into_iter();
        let reply = |(socket, refusal): (SocketId, Option<Refusal>)| match refusal {
            Some(refusal) => (socket, Err(refusal)),
            None => (
                socket,
                self.view_for_socket(socket, now).ok_or(Refusal::NoSuchRoom),
            ),
        };
        Ok(pending.map(reply).collect())
    }

    /// Adds the socket to the requested room, after creating the room if the request asks for that.
    fn join_room(
        &mut self,
        socket: SocketId,
        address: IpAddr,
        request: &RoomRequest,
        now: Millis,
    ) -> Result<(), Refusal> {
        let RoomRequest {
            room_id,
            seat_key,
            action,
        } = request;
        // A socket must keep to the room and the seat key with which it joined.
        if let Some(joined_room_id) = self.room_id_by_socket.get(&socket) {
            if joined_room_id != room_id || self.seat_key_of(socket, room_id) != Some(seat_key) {
                return Err(Refusal::NoSuchRoom);
            }
            return Ok(());
        }
        if let RoomAction::Create(options) = action
            && !self.rooms.contains_key(room_id)
            && server_name_of_room(room_id) == Some(&self.server_name)
            && is_game_id(&options.game_id)
        {
            self.count_new_room_against_limits(address, now)?;
            self.add_room(room_id.clone(), Room::new(seat_key, options, now));
            self.unsaved_room_ids.insert(room_id.clone());
        }
        self.make_space_for_client(room_id, seat_key)?;
        self.add_client(socket, room_id, seat_key);
        Ok(())
    }

    /// Makes sure that the room exists and can take a client with this key. A player always fits,
    /// but the number of spectators is limited.
    fn make_space_for_client(&mut self, room_id: &str, seat_key: &str) -> Result<(), Refusal> {
        let room = self.rooms.get(room_id).ok_or(Refusal::NoSuchRoom)?;
        if room.side_of(seat_key).is_some() {
            return Ok(());
        }
        let clients = self.clients_by_room.get(room_id).into_iter().flatten();
        let spectators: Vec<SocketId> = clients
            .filter(|(_, client_key)| room.side_of(client_key).is_none())
            .map(|(socket, _)| *socket)
            .collect();
        if spectators.len() < limits::MAX_SPECTATORS_PER_ROOM {
            return Ok(());
        }
        if room.table.free_seat().is_none() {
            return Err(Refusal::LimitReached);
        }
        // While a seat is free, the newcomer may be the invited friend, so the earliest spectator
        // is disconnected to make room.
        let earliest = spectators[0];
        self.disconnect(earliest);
        self.pending_replies
            .insert(earliest, Some(Refusal::LimitReached));
        Ok(())
    }

    fn add_client(&mut self, socket: SocketId, room_id: &str, seat_key: &str) {
        let previously_connected = self.connected_sides(room_id);
        let clients = self.clients_by_room.entry(room_id.to_owned()).or_default();
        clients.push((socket, seat_key.to_owned()));
        self.room_id_by_socket.insert(socket, room_id.to_owned());
        if self.connected_sides(room_id) != previously_connected {
            self.queue_reply_to_all_clients(room_id, None);
        }
    }

    /// Counts one new room against the server's total and the address's daily limit, or refuses if
    /// either limit has been reached.
    fn count_new_room_against_limits(
        &mut self,
        address: IpAddr,
        now: Millis,
    ) -> Result<(), Refusal> {
        if self.rooms.len() >= limits::MAX_ROOMS {
            return Err(Refusal::LimitReached);
        }
        let today = now / limits::DAY_MS;
        if self.current_day != today {
            self.current_day = today;
            self.new_room_count_by_address = HashMap::new();
        }
        let count = self.new_room_count_by_address.entry(address).or_default();
        if *count >= limits::MAX_NEW_ROOMS_PER_ADDRESS_PER_DAY {
            return Err(Refusal::LimitReached);
        }
        *count += 1;
        Ok(())
    }

    fn add_room(&mut self, room_id: String, room: Room) {
        self.deadlines
            .insert((room.next_deadline(), room_id.clone()));
        if room.table.side_with_running_clock().is_some() {
            self.rooms_with_running_clock.insert(room_id.clone());
        }
        self.rooms.insert(room_id, room);
    }

    fn remove_room(&mut self, room_id: String) {
        self.queue_reply_to_all_clients(&room_id, Some(Refusal::NoSuchRoom));
        for (socket, _) in self.clients_by_room.remove(&room_id).unwrap_or_default() {
            self.room_id_by_socket.remove(&socket);
        }
        self.rooms.remove(&room_id);
        self.unsaved_room_ids.insert(room_id);
    }

    fn apply_action(&mut self, room_id: &str, seat_key: &str, action: &RoomAction, now: Millis) {
        self.update_room(room_id, |room| room.apply_action(seat_key, action, now));
    }

    /// Runs `change` on a room, and updates the room's deadline. If `change` returns true, the room
    /// is marked for storing and every client in it gets a reply.
    fn update_room(&mut self, room_id: &str, change: impl FnOnce(&mut Room) -> bool) {
        let Some(room) = self.rooms.get_mut(room_id) else {
            return;
        };
        let old_deadline = room.next_deadline();
        let has_changed = change(room);
        if room.next_deadline() != old_deadline {
            self.deadlines.remove(&(old_deadline, room_id.to_owned()));
            self.deadlines
                .insert((room.next_deadline(), room_id.to_owned()));
        }
        if has_changed {
            match room.table.side_with_running_clock() {
                Some(_) => self.rooms_with_running_clock.insert(room_id.to_owned()),
                None => self.rooms_with_running_clock.remove(room_id),
            };
            self.unsaved_room_ids.insert(room_id.to_owned());
            self.queue_reply_to_all_clients(room_id, None);
        }
    }

    fn queue_reply_to_all_clients(&mut self, room_id: &str, refusal: Option<Refusal>) {
        let clients = self.clients_by_room.get(room_id).into_iter().flatten();
        self.pending_replies
            .extend(clients.map(|(socket, _)| (*socket, refusal)));
    }

    fn connected_seat_keys(&self, room_id: &str) -> impl Iterator<Item = &String> {
        let clients = self.clients_by_room.get(room_id).into_iter().flatten();
        clients.map(|(_, seat_key)| seat_key)
    }

    fn seat_key_of(&self, socket: SocketId, room_id: &str) -> Option<&String> {
        let mut clients = self.clients_by_room.get(room_id)?.iter();
        clients.find_map(|(other, seat_key)| (*other == socket).then_some(seat_key))
    }

    fn connected_sides(&self, room_id: &str) -> [bool; 2] {
        let side_of = |seat_key: &String| self.rooms.get(room_id)?.side_of(seat_key);
        Player::BOTH.map(|side| {
            self.connected_seat_keys(room_id)
                .any(|seat_key| side_of(seat_key) == Some(side))
        })
    }

    fn view_for_socket(&self, socket: SocketId, now: Millis) -> Option<RoomView> {
        let room_id = self.room_id_by_socket.get(&socket)?;
        let room = self.rooms.get(room_id)?;
        let seat_key = self.seat_key_of(socket, room_id)?;
        Some(RoomView {
            table: room.table_at(now),
            your_side: room.side_of(seat_key),
            is_connected: self.connected_sides(room_id),
            seat_code: room.seat_code(seat_key, now).map(str::to_owned),
        })
    }
}
