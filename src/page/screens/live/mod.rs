//! The screen of a live game, for its two players and for those who watch.

mod connection;
mod saving;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

use crate::live::{Deed, Table, View};
use crate::page::record::Time;
use crate::page::route::Destination;
use crate::page::shared::{Cue, Shared, SocketEvent, move_words};
use crate::rules::{Game, Player, Rules};
use connection::Connection;
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Message {
    Heard(SocketEvent),
    /// A person picks this column.
    Drop(usize),
    /// A person presses a button, which was drawn for this deed.
    Do(Deed),
    Join,
    /// Leaves for the game's own screen, to review it or else to analyze it.
    Study {
        review: bool,
    },
}

pub struct Screen {
    connection: Connection,
    /// The server's last word, and when it came.
    view: Option<View>,
    heard_at: Time,
    /// The server's game, with any move that is on its way there. Until it answers, the saved one.
    pub board: Game,
    is_falling: bool,
    /// Why a click was refused, and in which column.
    refusal: Option<(usize, &'static str)>,
}

impl Screen {
    pub fn open(room: String, shared: &mut Shared) -> Self {
        let saved = saving::latest(&room, shared).map(|record| record.game().clone());
        Self {
            connection: Connection::open(room, shared),
            view: None,
            heard_at: 0,
            board: saved.unwrap_or(Game::new(Rules::STANDARD)),
            is_falling: false,
            refusal: None,
        }
    }

    pub fn route(&self) -> Destination {
        Destination::Live(self.connection.room().to_owned())
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        let had_view = self.view.is_some();
        match message {
            Message::Heard(event) => {
                if let Some(view) = self.connection.hear(event, self.view.as_ref(), shared) {
                    saving::save(self.connection.room(), &view, shared);
                    if self.table().map(|table| table.revision) != Some(view.table.revision) {
                        self.refusal = None;
                    }
                    (self.view, self.heard_at) = (Some(view), shared.now);
                }
            }
            Message::Drop(column) => self.drop_checker(column, shared),
            Message::Do(deed) if self.can(&deed) => self.connection.ask(deed, shared),
            Message::Join if self.is_invited() => {
                (self.connection).ask(Deed::Join(shared.storage.own_name()), shared)
            }
            Message::Study { review } if self.may_study() => self.study(review, shared),
            Message::Do(_) | Message::Join | Message::Study { .. } => {}
        }
        self.show(had_view, shared);
    }

    /// Looks after the connection, and comes back as a clock's second changes.
    pub fn settle(&mut self, shared: &mut Shared) {
        self.connection.check(shared);
        if shared.timer.is_none() && !self.connection.is_over() {
            let running = self.table().and_then(Table::on_the_clock);
            let left = running.and_then(|side| self.time_left(side, shared));
            let part = left.map_or(0, |left| left % 1000);
            shared.wait(Duration::from_millis(if part == 0 {
                1000
            } else {
                part.into()
            }));
        }
    }

    pub fn is_own_turn(&self) -> bool {
        let turn = self.table().map_or(0, |table| table.turn);
        let mut columns = self.board.position().open_columns();
        columns.any(|column| self.can(&Deed::Move { turn, column }))
    }

    /// The link to send, while the visitor waits for someone to take the other seat.
    pub fn invitation(&self, shared: &Shared) -> Option<String> {
        self.you().and(self.table()?.free_seat())?;
        (!self.connection.is_over()).then(|| shared.link_to(self.route()))
    }

    /// The players have no help until their game has ended, or has no server to go on with.
    pub fn may_study(&self) -> bool {
        match &self.view {
            Some(View { table, you, .. }) if !self.connection.is_over() => {
                table.outcome().is_some() || you.is_none() && table.free_seat().is_none()
            }
            _ => self.connection.is_lost && !self.board.moves().is_empty(),
        }
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.view.as_ref()?.table)
    }

    fn you(&self) -> Option<Player> {
        self.view.as_ref()?.you
    }

    fn is_invited(&self) -> bool {
        let is_free = self.table().and_then(Table::free_seat).is_some();
        is_free && self.you().is_none() && !self.connection.is_over()
    }

    fn is_sending_move(&self) -> bool {
        matches!(self.connection.pending(), Deed::Move { .. })
    }

    /// A deed takes the place of one that is on its way, but never of a move.
    fn can(&self, deed: &Deed) -> bool {
        let is_allowed = |(side, table): (Player, &Table)| table.allows(side, deed);
        let is_free = !self.is_sending_move() && !self.connection.is_over();
        is_free && self.you().zip(self.table()).is_some_and(is_allowed)
    }

    /// In milliseconds; `None` without a clock.
    fn time_left(&self, side: Player, shared: &Shared) -> Option<u32> {
        let table = self.table().filter(|table| table.minutes > 0)?;
        Some(table.left_after(side, shared.now.saturating_sub(self.heard_at)))
    }

    fn drop_checker(&mut self, column: usize, shared: &mut Shared) {
        let turn = self.table().map_or(0, |table| table.turn);
        let deed = Deed::Move { turn, column };
        if self.can(&deed) {
            self.connection.ask(deed, shared);
        } else if column < self.board.rules().width() {
            let why = self.why_no_move();
            shared.say(why.to_owned());
            shared.sound(Cue::Refusal);
            self.refusal = Some((column, why));
        }
    }

    /// Brings the board in line with the server's word and the move on its way.
    fn show(&mut self, may_announce: bool, shared: &mut Shared) {
        let Some(View { mut table, you, .. }) = self.view.clone() else {
            return;
        };
        if let Some(side) = you.filter(|_| self.is_sending_move()) {
            table.apply(side, self.connection.pending());
        }
        if table.game == self.board {
            return;
        }
        let added = table.game.moves().strip_prefix(self.board.moves());
        self.is_falling = may_announce && matches!(added, Some([_]));
        (self.board, self.refusal) = (table.game, None);
        if let Some(cell) = self.board.last_move().filter(|_| self.is_falling) {
            let side = self.board.rules().side_after(self.board.moves().len() - 1);
            shared.say(move_words(&self.name(side, shared), cell, shared.wording()));
            shared.sound_move(&self.board, you);
        }
    }
}
