//! Counts a faulty program's tree a move at a time, with each board once, however it is reached.

use super::{Program, Tree, orders};
use crate::clock::Step;
use crate::count::Counts;
use crate::rules::{Cell, Position};
use rustc_hash::FxHashMap;

/// The boards of one step.
const STEP: usize = 1024;
/// An entry in each of two lists, which may have room for as many again.
const BYTES_PER_BOARD: usize = 4 * size_of::<Board>();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// The checkers placed since the first move.
#[derive(Clone, Copy, Default)]
struct Board {
    /// Those of the side to move.
    own: u32,
    other: u32,
    /// How many calls have this board.
    calls: u128,
}

/// With under 32 cells to fill, no count can outgrow its type.
pub struct Sweep {
    tree: Tree,
    /// How many moves have led to `boards`.
    moves: usize,
    /// In order of `other`. Only boards that share it can lead to the same board, so `reached`
    /// stays small enough for the processor's cache.
    boards: Vec<Board>,
    /// The calls for each new `own`, from the boards with the present `other`.
    reached: FxHashMap<u32, u128>,
    next: Vec<Board>,
    most_boards: usize,
    counts: Counts,
}

impl Sweep {
    /// For the call of `Play` after the side to move is put in `first`.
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

    /// For a small tree.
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
