//! Replaces the current game with a new game or a saved one.

use super::{CurrentGame, give_new_id_if_unsaved};
use crate::page::record::{GameRecord, MainLine, Mover, Players};
use crate::page::shared::{
    ActiveSettings, Environment, FriendGames, Navigation, Notice, Notices, friend_route,
};
use crate::page::storage::Storage;
use crate::rules::{Player, Rules};

impl CurrentGame {
    /// Starts the first game of a new match.
    pub fn start_new_match(
        &mut self,
        settings: &mut ActiveSettings,
        storage: &Storage,
        notices: &mut Notices,
        env: &mut Environment,
    ) {
        let rules = self.next_rules(settings);
        let players = self.own_players().clone().for_new_match();
        let match_id = env.new_id();
        let record = GameRecord::empty(env.new_id(), match_id, rules, players, env.now());
        settings.clear_link_overrides();
        self.next_board = None;
        self.switch_to(record, storage, notices);
    }

    /// Starts the next game of the match, in which the other side moves first.
    pub fn start_next_game(&mut self, players: Players, env: &mut Environment) {
        let last_rules = self.record.game().rules();
        let rules = self.next_board.take().unwrap_or(last_rules);
        let rules = rules.with_first(last_rules.first().opponent());
        let old = self.replace_record(self.new_game_in_match(rules, players, env));
        // A saved game needs no "Back to last game" button: it is in Saved games, and its score
        // carries over.
        self.previous_game = Some(old).filter(|old| !old.is_saved());
    }

    /// Chooses the board of the next game. If nobody has moved yet, that game starts at once.
    pub fn choose_board(
        &mut self,
        rules: Rules,
        settings: &mut ActiveSettings,
        storage: &Storage,
        notices: &mut Notices,
        env: &mut Environment,
    ) {
        let current = self.record.game().rules();
        self.next_board =
            Some(rules.with_red_first()).filter(|&rules| rules != current.with_red_first());
        if self.is_unplayed() && self.next_board.is_some() {
            settings.clear_link_overrides();
            self.restart(rules.with_first(current.first()), storage, notices, env);
        }
    }

    /// Restarts the game with `side` moving first, if nobody has moved yet.
    pub fn set_first_player_if_unplayed(
        &mut self,
        side: Player,
        storage: &Storage,
        notices: &mut Notices,
        env: &mut Environment,
    ) {
        let rules = self.record.game().rules();
        if self.is_unplayed() && rules.first() != side {
            self.restart(rules.with_first(side), storage, notices, env);
        }
    }

    /// Starts a game against the computer from the position on the board. The person plays `side`.
    pub fn play_from_position(
        &mut self,
        side: Player,
        storage: &Storage,
        notices: &mut Notices,
        env: &mut Environment,
    ) {
        let computers = Player::BOTH.map(|other| other != side);
        let players = self.own_players().clone().for_next_game();
        let players = players.with_computer_sides(computers, false, env.rng());
        let (board, played_count) = (
            self.record.game_at_cursor(),
            self.record.shown_main_line_move_count(),
        );
        let (rules, movers) = (board.rules(), &self.record.main_line().movers);
        let main_line = MainLine::new(board, env.now(), |index| match index < played_count {
            true => movers[index].clone(),
            false => Mover::for_setup_move(players.on_side(rules.side_to_move_after(index))),
        });
        let mut record = GameRecord {
            began_from_other_game: true,
            ..GameRecord::new(
                env.new_id(),
                self.record.match_id.clone(),
                main_line,
                players,
            )
        };
        // A computer that is seated after the last move waits for its level to be chosen. Giving
        // the players a later time than that move makes the computer wait even after a reload.
        if self.record.players().person_against_computer().is_none() {
            record.players.at = record.bump_revision(env.now());
        }
        self.switch_to(record, storage, notices);
    }

    /// Makes a saved game the current game, and restores it if it was deleted. An unfinished game
    /// with a friend opens on the friend's screen instead.
    pub fn open(
        &mut self,
        record: GameRecord,
        storage: &mut Storage,
        friends: &mut FriendGames,
        notices: &mut Notices,
        navigation: &mut Navigation,
        env: &mut Environment,
    ) {
        if record.id == self.record.id {
            return;
        }
        let mut record = storage.merged_with_stored(record);
        record.set_deleted(false, env.now());
        if record.is_ongoing_friend_game() {
            navigation.go_to(friend_route(&record));
            return friends.store(record, storage);
        }
        give_new_id_if_unsaved(&mut record, env);
        self.switch_to(record, storage, notices);
    }

    /// Makes `record` the current game. The old game becomes the previous game, if it had moves or
    /// a match score that the user might want back.
    pub(in crate::page::shared) fn switch_to(
        &mut self,
        record: GameRecord,
        storage: &Storage,
        notices: &mut Notices,
    ) {
        let abandons_score =
            record.match_id != self.record.match_id && !self.match_results(storage).is_empty();
        let is_worth_keeping = !self.is_unplayed() || abandons_score;
        let old = self.replace_record(record);
        if old.id != self.record.id && is_worth_keeping {
            self.previous_game = Some(old);
        }
        self.previous_game
            .take_if(|previous| previous.id == self.record.id);
        notices.clear_if(|notice| notice.is_transient() || *notice == Notice::GameDeleted);
    }

    pub(in crate::page::shared) const fn take_previous_game(&mut self) -> Option<GameRecord> {
        self.previous_game.take()
    }

    /// Returns whether nobody has moved. The computer's opening move does not count, because the
    /// computer makes it before the user can choose anything.
    fn is_unplayed(&self) -> bool {
        !self.record.is_saved() && self.record.game().moves().len() <= 1
    }

    fn restart(
        &mut self,
        rules: Rules,
        storage: &Storage,
        notices: &mut Notices,
        env: &mut Environment,
    ) {
        let record = self.new_game_in_match(rules, self.record.players().clone(), env);
        self.next_board = None;
        self.switch_to(record, storage, notices);
    }

    fn new_game_in_match(
        &self,
        rules: Rules,
        players: Players,
        env: &mut Environment,
    ) -> GameRecord {
        let (id, match_id) = (env.new_id(), self.record.match_id.clone());
        GameRecord::empty(id, match_id, rules, players.for_next_game(), env.now())
    }

    fn replace_record(&mut self, record: GameRecord) -> GameRecord {
        self.last_own_players = self.own_players().clone();
        std::mem::replace(&mut self.record, record)
    }
}
