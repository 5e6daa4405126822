//! The connection to one room. It reconnects by itself, and repeats the user's unsent action until
//! the server has dealt with that action.

use super::{HealthCheck, Host, RoomContext, saving};
use crate::live::{
    GameTable, Refusal, RoomAction, RoomReply, RoomRequest, RoomView, decode, encode,
    server_name_of_room,
};
use crate::page::record::Millis;
use crate::page::shared::{Effect, Effects, Environment, SocketEvent};
use crate::page::storage::Storage;
use std::cmp::Ordering;

/// A socket that takes longer than this to open or to reply is closed, and the page tries again.
const REPLY_TIMEOUT_MS: Millis = 8_000;
/// After this long without a reply, the page sends a request to check that the server is still
/// there.
const PING_INTERVAL_MS: Millis = 10_000;
/// A room that is visible or has an action to send reconnects after a random delay of up to this
/// long. Other rooms wait for [`PING_INTERVAL_MS`], less the same random delay.
const MAX_URGENT_RETRY_DELAY_MS: Millis = 2_000;

pub struct Connection {
    room_id: String,
    /// The secret that proves to the server which seat belongs to this browser.
    seat_secret: String,
    state: ConnectionState,
    /// The time at which the current state times out.
    deadline: Millis,
    /// The first action that was sent on the current socket.
    first_sent_action: Option<RoomAction>,
    /// The latest action that was sent, while the connection is still waiting for the server to
    /// deal with it.
    last_sent_action: Option<RoomAction>,
    is_room_visible: bool,
    view: Option<RoomView>,
    view_received_at: Millis,
    problem: Option<ConnectionProblem>,
    /// The time at which a working connection was last lost.
    lost_at: Millis,
}

/// Why a room is not connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionProblem {
    NoConnection,
    Refused(Refusal),
    /// The page comes from a host that only serves files, and so has no live games.
    NoServer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ConnectionState {
    New,
    WaitingToRetry,
    /// The host is checked before a socket is opened, because Firefox delays each new socket by up
    /// to a minute after several have failed.
    CheckingHealth,
    /// The socket has yet to open, or to bring its first reply.
    Opening,
    AwaitingReply,
    Idle,
}

impl Connection {
    pub(super) fn new(room: &str, storage: &mut Storage, env: &Environment) -> Self {
        Self {
            room_id: room.to_owned(),
            seat_secret: storage.seat_secret(env.device().new_secret),
            state: ConnectionState::New,
            deadline: 0,
            first_sent_action: None,
            last_sent_action: None,
            is_room_visible: false,
            view: None,
            view_received_at: 0,
            problem: server_name_of_room(room)
                .is_none()
                .then_some(ConnectionProblem::Refused(Refusal::NoSuchRoom)),
            lost_at: 0,
        }
    }

    /// Returns the room's state in the server's latest reply.
    pub const fn view(&self) -> Option<&RoomView> {
        self.view.as_ref()
    }

    /// Returns why the room is not connected. This is `None` until an attempt has failed, and again
    /// once the server has replied.
    pub const fn problem(&self) -> Option<ConnectionProblem> {
        self.problem
    }

    /// Returns whether the server has replied on the current socket.
    pub const fn is_connected(&self) -> bool {
        matches!(
            self.state,
            ConnectionState::AwaitingReply | ConnectionState::Idle
        )
    }

    /// Returns whether the problem is permanent, so that the connection has stopped trying.
    pub const fn has_given_up(&self) -> bool {
        matches!(
            self.problem,
            Some(
                ConnectionProblem::Refused(Refusal::NoSuchRoom | Refusal::PageOutdated)
                    | ConnectionProblem::NoServer
            )
        )
    }

    /// Returns how long the players' clocks have run since the server's latest reply. The clocks
    /// stop while the connection is lost.
    pub fn time_since_view(&self, now: Millis) -> Millis {
        let until = if self.is_connected() {
            now
        } else {
            self.lost_at
        };
        until.saturating_sub(self.view_received_at)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        (!self.has_given_up()).then_some(self.deadline)
    }

    pub(super) fn skip_retry_delay(&mut self) {
        if self.state == ConnectionState::WaitingToRetry
            && server_name_of_room(&self.room_id).is_some()
        {
            self.problem = self.problem.filter(|_| !self.has_given_up());
            self.deadline = 0;
        }
    }

    /// Sends any new action, or acts on the deadline if it has passed. A deadline that is too far
    /// ahead also counts as passed, because the device's clock must have jumped back.
    pub(super) fn poll(
        &mut self,
        is_visible: bool,
        health_check: &mut HealthCheck,
        context: &mut RoomContext,
    ) {
        self.is_room_visible = is_visible;
        let unsent = context.storage.unsent_action(&self.room_id);
        let is_due = !(context.env.now() + 1..=context.env.now() + PING_INTERVAL_MS)
            .contains(&self.deadline);
        match self.state {
            _ if self.has_given_up() => {}
            ConnectionState::AwaitingReply | ConnectionState::Idle
                if unsent.is_some() && unsent != self.last_sent_action =>
            {
                self.send_unsent_or_ping(context)
            }
            _ if !is_due => {}
            ConnectionState::Idle => self.send_unsent_or_ping(context),
            ConnectionState::New => self.connect(context),
            ConnectionState::WaitingToRetry
            | ConnectionState::CheckingHealth
            | ConnectionState::Opening
            | ConnectionState::AwaitingReply => {
                self.disconnect(
                    self.problem.unwrap_or(ConnectionProblem::NoConnection),
                    context,
                );
                self.enter(
                    ConnectionState::CheckingHealth,
                    REPLY_TIMEOUT_MS,
                    context.env,
                );
                health_check.start(context.effects);
            }
        }
    }

    pub(super) fn handle_health_result(&mut self, host: &Host, context: &mut RoomContext) {
        match host {
            _ if self.state != ConnectionState::CheckingHealth => {}
            Host::Server(_) => self.connect(context),
            Host::Static => self.disconnect(ConnectionProblem::NoServer, context),
            Host::Unknown | Host::Unreachable => {
                self.disconnect(ConnectionProblem::NoConnection, context)
            }
        }
    }

    pub(super) fn handle_socket_event(&mut self, event: SocketEvent, context: &mut RoomContext) {
        let has_socket = self.is_connected() || self.state == ConnectionState::Opening;
        if !has_socket {
            return;
        }
        match event {
            SocketEvent::Opened => self.send_unsent_or_ping(context),
            SocketEvent::Closed => self.disconnect(ConnectionProblem::NoConnection, context),
            SocketEvent::Message(bytes) => self.handle_reply(decode_reply(&bytes), context),
        }
    }

    fn handle_reply(&mut self, reply: RoomReply, context: &mut RoomContext) {
        match reply {
            Ok(view) => self.handle_view(view, context),
            Err(refusal) => {
                if refusal == Refusal::NoSuchRoom {
                    saving::close_room(&self.room_id, context);
                }
                self.disconnect(ConnectionProblem::Refused(refusal), context);
            }
        }
    }

    pub(super) fn send_once(&self, action: RoomAction, effects: &mut Effects) {
        if self.is_connected() {
            self.send_request(action, effects);
        }
    }

    fn handle_view(&mut self, view: RoomView, context: &mut RoomContext) {
        let is_older = |known: &RoomView| known.table.revision > view.table.revision;
        // An older view is ignored, except as a new socket's first reply: the server may have been
        // restored from a backup.
        if self.is_connected() && self.view.as_ref().is_some_and(is_older) {
            return;
        }
        let unsent = context.storage.unsent_action(&self.room_id);
        let resolved = unsent
            .clone()
            .filter(|action| self.is_resolved(action, &view));
        saving::save_view(&self.room_id, &view, resolved.as_ref(), context);
        if resolved.is_some() {
            context.storage.clear_unsent_action(&self.room_id);
        }
        context.storage.mark_server_seen();
        (self.view, self.view_received_at, self.problem) = (Some(view), context.env.now(), None);
        if unsent == resolved || self.state == ConnectionState::Opening {
            self.enter(ConnectionState::Idle, PING_INTERVAL_MS, context.env);
            self.last_sent_action = None;
        }
    }

    /// Returns whether the view shows that `action` has been carried out or has become impossible.
    fn is_resolved(
        &self,
        action: &RoomAction,
        RoomView {
            table, your_side, ..
        }: &RoomView,
    ) -> bool {
        let is_possible = match your_side {
            Some(side) => table.allows(*side, action),
            None => matches!(action, RoomAction::Join(_)) && table.free_seat().is_some(),
        };
        // Another tab may have queued the action in answer to a reply that this tab has yet to
        // receive.
        let may_be_early =
            is_for_later_state(action, table) && self.first_sent_action.as_ref() != Some(action);
        !is_possible && !may_be_early
    }

    fn enter(&mut self, state: ConnectionState, timeout: Millis, env: &Environment) {
        self.state = state;
        self.deadline = env.now() + timeout;
    }

    fn connect(&mut self, context: &mut RoomContext) {
        self.enter(ConnectionState::Opening, REPLY_TIMEOUT_MS, context.env);
        (self.first_sent_action, self.last_sent_action) = (None, None);
        if let Some(server) = server_name_of_room(&self.room_id) {
            let path = format!("live/{server}");
            context
                .effects
                .push(Effect::ConnectToRoom(self.room_id.clone(), path));
        }
    }

    fn send_unsent_or_ping(&mut self, context: &mut RoomContext) {
        let action = context
            .storage
            .unsent_action(&self.room_id)
            .unwrap_or(RoomAction::Look);
        self.first_sent_action.get_or_insert(action.clone());
        self.last_sent_action = Some(action.clone());
        self.send_request(action, context.effects);
        if self.state == ConnectionState::Idle {
            self.enter(
                ConnectionState::AwaitingReply,
                REPLY_TIMEOUT_MS,
                context.env,
            );
        }
    }

    fn send_request(&self, action: RoomAction, effects: &mut Effects) {
        let (room_id, seat_key) = (self.room_id.clone(), self.seat_secret.clone());
        let bytes = encode(&RoomRequest {
            room_id,
            seat_key,
            action,
        });
        effects.push(Effect::SendToRoom(self.room_id.clone(), bytes));
    }

    fn disconnect(&mut self, problem: ConnectionProblem, context: &mut RoomContext) {
        if self.is_connected() {
            self.lost_at = context.env.now();
        }
        let is_urgent =
            self.is_room_visible || context.storage.unsent_action(&self.room_id).is_some();
        // The delay is random, so that pages that lost the server together do not all reconnect at
        // once.
        let delay = match problem == ConnectionProblem::NoConnection && is_urgent {
            true => context.env.rng().u64(..MAX_URGENT_RETRY_DELAY_MS),
            false => PING_INTERVAL_MS - context.env.rng().u64(..MAX_URGENT_RETRY_DELAY_MS),
        };
        self.enter(ConnectionState::WaitingToRetry, delay, context.env);
        self.problem = Some(problem);
        context
            .effects
            .push(Effect::DisconnectFromRoom(self.room_id.clone()));
    }
}

/// Decodes the server's reply. A reply that cannot be decoded is treated as a refusal.
fn decode_reply(bytes: &[u8]) -> RoomReply {
    match decode(bytes) {
        Ok(reply) => reply,
        Err(Ordering::Greater) => Err(Refusal::PageOutdated),
        // The server is older than the page, or the reply is damaged, and either may be temporary.
        // `LimitReached` is the only refusal after which the page keeps trying: it keeps the game
        // and any unsent action, and tries again in 8 to 10 seconds.
        Err(Ordering::Less | Ordering::Equal) => Err(Refusal::LimitReached),
    }
}

/// Returns whether `action` was meant for a later state of the room than `table`.
fn is_for_later_state(action: &RoomAction, table: &GameTable) -> bool {
    match *action {
        RoomAction::Move { turn, .. }
        | RoomAction::AskTakeBack { turn }
        | RoomAction::AnswerTakeBack { turn, .. } => {
            turn > table.turn || turn == table.turn && table.free_seat().is_some()
        }
        RoomAction::Resign { round } => round > table.round,
        RoomAction::Rematch { round, .. } => {
            round > table.round || round == table.round && table.outcome().is_none()
        }
        _ => false,
    }
}
