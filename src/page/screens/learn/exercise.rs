//! The state of one exercise. The tutor judges each attempt, so any position can serve as an
//! exercise.

use crate::explain::{Threat, threats};
use crate::page::shared::{Environment, Mark};
use crate::rules::{Cell, Game};
use crate::tutor::{AttemptResult, Comment, Feedback};

pub struct Exercise {
    pub starting_game: Game,
    /// The starting position, followed by the right moves so far and the opponent's replies.
    pub(super) accepted_game: Game,
    /// The move that the user is attempting after `accepted_game`.
    pub(super) attempted_column: Option<usize>,
    /// The tutor's feedback on the attempted move, once the worker has sent it.
    pub(super) feedback: Option<Feedback>,
    /// How many of the feedback's moves are on the board, including the attempt itself.
    pub(super) feedback_moves_shown: usize,
    /// The tutor's comments on the reply to the last accepted move.
    pub(super) last_comments: Vec<Comment>,
    /// Whether the user has made no wrong attempt, and has not had the column revealed by a hint.
    pub(super) is_unaided: bool,
    pub(super) hint_presses: u8,
    /// The random seed that chooses the opponent's replies in the opening drill.
    pub(super) reply_seed: u32,
}

impl Exercise {
    pub(super) fn new(starting_game: Game, env: &mut Environment) -> Self {
        Self {
            accepted_game: starting_game.clone(),
            starting_game,
            attempted_column: None,
            feedback: None,
            feedback_moves_shown: 0,
            last_comments: Vec::new(),
            is_unaided: true,
            hint_presses: 0,
            reply_seed: env.rng().u32(..),
        }
    }

    /// Returns the moves on the board: the accepted moves, any attempt, and the feedback's moves
    /// that have been shown so far.
    pub fn game_on_board(&self) -> Game {
        let mut game = self.accepted_game.clone();
        let narrated_moves = self
            .feedback
            .iter()
            .flat_map(|feedback| &feedback.narrated_moves);
        let later_moves = narrated_moves
            .take(self.feedback_moves_shown)
            .skip(1)
            .map(|&(column, _)| column);
        for column in self.attempted_column.into_iter().chain(later_moves) {
            game.play(column).ok();
        }
        game
    }

    /// Whether any move has been played since the exercise's starting position.
    pub fn has_moved(&self) -> bool {
        !self.awaits_attempt() || self.accepted_game != self.starting_game
    }

    pub const fn awaits_attempt(&self) -> bool {
        self.attempted_column.is_none()
    }

    /// Whether the tutor has judged the attempt on the board and has not accepted it.
    pub fn is_attempt_rejected(&self) -> bool {
        matches!(
            self.attempt_result(),
            Some(AttemptResult::Wrong | AttemptResult::Neutral)
        )
    }

    pub fn is_solved(&self) -> bool {
        self.attempt_result() == Some(AttemptResult::Solved)
    }

    pub fn accepts_attempts(&self) -> bool {
        self.awaits_attempt() || self.is_attempt_rejected()
    }

    /// Returns marks for the cells that the feedback's last sentence mentions, once all the
    /// feedback's moves are on the board.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let (game, feedback) = (self.game_on_board(), self.feedback.iter());
        // A cell is marked as a threat only if the threat exists on the board. A threat that the
        // move has prevented gets a neutral mark.
        let threats = threats(game.position());
        let mark = |&(cell, side)| {
            let is_same_threat = |threat: &Threat| threat.cell == cell && threat.side == side;
            match threats.iter().any(is_same_threat) {
                true => (cell, Mark::DecisiveThreat(side)),
                false => (cell, Mark::Highlighted),
            }
        };
        let finished_feedback =
            feedback.filter(|feedback| self.feedback_moves_shown == feedback.narrated_moves.len());
        finished_feedback
            .flat_map(|feedback| &feedback.highlighted_cells)
            .map(mark)
            .collect()
    }

    pub(super) fn retry(&mut self) {
        if !self.is_attempt_rejected() {
            (self.accepted_game, self.hint_presses) = (self.starting_game.clone(), 0);
            self.last_comments.clear();
        }
        self.clear_attempt();
    }

    pub(super) fn clear_attempt(&mut self) {
        (self.attempted_column, self.feedback) = (None, None);
    }

    fn attempt_result(&self) -> Option<AttemptResult> {
        Some(self.feedback.as_ref()?.result)
    }
}
