//! The record of a game: its main line and variations, its notes, who made each move, who is
//! seated, and the cursor.

mod cursor;
mod date;
mod ending;
mod friend;
mod label;
mod main_line;
mod matches;
mod merge;
mod mergeable_text;
mod name_editor;
mod notes;
mod outline;
mod pgn;
mod players;
mod tree;

pub use cursor::{Cursor, CursorStep};
pub use date::time_of_pgn_game;
pub use friend::{FRIEND_GAME_PLAYER_IDS, FriendInfo, FriendStage, Transport};
pub use label::PlayerLabel;
pub use main_line::{MainLine, Mover, Role};
pub use matches::{MatchResults, MatchScore, PairScore};
pub use mergeable_text::{AuthorId, MergeableText};
pub use name_editor::{NameChange, NameEditor, fold_case_and_accents};
pub use notes::{GameNotes, PositionNote};
pub use outline::OutlineBranch;
pub use pgn::FileTags;
pub use players::{Participant, PlayerId, Players, WaitingPlayer};
pub use tree::MoveTree;

use crate::computer::Level;
use crate::notation::pgn::EarlyEnding;
use crate::notation::write_columns;
use crate::rules::{Game, Outcome, Player, Rules};

pub use crate::live::Millis;

/// Returns a random id for a game or a match.
pub fn new_id(rng: &mut fastrand::Rng) -> String {
    format!("{:016x}", rng.u64(..))
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub id: String,
    /// The id by which links, the server and other devices know the game. It equals `id`, except in
    /// a game that was split off because two copies ended differently.
    pub origin_id: String,
    pub match_id: String,
    pub created_at: Millis,
    /// The time of the latest change to any part.
    pub updated_at: Millis,
    /// The number of changes to the game. It stays 0 until a person has moved, and a game at
    /// revision 0 is not saved.
    pub revision: u64,
    pub tree: MoveTree,
    pub notes: GameNotes,
    /// The players who make the next moves. The main line records who made the earlier ones.
    pub players: Timestamped<Players>,
    /// The extra state of a game against a friend on another device, or `None` in any other game.
    pub friend_info: Timestamped<Option<FriendInfo>>,
    /// The match's scores before this game, if a link, the server or an earlier release reported
    /// them.
    pub earlier_scores: Option<Vec<PairScore>>,
    /// Whether the game began from a position in another game.
    pub began_from_other_game: bool,
    pub deleted: Timestamped<bool>,
    /// For a game migrated from storage version 1: the time of the migration, a checksum of the old
    /// game's moves, and a checksum of its players.
    pub version_1_source: Option<[u64; 3]>,
    /// How a live or an imported game ended, if not on the board. The main line then cannot change.
    pub early_ending: Option<EarlyEnding>,
    /// The tags that came with the game, or `None` if it did not come from a file.
    pub file_tags: Option<FileTags>,
    /// Stored fields that only a later release knows, which are written back unchanged.
    pub unknown_fields: serde_json::Map<String, serde_json::Value>,
    /// The position that is on the board. Each tab has its own cursor, which a merge does not copy.
    pub cursor: Cursor,
}

/// A value, and when it was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamped<T> {
    pub at: Millis,
    pub value: T,
}

impl GameRecord {
    /// Makes a record with the cursor at the end of the main line. If the main line has any moves,
    /// the game counts as saved.
    pub fn new(id: String, match_id: String, main_line: MainLine, players: Players) -> Self {
        let at = main_line.changed_at;
        Self {
            origin_id: id.clone(),
            id,
            match_id,
            created_at: at,
            updated_at: at,
            revision: u64::from(!main_line.game.moves().is_empty()),
            cursor: Cursor::end_of(main_line.game.moves()),
            tree: MoveTree::new(main_line),
            notes: GameNotes::default(),
            players: Timestamped { at, value: players },
            friend_info: Timestamped::default(),
            earlier_scores: None,
            began_from_other_game: false,
            deleted: Timestamped::default(),
            version_1_source: None,
            early_ending: None,
            file_tags: None,
            unknown_fields: serde_json::Map::new(),
        }
    }

    pub fn empty(
        id: String,
        match_id: String,
        rules: Rules,
        players: Players,
        now: Millis,
    ) -> Self {
        let main_line = MainLine::new(Game::new(rules), now, |_| Mover::NOBODY);
        Self::new(id, match_id, main_line, players)
    }

    pub const fn main_line(&self) -> &MainLine {
        self.tree.main_line()
    }

    /// Returns the main line as a game, wherever the cursor is.
    pub const fn game(&self) -> &Game {
        &self.main_line().game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game()
            .outcome()
            .or(self.early_ending.map(EarlyEnding::outcome))
    }

    /// Returns the game up to the cursor, which is what the board shows.
    pub fn game_at_cursor(&self) -> Game {
        Game::from_moves(self.game().rules(), self.cursor.moves().iter().copied())
            .expect("the cursor lies in the tree, whose lines are legal")
    }

    pub const fn players(&self) -> &Players {
        &self.players.value
    }

    /// Returns the level of the computer that is seated on `side`, or `None` for a person.
    pub fn computer_level(&self, side: Player) -> Option<Level> {
        self.players().on_side(side).level
    }

    /// Returns the player who made the latest move of `side` or, if that side has not moved, the
    /// seated player. The game's result counts for this player.
    pub fn last_player(&self, side: Player) -> Participant {
        let last = self.main_line().movers_of(side).next_back();
        last.map_or_else(
            || self.players().on_side(side).clone(),
            Mover::to_participant,
        )
    }

    /// Whether every move of the game came in a link or a file, as opposed to being played on this
    /// device or against a friend.
    pub fn is_only_from_link(&self) -> bool {
        let is_from_elsewhere = |mover: &Mover| matches!(mover.role, Role::Friend | Role::Nobody);
        self.friend_info().is_none() && self.main_line().movers.iter().all(is_from_elsewhere)
    }

    /// Returns a key for a finished game and the way that it ended, which is the same on every
    /// device: `<origin id>/<moves>`, followed by the loser or `draw` after an early ending.
    pub fn result_key(&self) -> String {
        let ending = match self.early_ending {
            Some(EarlyEnding::Loss(loser, _)) => format!("/{}", loser.lowercase_name()),
            Some(EarlyEnding::Draw) => "/draw".to_owned(),
            None => String::new(),
        };
        format!(
            "{}/{}{ending}",
            self.origin_id,
            write_columns(self.game().moves())
        )
    }

    /// Whether the game belongs in Saved games. It may not have been written to storage yet.
    pub const fn is_saved(&self) -> bool {
        self.revision > 0
    }

    pub const fn is_deleted(&self) -> bool {
        self.deleted.value
    }

    /// Makes the game belong in Saved games, even if no person has moved in it.
    pub fn mark_saved(&mut self) {
        self.revision = self.revision.max(1);
    }

    /// Counts a change to the game, and returns a time for the change. That time is later than
    /// every earlier change, even if the clock has gone back.
    pub fn bump_revision(&mut self, now: Millis) -> Millis {
        self.revision += u64::from(self.is_saved());
        self.updated_at = now.max(self.updated_at + 1);
        self.updated_at
    }

    pub fn set_players(&mut self, players: Players, now: Millis) {
        if players != *self.players() {
            let at = self.bump_revision(now);
            self.players = Timestamped { at, value: players };
            self.update_mover_names();
        }
    }

    /// Copies each player's current name to the moves that the player has already made.
    fn update_mover_names(&mut self) {
        let players = &self.players.value;
        for mover in self
            .tree
            .movers_mut()
            .iter_mut()
            .filter(|mover| mover.role != Role::Nobody)
        {
            if let Some(player) = players.everyone().find(|player| player.id == mover.id) {
                player.name().clone_into(&mut mover.name);
            }
        }
    }

    pub fn set_deleted(&mut self, is_deleted: bool, now: Millis) {
        if is_deleted != self.is_deleted() {
            let at = self.bump_revision(now);
            self.deleted = Timestamped {
                at,
                value: is_deleted,
            };
        }
    }

    /// Plays `column` at the cursor, and returns whether the move is legal. At the end of the main
    /// line or after a take-back, the move goes into the main line and is credited to the seated
    /// player. Anywhere else it makes a variation.
    pub fn play(&mut self, column: usize, now: Millis) -> bool {
        let mut game = self.game_at_cursor();
        let mover = Mover::from(self.players().on_side(game.position().to_move()));
        if game.play(column).is_err() {
            return false;
        }
        let (moves, is_main_line_move) = (game.moves().to_vec(), self.is_playing_main_line());
        let index = moves.len() - 1;
        let repeats_main_line =
            self.tree.is_on_main_line(&moves) && self.main_line().movers[index] == mover;
        if is_main_line_move && !repeats_main_line {
            let movers = [&self.main_line().movers[..index], &[mover]].concat();
            let changed_at = self.bump_revision(now);
            self.tree.set_main_line(MainLine {
                game,
                movers,
                changed_at,
            });
        } else {
            self.add_variation(&moves, now);
        }
        self.cursor = self.cursor_at(&moves);
        self.cursor.is_taking_back = is_main_line_move && !self.is_cursor_at_end();
        true
    }

    /// Adds `moves`, which must be legal, as a variation, unless the tree already shows them.
    pub fn add_variation(&mut self, moves: &[usize], now: Millis) {
        if !self.tree.contains_visible(moves) {
            let at = self.bump_revision(now);
            self.tree.add_variation(moves, at);
        }
    }

    /// Adds `moves`, which must be legal, as a variation, and puts the cursor after the first
    /// `shown_count` of them.
    pub fn show_variation(&mut self, moves: &[usize], shown_count: usize, now: Millis) {
        if moves != self.cursor.moves() {
            self.add_variation(moves, now);
            self.mark_saved();
            self.cursor = self.cursor_at(moves);
            self.cursor.moves_shown = shown_count;
        }
    }

    /// Deletes the variation at the cursor. Returns the moves from the empty board up to and
    /// including the variation's first move.
    pub fn delete_variation(&mut self, now: Millis) -> Option<Vec<usize>> {
        let start = self.tree.variation_start(self.cursor.moves())?.to_vec();
        let at = self.bump_revision(now);
        self.tree
            .set_deleted(&start, Timestamped { at, value: true });
        self.cursor = self.cursor_at(&start[..start.len() - 1]);
        Some(start)
    }

    /// Restores the deleted variations that begin with `starts`. If there is only one, the cursor
    /// moves to it.
    pub fn restore_variations(&mut self, starts: &[Vec<usize>], now: Millis) {
        let at = self.bump_revision(now);
        starts
            .iter()
            .for_each(|start| self.tree.restore_variation(start, at));
        match starts {
            [start] if self.tree.contains_visible(start) => self.cursor = self.cursor_at(start),
            _ => self.repair_cursor(),
        }
    }
}
