//! The fixed inputs of one sweep: the position, the columns to count and the memory budget.

use super::gaps::GapTable;
use crate::count::{Counts, Options};
use crate::rules::{Geometry, Outcome, Player, Position};

pub(in crate::count) struct SweepPlan {
    pub(super) position: Position,
    /// The open columns to count. Playing any of them must not end the game.
    pub(super) columns: Vec<usize>,
    pub(super) take_wins: bool,
    /// The number of bytes of memory that the sweep may use.
    pub(super) memory_budget_bytes: usize,
    pub(super) geometry: Geometry<u128>,
    pub(super) gaps: GapTable,
    is_symmetric: bool,
}

impl SweepPlan {
    pub fn new(position: Position, columns: Vec<usize>, options: Options) -> Self {
        // A fifth of the memory limit is left for heap fragmentation and for the rest of the
        // program.
        let bytes = (u64::from(options.memory_mb) << 20) / 5 * 4;
        let gaps = GapTable::of(&position);
        Self {
            position,
            columns,
            take_wins: options.take_wins,
            memory_budget_bytes: usize::try_from(bytes)
                .unwrap_or(usize::MAX)
                .saturating_sub(gaps.heap_bytes()),
            geometry: Geometry::new(position.rules()),
            gaps,
            is_symmetric: position.is_symmetric(),
        }
    }

    pub(super) fn to_move(&self, filled: u128) -> Player {
        let checker_count = filled.count_ones() as usize;
        self.geometry.rules.side_to_move_after(checker_count)
    }

    /// Returns the occupied cells after a move to `cell`, the cell played, and whether both were
    /// mirrored. If the starting position is symmetric, a group and its mirror image are merged,
    /// and only the one with the lower bitboard is built.
    pub(super) fn canonical_move(&self, filled: u128, cell: u128) -> (u128, u128, bool) {
        let target = filled | cell;
        match self.is_symmetric.then(|| self.geometry.mirror(target)) {
            Some(mirrored) if mirrored < target => (mirrored, self.geometry.mirror(cell), true),
            _ => (target, cell, false),
        }
    }

    /// Returns the counts for one path to a position with `filled` cells at which the sweep stops.
    /// The last move has won the game there or, with `take_wins`, the side to move is about to win.
    pub(super) fn decided_node_counts(&self, filled: u128) -> Counts {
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

    /// Returns the counts for one path to a position with `filled` cells that is not won, without
    /// the nodes below it. That is one call, and also a draw if the board is full.
    pub(super) fn undecided_node_counts(&self, filled: u128) -> Counts {
        let mut counts = Counts::default();
        counts.add_calls(
            1,
            (filled == self.geometry.all_cells).then_some(Outcome::Draw),
        );
        counts
    }
}
