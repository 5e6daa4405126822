//! The operations that may replace the current game, and so change many parts of the shared state
//! at once.

use super::game_links::{only_names_current_players, record_from_link};
use super::{ActiveSettings, CurrentGame, Environment, FriendGames, Navigation, Notice, Notices};
use crate::catalogue::tr;
use crate::page::record::GameRecord;
use crate::page::route::{LinkedGame, LinkedNotes};
use crate::page::storage::Storage;
use crate::rules::{Player, Rules};

/// Borrows the current game, and every part of the shared state that changes when the game is
/// replaced.
pub struct GameSwitcher<'a> {
    pub game: &'a mut CurrentGame,
    pub settings: &'a mut ActiveSettings,
    pub storage: &'a mut Storage,
    pub friends: &'a mut FriendGames,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub env: &'a mut Environment,
}

impl GameSwitcher<'_> {
    pub fn start_new_match(&mut self) {
        self.game
            .start_new_match(self.settings, self.storage, self.notices, self.env);
    }

    /// Chooses the board of the next game. If nobody has moved yet, that game starts at once.
    pub fn choose_board(&mut self, rules: Rules) {
        self.game
            .choose_board(rules, self.settings, self.storage, self.notices, self.env);
    }

    /// Chooses the board of the next game by its dimensions. If the line length was the default for
    /// the old size and is unchanged, it becomes the default for the new size.
    pub fn resize_board(&mut self, [width, height, line_length]: [usize; 3]) {
        let rules = self.game.next_rules(self.settings);
        let resized = match line_length == rules.connect() && rules.has_default_line() {
            true => Rules::with_default_line(width, height),
            false => Rules::new(width, height, line_length.min(width.max(height))),
        };
        self.choose_board(resized.unwrap_or(rules));
    }

    /// Chooses who moves first in new games, and in the current game if nobody has moved yet.
    pub fn choose_first_player(&mut self, side: Player) {
        let mut settings = self.settings.get();
        settings.black_first = side == Player::Black;
        self.settings.set(settings, self.storage);
        self.game
            .set_first_player_if_unplayed(side, self.storage, self.notices, self.env);
    }

    /// Opens a saved game, as [`CurrentGame::open`] describes.
    pub fn open(&mut self, record: GameRecord) {
        self.game.open(
            record,
            self.storage,
            self.friends,
            self.notices,
            self.navigation,
            self.env,
        );
    }

    pub fn reopen_previous_game(&mut self) {
        if let Some(previous) = self.game.take_previous_game() {
            self.open(previous);
            // Reopening made the replaced game the new previous game. Forget it, so that the page
            // does not offer to go back again.
            self.game.take_previous_game();
            self.settings.clear_link_overrides();
        }
    }

    /// Opens the game that a link or an import describes. A link to one of the user's saved games
    /// opens that game; any other becomes a new game for two people.
    pub fn open_linked_game(&mut self, mut linked: LinkedGame) {
        let linked_variations = std::mem::take(&mut linked.other_lines);
        let (notes, is_damaged) = (std::mem::take(&mut linked.notes), linked.is_damaged);
        let shown_moves = linked.game.moves().to_vec();
        linked.game = linked_variations.played_game.unwrap_or(linked.game);
        let saved = (linked.senders_game_id.as_ref()).and_then(|id| self.storage.game(id));
        let is_same_game = |saved: &GameRecord| {
            saved.game().rules() == linked.game.rules()
                && saved.tree.contains_even_if_deleted(linked.game.moves())
                && !saved.is_ongoing_friend_game()
        };
        let is_id_taken = saved.is_some();
        let is_annotated =
            !linked_variations.variations.is_empty() || *notes != LinkedNotes::default();
        match saved.filter(is_same_game) {
            Some(saved) => self.open(saved),
            None if only_names_current_players(&linked, self.game.record()) => return,
            None => self.open_copy_of_linked_game(linked, is_id_taken, is_annotated),
        }
        self.game.add_linked_variations(
            &linked_variations.variations,
            &shown_moves,
            self.env.now(),
        );
        (self.game).add_notes(&notes.title, &notes.annotations, self.env.now());
        if is_damaged {
            self.notices
                .notify(tr!(self.settings.wording(), "notice-link-damaged"));
        }
    }

    /// Brings the current and previous games up to date with a game that has changed in storage.
    /// Returns whether the current game has changed.
    pub fn merge_stored_game(&mut self, stored: &GameRecord) -> bool {
        if self.game.merge_into_previous(stored) && !self.game.record().is_saved() {
            self.reopen_previous_game();
        }
        let result = self.game.merge(stored, self.storage);
        if result.must_be_replaced {
            let is_deleted = self.game.record().is_deleted();
            self.start_new_match();
            if is_deleted {
                self.notices.show(Notice::GameDeleted);
            }
        }
        result.has_changed
    }

    /// Makes a new game from the link, and makes it the current game. `is_id_taken` says whether a
    /// different saved game already has the id that the link gives. If the link has variations or
    /// notes, `is_annotated` is true, and the game is saved even if it has no moves.
    fn open_copy_of_linked_game(
        &mut self,
        linked: LinkedGame,
        is_id_taken: bool,
        is_annotated: bool,
    ) {
        let senders_id = linked.senders_game_id.clone();
        let mut record = record_from_link(linked, self.game.own_players(), self.env);
        if is_annotated {
            record.mark_saved();
        }
        let is_finished = record.outcome().is_some();
        // A finished game cannot change, so it keeps the sender's id. If the user later imports the
        // sender's exported games, the two copies merge.
        if let Some(id) = senders_id.clone().filter(|_| is_finished && !is_id_taken) {
            (record.id, record.origin_id) = (id.clone(), id);
        }
        let record = self.storage.reuse_game_from_same_link(record);
        self.game.switch_to(record, self.storage, self.notices);
        if senders_id.is_some() && !is_finished {
            self.notices
                .notify(tr!(self.settings.wording(), "notice-own-copy"));
        }
    }
}
