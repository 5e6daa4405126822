//! The current game, which the game's screen shows. The game is kept while other screens are open.

mod notes;
mod replacing;
mod saving;

use super::{ActiveSettings, Environment, friend_route};
use crate::page::record::{Cursor, GameRecord, MatchResults, MatchScore, Millis, Players};
use crate::page::route::Destination;
use crate::page::storage::Storage;
use crate::rules::{Player, Rules};

/// The current game, the game before it, and the choices for the next one.
///
/// The current game is never a deleted game, nor an unfinished game with a friend.
pub struct CurrentGame {
    record: GameRecord,
    /// The game that the current game replaced. It is forgotten when a person moves.
    previous_game: Option<GameRecord>,
    /// The user's own players, as they were before any guests from a link or a friend's game were
    /// seated.
    last_own_players: Players,
    /// The board that the user has chosen for the next game, if it differs from the current board.
    next_board: Option<Rules>,
    /// The id of the game that the friend's screen showed last, unless the game's screen has been
    /// shown since.
    latest_friend_game_id: Option<String>,
    /// What was last written to storage. `None` forces the next save.
    saved_version: Option<saving::BoardVersion>,
}

impl CurrentGame {
    /// Starts an empty game for two people on the standard board.
    fn empty(settings: &ActiveSettings, env: &mut Environment) -> Self {
        let (players, match_id) = (Players::new(env.rng()), env.new_id());
        let rules = Rules::STANDARD.with_first(first_player(settings));
        Self {
            record: GameRecord::empty(env.new_id(), match_id, rules, players.clone(), env.now()),
            previous_game: None,
            last_own_players: players,
            next_board: None,
            latest_friend_game_id: None,
            saved_version: None,
        }
    }

    pub const fn record(&self) -> &GameRecord {
        &self.record
    }

    /// Returns the game that the "Back to last game" button would reopen.
    pub const fn previous_game(&self) -> Option<&GameRecord> {
        self.previous_game.as_ref()
    }

    /// Returns the board that the user has chosen, if that choice is waiting for a new game.
    pub const fn next_board(&self) -> Option<Rules> {
        self.next_board
    }

    /// Returns the rules that a new game would have.
    pub fn next_rules(&self, settings: &ActiveSettings) -> Rules {
        let rules = self.next_board.unwrap_or(self.record.game().rules());
        // The user's setting decides who moves first, even after a link or an edited board.
        rules.with_first(first_player(settings))
    }

    /// Returns the current game's players or, if those are guests, the last players who were not.
    pub fn own_players(&self) -> &Players {
        match self.record.players().are_guests {
            true => &self.last_own_players,
            false => self.record.players(),
        }
    }

    /// Returns the match score between the two seated players.
    pub fn match_score(&self, storage: &Storage) -> MatchScore {
        storage.match_score(&self.record)
    }

    pub fn match_results(&self, storage: &Storage) -> MatchResults {
        storage.match_results(&self.record.match_id)
    }

    /// Returns whether the game has a move or its match has a result. A game in a newly started
    /// match has neither.
    pub fn has_begun(&self, storage: &Storage) -> bool {
        !self.record.cursor.line.is_empty() || !self.match_results(storage).is_empty()
    }

    /// Returns whether the game's screen can start a rematch. A rematch with a friend starts on the
    /// friend's screen instead.
    pub fn can_rematch(&self) -> bool {
        self.record.outcome().is_some() && self.record.active_friend_info().is_none()
    }

    /// Returns the route of the game with a friend that was shown last, if it is still going on.
    pub fn unfinished_friend_game(&self, storage: &Storage) -> Option<Destination> {
        let id = self.latest_friend_game_id.as_ref()?;
        let game = storage.friend_games().iter().find(|game| game.id == *id);
        game.map(friend_route)
    }

    /// Records which game with a friend a new tab should open in place of the current game.
    pub fn set_latest_friend_game(&mut self, id: Option<String>) {
        self.latest_friend_game_id = id;
    }

    /// Drops a checker in `column`, and returns whether the move was legal.
    pub fn play(&mut self, column: usize, now: Millis) -> bool {
        self.record.play(column, now)
    }

    /// Records that a person has moved: the game will be saved, and the previous game is forgotten.
    pub fn mark_person_moved(&mut self) {
        self.record.mark_saved();
        self.previous_game = None;
    }

    pub fn set_players(&mut self, players: Players, now: Millis) {
        self.record.set_players(players, now);
    }

    /// Shows another position of the game or its variations.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.record.cursor = cursor;
    }

    /// Shows the position after the game's first `move_count` moves, as if Undo had led there.
    pub fn resume_take_back(&mut self, move_count: usize) {
        self.record.cursor = Cursor::new(self.record.game().moves(), move_count, true);
        self.record.repair_cursor();
    }

    /// Ends any take-back, so that a new move starts a variation. If there was a take-back, returns
    /// the number of moves on the board.
    pub fn interrupt_take_back(&mut self) -> Option<usize> {
        let cursor = &mut self.record.cursor;
        std::mem::take(&mut cursor.is_taking_back).then_some(cursor.moves_shown)
    }

    /// Adds the legal `moves` as a variation, and shows the first `shown_count` of them.
    pub fn show_variation(&mut self, moves: &[usize], shown_count: usize, now: Millis) {
        self.record.show_variation(moves, shown_count, now);
    }

    /// Adds a link's variations, and shows the position after `shown_moves`.
    pub(super) fn add_linked_variations(
        &mut self,
        variations: &[Vec<usize>],
        shown_moves: &[usize],
        now: Millis,
    ) {
        self.add_variations(variations, now);
        self.add_variations(&[shown_moves.to_vec()], now);
        self.record.cursor = self.record.cursor_at(shown_moves);
    }

    /// Adds each of the legal `lines` that leaves the main line as a variation.
    pub fn add_variations(&mut self, lines: &[Vec<usize>], now: Millis) {
        for moves in lines {
            if !self.record.tree.is_on_main_line(moves) {
                self.record.add_variation(moves, now);
                self.record.mark_saved();
            }
        }
    }

    /// Deletes the variation on the board. Returns the moves up to and including its first move.
    pub fn delete_variation(&mut self, now: Millis) -> Option<Vec<usize>> {
        self.record.delete_variation(now)
    }

    /// Restores the deleted variations that begin with `starts`.
    pub fn restore_variations(&mut self, starts: &[Vec<usize>], now: Millis) {
        self.record.restore_variations(starts, now);
    }
}

fn first_player(settings: &ActiveSettings) -> Player {
    Player::BOTH[usize::from(settings.get().black_first)]
}

/// Gives an unsaved, unfinished game a new id. Another tab may hold the same empty board, and what
/// is played in each tab must become a separate game.
fn give_new_id_if_unsaved(record: &mut GameRecord, env: &mut Environment) {
    if !record.is_saved() && record.outcome().is_none() {
        record.id = env.new_id();
        record.origin_id.clone_from(&record.id);
    }
}
