//! Moves, and steps through the tree, in the game on the board.

use super::{Cue, Effect, Ending, Notice, State, UntilNextMove};
use crate::page::record::{Record, Step};
use crate::page::storage::Order;
use crate::rules::{MoveError, Outcome};

impl State {
    /// Brings the board in line with the record.
    pub(super) fn show(&mut self) {
        self.game = self.record.board();
        self.until_next_move = UntilNextMove::default();
        self.notice.take_if(|notice| notice.passes(false));
    }

    pub(super) fn drop_disc(&mut self, column: usize) {
        let why = match self.game.position().landing(column) {
            Err(MoveError::GameOver) => "The game is over.".to_owned(),
            Err(MoveError::NoSuchColumn { .. }) => return,
            _ if self.is_awaiting_start() => "Choose a level, or press Start.".to_owned(),
            _ if self.computer_to_move().is_some() => "It is the computer's turn.".to_owned(),
            Err(MoveError::ColumnFull(_)) => {
                format!("Column {} is full.", self.settings.numbering.column(column))
            }
            Ok(_) => {
                self.notice.take_if(|notice| notice.passes(true));
                self.play(column);
                return self.record.keep();
            }
        };
        self.say(why.clone());
        self.cue = Some(Cue::Refusal);
        self.until_next_move.refusal = Some((column, why));
    }

    pub(super) fn play(&mut self, column: usize) {
        let goes_on = self.record.is_in_play();
        if self.record.play(column, self.now) {
            // A review of a game in play ends with its next move.
            self.reviewing &= !goes_on;
            (self.following, self.awaits_start) = (false, false);
            self.show_dropped();
            let person = self
                .record
                .players()
                .lone_person()
                .filter(|_| self.record.is_at_end());
            let ending = self.game.outcome().map(|outcome| match outcome {
                Outcome::Win(winner) if person == Some(winner.opponent()) => Ending::Loss,
                Outcome::Win(_) => Ending::Win,
                Outcome::Draw => Ending::Draw,
            });
            let rows = self.game.rules().height() + 1 - self.game.position().column_height(column);
            self.cue = Some(Cue::Drop(rows, ending));
        }
    }

    fn show_dropped(&mut self) {
        self.show();
        self.until_next_move.dropped = true;
        self.say(self.last_move_words());
    }

    pub(super) fn step(&mut self, step: &Step) {
        // A review is of the game as it was played, so nothing in it is a take-back.
        let step = match step {
            Step::Undo if self.reviewing && self.record.is_at_end() => &Step::Back,
            step => step,
        };
        if let Some(place) = self.record.target(step) {
            // Two computers would otherwise play on at once from a take-back.
            self.paused |= place.taking_back;
            self.record.place = place;
            self.show();
            self.say(self.place_words());
        }
    }

    /// Adds `moves`, which are legal, to the game as a variation, and puts `shown` of them on the board.
    pub(super) fn explore(&mut self, moves: Vec<usize>, shown: usize) {
        if moves != self.game.moves() {
            self.record.add_variation(&moves, self.now);
            self.record.keep();
            self.step(&Step::To(moves[..shown].to_vec()));
            self.record.place.line = moves;
            self.record.mend_place();
        }
    }

    /// Goes to the end of the game; or, in a review, to where the variation left it.
    pub(super) fn back_to_game(&mut self) {
        let (played, shown) = (self.record.game().moves(), self.game.moves());
        let shared = played.iter().zip(shown).take_while(|(a, b)| a == b).count();
        let moves = if self.reviewing {
            &played[..shared]
        } else {
            played
        };
        self.step(&Step::To(moves.to_vec()));
    }

    pub(super) fn delete_variation(&mut self) {
        if let Some(start) = self.record.delete_variation(self.now) {
            self.show();
            self.notice = Some(Notice::VariationDeleted(start));
        }
    }

    pub(super) fn restore_variations(&mut self, starts: &[Vec<usize>]) {
        for start in starts {
            self.record.restore_variation(start, self.now);
        }
        self.notice
            .take_if(|notice| matches!(notice, Notice::VariationDeleted(_)));
        if let [start] = starts {
            self.step(&Step::To(start.clone()));
        }
    }

    /// Takes in what storage holds of the game on the board, which another tab may have changed.
    pub(super) fn follow(&mut self, stored: &Record, effects: &mut Vec<Effect>) {
        let before = self.record.game().clone();
        if stored.id == self.record.id {
            self.is_taken_back_elsewhere = stored.place.taking_back;
        }
        if !self.record.absorb(stored) {
            return;
        }
        if self.record.is_deleted() {
            let deleted = Notice::Deleted(self.record.clone().into());
            self.new_game(self.game.rules());
            self.notice = Some(deleted);
            return;
        }
        self.stored = Some(self.record.clone());
        effects.push(Effect::Store(Order::Remember(Box::new(
            self.record.clone(),
        ))));
        (self.following, self.paused) = (true, true);
        self.reviewing &= *self.record.game() == before;
        match self.record.place.moves().strip_prefix(self.game.moves()) {
            Some([]) => {}
            Some([_]) => self.show_dropped(),
            _ => self.show(),
        }
    }
}
