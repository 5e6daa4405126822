//! The socket to the room: it comes back by itself, and says a deed again until that is done.

use crate::live::{Deed, Refusal, Reply, Request, View, decode, encode, server_of};
use crate::page::record::Time;
use crate::page::shared::{Effect, Shared, SocketEvent};
use std::cmp::Ordering;

/// A socket that takes longer to open, or to answer, is given up for another.
const PATIENCE: Time = 8_000;
/// After this long without a word, the page asks whether the server is still there.
const QUIET: Time = 10_000;

pub struct Connection {
    /// Its deed is the one that awaits the server, or else [`Deed::Look`].
    request: Request,
    state: State,
    /// When the present state has lasted long enough.
    deadline: Time,
    pub refusal: Option<Refusal>,
    /// Whether the latest socket has failed, and no other has answered.
    pub is_lost: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Closed,
    /// The socket has yet to open, or to bring its first reply.
    Opening,
    Asking,
    Quiet,
}

impl Connection {
    pub fn open(room: String, shared: &mut Shared) -> Self {
        let (key, deed) = (
            shared.storage.seat_key(shared.device.new_secret),
            Deed::Look,
        );
        let unsent = shared.storage.unsent().filter(|unsent| unsent.room == room);
        let mut connection = Self {
            refusal: server_of(&room).is_none().then_some(Refusal::Gone),
            request: unsent.unwrap_or(Request { room, key, deed }),
            state: State::Closed,
            deadline: 0,
            is_lost: false,
        };
        connection.check(shared);
        connection
    }

    pub fn room(&self) -> &str {
        &self.request.room
    }

    pub const fn pending(&self) -> &Deed {
        &self.request.deed
    }

    /// Whether the server has answered on this socket.
    pub const fn is_up(&self) -> bool {
        matches!(self.state, State::Asking | State::Quiet)
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.refusal, Some(Refusal::Gone | Refusal::Reload))
    }

    pub fn ask(&mut self, deed: Deed, shared: &mut Shared) {
        self.request.deed = deed;
        shared.storage.set_unsent(Some(&self.request));
        if self.is_up() {
            self.send(shared);
        }
    }

    /// Acts on a deadline that has passed, or that the device's clock has jumped away from.
    pub fn check(&mut self, shared: &mut Shared) {
        if self.is_over() || (shared.now + 1..=shared.now + QUIET).contains(&self.deadline) {
            return;
        }
        if self.state == State::Quiet {
            return self.send(shared);
        }
        self.is_lost |= self.state != State::Closed;
        (self.state, self.deadline) = (State::Opening, shared.now + PATIENCE);
        let address = server_of(self.room()).map(|server| format!("live/{server}"));
        shared.effects.push(Effect::Connect(address));
    }

    /// Returns the room, unless that is older than the one `known` from this socket.
    pub fn hear(
        &mut self,
        event: SocketEvent,
        known: Option<&View>,
        shared: &mut Shared,
    ) -> Option<View> {
        let reply: Reply = match event {
            _ if self.state == State::Closed => return None,
            SocketEvent::Opened => {
                self.send(shared);
                return None;
            }
            SocketEvent::Closed => {
                self.close(shared);
                return None;
            }
            SocketEvent::Message(bytes) => decode(&bytes).unwrap_or_else(|version| match version {
                Ordering::Greater => Err(Refusal::Reload),
                _ => Err(Refusal::Busy),
            }),
        };
        self.refusal = reply.as_ref().err().copied();
        let Ok(view) = reply else {
            self.close(shared);
            return None;
        };
        // A new socket's word always holds, since the server may have gone back to a backup.
        if self.is_up() && known.is_some_and(|known| known.table.revision > view.table.revision) {
            return None;
        }
        let is_undone = match (view.you, self.pending()) {
            (Some(side), deed) => view.table.allows(side, deed),
            (None, deed) => matches!(deed, Deed::Join(_)) && view.table.free_seat().is_some(),
        };
        self.is_lost = false;
        if !is_undone {
            if std::mem::replace(&mut self.request.deed, Deed::Look) != Deed::Look {
                shared.storage.set_unsent(None);
            }
            (self.state, self.deadline) = (State::Quiet, shared.now + QUIET);
        } else if self.state == State::Opening {
            self.state = State::Quiet;
            self.send(shared);
        }
        Some(view)
    }

    fn send(&mut self, shared: &mut Shared) {
        shared.effects.push(Effect::Send(encode(&self.request)));
        if self.state == State::Quiet {
            (self.state, self.deadline) = (State::Asking, shared.now + PATIENCE);
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        // Pages that lost the server together must not all come back at once.
        let rest = self.refusal.map_or(shared.seeds.u64(..2_000), |_| QUIET);
        (self.state, self.deadline, self.is_lost) = (State::Closed, shared.now + rest, true);
        shared.effects.push(Effect::Connect(None));
    }
}
