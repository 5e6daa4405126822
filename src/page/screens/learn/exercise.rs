//! One puzzle being played. The solver judges each try, so any position can be one.

use crate::explain::Explanation;
use crate::page::shared::Mark;
use crate::rules::{Cell, Game, Outcome};

pub struct Exercise {
    pub start: Game,
    /// The moves accepted so far.
    pub(super) accepted: Game,
    /// Its lesson's place and its difficulty, if it is from the pack.
    pub rating: Option<(usize, u8)>,
    /// Whether it is played out, as opposed to ending with its first move.
    pub(super) plays_out: bool,
    /// The result to keep, once the solver has found it.
    pub(super) goal: Option<Outcome>,
    pub(super) stage: Stage,
    /// No try was wrong, and no move was given away.
    pub(super) is_clean: bool,
    pub(super) hints: u8,
}

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Asking,
    Trying(usize),
    /// The try was right, and this reply is due.
    Defending(usize),
    Refuted(Explanation),
    Solved(Explanation),
}

impl Exercise {
    pub(super) fn new(start: Game, rating: Option<(usize, u8)>, plays_out: bool) -> Self {
        Self {
            accepted: start.clone(),
            start,
            rating,
            plays_out,
            goal: None,
            stage: Stage::Asking,
            is_clean: true,
            hints: 0,
        }
    }

    /// The moves on the board, with a try that is not accepted.
    pub fn game(&self) -> Game {
        let mut game = self.accepted.clone();
        if let Stage::Trying(column) | Stage::Refuted(Explanation { column, .. }) = self.stage {
            game.play(column).ok();
        }
        game
    }

    /// Whether the last checker on the board belongs to the puzzle's play, and so has just fallen.
    pub fn has_moved(&self) -> bool {
        self.stage != Stage::Asking || self.accepted != self.start
    }

    pub const fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    pub const fn is_refuted(&self) -> bool {
        matches!(self.stage, Stage::Refuted(_))
    }

    pub const fn takes_tries(&self) -> bool {
        self.is_asking() || self.is_refuted()
    }

    pub const fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_))
    }

    /// A wrong try's refutation.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let Stage::Refuted(why) = &self.stage else {
            return Vec::new();
        };
        let position = self.accepted.position();
        // A line with nothing near in it teaches only by its start.
        let mut marks = match why.is_deep() {
            true => Mark::line(position, &why.line[..why.line.len().min(10)]),
            false => Mark::explaining(position, why),
        };
        // The try itself is on the board.
        marks.retain(|&(_, mark)| !matches!(mark, Mark::Ghost(_, 1)));
        marks
    }
}
