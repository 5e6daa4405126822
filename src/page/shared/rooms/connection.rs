//! The socket to one room: it comes back by itself, and repeats the unsent request until that is done.

use super::{Host, saving};
use crate::live::{Deed, Refusal, Reply, Request, Table, View, decode, encode, server_of};
use crate::page::record::Time;
use crate::page::shared::{Effect, Shared, SocketEvent};
use std::cmp::Ordering;

/// A socket that takes longer to open, or to answer, is given up for another.
const TIMEOUT: Time = 8_000;
/// After this long without a word, the page asks whether the server is still there.
const QUIET: Time = 10_000;
/// A room that is on show, or has a request to send, is tried again within this long.
const SHORT_REST: Time = 2_000;

pub struct Connection {
    room: String,
    key: String,
    state: State,
    /// When the present state has lasted long enough.
    deadline: Time,
    /// The first request on this socket, and the latest.
    first_sent: Option<Deed>,
    last_sent: Option<Deed>,
    is_on_show: bool,
    /// The server's last word.
    pub view: Option<View>,
    heard_at: Time,
    /// `None` once the server has answered, and before the first try has failed.
    pub trouble: Option<ConnectionProblem>,
    /// When that began.
    lost_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionProblem {
    NoConnection,
    Refused(Refusal),
    /// The page comes from a static host.
    NoServer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    New,
    Resting,
    /// Firefox delays each socket by up to a minute after several have failed, so none is opened in vain.
    CheckingHealth,
    /// The socket has yet to open, or to bring its first reply.
    Opening,
    Asking,
    Quiet,
}

impl Connection {
    pub fn new(room: &str, shared: &mut Shared) -> Self {
        Self {
            room: room.to_owned(),
            key: shared.storage.seat_key(shared.device.new_secret),
            state: State::New,
            deadline: 0,
            first_sent: None,
            last_sent: None,
            is_on_show: false,
            view: None,
            heard_at: 0,
            trouble: server_of(room)
                .is_none()
                .then_some(ConnectionProblem::Refused(Refusal::Gone)),
            lost_at: 0,
        }
    }

    /// Whether the server has answered on this socket.
    pub const fn is_up(&self) -> bool {
        matches!(self.state, State::Asking | State::Quiet)
    }

    /// Whether trying again is of no use.
    pub const fn is_over(&self) -> bool {
        matches!(
            self.trouble,
            Some(
                ConnectionProblem::Refused(Refusal::Gone | Refusal::Reload)
                    | ConnectionProblem::NoServer
            )
        )
    }

    /// How long the clocks have run since the server's last word. They stand still while it is away.
    pub fn time_since_view(&self, now: Time) -> Time {
        let until = if self.is_up() { now } else { self.lost_at };
        until.saturating_sub(self.heard_at)
    }

    pub(super) fn deadline(&self) -> Option<Time> {
        (!self.is_over()).then_some(self.deadline)
    }

    pub(super) fn start_again(&mut self) {
        if self.state == State::Resting && server_of(&self.room).is_some() {
            self.trouble = self.trouble.filter(|_| !self.is_over());
            self.deadline = 0;
        }
    }

    /// Sends a new request, or acts on a deadline that has passed or that the device's clock has jumped away from.
    pub(super) fn check(&mut self, is_on_show: bool, shared: &mut Shared) {
        self.is_on_show = is_on_show;
        let unsent = shared.storage.unsent(&self.room);
        let is_due = !(shared.now + 1..=shared.now + QUIET).contains(&self.deadline);
        match self.state {
            _ if self.is_over() => {}
            State::Asking | State::Quiet if unsent.is_some() && unsent != self.last_sent => {
                self.send(shared)
            }
            _ if !is_due => {}
            State::Quiet => self.send(shared),
            State::New => self.connect(shared),
            State::Resting | State::CheckingHealth | State::Opening | State::Asking => {
                self.lose(
                    self.trouble.unwrap_or(ConnectionProblem::NoConnection),
                    shared,
                );
                (self.state, self.deadline) = (State::CheckingHealth, shared.now + TIMEOUT);
                shared.check_health();
            }
        }
    }

    pub(super) fn hear_health(&mut self, shared: &mut Shared) {
        match shared.rooms.host() {
            _ if self.state != State::CheckingHealth => {}
            Host::Server(_) => self.connect(shared),
            Host::Static => self.lose(ConnectionProblem::NoServer, shared),
            Host::Unknown | Host::Unreachable => self.lose(ConnectionProblem::NoConnection, shared),
        }
    }

    pub(super) fn hear(&mut self, event: SocketEvent, shared: &mut Shared) {
        let reply: Reply = match event {
            _ if !self.is_up() && self.state != State::Opening => return,
            SocketEvent::Opened => return self.send(shared),
            SocketEvent::Closed => return self.lose(ConnectionProblem::NoConnection, shared),
            SocketEvent::Message(bytes) => decode(&bytes).unwrap_or_else(|version| match version {
                Ordering::Greater => Err(Refusal::Reload),
                _ => Err(Refusal::Busy),
            }),
        };
        match reply {
            Ok(view) => self.take_view(view, shared),
            Err(refusal) => {
                if refusal == Refusal::Gone {
                    saving::close_room(&self.room, shared);
                }
                self.lose(ConnectionProblem::Refused(refusal), shared);
            }
        }
    }

    pub(super) fn send_once(&self, deed: Deed, shared: &mut Shared) {
        if self.is_up() {
            self.send_deed(deed, shared);
        }
    }

    fn take_view(&mut self, view: View, shared: &mut Shared) {
        let is_older = |known: &View| known.table.revision > view.table.revision;
        // A new socket's word always holds, since the server may have gone back to a backup.
        if self.is_up() && self.view.as_ref().is_some_and(is_older) {
            return;
        }
        let unsent = shared.storage.unsent(&self.room);
        let settled = unsent.clone().filter(|deed| self.is_settled(deed, &view));
        saving::save_view(&self.room, &view, settled.as_ref(), shared);
        if settled.is_some() {
            shared.storage.clear_unsent(&self.room);
        }
        shared.storage.note_server();
        (self.view, self.heard_at, self.trouble) = (Some(view), shared.now, None);
        if unsent == settled || self.state == State::Opening {
            (self.state, self.deadline) = (State::Quiet, shared.now + QUIET);
            self.last_sent = None;
        }
    }

    /// Whether `view` shows that `deed` is done, or can no longer be done.
    fn is_settled(&self, deed: &Deed, View { table, you, .. }: &View) -> bool {
        let is_possible = match you {
            Some(side) => table.allows(*side, deed),
            None => matches!(deed, Deed::Join(_)) && table.free_seat().is_some(),
        };
        // Another tab may have made the request after a reply that has yet to reach this one.
        let may_be_early = is_ahead_of(deed, table) && self.first_sent.as_ref() != Some(deed);
        !is_possible && !may_be_early
    }

    fn connect(&mut self, shared: &mut Shared) {
        (self.state, self.deadline) = (State::Opening, shared.now + TIMEOUT);
        (self.first_sent, self.last_sent) = (None, None);
        let path = server_of(&self.room).map(|server| format!("live/{server}"));
        shared
            .effects
            .extend(path.map(|path| Effect::Connect(self.room.clone(), path)));
    }

    fn send(&mut self, shared: &mut Shared) {
        let deed = shared.storage.unsent(&self.room).unwrap_or(Deed::Look);
        self.first_sent.get_or_insert(deed.clone());
        self.last_sent = Some(deed.clone());
        self.send_deed(deed, shared);
        if self.state == State::Quiet {
            (self.state, self.deadline) = (State::Asking, shared.now + TIMEOUT);
        }
    }

    fn send_deed(&self, deed: Deed, shared: &mut Shared) {
        let (room, key) = (self.room.clone(), self.key.clone());
        let bytes = encode(&Request { room, key, deed });
        shared
            .effects
            .push(Effect::SendToRoom(self.room.clone(), bytes));
    }

    fn lose(&mut self, trouble: ConnectionProblem, shared: &mut Shared) {
        if self.is_up() {
            self.lost_at = shared.now;
        }
        let is_urgent = self.is_on_show || shared.storage.unsent(&self.room).is_some();
        // Pages that lost the server together must not all come back at once.
        let rest = match trouble == ConnectionProblem::NoConnection && is_urgent {
            true => shared.seeds.u64(..SHORT_REST),
            false => QUIET - shared.seeds.u64(..SHORT_REST),
        };
        (self.state, self.deadline) = (State::Resting, shared.now + rest);
        self.trouble = Some(trouble);
        shared.effects.push(Effect::Disconnect(self.room.clone()));
    }
}

/// Whether `deed` was meant for a later state of the room than `table`.
fn is_ahead_of(deed: &Deed, table: &Table) -> bool {
    match *deed {
        Deed::Move { turn, .. }
        | Deed::AskTakeBack { turn }
        | Deed::AnswerTakeBack { turn, .. } => {
            turn > table.turn || turn == table.turn && table.free_seat().is_some()
        }
        Deed::Resign { round } => round > table.round,
        Deed::Rematch { round, .. } => {
            round > table.round || round == table.round && table.outcome().is_none()
        }
        _ => false,
    }
}
