//! All of one server's rooms, and who is in each.

use super::{Deed, Refusal, Reply, Request, Room, Time, View, is_game_id, limits, server_of};
use crate::rules::Player;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

/// A number that no other connection has.
pub type Socket = u64;

/// Rooms to store, by their ids; `None` for one to remove.
pub type Changes<'a> = Vec<(&'a str, Option<&'a Room>)>;

#[derive(Default)]
pub struct Hub {
    name: String,
    rooms: HashMap<String, Room>,
    /// Each room, by [`Room::due`].
    agenda: BTreeSet<(Time, String)>,
    /// The rooms in which a clock is running.
    timed: BTreeSet<String>,
    /// The sockets in each room that has any, with their keys.
    visitors: HashMap<String, Vec<(Socket, String)>>,
    room_of: HashMap<Socket, String>,
    /// The number of a day, and how many rooms each address has made in it.
    created: (Time, HashMap<IpAddr, u32>),
    unsaved: BTreeSet<String>,
    /// Who is owed a reply: the room as it will then stand, or else a refusal.
    owed: BTreeMap<Socket, Option<Refusal>>,
}

impl Hub {
    /// Follow it with [`Self::resume`], if there are any rooms.
    pub fn new(name: &str, stored: impl IntoIterator<Item = (String, Room)>) -> Self {
        let mut hub = Self {
            name: name.to_owned(),
            ..Self::default()
        };
        stored.into_iter().for_each(|(id, room)| hub.add(id, room));
        hub
    }

    /// The server has been down or asleep since `stopped`. The clocks go on from where they stood then.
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

    /// When [`Self::advance`] next has something to do.
    pub fn due(&self) -> Option<Time> {
        Some(self.agenda.first()?.0)
    }

    /// Ends the games whose time is up, and removes some of the rooms that have expired.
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

    /// Gives out the replies only once `store` has kept all that they show.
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

    /// Makes the room, if that is asked for, and puts the socket in it.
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
            // The newcomer may be the friend who was invited, so the earliest watcher makes way.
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

    /// `change` returns whether the room must be stored, and its visitors told.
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
