//! The game on the board, saved or not, and what else a reload or a new tab begins with.

use super::keys::Key;
use super::{Storage, format};
use crate::page::record::{Players, Record};
use crate::rules::Rules;

#[derive(Clone)]
pub struct Board {
    pub record: Record,
    /// The game that was left for it.
    pub left: Option<Record>,
    /// The visitor's own players, while guests are seated.
    pub own_players: Option<Players>,
    /// The board that is chosen for a new game.
    pub next_board: Option<Rules>,
    /// The id of the game with a friend that was on show in its place.
    pub friend_game: Option<String>,
}

impl Storage {
    /// This tab's own board after a reload, or else that of the tab that was used last.
    pub fn board(&self) -> Option<Board> {
        let read = |text: Option<String>| format::read_board(&text?);
        let own = |key: Key| read(self.own.get(&key.name()).ok().flatten());
        // After a reload, the address says whether a friend's game is on show.
        let reloaded = own(Key::Board)
            .or_else(|| own(Key::OldBoard))
            .map(|board| Board {
                friend_game: None,
                ..board
            });
        let shared = || read(self.text(Key::OldBoard)).or_else(|| read(self.text(Key::Board)));
        let board = reloaded.or_else(shared)?;
        Some(Board {
            record: self.latest(board.record),
            left: board.left.map(|left| self.latest(left)),
            ..board
        })
    }

    /// `record`, with all that is stored of it.
    pub fn latest(&self, mut record: Record) -> Record {
        let stored = self
            .game(&record.id)
            .filter(|stored| !stored.conflicts_with(&record));
        stored.inspect(|stored| _ = record.absorb(stored));
        record
    }

    /// Stores the board for a reload of this tab.
    pub fn remember_board(&self, board: &Board) {
        let key = Key::Board.name();
        // Without its own copy a reload opens the shared one, which is better than an old one.
        if self.own.set(&key, &self.board_text(board)).is_err() {
            self.own.remove(&key);
        }
        self.own.remove(&Key::OldBoard.name());
    }

    /// The address at which this tab last left the game's screen.
    pub fn board_address(&self) -> Option<String> {
        self.own.get(&Key::BoardAddress.name()).ok()?
    }

    pub fn remember_board_address(&self, address: &str) {
        // If there is no room, the way back leads to the board without its review.
        self.own.set(&Key::BoardAddress.name(), address).ok();
    }

    /// Stores the board for new tabs too. An unplayed board keeps a way to another tab's unfinished game.
    pub fn share_board(&mut self, mut board: Board) {
        if !board.record.is_saved() && board.left.is_none() {
            let shared = self
                .text(Key::Board)
                .and_then(|text| format::read_board(&text));
            let mut others = shared
                .into_iter()
                .flat_map(|other| [Some(other.record), other.left])
                .flatten();
            board.left = others.find(|other| other.is_saved() && other.outcome().is_none());
        }
        let text = self.board_text(&board);
        self.flush();
        self.problem = (self.problem).or(self.shared.set(&Key::Board.name(), &text).err());
    }

    fn board_text(&self, board: &Board) -> String {
        let is_stored = |game: &Record| game.is_saved() && self.unsaved(&game.id).is_none();
        format::write_board(board, is_stored)
    }
}
