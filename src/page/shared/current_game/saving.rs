//! Keeps the current game and storage in step.

use super::{CurrentGame, give_new_id_if_unsaved};
use crate::page::record::{Cursor, GameRecord, Millis};
use crate::page::shared::{ActiveSettings, Environment};
use crate::page::storage::{BoardState, Storage};
use crate::rules::Rules;

/// The parts of a [`BoardState`] that are compared to find out whether the board needs saving.
#[derive(Clone, PartialEq)]
pub(super) struct BoardVersion {
    game_id: String,
    updated_at: Millis,
    revision: u64,
    cursor: Cursor,
    previous_game_id: Option<String>,
    next_board: Option<Rules>,
    friend_game_id: Option<String>,
}

/// What merging a stored game did to the current game.
pub(in crate::page::shared) struct MergeResult {
    pub has_changed: bool,
    /// Whether the game must be replaced, because it has been deleted or has become an unfinished
    /// game with a friend.
    pub must_be_replaced: bool,
}

impl CurrentGame {
    /// Returns the game that a tab starts with: a game just migrated from storage version 1, or
    /// else the game of the stored `board`, or else an empty game.
    pub fn at_startup(
        migrated_game: Option<GameRecord>,
        board: Option<BoardState>,
        settings: &ActiveSettings,
        env: &mut Environment,
    ) -> Self {
        let mut game = Self::empty(settings, env);
        match (migrated_game, board) {
            (Some(record), _) => game.record = record,
            (None, Some(board)) => game.restore(board, env),
            (None, None) => {}
        }
        game
    }

    /// Stores the current game if it has changed. If storage held changes that this tab lacks,
    /// returns the merged game.
    pub fn save(&mut self, storage: &mut Storage) -> Option<GameRecord> {
        if !self.update_saved_version() {
            return None;
        }
        let mut merged = self.record.clone();
        let has_unseen_changes = merged.is_saved() && storage.save_game(&mut merged);
        if merged.id != self.record.id {
            self.record.id.clone_from(&merged.id);
            self.update_saved_version();
        } else if !merged.is_saved() {
            storage.add_to_indexes(&merged);
        }
        let board = self.to_board_state();
        storage.save_board_for_reload(&board);
        storage.save_board_for_new_tabs(board);
        has_unseen_changes.then_some(merged)
    }

    /// Merges `stored` into the current game, if it is a copy of that game.
    pub(in crate::page::shared) fn merge(
        &mut self,
        stored: &GameRecord,
        storage: &Storage,
    ) -> MergeResult {
        if stored.id == self.record.id && stored.conflicts_with(&self.record) {
            // The next save finds the conflict, and stores this tab's copy as a separate game.
            self.saved_version = None;
            return MergeResult {
                has_changed: false,
                must_be_replaced: false,
            };
        }
        let has_changed = self.record.merge(stored);
        let must_be_replaced = self.record.is_deleted() || self.record.is_ongoing_friend_game();
        if has_changed && !must_be_replaced {
            if stored.clone().merge(&self.record) {
                // This tab has changes that the stored game lacks, so it must save again.
                self.saved_version = None;
            } else {
                // The other tab has stored the change, so only the copy for reloads needs updating.
                self.update_saved_version();
                storage.save_board_for_reload(&self.to_board_state());
            }
        }
        MergeResult {
            has_changed,
            must_be_replaced,
        }
    }

    /// Merges `stored` into the previous game, if `stored` is a copy of that game. Returns whether
    /// the merge has undone the previous game's deletion.
    pub(in crate::page::shared) fn merge_into_previous(&mut self, stored: &GameRecord) -> bool {
        self.previous_game.as_mut().is_some_and(|previous| {
            let was_deleted = previous.is_deleted();
            previous.merge(stored) && was_deleted && !previous.is_deleted()
        })
    }

    fn restore(&mut self, board: BoardState, env: &mut Environment) {
        let mut record = board.record;
        (self.next_board, self.latest_friend_game_id) = (board.next_rules, board.friend_game_id);
        self.previous_game = board
            .previous_game
            .filter(|game| !game.is_ongoing_friend_game());
        if let Some(players) = board.own_players {
            self.last_own_players = players.clone();
            self.record.players.value = players.for_new_match();
        }
        if record.is_ongoing_friend_game() {
            self.latest_friend_game_id = Some(record.id);
        } else if !record.is_deleted() {
            give_new_id_if_unsaved(&mut record, env);
            self.record = record;
        }
    }

    fn to_board_state(&self) -> BoardState {
        let has_guests = self.record.players().are_guests;
        BoardState {
            record: self.record.clone(),
            previous_game: self.previous_game.clone(),
            own_players: has_guests.then(|| self.last_own_players.clone()),
            next_rules: self.next_board,
            friend_game_id: self.latest_friend_game_id.clone(),
        }
    }

    /// Marks the current state as saved, and returns whether it differs from the last saved state.
    fn update_saved_version(&mut self) -> bool {
        let version = BoardVersion {
            game_id: self.record.id.clone(),
            updated_at: self.record.updated_at,
            revision: self.record.revision,
            cursor: self.record.cursor.clone(),
            previous_game_id: self.previous_game.as_ref().map(|game| game.id.clone()),
            next_board: self.next_board,
            friend_game_id: self.latest_friend_game_id.clone(),
        };
        self.saved_version.replace(version.clone()) != Some(version)
    }
}
