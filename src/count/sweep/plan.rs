//! What one sweep counts.

use super::gaps::Gaps;
use crate::count::{Counts, Options};
use crate::rules::{Geometry, Outcome, Player, Position};

pub(in crate::count) struct Plan {
    pub(super) position: Position,
    /// Open columns, none of which ends the game.
    pub(super) columns: Vec<usize>,
    pub(super) take_wins: bool,
    /// The memory that the sweep may hold.
    pub(super) bytes: usize,
    pub(super) geometry: Geometry<u128>,
    pub(super) gaps: Gaps,
    is_symmetric: bool,
}

impl Plan {
    pub fn new(position: Position, columns: Vec<usize>, options: Options) -> Self {
        // A fifth of the budget is left for the allocator's gaps and the rest of the program.
        let bytes = (u64::from(options.memory_mb) << 20) / 5 * 4;
        let gaps = Gaps::of(&position);
        Self {
            position,
            columns,
            take_wins: options.take_wins,
            bytes: usize::try_from(bytes)
                .unwrap_or(usize::MAX)
                .saturating_sub(gaps.bytes()),
            geometry: Geometry::new(position.rules()),
            gaps,
            is_symmetric: position.is_symmetric(),
        }
    }

    pub(super) fn to_move(&self, filled: u128) -> Player {
        (self.geometry.rules).side_after(filled.count_ones() as usize)
    }

    /// The group that a checker in `cell` leads to, the checker's place there, and whether that is a
    /// mirror image. Of a group and its mirror image, only the lower is built.
    pub(super) fn fold(&self, filled: u128, cell: u128) -> (u128, u128, bool) {
        let target = filled | cell;
        match self.is_symmetric.then(|| self.geometry.mirror(target)) {
            Some(mirrored) if mirrored < target => (mirrored, self.geometry.mirror(cell), true),
            _ => (target, cell, false),
        }
    }

    /// The tree of a position with `filled` cells that the sweep follows no further. It has just
    /// been won; or, where wins are taken, it is about to be.
    pub(super) fn ending(&self, filled: u128) -> Counts {
        let to_move = self.to_move(filled);
        let winner = if self.take_wins {
            to_move
        } else {
            to_move.opponent()
        };
        let mut counts = Counts::leaf(Outcome::Win(winner));
        counts.calls += u128::from(self.take_wins);
        counts
    }

    /// What any other position with `filled` cells counts for, apart from its moves.
    pub(super) fn in_play(&self, filled: u128) -> Counts {
        let mut counts = Counts::default();
        counts.add_calls(1, (filled == self.geometry.board).then_some(Outcome::Draw));
        counts
    }
}
