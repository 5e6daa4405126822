//! Changing who plays.

use super::State;
use crate::computer::Level;
use crate::page::record::Players;
use crate::rules::Player;

impl State {
    pub(super) fn set_mode(&mut self, computers: [bool; 2]) {
        if computers != self.record.players().computers() {
            self.reseat(|players| *players = players.reseated(computers));
            let waits = computers == [true; 2] || !self.has_chosen_level;
            self.awaits_start = waits && self.record.game().moves().is_empty();
        }
    }

    pub(super) fn set_level(&mut self, side: Player, level: Level) {
        self.reseat(|players| {
            let mut computers = players.computers();
            computers[side.index()] = true;
            *players = players.reseated(computers);
            players.seated[side.index()].level = Some(level);
        });
        self.has_chosen_level = true;
        // Of two computers, the other's level may be yet to choose.
        self.awaits_start &= self.record.players().are_computers();
    }

    /// Changes who plays. A finished game keeps its players, so the change starts the next one.
    fn reseat(&mut self, change: impl Fn(&mut Players)) {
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
}
