//! Stores the game on the board, whether or not it is in Saved games, and the other state that a
//! reload or a new tab starts with.

use super::keys::StorageKey;
use super::{Storage, format};
use crate::page::record::{GameRecord, Players};
use crate::rules::Rules;

#[derive(Clone)]
pub struct BoardState {
    pub record: GameRecord,
    /// The game that was on the board before the current one.
    pub previous_game: Option<GameRecord>,
    /// The user's own players, while players from a link or a friend's game are seated.
    pub own_players: Option<Players>,
    /// The rules that the user has chosen for the next new game.
    pub next_rules: Option<Rules>,
    /// The id of the game against a friend that was shown in place of the current game.
    pub friend_game_id: Option<String>,
}

impl Storage {
    /// Returns this tab's own board after a reload, or else the board of the tab that was used
    /// last.
    pub fn load_board(&self) -> Option<BoardState> {
        let read = |text: Option<String>| format::read_board(&text?);
        let read_tab_board = |key: StorageKey| read(self.get_tab_text(key));
        // After a reload, the address says whether a game against a friend is shown, so the stored
        // id is ignored.
        let reloaded = read_tab_board(StorageKey::Board)
            .or_else(|| read_tab_board(StorageKey::Version2Board))
            .map(|board| BoardState {
                friend_game_id: None,
                ..board
            });
        let read_shared_board = || {
            read(self.get_text(StorageKey::Version2Board))
                .or_else(|| read(self.get_text(StorageKey::Board)))
        };
        let board = reloaded.or_else(read_shared_board)?;
        Some(BoardState {
            record: self.merged_with_stored(board.record),
            previous_game: board
                .previous_game
                .map(|previous_game| self.merged_with_stored(previous_game)),
            ..board
        })
    }

    /// Returns `record` merged with the stored copy of the same game, unless the two conflict.
    pub fn merged_with_stored(&self, mut record: GameRecord) -> GameRecord {
        if let Some(stored) = self.game(&record.id)
            && !stored.conflicts_with(&record)
        {
            record.merge(&stored);
        }
        record
    }

    /// Stores the board for a reload of this tab.
    pub fn save_board_for_reload(&self, board: &BoardState) {
        let key = StorageKey::Board.full_key();
        // If the write fails, remove the tab's outdated board. A reload then opens the shared
        // board, which is the better choice.
        if self.tab_store.set(&key, &self.board_text(board)).is_err() {
            self.tab_store.remove(&key);
        }
        self.tab_store.remove(&StorageKey::Version2Board.full_key());
    }

    /// Returns the address that the game's screen had when this tab last left it.
    pub fn board_address(&self) -> Option<String> {
        self.get_tab_text(StorageKey::BoardAddress)
    }

    pub fn save_board_address(&self, address: &str) {
        // If this write fails, the "Back to the board" button still leads to the board, but without
        // its review.
        self.tab_store
            .set(&StorageKey::BoardAddress.full_key(), address)
            .ok();
    }

    /// Stores the board that new tabs start with. If this tab's game is unplayed and has no
    /// previous game, another tab's unfinished game is kept as the previous game, so that it stays
    /// easy to reach.
    pub fn save_board_for_new_tabs(&mut self, mut board: BoardState) {
        if !board.record.is_saved() && board.previous_game.is_none() {
            let shared = self
                .get_text(StorageKey::Board)
                .and_then(|text| format::read_board(&text));
            let mut others = shared
                .into_iter()
                .flat_map(|other| [Some(other.record), other.previous_game])
                .flatten();
            board.previous_game =
                others.find(|other| other.is_saved() && other.outcome().is_none());
        }
        let text = self.board_text(&board);
        self.flush();
        let written = self.shared_store.set(&StorageKey::Board.full_key(), &text);
        self.last_error = self.last_error.or(written.err());
    }

    fn board_text(&self, board: &BoardState) -> String {
        let is_stored =
            |game: &GameRecord| game.is_saved() && self.unsaved_game(&game.id).is_none();
        format::write_board(board, is_stored)
    }
}
