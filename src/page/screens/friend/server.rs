//! Live games, whose moves travel through the server.

use super::{Context, ContextMut, Screen};
use crate::live::{GameTable, RoomAction, RoomView};
use crate::page::record::{FriendStage, Transport};
use crate::page::shared::{Connection, ConnectionProblem, new_live_game, queue_room_action};
use crate::rules::Player;
use std::time::Duration;

/// How a request for a take-back ended, or why moves left the board without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeBackOutcome {
    /// This side accepted the take-back.
    AcceptedBy(Player),
    /// This side made a move instead of answering, which cancelled the request.
    CancelledByMoveOf(Player),
    /// Nobody asked for a take-back, but moves were lost because the server was restored from a
    /// backup.
    ServerRestoredBackup,
}

impl Screen {
    pub(super) fn connection<'a>(&self, shared: Context<'a>) -> Option<&'a Connection> {
        shared.rooms.connection(self.room_id()?)
    }

    pub(super) fn is_connected(&self, shared: Context) -> bool {
        self.connection(shared)
            .is_some_and(Connection::is_connected)
    }

    pub(super) fn has_no_server(&self, shared: Context) -> bool {
        self.connection_problem(shared) == Some(ConnectionProblem::NoServer)
    }

    pub(super) fn connection_problem(&self, shared: Context) -> Option<ConnectionProblem> {
        self.connection(shared)?.problem()
    }

    /// Whether reconnecting is pointless, because the room is gone, the page is outdated or the
    /// site has no server.
    pub(super) fn is_permanently_disconnected(&self, shared: Context) -> bool {
        self.connection(shared)
            .is_some_and(Connection::has_given_up)
    }

    /// Whether no more moves or rematches can be played with the friend on this screen.
    pub(super) fn cannot_continue(&self, shared: Context) -> bool {
        self.is_permanently_disconnected(shared) || self.stage() == Some(FriendStage::Closed)
    }

    /// Whether the player on `side` is connected to the room. Returns `None` if that is unknown,
    /// because this page is not connected itself.
    pub(super) fn is_player_connected(&self, side: Player, shared: Context) -> Option<bool> {
        if !self.is_connected(shared) {
            return None;
        }
        Some(self.latest_room_view(shared)?.is_connected[side.index()])
    }

    pub(super) fn room_exists(&self, shared: Context) -> bool {
        !self.is_permanently_disconnected(shared)
            && !matches!(self.unsent_action(shared), Some(RoomAction::Create(_)))
    }

    /// Returns the latest state that the server sent for the room. Returns `None` if the connection
    /// is down and another tab has since saved a newer state.
    pub(super) fn latest_room_view<'a>(&self, shared: Context<'a>) -> Option<&'a RoomView> {
        let connection = self.connection(shared)?;
        let is_latest = |view: &&RoomView| {
            connection.is_connected() || self.saved_turn_number() <= Some(view.table.turn)
        };
        connection.view().filter(is_latest)
    }

    pub(super) fn unsent_action(&self, shared: Context) -> Option<RoomAction> {
        shared.storage.unsent_action(self.room_id()?)
    }

    /// Returns the user's move that the server has yet to acknowledge.
    pub fn unsent_move(&self, shared: Context) -> Option<RoomAction> {
        let (side, table) = self.own_side.zip(self.table.as_ref())?;
        // Version 2 of the storage format did not keep the turn number, so an unsent move that was
        // stored in that format is given the current table's turn number.
        let action = match self.unsent_action(shared)? {
            RoomAction::Move { column, .. } if !self.knows_turn_number(shared) => {
                self.move_action(column)
            }
            action @ RoomAction::Move { .. } => action,
            _ => return None,
        };
        table.allows(side, &action).then_some(action)
    }

    /// Whether `action` may be queued for the server. Only one action is queued at a time. A new
    /// action replaces the queued one, unless that is a move, a resignation, or a request to create
    /// or join the room.
    pub(super) fn can_queue_action(&self, action: &RoomAction, shared: Context) -> bool {
        let is_queue_free = match self.unsent_action(shared) {
            Some(
                RoomAction::Move { .. }
                | RoomAction::Resign { .. }
                | RoomAction::Create(_)
                | RoomAction::Join(_),
            ) => false,
            unsent => unsent.as_ref() != Some(action),
        };
        self.room_id().is_none()
            || is_queue_free
                && self.knows_turn_number(shared)
                && !self.is_permanently_disconnected(shared)
    }

    /// Asks for the free seat, and saves the game at once, because the tab may be closed before the
    /// server answers.
    pub(super) fn join_room(&self, room: &str, shared: &mut ContextMut) {
        if let Some((table, side)) = self.table.as_ref().zip(self.free_seat()) {
            let join = RoomAction::Join(shared.storage.own_name());
            queue_room_action(room, &join, shared.storage, shared.env);
            if self.record.is_none() && shared.storage.game(&table.game_id).is_none() {
                let record =
                    new_live_game(room, table, side, FriendStage::Watching, shared.env.now());
                shared.friends.store(record, shared.storage);
            }
        }
    }

    pub(super) fn ask_for_rematch(&self, room: &str, round: u32, shared: &mut ContextMut) {
        let game_id = shared.env.new_id();
        let rematch = RoomAction::Rematch { round, game_id };
        queue_room_action(room, &rematch, shared.storage, shared.env);
        if let Some(mut record) = self
            .record
            .clone()
            .filter(|record| record.outcome().is_some())
        {
            record.update_friend_info(shared.env.now(), |friend| {
                friend.stage = FriendStage::RematchAsked
            });
            shared.friends.store(record, shared.storage);
        }
    }

    /// Returns the time on this side's clock, or `None` if the game has no clock.
    pub(super) fn time_left_ms(&self, side: Player, shared: Context) -> Option<u32> {
        let table = self.table.as_ref().filter(|table| table.minutes > 0)?;
        Some(table.time_left_after(
            side,
            self.connection(shared)?.time_since_view(shared.env.now()),
        ))
    }

    /// Sets a timer to redraw the screen when the running clock next shows a different second.
    pub(super) fn schedule_clock_tick(&self, shared: &mut ContextMut) {
        let running_side = self
            .table
            .as_ref()
            .and_then(GameTable::side_with_running_clock);
        let remaining_ms =
            running_side.and_then(|side| self.time_left_ms(side, shared.read_only()));
        if let Some(remaining_ms) = remaining_ms
            .filter(|_| !shared.effects.is_timer_running() && self.is_connected(shared.read_only()))
        {
            let ms_to_next_second = u64::from(remaining_ms % 1000);
            let delay = Duration::from_millis(if ms_to_next_second == 0 {
                1000
            } else {
                ms_to_next_second
            });
            shared.effects.start_timer(delay);
        }
    }

    pub(super) fn update_take_back_outcome(
        &mut self,
        previous_table: &GameTable,
        table: &GameTable,
    ) {
        if previous_table.turn == table.turn {
            return;
        }
        self.refusal = None;
        self.take_back_outcome = take_back_outcome(previous_table, table);
    }

    fn saved_turn_number(&self) -> Option<u32> {
        match self.record.as_ref()?.friend_info()?.transport {
            Transport::Server { turn, .. } => turn,
            Transport::Links { .. } => None,
        }
    }

    fn knows_turn_number(&self, shared: Context) -> bool {
        self.saved_turn_number().is_some() || self.latest_room_view(shared).is_some()
    }
}

/// Works out what became of a take-back from two states of a table with different turn numbers.
fn take_back_outcome(previous_table: &GameTable, table: &GameTable) -> Option<TakeBackOutcome> {
    if table.outcome().is_some() {
        return None;
    }
    if table.turn < previous_table.turn {
        return Some(TakeBackOutcome::ServerRestoredBackup);
    }
    if table.game_id != previous_table.game_id {
        return None;
    }
    if table.game.moves().len() < previous_table.game.moves().len() {
        // After a take-back it is always the turn of the side that asked, so the other side is the
        // one that accepted.
        let asker = table.game.position().to_move();
        return Some(TakeBackOutcome::AcceptedBy(asker.opponent()));
    }
    if previous_table.pending_take_back_asker().is_some() {
        let mover = previous_table.game.position().to_move();
        return Some(TakeBackOutcome::CancelledByMoveOf(mover));
    }
    None
}
