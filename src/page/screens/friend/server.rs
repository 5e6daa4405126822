//! Live games, whose moves travel through the server.

use super::{Context, ContextMut, Screen};
use crate::live::{Deed, Table, View};
use crate::page::record::{Stage, Transport};
use crate::page::shared::{Connection, new_live_game, queue_request};
use crate::rules::Player;
use std::time::Duration;

/// How a request for a take-back ended, or why moves left the board without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeBackEnd {
    /// This side accepted the take-back.
    Accepted(Player),
    /// This side made a move instead of answering, which cancelled the request.
    Lapsed(Player),
    /// Nobody asked for a take-back, but moves were lost because the server was restored from a
    /// backup.
    Restored,
}

impl Screen {
    pub(super) fn connection<'a>(&self, shared: Context<'a>) -> Option<&'a Connection> {
        shared.rooms.connection(self.room()?)
    }

    pub(super) fn is_up(&self, shared: Context) -> bool {
        self.connection(shared)
            .is_some_and(Connection::is_connected)
    }

    /// Whether reconnecting is pointless, because the room is gone, the page is outdated or the
    /// site has no server.
    pub(super) fn is_over(&self, shared: Context) -> bool {
        self.connection(shared)
            .is_some_and(Connection::has_given_up)
    }

    pub(super) fn room_exists(&self, shared: Context) -> bool {
        !self.is_over(shared) && !matches!(self.unsent(shared), Some(Deed::Create(_)))
    }

    /// Returns the latest state that the server sent for the room. Returns `None` if the connection
    /// is down and another tab has since saved a newer state.
    pub(super) fn latest_view<'a>(&self, shared: Context<'a>) -> Option<&'a View> {
        let connection = self.connection(shared)?;
        let is_latest =
            |view: &&View| connection.is_connected() || self.saved_turn() <= Some(view.table.turn);
        connection.view().filter(is_latest)
    }

    pub(super) fn unsent(&self, shared: Context) -> Option<Deed> {
        shared.storage.unsent(self.room()?)
    }

    /// Returns the user's move that the server has yet to acknowledge.
    pub fn unsent_move(&self, shared: Context) -> Option<Deed> {
        let (side, table) = self.own.zip(self.table.as_ref())?;
        // Version 2 of the storage format did not keep the turn number, so a move that it left
        // unsent is given the current table's number.
        let deed = match self.unsent(shared)? {
            Deed::Move { column, .. } if !self.knows_turn(shared) => self.move_in(column),
            deed @ Deed::Move { .. } => deed,
            _ => return None,
        };
        table.allows(side, &deed).then_some(deed)
    }

    /// Whether `action` may be queued for the server. Only one action is queued at a time. A new
    /// action replaces the queued one, unless that is a move, a resignation, or a request to create
    /// or join the room.
    pub(super) fn may_request(&self, deed: &Deed, shared: Context) -> bool {
        let is_free = match self.unsent(shared) {
            Some(Deed::Move { .. } | Deed::Resign { .. } | Deed::Create(_) | Deed::Join(_)) => {
                false
            }
            unsent => unsent.as_ref() != Some(deed),
        };
        self.room().is_none() || is_free && self.knows_turn(shared) && !self.is_over(shared)
    }

    /// Asks for the free seat, and saves the game at once, because the tab may be closed before the
    /// server answers.
    pub(super) fn join_room(&self, room: &str, shared: &mut ContextMut) {
        if let Some((table, side)) = self.table.as_ref().zip(self.free_seat()) {
            let join = Deed::Join(shared.storage.own_name());
            queue_request(room, &join, shared.storage, shared.env);
            if self.record.is_none() && shared.storage.game(&table.game_id).is_none() {
                let record = new_live_game(room, table, side, Stage::Watching, shared.env.now());
                shared.friends.store(record, shared.storage);
            }
        }
    }

    pub(super) fn ask_for_rematch(&self, room: &str, round: u32, shared: &mut ContextMut) {
        let game_id = shared.env.new_id();
        let rematch = Deed::Rematch { round, game_id };
        queue_request(room, &rematch, shared.storage, shared.env);
        if let Some(mut record) = self
            .record
            .clone()
            .filter(|record| record.outcome().is_some())
        {
            record.change_friend(shared.env.now(), |friend| {
                friend.stage = Stage::RematchAsked
            });
            shared.friends.store(record, shared.storage);
        }
    }

    /// Returns the time on this side's clock, or `None` if the game has no clock.
    pub(super) fn time_left(&self, side: Player, shared: Context) -> Option<u32> {
        let table = self.table.as_ref().filter(|table| table.minutes > 0)?;
        Some(table.left_after(
            side,
            self.connection(shared)?.time_since_view(shared.env.now()),
        ))
    }

    /// Sets a timer to redraw the screen when the running clock next shows a different second.
    pub(super) fn settle_clock(&self, shared: &mut ContextMut) {
        let running = self.table.as_ref().and_then(Table::on_the_clock);
        let left = running.and_then(|side| self.time_left(side, shared.read_only()));
        if let Some(left) =
            left.filter(|_| !shared.effects.is_timer_running() && self.is_up(shared.read_only()))
        {
            let part = u64::from(left % 1000);
            let delay = Duration::from_millis(if part == 0 { 1000 } else { part });
            shared.effects.start_timer(delay);
        }
    }

    pub(super) fn follow_take_back(&mut self, before: &Table, table: &Table) {
        if before.turn == table.turn {
            return;
        }
        self.refusal = None;
        let is_same_game = before.game_id == table.game_id || table.turn < before.turn;
        let goes_on = is_same_game && table.outcome().is_none();
        let (played, was_played) = (table.game.moves().len(), before.game.moves().len());
        self.take_back = match before.asking() {
            _ if !goes_on => None,
            _ if table.turn < before.turn => Some(TakeBackEnd::Restored),
            // After a take-back it is always the turn of the side that asked, so the other side is
            // the one that accepted.
            _ if played < was_played => Some(TakeBackEnd::Accepted(
                table.game.position().to_move().opponent(),
            )),
            Some(_) => Some(TakeBackEnd::Lapsed(before.game.position().to_move())),
            None => None,
        };
    }

    fn saved_turn(&self) -> Option<u32> {
        match self.record.as_ref()?.friend()?.transport {
            Transport::Server { turn, .. } => turn,
            Transport::Links { .. } => None,
        }
    }

    fn knows_turn(&self, shared: Context) -> bool {
        self.saved_turn().is_some() || self.latest_view(shared).is_some()
    }
}
