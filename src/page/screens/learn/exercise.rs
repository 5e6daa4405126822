//! The state of one exercise. The tutor judges each attempt, so any position can serve as an
//! exercise.

use crate::explain::{Threat, threats};
use crate::page::shared::{Environment, Mark};
use crate::rules::{Cell, Game};
use crate::tutor::{Response, Ruling};

pub struct Exercise {
    pub start: Game,
    /// The starting position, followed by the right moves so far and the opponent's replies.
    pub(super) accepted: Game,
    /// The move that the user is attempting after `accepted_game`.
    pub(super) tried: Option<usize>,
    /// The tutor's feedback on the attempted move, once the worker has sent it.
    pub(super) response: Option<Response>,
    /// How many of the feedback's moves are on the board, including the attempt itself.
    pub(super) beats: usize,
    /// The tutor's comment on the last accepted move and its reply.
    pub(super) said: String,
    /// Whether the user has made no wrong attempt, and has not had the column revealed by a hint.
    pub(super) is_clean: bool,
    pub(super) hints: u8,
    /// The random seed that chooses the opponent's replies in the opening drill.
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

    /// Returns the moves on the board: the accepted moves, any attempt, and the feedback's moves
    /// that have been shown so far.
    pub fn game(&self) -> Game {
        let mut game = self.accepted.clone();
        let beats = self.response.iter().flat_map(|response| &response.beats);
        let answers = beats.take(self.beats).skip(1).map(|&(column, _)| column);
        for column in self.tried.into_iter().chain(answers) {
            game.play(column).ok();
        }
        game
    }

    /// Whether any move has been played since the exercise's starting position.
    pub fn has_moved(&self) -> bool {
        !self.is_asking() || self.accepted != self.start
    }

    pub const fn is_asking(&self) -> bool {
        self.tried.is_none()
    }

    /// Whether the tutor has judged the attempt on the board and has not accepted it.
    pub fn is_refused(&self) -> bool {
        matches!(self.ruling(), Some(Ruling::Wrong | Ruling::Aside))
    }

    pub fn is_solved(&self) -> bool {
        self.ruling() == Some(Ruling::Solved)
    }

    pub fn takes_tries(&self) -> bool {
        self.is_asking() || self.is_refused()
    }

    /// Returns marks for the cells that the feedback's last sentence mentions, once all the
    /// feedback's moves are on the board.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let (game, response) = (self.game(), self.response.iter());
        // A cell is marked as a threat only if the threat exists on the board. A threat that the
        // move has prevented gets a neutral mark.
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
