//! Replaces the current game with a new game or a saved one.

use super::{CurrentGame, give_new_id_if_unsaved};
use crate::page::record::{Mover, Played, Players, Record};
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
        let record = Record::empty(env.new_id(), match_id, rules, players, env.now());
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
        // A saved game needs no Back button: it is in Saved games, and its score carries over.
        self.previous = Some(old).filter(|old| !old.is_saved());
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
            Some(rules.colour_blind()).filter(|&rules| rules != current.colour_blind());
        if self.is_unplayed() && self.next_board.is_some() {
            settings.clear_link_overrides();
            self.restart(rules.with_first(current.first()), storage, notices, env);
        }
    }

    /// Restarts the game with `side` moving first, if nobody has moved yet.
    pub fn set_first_if_unplayed(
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
        let players = players.reseated(computers, false, env.rng());
        let (board, played_count) = (self.record.board(), self.record.moves_shared());
        let (rules, movers) = (board.rules(), &self.record.played().movers);
        let played = Played::new(board, env.now(), |index| match index < played_count {
            true => movers[index].clone(),
            false => Mover::nobody_in(players.on(rules.side_after(index))),
        });
        let mut record = Record {
            is_played_on: true,
            ..Record::new(env.new_id(), self.record.match_id.clone(), played, players)
        };
        // Dating the players after the last move makes a newly seated computer wait for its level
        // to be chosen, even after a reload.
        if self.record.players().lone_person().is_none() {
            record.players.at = record.revise(env.now());
        }
        self.switch_to(record, storage, notices);
    }

    /// Makes a saved game the current game, and restores it if it was deleted. An unfinished game
    /// with a friend opens on the friend's screen instead.
    pub fn open(
        &mut self,
        record: Record,
        storage: &mut Storage,
        friends: &mut FriendGames,
        notices: &mut Notices,
        navigation: &mut Navigation,
        env: &mut Environment,
    ) {
        if record.id == self.record.id {
            return;
        }
        let mut record = storage.latest(record);
        record.set_deleted(false, env.now());
        if record.is_played_with_friend() {
            navigation.go(friend_route(&record));
            return friends.store(record, storage);
        }
        give_new_id_if_unsaved(&mut record, env);
        self.switch_to(record, storage, notices);
    }

    /// Makes `record` the current game. The old game becomes the previous game, if it had moves or
    /// a match score that the user might want back.
    pub(in crate::page::shared) fn switch_to(
        &mut self,
        record: Record,
        storage: &Storage,
        notices: &mut Notices,
    ) {
        let abandons_score =
            record.match_id != self.record.match_id && !self.current_match(storage).is_empty();
        let is_worth_keeping = !self.is_unplayed() || abandons_score;
        let old = self.replace_record(record);
        if old.id != self.record.id && is_worth_keeping {
            self.previous = Some(old);
        }
        self.previous
            .take_if(|previous| previous.id == self.record.id);
        notices.clear_if(|notice| notice.is_transient() || *notice == Notice::GameDeleted);
    }

    pub(in crate::page::shared) const fn take_previous(&mut self) -> Option<Record> {
        self.previous.take()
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

    fn new_game_in_match(&self, rules: Rules, players: Players, env: &mut Environment) -> Record {
        let (id, match_id) = (env.new_id(), self.record.match_id.clone());
        Record::empty(id, match_id, rules, players.for_next_game(), env.now())
    }

    fn replace_record(&mut self, record: Record) -> Record {
        self.last_own_players = self.own_players().clone();
        std::mem::replace(&mut self.record, record)
    }
}
