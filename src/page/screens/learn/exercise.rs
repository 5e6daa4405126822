//! One position being worked on. The tutor answers each try, so any position can be one.

use crate::explain::{Threat, threats};
use crate::page::shared::{Environment, Mark};
use crate::rules::{Cell, Game};
use crate::tutor::{Response, Ruling};

pub struct Exercise {
    pub start: Game,
    /// The moves accepted so far.
    pub(super) accepted: Game,
    /// A move after those, and the response to it once that has come.
    pub(super) tried: Option<usize>,
    pub(super) response: Option<Response>,
    /// How many of the response's beats are on the board.
    pub(super) beats: usize,
    /// What was said of the last accepted move.
    pub(super) said: String,
    /// No try was wrong, and no move was given away.
    pub(super) is_clean: bool,
    pub(super) hints: u8,
    /// Picks the defences in the opening drill.
    pub(super) seed: u32,
}

impl Exercise {
    pub(super) fn new(start: Game, env: &mut Environment) -> Self {
        Self {
            accepted: start.clone(),
            start,
            tried: None,
            response: None,
            beats: 0,
            said: String::new(),
            is_clean: true,
            hints: 0,
            seed: env.rng().u32(..),
        }
    }

    /// The moves on the board, with a try and as much as is shown of the response.
    pub fn game(&self) -> Game {
        let mut game = self.accepted.clone();
        let beats = self.response.iter().flat_map(|response| &response.beats);
        let answers = beats.take(self.beats).skip(1).map(|&(column, _)| column);
        for column in self.tried.into_iter().chain(answers) {
            game.play(column).ok();
        }
        game
    }

    /// Whether the last checker on the board is not one of the start's, and so has just fallen.
    pub fn has_moved(&self) -> bool {
        !self.is_asking() || self.accepted != self.start
    }

    pub const fn is_asking(&self) -> bool {
        self.tried.is_none()
    }

    /// Whether the try on the board was not accepted.
    pub fn is_refused(&self) -> bool {
        matches!(self.ruling(), Some(Ruling::Wrong | Ruling::Aside))
    }

    pub fn is_solved(&self) -> bool {
        self.ruling() == Some(Ruling::Solved)
    }

    pub fn takes_tries(&self) -> bool {
        self.is_asking() || self.is_refused()
    }

    /// What the response's last words speak of, once they are reached.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let (game, response) = (self.game(), self.response.iter());
        // A threat that the move has prevented must not look like one that is there.
        let threats = threats(game.position());
        let mark = |&(cell, side)| {
            let is_there = |threat: &Threat| threat.cell == cell && threat.side == side;
            match threats.iter().any(is_there) {
                true => (cell, Mark::DecisiveThreat(side)),
                false => (cell, Mark::Highlighted),
            }
        };
        let ended = response.filter(|response| self.beats == response.beats.len());
        ended
            .flat_map(|response| &response.cells)
            .map(mark)
            .collect()
    }

    pub(super) fn retry(&mut self) {
        if !self.is_refused() {
            (self.accepted, self.hints) = (self.start.clone(), 0);
            self.said.clear();
        }
        self.take_back();
    }

    pub(super) fn take_back(&mut self) {
        (self.tried, self.response) = (None, None);
    }

    fn ruling(&self) -> Option<Ruling> {
        Some(self.response.as_ref()?.ruling)
    }
}
