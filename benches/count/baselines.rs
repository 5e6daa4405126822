//! The usual ways to count and to estimate a game tree, written with care on bitboards.

use connect_four::rules::{Game, Rules};
use rustc_hash::FxHashMap;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

pub trait Word:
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
impl Word for u64 {}
impl Word for u128 {}

/// A board for four in a row.
#[derive(Clone, Copy)]
pub struct Board<W> {
    rules: Rules,
    /// The checkers of the side that moved last.
    last: W,
    filled: W,
    checkers: usize,
}

impl<W: Word> Board<W> {
    pub fn new(game: &Game) -> Self {
        let empty = Self {
            rules: game.rules(),
            last: 0.into(),
            filled: 0.into(),
            checkers: 0,
        };
        game.moves()
            .iter()
            .fold(empty, |board, &column| board.play(column))
    }

    fn cell(&self, column: usize, row: usize) -> W {
        W::from(1) << (column * (self.rules.height() + 1) + row)
    }

    fn is_open(&self, column: usize) -> bool {
        self.filled & self.cell(column, self.rules.height() - 1) == 0.into()
    }

    pub fn play(&self, column: usize) -> Self {
        let filled = self.filled | (self.filled + self.cell(column, 0));
        Self {
            rules: self.rules,
            last: self.last ^ filled,
            filled,
            checkers: self.checkers + 1,
        }
    }

    /// 0 if Red has won, 1 if Black has, 2 for a draw.
    fn ending(&self) -> Option<usize> {
        let height = self.rules.height();
        let has_line = [1, height, height + 1, height + 2].into_iter().any(|step| {
            let pairs = self.last & self.last >> step;
            pairs & pairs >> (2 * step) != 0.into()
        });
        if has_line {
            Some((self.checkers + 1) % 2)
        } else {
            (self.checkers == self.rules.cells()).then_some(2)
        }
    }

    /// Knuth's probe: one random game, weighted by the choices on its way. Returns net wins.
    pub fn probe(mut self, rng: &mut fastrand::Rng) -> f64 {
        let mut weight = 1.0;
        let mut open = [0; 10];
        let mut choices = 0;
        for column in (0..self.rules.width()).filter(|&column| self.is_open(column)) {
            open[choices] = column;
            choices += 1;
        }
        loop {
            if let Some(ending) = self.ending() {
                return [weight, -weight, 0.0][ending];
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
    /// Red wins, Black wins, draws and calls, by recursion with one hash map and mirror folding.
    pub fn count(&self, seen: &mut FxHashMap<u64, [u64; 4]>) -> [u64; 4] {
        let mut counts = [0, 0, 0, 1];
        if let Some(ending) = self.ending() {
            counts[ending] = 1;
            return counts;
        }
        let (width, stride) = (self.rules.width(), self.rules.height() + 1);
        let key = self.last + self.filled;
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
