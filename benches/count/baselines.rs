//! The baselines: the textbook ways to count and to estimate a game tree, optimised with bitboards.

use connect_four::rules::{Game, Rules};
use rustc_hash::FxHashMap;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// An integer with a bit for each cell, and a spare bit above each column.
pub trait Bitboard:
    Copy
    + Eq
    + From<u8>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}
impl Bitboard for u64 {}
impl Bitboard for u128 {}

/// A board for four in a row.
#[derive(Clone, Copy)]
pub struct Board<W> {
    rules: Rules,
    last_mover_cells: W,
    filled_cells: W,
    checker_count: usize,
}

impl<W: Bitboard> Board<W> {
    pub fn new(game: &Game) -> Self {
        let empty = Self {
            rules: game.rules(),
            last_mover_cells: 0.into(),
            filled_cells: 0.into(),
            checker_count: 0,
        };
        game.moves()
            .iter()
            .fold(empty, |board, &column| board.play(column))
    }

    fn cell_bit(&self, column: usize, row: usize) -> W {
        W::from(1) << (column * (self.rules.height() + 1) + row)
    }

    fn is_open(&self, column: usize) -> bool {
        self.filled_cells & self.cell_bit(column, self.rules.height() - 1) == 0.into()
    }

    pub fn play(&self, column: usize) -> Self {
        let filled_cells = self.filled_cells | (self.filled_cells + self.cell_bit(column, 0));
        Self {
            rules: self.rules,
            last_mover_cells: self.last_mover_cells ^ filled_cells,
            filled_cells,
            checker_count: self.checker_count + 1,
        }
    }

    /// Returns 0 if Red has won, 1 if Black has won, 2 for a draw, and `None` if the game goes on.
    fn outcome_index(&self) -> Option<usize> {
        let height = self.rules.height();
        let has_line = [1, height, height + 1, height + 2].into_iter().any(|step| {
            let pairs = self.last_mover_cells & self.last_mover_cells >> step;
            pairs & pairs >> (2 * step) != 0.into()
        });
        if has_line {
            Some((self.checker_count + 1) % 2)
        } else {
            (self.checker_count == self.rules.cells()).then_some(2)
        }
    }

    /// Estimates net wins by Knuth's method: plays one random game, and multiplies its result by the
    /// number of legal moves at every ply.
    pub fn knuth_probe(mut self, rng: &mut fastrand::Rng) -> f64 {
        let mut weight = 1.0;
        let mut open = [0; 10];
        let mut choices = 0;
        for column in (0..self.rules.width()).filter(|&column| self.is_open(column)) {
            open[choices] = column;
            choices += 1;
        }
        loop {
            if let Some(outcome_index) = self.outcome_index() {
                return [weight, -weight, 0.0][outcome_index];
            }
            weight *= choices as f64;
            let pick = rng.u32(..choices as u32) as usize;
            self = self.play(open[pick]);
            if !self.is_open(open[pick]) {
                choices -= 1;
                open[pick] = open[choices];
            }
        }
    }
}

impl Board<u64> {
    /// Returns the numbers of Red's wins, Black's wins, draws and recursive calls. `seen` caches
    /// the results, with one entry for a position and its mirror image.
    pub fn count(&self, seen: &mut FxHashMap<u64, [u64; 4]>) -> [u64; 4] {
        let mut counts = [0, 0, 0, 1];
        if let Some(outcome_index) = self.outcome_index() {
            counts[outcome_index] = 1;
            return counts;
        }
        let (width, stride) = (self.rules.width(), self.rules.height() + 1);
        let key = self.last_mover_cells + self.filled_cells;
        let column = |x: usize| key >> (x * stride) & ((1 << stride) - 1);
        let key = key.min((0..width).fold(0, |mirrored, x| mirrored << stride | column(x)));
        if let Some(&known) = seen.get(&key) {
            return known;
        }
        for column in (0..width).filter(|&column| self.is_open(column)) {
            let below = self.play(column).count(seen);
            counts = std::array::from_fn(|i| counts[i] + below[i]);
        }
        seen.insert(key, counts);
        counts
    }
}
