//! Opens a position or a game that has come from outside, and describes one for a link.

use super::Shared;
use crate::page::record::{Mover, Played, Players, Record, Role, new_id};
use crate::page::route::LinkedGame;
use crate::rules::{Game, Player};

impl Shared {
    /// Opens it for two people.
    pub fn receive(&mut self, mut linked: LinkedGame) {
        let (lines, shown) = (
            std::mem::take(&mut linked.lines),
            linked.game.moves().to_vec(),
        );
        linked.game = lines.played.unwrap_or(linked.game);
        // A link to one of the visitor's own games opens that game.
        let saved = linked
            .saved_as
            .as_ref()
            .and_then(|id| self.storage.game(id));
        let is_it = |saved: &Record| {
            let has_moves = saved.game().rules() == linked.game.rules()
                && saved.tree.knows(linked.game.moves());
            has_moves && !saved.is_played_with_friend()
        };
        let (is_known, senders_id) = (saved.is_some(), linked.saved_as.clone());
        match saved.filter(is_it) {
            Some(saved) => self.open(saved),
            None if self.names_game_in_hand(&linked) => return,
            None => {
                let mut record = self.new_record(linked);
                let is_finished = record.outcome().is_some();
                // A finished game cannot change, so it stays the sender's, and merges with their export.
                if let Some(id) = senders_id.clone().filter(|_| is_finished && !is_known) {
                    (record.id, record.origin) = (id.clone(), id);
                }
                self.take_up(self.storage.receive_position(record));
                if senders_id.is_some() && !is_finished {
                    self.tell("This is your own copy of that game. Your moves do not change the original.");
                }
            }
        }
        let record = &mut self.record;
        for moves in lines.variations.iter().chain([&shown]) {
            if !record.tree.is_played(moves) {
                record.add_variation(moves, self.now);
                record.keep();
            }
        }
        record.place = record.place_at(&shown);
        if lines.is_damaged {
            self.tell("Part of this link is damaged, so some of its variations are missing.");
        }
    }

    /// The game in hand with its players and variations, and `board` on show.
    pub fn linked_game(&self, board: &Game) -> LinkedGame {
        let record = &self.record;
        // Moves that were taken back are no part of what is shared.
        let played = (!record.is_in_play()).then(|| record.game().clone());
        let length = played.as_ref().unwrap_or(board).moves().len();
        let mut linked = LinkedGame::new(board.clone(), record.played().made_up().min(length));
        let outline = record.tree.outline();
        let variations = outline.in_order().into_iter().skip(1);
        linked.lines.variations = variations.map(|branch| branch.moves.clone()).collect();
        linked.lines.played = played.filter(|played| played != board);
        if length > linked.made_up {
            linked.names = Player::BOTH.map(|side| name_in_link(record, side));
        }
        let is_own = |mover: &Mover| mover.role == Role::Person;
        let has_own_move = record.played().movers.iter().any(is_own);
        linked.saved_as = (has_own_move && length > 0).then(|| record.id.clone());
        linked.forfeit = record.forfeit;
        linked
    }

    /// Whether the link has no moves, and only names those who are playing already.
    fn names_game_in_hand(&self, linked: &LinkedGame) -> bool {
        let seated = Player::BOTH.map(|side| self.record.players().on(side).name());
        let rules = [&linked.game, self.record.game()].map(|game| game.rules().colour_blind());
        let has_same_board = !linked.has_board || rules[0] == rules[1];
        linked.has_names()
            && seated == linked.names.each_ref()
            && linked.game.moves().is_empty()
            && has_same_board
    }

    fn new_record(&mut self, linked: LinkedGame) -> Record {
        let (rules, ids) = (linked.game.rules(), [(); 2].map(|()| self.seeds.u32(..)));
        let own = self.own_players().clone().for_new_match();
        let mut players = own.reseated([false; 2], false, &mut self.seeds);
        if linked.game.moves().len() > linked.made_up {
            players = Players::guests(ids, &linked.names);
        } else if linked.has_names() {
            players.seated = Players::guests(ids, &linked.names).seated;
        }
        let forfeit = linked.forfeit.filter(|_| linked.game.outcome().is_none());
        let played = Played::new(linked.game, self.now, |index| {
            let seat = players.on(rules.side_after(index));
            match index < linked.made_up {
                true => Mover::nobody_in(seat),
                false => Mover {
                    role: Role::Friend,
                    ..seat.into()
                },
            }
        });
        let match_id = new_id(&mut self.seeds);
        Record {
            forfeit,
            ..Record::new(new_id(&mut self.seeds), match_id, played, players)
        }
    }
}

/// Whoever opens an unfinished game plays both sides, so the computer is named only in a finished one.
fn name_in_link(record: &Record, side: Player) -> String {
    let seat = record.last_player(side);
    match seat.level {
        Some(level) if record.outcome().is_some() => format!("Computer: {level}"),
        Some(_) => String::new(),
        None => seat.name().to_owned(),
    }
}
