//! One puzzle being played. The solver judges each try, so any position can be one.

use crate::explain::Explanation;
use crate::job::{Kind, Task};
use crate::notation::write_link;
use crate::page::state::Mark;
use crate::rules::{Cell, Game, Outcome};
use std::time::Duration;

const IN_LINKS: &str = "puzzle=";

pub struct Drill {
    pub(super) start: Game,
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
    pub(in crate::page::state) hints: u8,
}

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Asking,
    Trying(usize),
    /// The try was right, and this reply is due with this ticket.
    Defending(usize, u32),
    Refuted(Explanation),
    Solved(Explanation),
}

impl Drill {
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

    /// The fragment of a link to it.
    pub fn link(&self) -> String {
        write_link(&self.start).replace("?pos=", &format!("#{IN_LINKS}"))
    }

    /// If `address` names a puzzle, a link to its position.
    pub(in crate::page::state) fn position_in(address: &str) -> Option<String> {
        address
            .contains(IN_LINKS)
            .then(|| address.replace(IN_LINKS, "pos="))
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

    pub const fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_))
    }

    /// A wrong try's refutation.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let Stage::Refuted(telling) = &self.stage else {
            return Vec::new();
        };
        let mut marks = Mark::explaining(self.accepted.position(), telling);
        // The try itself is on the board. A line with no reason at its end teaches only by its start.
        let last = if telling.idea().is_some() {
            usize::MAX
        } else {
            10
        };
        marks.retain(
            |&(_, mark)| !matches!(mark, Mark::Ghost(_, number) if number == 1 || number > last),
        );
        marks
    }

    /// A hint on every position, which also tells the goal; and the explanation of each try.
    pub(in crate::page::state) fn wanted(
        &self,
        kind: Kind,
        time: Duration,
    ) -> Option<(Game, Task)> {
        let task = match (kind, &self.stage) {
            (Kind::Hint, Stage::Asking | Stage::Trying(_) | Stage::Refuted(_)) => {
                Task::Hint { seed: 0 }
            }
            (Kind::Explain, &Stage::Trying(column)) => Task::Explain { column, time },
            _ => return None,
        };
        Some((self.accepted.clone(), task))
    }

    /// Takes back a try that cannot be judged.
    pub(in crate::page::state) fn withdraw_try(&mut self) {
        if matches!(self.stage, Stage::Trying(_)) {
            self.stage = Stage::Asking;
        }
    }
}
