//! Counts a faulty program's game tree one ply at a time. Each position is expanded only once,
//! however many orders of moves lead to it.

use super::{Program, Tree, orders};
use crate::clock::Step;
use crate::count::Counts;
use crate::rules::{Cell, Position};
use rustc_hash::FxHashMap;

/// The number of positions that one call of [`FaultySweep::step`] expands.
const STEP: usize = 1024;
/// The memory to allow for each position. There are two lists of positions, and the capacity of
/// each may be twice its length.
const BYTES_PER_BOARD: usize = 4 * size_of::<Board>();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// A position in the sweep, given as the checkers that have been placed since the root of the tree.
#[derive(Clone, Copy, Default)]
struct Board {
    /// The checkers of the side to move.
    own: u32,
    other: u32,
    /// The number of recursive calls that reach this position, which is the number of move orders
    /// that lead to it.
    calls: u128,
}

/// A count of a faulty program's game tree, which advances one ply at a time. The tree has fewer
/// than 32 empty cells, so no count can overflow a `u128`.
pub struct Sweep {
    tree: Tree,
    /// The number of moves from the root to the positions in `current_positions`.
    moves: usize,
    /// The positions of the current ply that remain to be expanded, sorted by `opponent_checkers`.
    /// Two positions can lead to the same child only if their `opponent_checkers` are equal, so
    /// children are merged one such group at a time. That keeps `group_children` small enough for
    /// the processor's cache.
    boards: Vec<Board>,
    /// The children of the current group of positions. Each key is the mover's checkers after the
    /// move, and its value is the number of calls that reach that child.
    reached: FxHashMap<u32, u128>,
    next: Vec<Board>,
    most_boards: usize,
    counts: Counts,
}

impl Sweep {
    /// Starts to count the tree that `program` explores after the side to move in `position` puts a
    /// checker in the cell `first`.
    pub fn new(
        position: &Position,
        first: Cell,
        program: &Program,
        memory_mb: u32,
    ) -> Result<Self, TooLarge> {
        let (tree, mut counts, mut boards) = (
            Tree::new(position, first, program)?,
            Counts::default(),
            Vec::new(),
        );
        let bytes = (memory_mb as usize).saturating_mul(1 << 20);
        let ended = tree.first_outcome();
        counts.add_calls(1, ended);
        if ended.is_none() && orders::applies(&tree, bytes) {
            orders::count(&tree, &mut counts);
        } else if ended.is_none() {
            boards.push(Board {
                calls: 1,
                ..Board::default()
            });
        }
        Ok(Self {
            tree,
            moves: 0,
            boards,
            reached: FxHashMap::default(),
            next: Vec::new(),
            most_boards: bytes / BYTES_PER_BOARD,
            counts,
        })
    }

    pub fn step(&mut self) -> Step<Result<Counts, TooLarge>> {
        for _ in 0..STEP {
            match self.boards.pop() {
                Some(board) => self.try_moves(board),
                None if self.next.is_empty() => return Step::Finished(Ok(self.counts)),
                None => {
                    self.moves += 1;
                    std::mem::swap(&mut self.boards, &mut self.next);
                    self.boards.sort_unstable_by_key(|board| board.other);
                }
            }
        }
        match self.next.len() > self.most_boards {
            true => Step::Finished(Err(TooLarge)),
            false => Step::Unfinished,
        }
    }

    /// Runs the count to its end without pausing, which suits only a small tree.
    pub fn finish(mut self) -> Result<Counts, TooLarge> {
        loop {
            if let Step::Finished(counts) = self.step() {
                return counts;
            }
        }
    }

    fn try_moves(&mut self, Board { own, other, calls }: Board) {
        let (tree, empty) = (&self.tree, !(own | other));
        let turn = if tree.keeps_turn { 0 } else { self.moves % 2 };
        let mut open = tree.open(empty);
        let lacking = tree.lines[turn].iter().map(|line| line & !own);
        let winning = open
            & lacking.fold(0, |all, cells| {
                all | if cells.is_power_of_two() { cells } else { 0 }
            });
        if tree.take_wins && winning != 0 {
            open = winning & winning.wrapping_neg();
        }
        for (cells, winner) in [
            (open & winning, Some(tree.sides[turn])),
            (open & !winning, None),
        ] {
            let ended = tree.outcome(winner, self.moves + 1);
            self.counts
                .add_calls(calls * u128::from(cells.count_ones()), ended);
            let mut left = if ended.is_none() { cells } else { 0 };
            while left != 0 {
                *self
                    .reached
                    .entry(own | left & left.wrapping_neg())
                    .or_default() += calls;
                left &= left - 1;
            }
        }
        if self.boards.last().is_none_or(|next| next.other != other) {
            let turned = |(moved, calls)| {
                let (own, other) = if tree.keeps_turn {
                    (moved, other)
                } else {
                    (other, moved)
                };
                Board { own, other, calls }
            };
            self.next.extend(self.reached.drain().map(turned));
        }
    }
}
