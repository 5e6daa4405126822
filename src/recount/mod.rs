//! Counts every game on an empty board, with four in a row and none of the engine's code.
//!
//! The engine goes move by move. This goes through every board without a line, and asks in how many
//! orders its checkers can have been played. That depends only on which stacks of checkers the board
//! has, and not on their columns. So each bag of stacks is met once, with all its layouts.
//! docs/large-counts.md has the method and the checks.

mod bags;
mod batch;
mod checks;
mod lanes;
mod layouts;
mod orders;
mod program;
mod stacks;

pub use program::main;

use crate::count::Counts;
use crate::pool::Pool;
use anyhow::{Result, bail};
use bags::{Bags, Layer};
use batch::{LayerCounter, LayerSums};
use layouts::Layouts;
use orders::{Orders, OrdersTable};
use stacks::Stacks;

/// The bags in one thread's task. Each task ends with some part-filled batches, so it must be large.
const TASK_SIZE: u32 = 1 << 21;

/// The size of a board that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    height: usize,
}

impl std::str::FromStr for Board {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X']);
        match sides.map(|(width, height)| (width.parse(), height.parse())) {
            Some((Ok(width @ 4..=7), Ok(height @ 3..=6))) => Ok(Self { width, height }),
            _ => bail!("give a size from 4x3 to 7x6"),
        }
    }
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The columns of a game's first moves, and the counts of the games that begin so.
pub type OpeningCounts = (Vec<usize>, Counts);

impl Board {
    fn layer_sizes(self) -> Vec<usize> {
        bags::layer_sizes(&Stacks::new(self.height), self.width)
    }

    fn largest_layer(self) -> usize {
        self.layer_sizes().into_iter().max().unwrap_or(1)
    }

    /// The bytes that a count needs: the orders of two layers, and a twentieth more for its indexes.
    fn memory_needed(self) -> u64 {
        2 * (self.largest_layer() * size_of::<Orders>()) as u64 * 21 / 20
    }

    /// Counts the games after each opening of one or two `moves`, without mirror images. It fails
    /// if a check does. `progress` is given each number of bags that has been done.
    pub fn count(
        self,
        moves: usize,
        threads: usize,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<OpeningCounts>> {
        let pool = Pool::new(threads);
        let layers = match self.width {
            4 => self.count_layers::<4>(moves, &pool, progress),
            5 => self.count_layers::<5>(moves, &pool, progress),
            6 => self.count_layers::<6>(moves, &pool, progress),
            _ => self.count_layers::<7>(moves, &pool, progress),
        }?;
        let openings = layouts::openings(self.width, moves).into_iter().enumerate();
        let counts = |(index, columns)| (columns, results(&layers[moves..], moves, index));
        Ok(openings.map(counts).collect())
    }

    /// The sums of every layer, by its checkers. Those within the opening are left at zero.
    fn count_layers<const W: usize>(
        self,
        moves: usize,
        pool: &Pool,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<LayerSums>> {
        let bags = Bags::<W>::new(Stacks::new(self.height));
        let layouts = Layouts::new(W, moves);
        let openings = layouts::openings(W, moves).len();
        let expected = checks::Expected::new(self);
        let mut layers = vec![LayerSums::new(openings); W * self.height + 1];
        let mut lower_table = OrdersTable::new(self.largest_layer())?;
        let mut table = OrdersTable::new(self.largest_layer())?;
        // With two moves, the even and the odd layers are separate chains.
        for first in 0..moves {
            // There is one bag with no checker and one with a single checker. Each has one order.
            let mut lower_layer = Layer::new(&bags, first);
            lower_table.entries()[0] = orders::pack(1);
            for checkers in (first + moves..layers.len()).step_by(moves) {
                let layer = Layer::new(&bags, checkers);
                let counter = LayerCounter {
                    layouts: &layouts,
                    openings,
                    layer: &layer,
                    lower_layer: &lower_layer,
                    lower_orders: lower_table.entries(),
                };
                let mut rest = table.entries();
                let tasks = layer.split(TASK_SIZE).into_iter().map(|(blocks, len)| {
                    let orders = rest.split_off_mut(..len);
                    (blocks, orders.expect("the table holds the largest layer"))
                });
                let sums = pool.map(tasks.collect(), |(blocks, orders)| {
                    let sums = counter.count(blocks, orders);
                    progress(orders.len());
                    sums
                });
                layers[checkers] = sums.iter().fold(LayerSums::new(openings), LayerSums::plus);
                expected.check(checkers, &layers[checkers])?;
                lower_layer = layer;
                std::mem::swap(&mut table, &mut lower_table);
            }
        }
        Ok(layers)
    }
}

/// One opening's counts, from the layers that follow its `moves`.
fn results(layers: &[LayerSums], moves: usize, opening: usize) -> Counts {
    let mut counts = Counts {
        draws: layers[layers.len() - 1].games[opening],
        calls: 1,
        ..Counts::default()
    };
    for (checkers, pair) in (moves..).zip(layers.windows(2)) {
        let next_moves = pair[0].next_moves[opening];
        // A move has won unless it leads to a game that nobody has won.
        let wins = next_moves - pair[1].games[opening];
        if checkers % 2 == 0 {
            counts.red_wins += wins;
        } else {
            counts.black_wins += wins;
        }
        counts.calls += next_moves;
    }
    counts
}
