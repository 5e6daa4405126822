//! Putting another game, or other players, on the board.

use super::{Effect, Notice, State};
use crate::page::record::{Letter, Players, Record};
use crate::page::storage::{Arrival, Order};
use crate::rules::{Game, Player, Rules};

impl State {
    pub(super) fn new_game(&mut self, rules: Rules) {
        self.awaits_start = self.is_awaiting_start();
        let record = self.record_of(Game::new(rules), self.record.players().without_points());
        self.take_up(record);
    }

    pub(super) fn rematch(&mut self) {
        if let Some(outcome) = self.record.game().outcome() {
            self.next_game(self.record.players().after(Some(outcome)));
            (self.paused, self.awaits_start) = (false, false);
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
    pub(super) fn receive(&mut self, game: Game, letter: Letter, effects: &mut Vec<Effect>) {
        let here = self.record.players();
        let mut players = here.without_points().reseated([false; 2]);
        // A link written by hand names no game, but its players may be those on the board.
        let goes_on = letter.has_names()
            && here
                .seated
                .iter()
                .map(|entrant| entrant.name.trim_end())
                .eq(&letter.names)
            && game.moves().starts_with(self.record.game().moves())
            && game.rules() == self.game.rules();
        let id = letter
            .game
            .clone()
            .or(goes_on.then(|| self.record.id_in_links().to_owned()));
        if letter != Letter::default() {
            players
                .seated
                .iter_mut()
                .zip(letter.names)
                .for_each(|(entrant, name)| entrant.name = name);
        }
        effects.push(Effect::Store(Order::Receive(
            Box::new(self.record_of(game, players)),
            id,
        )));
    }

    pub(super) fn take_received(&mut self, record: Record, arrival: Option<Arrival>) {
        self.take_up(record);
        self.sheet = None;
        self.until_next_move.received = arrival.is_some_and(|arrival| arrival != Arrival::Older);
        match arrival {
            Some(Arrival::NewMoves) => {
                self.until_next_move.dropped = true;
                self.say(self.last_move_words());
            }
            Some(Arrival::Older) => {
                self.notice = Some(Notice::Passing(
                    "That link is older than this game, which has gone on.",
                ))
            }
            Some(Arrival::Contradicts) => {
                self.notice = Some(Notice::Passing(
                    "That link contradicts your saved game, so it is a separate game.",
                ))
            }
            Some(Arrival::Same) | None => {}
        }
    }

    pub(super) fn open(&mut self, mut record: Record) {
        record.set_deleted(false, self.now);
        self.notice.take_if(|notice| notice.is_way_back());
        if record.id != self.record.id {
            self.take_up(record);
            self.paused = true;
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
    pub(super) fn next_game(&mut self, players: Players) {
        let record = self.record_of(Game::new(self.game.rules()), players);
        self.replace(record);
    }

    fn replace(&mut self, record: Record) -> Record {
        let old = std::mem::replace(&mut self.record, record);
        (self.reviewing, self.following) = (false, false);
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
