//! Counts every game on an empty board with four in a row, by a method that is independent of the
//! `count` module.
//!
//! The `count` module goes move by move. This module instead goes through every board that has no
//! line, and counts the move orders that produce it. That number depends only on the board's stacks
//! (the checkers in each column), and not on which columns they stand in. So each "bag" of stacks
//! is visited once, together with all its "layouts", which are the ways to put its stacks in
//! columns. The bags with the same number of checkers form a "layer", and each layer is computed
//! from a layer below it.
//!
//! docs/large-counts.md describes the method and its checks.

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
use bags::{BagTables, Layer};
use batch::{LayerCounter, LayerSums};
use layouts::LayoutTables;
use orders::{OrderCountTable, PackedOrderCount};
use stacks::StackTable;

/// The number of bags in one thread's task. It must be large, because each task ends with some
/// batches that are only partly filled.
const BAGS_PER_TASK: u32 = 1 << 21;

/// A board size that this module can count, from 4x3 to 7x6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountableBoard {
    width: usize,
    height: usize,
}

impl std::str::FromStr for CountableBoard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X']);
        match sides.map(|(width, height)| (width.parse(), height.parse())) {
            Some((Ok(width @ 4..=7), Ok(height @ 3..=6))) => Ok(Self { width, height }),
            _ => bail!("give a size from 4x3 to 7x6"),
        }
    }
}

impl std::fmt::Display for CountableBoard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The columns of a game's first moves, and the counts of the games that begin with those moves.
pub type OpeningCounts = (Vec<usize>, Counts);

impl CountableBoard {
    fn layer_sizes(self) -> Vec<usize> {
        bags::layer_sizes(&StackTable::new(self.height), self.width)
    }

    fn largest_layer_size(self) -> usize {
        self.layer_sizes().into_iter().max().unwrap_or(1)
    }

    /// Returns the bytes of memory that a count needs: the move-order counts of two layers, plus a
    /// twentieth for the indexes.
    fn memory_needed_bytes(self) -> u64 {
        2 * (self.largest_layer_size() * size_of::<PackedOrderCount>()) as u64 * 21 / 20
    }

    /// Counts the games after each opening of `opening_length` moves (one or two), leaving out
    /// mirror images. Returns an error if a check fails. `on_progress` is called after each task,
    /// with the number of bags that the task covered.
    pub fn count(
        self,
        opening_length: usize,
        threads: usize,
        on_progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<OpeningCounts>> {
        let pool = Pool::new(threads);
        let layers = match self.width {
            4 => self.count_layers::<4>(opening_length, &pool, on_progress),
            5 => self.count_layers::<5>(opening_length, &pool, on_progress),
            6 => self.count_layers::<6>(opening_length, &pool, on_progress),
            _ => self.count_layers::<7>(opening_length, &pool, on_progress),
        }?;
        let openings = layouts::distinct_openings(self.width, opening_length)
            .into_iter()
            .enumerate();
        let counts = |(index, columns)| {
            (
                columns,
                counts_for_opening(&layers[opening_length..], opening_length, index),
            )
        };
        Ok(openings.map(counts).collect())
    }

    /// Returns the totals of every layer, indexed by its number of checkers. The layers with fewer
    /// checkers than the opening has moves are left at zero.
    fn count_layers<const W: usize>(
        self,
        opening_length: usize,
        pool: &Pool,
        on_progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<LayerSums>> {
        let bags = BagTables::<W>::new(StackTable::new(self.height));
        let layouts = LayoutTables::new(W, opening_length);
        let opening_count = layouts::distinct_openings(W, opening_length).len();
        let expected = checks::ExpectedLayerSums::new(self);
        let mut layers = vec![LayerSums::new(opening_count); W * self.height + 1];
        let mut lower_table = OrderCountTable::new(self.largest_layer_size())?;
        let mut table = OrderCountTable::new(self.largest_layer_size())?;
        // With two opening moves, each layer is computed from the layer two below it, so the even
        // and the odd layers form separate chains.
        for first in 0..opening_length {
            // Each chain starts from a layer with a single bag, of no checkers or of one checker,
            // which has one move order.
            let mut lower_layer = Layer::new(&bags, first);
            lower_table.entries()[0] = orders::pack_order_count(1);
            for checkers in (first + opening_length..layers.len()).step_by(opening_length) {
                let layer = Layer::new(&bags, checkers);
                let counter = LayerCounter {
                    layouts: &layouts,
                    opening_count,
                    layer: &layer,
                    lower_layer: &lower_layer,
                    lower_order_counts: lower_table.entries(),
                };
                let mut rest = table.entries();
                let tasks = layer
                    .block_ranges_with_bag_counts(BAGS_PER_TASK)
                    .into_iter()
                    .map(|(blocks, len)| {
                        let orders = rest.split_off_mut(..len);
                        (blocks, orders.expect("the table holds the largest layer"))
                    });
                let sums = pool.map(tasks.collect(), |(blocks, orders)| {
                    let sums = counter.count_blocks(blocks, orders);
                    on_progress(orders.len());
                    sums
                });
                layers[checkers] = sums
                    .iter()
                    .fold(LayerSums::new(opening_count), LayerSums::plus);
                expected.check_layer(checkers, &layers[checkers])?;
                lower_layer = layer;
                std::mem::swap(&mut table, &mut lower_table);
            }
        }
        Ok(layers)
    }
}

/// Returns the counts of one opening, from the totals of the layers that have at least
/// `opening_length` checkers.
fn counts_for_opening(layers: &[LayerSums], opening_length: usize, opening: usize) -> Counts {
    let mut counts = Counts {
        draws: layers[layers.len() - 1].unwon_games_by_opening[opening],
        calls: 1,
        ..Counts::default()
    };
    for (checkers, pair) in (opening_length..).zip(layers.windows(2)) {
        let next_moves = pair[0].next_moves_by_opening[opening];
        // The winning moves are all the legal moves, minus those that lead to an unwon game in the
        // next layer.
        let wins = next_moves - pair[1].unwon_games_by_opening[opening];
        if checkers % 2 == 0 {
            counts.red_wins += wins;
        } else {
            counts.black_wins += wins;
        }
        counts.calls += next_moves;
    }
    counts
}
