//! Counts a faulty program's game tree one ply at a time. Each position is expanded only once,
//! however many orders of moves lead to it.

use super::{FaultyTree, StudentProgram, orders};
use crate::clock::Step;
use crate::count::Counts;
use crate::rules::{Cell, Position};
use rustc_hash::FxHashMap;

/// The number of positions that one call of [`FaultySweep::step`] expands.
const POSITIONS_PER_STEP: usize = 1024;
/// The memory to allow for each position. There are two lists of positions, and the capacity of
/// each may be twice its length.
const BYTES_PER_POSITION: usize = 4 * size_of::<FaultyPosition>();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeTooLarge;

/// A position in the sweep, given as the checkers that have been placed since the root of the tree.
#[derive(Clone, Copy, Default)]
struct FaultyPosition {
    /// The checkers of the side to move.
    mover_checkers: u32,
    opponent_checkers: u32,
    /// The number of recursive calls that reach this position, which is the number of move orders
    /// that lead to it.
    calls: u128,
}

/// A count of a faulty program's game tree, which advances one ply at a time. The tree has fewer
/// than 32 empty cells, so no count can overflow a `u128`.
pub struct FaultySweep {
    tree: FaultyTree,
    /// The number of moves from the root to the positions in `current_positions`.
    ply: usize,
    /// The positions of the current ply that remain to be expanded, sorted by `opponent_checkers`.
    /// Two positions can lead to the same child only if their `opponent_checkers` are equal, so
    /// children are merged one such group at a time. That keeps `group_children` small enough for
    /// the processor's cache.
    current_positions: Vec<FaultyPosition>,
    /// The children of the current group of positions. Each key is the mover's checkers after the
    /// move, and its value is the number of calls that reach that child.
    group_children: FxHashMap<u32, u128>,
    next_positions: Vec<FaultyPosition>,
    max_positions: usize,
    counts: Counts,
}

impl FaultySweep {
    /// Starts to count the tree that `program` explores after the side to move in `position` puts a
    /// checker in the cell `first_move`.
    pub fn new(
        position: &Position,
        first_move: Cell,
        program: &StudentProgram,
        memory_mb: u32,
    ) -> Result<Self, TreeTooLarge> {
        let tree = FaultyTree::new(position, first_move, program)?;
        let (mut counts, mut current_positions) = (Counts::default(), Vec::new());
        let bytes = (memory_mb as usize).saturating_mul(1 << 20);
        let outcome = tree.root_outcome();
        counts.add_calls(1, outcome);
        if outcome.is_none() && orders::can_count_by_sets(&tree, bytes) {
            orders::count_by_sets(&tree, &mut counts);
        } else if outcome.is_none() {
            current_positions.push(FaultyPosition {
                calls: 1,
                ..FaultyPosition::default()
            });
        }
        Ok(Self {
            tree,
            ply: 0,
            current_positions,
            group_children: FxHashMap::default(),
            next_positions: Vec::new(),
            max_positions: bytes / BYTES_PER_POSITION,
            counts,
        })
    }

    pub fn step(&mut self) -> Step<Result<Counts, TreeTooLarge>> {
        for _ in 0..POSITIONS_PER_STEP {
            match self.current_positions.pop() {
                Some(position) => self.expand_position(position),
                None if self.next_positions.is_empty() => return Step::Finished(Ok(self.counts)),
                None => {
                    self.ply += 1;
                    std::mem::swap(&mut self.current_positions, &mut self.next_positions);
                    self.current_positions
                        .sort_unstable_by_key(|position| position.opponent_checkers);
                }
            }
        }
        match self.next_positions.len() > self.max_positions {
            true => Step::Finished(Err(TreeTooLarge)),
            false => Step::Unfinished,
        }
    }

    /// Runs the count to its end without pausing, which suits only a small tree.
    pub fn run_to_end(mut self) -> Result<Counts, TreeTooLarge> {
        loop {
            if let Step::Finished(counts) = self.step() {
                return counts;
            }
        }
    }

    fn expand_position(
        &mut self,
        FaultyPosition {
            mover_checkers,
            opponent_checkers,
            calls,
        }: FaultyPosition,
    ) {
        let (tree, empty) = (&self.tree, !(mover_checkers | opponent_checkers));
        let turn = if tree.turn_never_passes {
            0
        } else {
            self.ply % 2
        };
        let mut playable = tree.playable_cells(empty);
        let missing_cells = tree.winnable_lines[turn]
            .iter()
            .map(|line| line & !mover_checkers);
        let threats = missing_cells.fold(0, |all, cells| {
            all | if cells.is_power_of_two() { cells } else { 0 }
        });
        let winning = playable & threats;
        if tree.take_wins && winning != 0 {
            playable = lowest_bit(winning);
        }
        for (cells, winner) in [
            (playable & winning, Some(tree.turn_order[turn])),
            (playable & !winning, None),
        ] {
            let outcome = tree.outcome(winner, self.ply + 1);
            self.counts
                .add_calls(calls * u128::from(cells.count_ones()), outcome);
            let mut remaining = if outcome.is_none() { cells } else { 0 };
            while remaining != 0 {
                *self
                    .group_children
                    .entry(mover_checkers | lowest_bit(remaining))
                    .or_default() += calls;
                remaining &= remaining - 1;
            }
        }
        let ends_group = self
            .current_positions
            .last()
            .is_none_or(|next| next.opponent_checkers != opponent_checkers);
        if ends_group {
            let to_child = |(moved, calls)| {
                let (mover_checkers, opponent_checkers) = if tree.turn_never_passes {
                    (moved, opponent_checkers)
                } else {
                    (opponent_checkers, moved)
                };
                FaultyPosition {
                    mover_checkers,
                    opponent_checkers,
                    calls,
                }
            };
            self.next_positions
                .extend(self.group_children.drain().map(to_child));
        }
    }
}

const fn lowest_bit(cells: u32) -> u32 {
    cells & cells.wrapping_neg()
}
