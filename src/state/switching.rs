//! Putting another game, or other players, on the board.

use super::{Effect, Notice, State};
use crate::record::{Players, Record};
use crate::rules::{Game, Player, Rules};
use crate::storage::Order;

impl State {
    pub(super) fn new_game(&mut self, rules: Rules) {
        let record = self.record_of(Game::new(rules), self.record.players().without_points());
        self.take_up(record);
    }

    pub(super) fn rematch(&mut self) {
        if let Some(outcome) = self.record.game().outcome() {
            self.next_game(self.record.players().after(Some(outcome)));
            self.paused = false;
        }
    }

    /// The person takes the side to move.
    pub(super) fn play_on(&mut self) {
        if self.game.outcome().is_none() {
            let computers = Player::BOTH.map(|side| side != self.game.position().to_move());
            let players = self.record.players().without_points().reseated(computers);
            let record = self.record_of(self.game.clone(), players);
            self.take_up(record);
        }
    }

    /// Opens a position from outside, for two people.
    pub(super) fn receive(&mut self, game: Game, effects: &mut Vec<Effect>) {
        let players = self.record.players().without_points().reseated([false; 2]);
        effects.push(Effect::Store(Order::Receive(Box::new(
            self.record_of(game, players),
        ))));
    }

    pub(super) fn open(&mut self, mut record: Record) {
        record.set_deleted(false, self.now);
        self.notice.take_if(|notice| notice.is_way_back());
        if record.id != self.record.id {
            self.take_up(record);
            self.paused = true;
        }
    }

    /// Changes who plays. A finished game keeps its players, so the change starts the next one.
    pub(super) fn reseat(&mut self, change: impl Fn(&mut Players)) {
        let before = self.record.players();
        let mut players = before.clone();
        change(&mut players);
        if players == *before {
            return;
        }
        let outcome = self.record.game().outcome();
        let goes_on = self.record.place.taking_back && players.computers() == before.computers();
        let only_computer_moved = !self.record.is_saved() && !before.are_computers();
        self.paused &= before.are_computers();
        if outcome.is_some() && !goes_on || only_computer_moved {
            let mut players = before.after(outcome);
            change(&mut players);
            self.next_game(players);
        } else {
            self.record.set_players(players, self.now);
            self.following = false;
            self.until_next_move.refusal = None;
        }
    }

    /// Puts `record` on the board, and offers a way back to what was there.
    pub(super) fn take_up(&mut self, record: Record) {
        let old = self.replace(record);
        let is_unfinished = old.is_saved() && old.game().outcome().is_none();
        if old.id != self.record.id && (is_unfinished || old.players().score() != [0; 3]) {
            self.notice = Some(Notice::Left(old.into()));
        }
    }

    /// Goes on with the match, on an empty board.
    fn next_game(&mut self, players: Players) {
        let record = self.record_of(Game::new(self.game.rules()), players);
        self.replace(record);
    }

    fn replace(&mut self, record: Record) -> Record {
        let old = std::mem::replace(&mut self.record, record);
        (self.reviewing, self.following) = (false, false);
        self.import_error = None;
        self.show();
        old
    }

    /// A person chose whatever moves `game` has, so they make it worth saving.
    fn record_of(&mut self, game: Game, players: Players) -> Record {
        let mut record = Record::new(self.jobs.seed(), game, players, self.now);
        if !record.game().moves().is_empty() {
            record.keep();
        }
        record
    }
}
