//! The [`Hub`], which holds all of one server's rooms and knows which sockets are in each room.

use super::{Deed, Refusal, Reply, Request, Room, Time, View, is_game_id, limits, server_of};
use crate::rules::Player;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

/// The unique number of a WebSocket connection.
pub type Socket = u64;

/// The rooms to write to the database, each with its id. `None` means that the room is to be
/// deleted.
pub type Changes<'a> = Vec<(&'a str, Option<&'a Room>)>;

/// All of one server's rooms, with the sockets that are connected to them.
#[derive(Default)]
pub struct Hub {
    name: String,
    rooms: HashMap<String, Room>,
    /// The id of every room, ordered by [`Room::next_deadline`].
    agenda: BTreeSet<(Time, String)>,
    /// The ids of the rooms in which a clock is running.
    timed: BTreeSet<String>,
    /// For each room that has visitors, their sockets and seat keys.
    visitors: HashMap<String, Vec<(Socket, String)>>,
    room_of: HashMap<Socket, String>,
    /// The current day, counted from the Unix epoch, and how many rooms each address has created on
    /// that day.
    created: (Time, HashMap<IpAddr, u32>),
    unsaved: BTreeSet<String>,
    /// The sockets that get a reply at the next flush. The reply is the refusal if there is one,
    /// and otherwise the state of the room at that time.
    owed: BTreeMap<Socket, Option<Refusal>>,
}

impl Hub {
    /// Makes a hub from stored rooms. Call [`Self::resume_after_downtime`] next, so that the
    /// players are not charged for the downtime.
    pub fn new(name: &str, stored: impl IntoIterator<Item = (String, Room)>) -> Self {
        let mut hub = Self {
            name: name.to_owned(),
            ..Self::default()
        };
        stored.into_iter().for_each(|(id, room)| hub.add(id, room));
        hub
    }

    /// Restarts the running clocks from where they stood at `stopped_at`, when the server stopped
    /// or its host went to sleep.
    pub fn resume(&mut self, stopped: Time, now: Time) {
        for id in self.timed.clone() {
            self.change(&id, |room| {
                room.resume(stopped, now);
                true
            });
        }
    }

    pub fn has_running_clock(&self) -> bool {
        !self.timed.is_empty()
    }

    pub fn hear(&mut self, socket: Socket, address: IpAddr, request: &Request, now: Time) {
        let Request { room, key, deed } = request;
        match self.admit(socket, address, request, now) {
            Ok(()) => {
                self.act(room, key, deed, now);
                self.owed.entry(socket).or_default();
            }
            Err(refusal) => {
                self.leave(socket);
                self.owed.insert(socket, Some(refusal));
            }
        }
    }

    pub fn leave(&mut self, socket: Socket) {
        self.owed.remove(&socket);
        let Some(id) = self.room_of.remove(&socket) else {
            return;
        };
        let before = self.present(&id);
        let visitors = self.visitors.entry(id.clone()).or_default();
        visitors.retain(|(other, _)| *other != socket);
        if visitors.is_empty() {
            self.visitors.remove(&id);
        } else if self.present(&id) != before {
            self.tell_all(&id, None);
        }
    }

    /// Returns the time at which [`Self::handle_deadlines`] next has something to do.
    pub fn due(&self) -> Option<Time> {
        Some(self.agenda.first()?.0)
    }

    /// Ends the games in which a clock has run out, and removes one batch of expired rooms.
    pub fn advance(&mut self, now: Time) {
        let mut removed = 0;
        while removed < limits::REMOVALS_PER_COMMIT
            && let Some((due, id)) = self.agenda.first().filter(|(due, _)| *due <= now).cloned()
        {
            self.act(&id, "", &Deed::Look, now);
            if self.rooms[&id].due() == due {
                self.agenda.pop_first();
                self.remove(id);
                removed += 1;
            }
        }
    }

    /// Passes the changed rooms to `store`, and returns the pending replies only if it succeeds. No
    /// reply therefore shows a change that is not stored.
    pub fn flush<E>(
        &mut self,
        now: Time,
        store: impl FnOnce(Changes) -> Result<(), E>,
    ) -> Result<Vec<(Socket, Reply)>, E> {
        if !self.unsaved.is_empty() {
            let ids = self.unsaved.iter();
            store(ids.map(|id| (id.as_str(), self.rooms.get(id))).collect())?;
            self.unsaved.clear();
        }
        let owed = std::mem::take(&mut self.owed).into_iter();
        let reply = |(socket, refusal): (Socket, Option<Refusal>)| match refusal {
            Some(refusal) => (socket, Err(refusal)),
            None => (socket, self.view(socket, now).ok_or(Refusal::Gone)),
        };
        Ok(owed.map(reply).collect())
    }

    /// Adds the socket to the requested room, after creating the room if the request asks for that.
    fn admit(
        &mut self,
        socket: Socket,
        address: IpAddr,
        Request { room, key, deed }: &Request,
        now: Time,
    ) -> Result<(), Refusal> {
        if let Some(own) = self.room_of.get(&socket) {
            let is_same = own == room && self.key_of(socket, room) == Some(key);
            return is_same.then_some(()).ok_or(Refusal::Gone);
        }
        if let Deed::Create(terms) = deed
            && !self.rooms.contains_key(room)
            && server_of(room) == Some(&self.name)
            && is_game_id(&terms.game_id)
        {
            self.count_new_room(address, now)?;
            self.add(room.clone(), Room::new(key, terms, now));
            self.unsaved.insert(room.clone());
        }
        let found = self.rooms.get(room).ok_or(Refusal::Gone)?;
        let is_watcher = |key: &&String| found.side_of(key).is_none();
        let visitors = self.visitors.get(room).into_iter().flatten();
        let watchers = Vec::from_iter(visitors.filter(|(_, key)| is_watcher(&key)));
        if is_watcher(&key) && watchers.len() >= limits::WATCHERS {
            // While a seat is free, the newcomer may be the invited friend, so the earliest
            // spectator is disconnected to make room.
            found.table.free_seat().ok_or(Refusal::Busy)?;
            let earliest = watchers[0].0;
            self.leave(earliest);
            self.owed.insert(earliest, Some(Refusal::Busy));
        }
        let before = self.present(room);
        let visitors = self.visitors.entry(room.clone()).or_default();
        visitors.push((socket, key.clone()));
        self.room_of.insert(socket, room.clone());
        if self.present(room) != before {
            self.tell_all(room, None);
        }
        Ok(())
    }

    fn count_new_room(&mut self, address: IpAddr, now: Time) -> Result<(), Refusal> {
        if self.rooms.len() >= limits::ROOMS {
            return Err(Refusal::Busy);
        }
        if self.created.0 != now / limits::DAY {
            self.created = (now / limits::DAY, HashMap::new());
        }
        let count = self.created.1.entry(address).or_default();
        if *count >= limits::ROOMS_PER_ADDRESS_AND_DAY {
            return Err(Refusal::Busy);
        }
        *count += 1;
        Ok(())
    }

    fn add(&mut self, id: String, room: Room) {
        self.agenda.insert((room.due(), id.clone()));
        (self.timed).extend(room.table.on_the_clock().map(|_| id.clone()));
        self.rooms.insert(id, room);
    }

    fn remove(&mut self, id: String) {
        self.tell_all(&id, Some(Refusal::Gone));
        for (socket, _) in self.visitors.remove(&id).unwrap_or_default() {
            self.room_of.remove(&socket);
        }
        self.rooms.remove(&id);
        self.unsaved.insert(id);
    }

    fn act(&mut self, id: &str, key: &str, deed: &Deed, now: Time) {
        self.change(id, |room| room.act(key, deed, now));
    }

    /// Runs `change` on a room, and updates the room's deadline. If `change` returns true, the room
    /// is marked for storing and its visitors get a reply.
    fn change(&mut self, id: &str, change: impl FnOnce(&mut Room) -> bool) {
        let Some(room) = self.rooms.get_mut(id) else {
            return;
        };
        let was_due = room.due();
        let has_changed = change(room);
        if room.due() != was_due {
            self.agenda.remove(&(was_due, id.to_owned()));
            self.agenda.insert((room.due(), id.to_owned()));
        }
        if has_changed {
            match room.table.on_the_clock() {
                Some(_) => self.timed.insert(id.to_owned()),
                None => self.timed.remove(id),
            };
            self.unsaved.insert(id.to_owned());
            self.tell_all(id, None);
        }
    }

    fn tell_all(&mut self, id: &str, refusal: Option<Refusal>) {
        let visitors = self.visitors.get(id).into_iter().flatten();
        self.owed
            .extend(visitors.map(|(socket, _)| (*socket, refusal)));
    }

    fn keys_in(&self, id: &str) -> impl Iterator<Item = &String> {
        let visitors = self.visitors.get(id).into_iter().flatten();
        visitors.map(|(_, key)| key)
    }

    fn key_of(&self, socket: Socket, id: &str) -> Option<&String> {
        let mut visitors = self.visitors.get(id)?.iter();
        visitors.find_map(|(other, key)| (*other == socket).then_some(key))
    }

    fn present(&self, id: &str) -> [bool; 2] {
        let side_of = |key: &String| self.rooms.get(id)?.side_of(key);
        Player::BOTH.map(|side| self.keys_in(id).any(|key| side_of(key) == Some(side)))
    }

    fn view(&self, socket: Socket, now: Time) -> Option<View> {
        let id = self.room_of.get(&socket)?;
        let room = self.rooms.get(id)?;
        let key = self.key_of(socket, id)?;
        Some(View {
            table: room.table_at(now),
            you: room.side_of(key),
            present: self.present(id),
            seat_code: room.seat_code(key, now).map(str::to_owned),
        })
    }
}
