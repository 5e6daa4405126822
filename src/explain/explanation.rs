//! What is known of one column, as data that can be drawn and worded with no search.

use super::reason::{self, Idea, Reason, When};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Bounds, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Explanation {
    pub column: usize,
    /// The column's score, for the side that plays it.
    pub bounds: Bounds,
    /// What `bounds` mean.
    pub verdict: Verdict,
    /// The column, and then best moves to the end of the game. Empty until all of it is proven.
    pub line: Vec<usize>,
    pub reason: Option<Reason>,
    pub(super) situation: Situation,
}

/// What the words need to know of the position before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Situation {
    pub mover: Player,
    pub moves_played: usize,
    /// Whether some open column is under a threat, and whether all are.
    pub has_poison: bool,
    pub has_only_poison: bool,
}

impl Situation {
    pub fn of(position: &Position) -> Self {
        let is_poisoned = |&column: &usize| {
            reason::of_move(position, column).is_some_and(|reason| reason.idea == Idea::UnderThreat)
        };
        let poisoned = position.open_columns().filter(is_poisoned).count();
        Self {
            mover: position.to_move(),
            moves_played: position.disc_count(),
            has_poison: poisoned > 0,
            has_only_poison: poisoned == position.open_columns().count(),
        }
    }
}

impl Explanation {
    /// What the board shows at once of `column`, whose score lies within `bounds`.
    pub(crate) fn at_sight(position: &Position, column: usize, bounds: Bounds) -> Self {
        let verdict = bounds.verdict(position);
        let fits =
            |reason: &Reason| reason.assures.is_none() || reason.assures == verdict.outcome();
        Self {
            column,
            bounds,
            verdict,
            line: Vec::new(),
            reason: reason::of_move(position, column).filter(fits),
            situation: Situation::of(position),
        }
    }

    /// Whether there is neither a reason nor a line to show.
    pub fn is_empty(&self) -> bool {
        self.reason.is_none() && self.line.is_empty()
    }

    pub fn idea(&self) -> Option<Idea> {
        self.reason.as_ref().map(|reason| reason.idea)
    }

    /// The moves, from the column on, that lead to the position that the reason is about; and in a
    /// forcing run, the run too.
    pub fn lead_up(&self) -> Vec<usize> {
        let Some(reason) = &self.reason else {
            return Vec::new();
        };
        let mut moves = match reason.when {
            When::Already => Vec::new(),
            When::Now => vec![self.column],
            When::Reply(reply) => vec![self.column, reply],
            When::Later(moves) => self.line[..moves].to_vec(),
        };
        if reason.idea == Idea::ForcingRun {
            moves.extend(reason.cells.iter().map(|cell| cell.column));
        }
        moves
    }

    /// The threats that decide it, and whose they are.
    pub fn threats(&self) -> Vec<(Cell, Player)> {
        match &self.reason {
            Some(reason) if reason.idea != Idea::ForcingRun => reason
                .cells
                .iter()
                .map(|&cell| (cell, reason.side))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// In a zugzwang by following, the empty cells that `side` will get.
    pub fn share(&self, side: Player) -> &[Cell] {
        self.reason
            .as_ref()
            .map_or(&[], |reason| &reason.shares[side.index()])
    }
}
