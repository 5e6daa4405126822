//! Counts the games that lead to each bag of a layer, 256 bags at a time.

use super::bags::{Bag, Layer};
use super::lanes::{LANES, Lanes, count_bits, dot_product};
use super::layouts::Layouts;
use super::orders::{LaneOrders, LaneSums, Orders, pack};
use super::stacks::{StackId, colour_of_move};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The totals over all the bags of one layer, which all have the same number of checkers.
#[derive(Clone)]
pub(super) struct LayerSums {
    /// For each opening, the number of games of this length that nobody has won.
    pub games: Vec<u128>,
    /// For each opening, the total number of legal next moves in the games that nobody has won.
    pub next_moves: Vec<u128>,
    /// The number of distinct positions that the unwon games reach. Only the checks use this.
    pub positions: u128,
    /// The number of games of this length that would be unwon if only vertical lines counted. Only
    /// the checks use this.
    pub games_without_vertical_line: u128,
}

impl LayerSums {
    pub fn new(openings: usize) -> Self {
        Self {
            games: vec![0; openings],
            next_moves: vec![0; openings],
            positions: 0,
            games_without_vertical_line: 0,
        }
    }

    pub fn plus(mut self, other: &Self) -> Self {
        for opening in 0..self.games.len() {
            self.games[opening] += other.games[opening];
            self.next_moves[opening] += other.next_moves[opening];
        }
        self.positions += other.positions;
        self.games_without_vertical_line += other.games_without_vertical_line;
        self
    }
}

/// The properties that all bags of one batch share, so that every lane needs the same arithmetic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    /// The number of stacks whose bottom checker is Red's. A batch puts these stacks first in each
    /// bag.
    red_bottoms: u8,
    /// The number of stacks that are not full.
    open_columns: u8,
    /// The number of layouts that give the same board, because they differ only by swapping equal
    /// stacks.
    repeats: u16,
}

/// Up to 256 bags with the same [`BatchKey`], one in each vector lane. Unused lanes hold empty
/// stacks, which add nothing to any sum.
struct Batch<const W: usize> {
    len: usize,
    places: [Lanes<StackId>; W],
    /// For each lane, the index in the output at which its bag's number of move orders is written.
    indexes: Lanes<u32>,
}

impl<const W: usize> Batch<W> {
    const EMPTY: Self = Self {
        len: 0,
        places: [[0; LANES]; W],
        indexes: [0; LANES],
    };
}

/// Counts the move orders of one layer's bags, from those of the lower layer that remains when the
/// opening moves' checkers are removed.
pub(super) struct LayerCounter<'a, const W: usize> {
    pub layouts: &'a Layouts,
    pub openings: usize,
    pub layer: &'a Layer<'a, W>,
    pub lower_layer: &'a Layer<'a, W>,
    pub lower_orders: &'a [Orders],
}

impl<const W: usize> LayerCounter<'_, W> {
    /// Writes the number of move orders of each bag in these `blocks` to `orders`, and returns the
    /// totals over those bags.
    pub fn count(&self, blocks: Range<usize>, orders: &mut [Orders]) -> LayerSums {
        let mut sums = LayerSums::new(self.openings);
        let mut batches = FxHashMap::<Kind, Batch<W>>::default();
        let bags = self.layer.bags_in(blocks);
        bags.enumerate().for_each(|(index, bag)| {
            let (kind, bag) = self.classify(&bag);
            let batch = batches.entry(kind).or_insert_with(|| Batch::EMPTY);
            for (place, id) in batch.places.iter_mut().zip(bag) {
                place[batch.len] = id;
            }
            batch.indexes[batch.len] = index as u32;
            batch.len += 1;
            if batch.len == LANES {
                self.count_batch(kind, batch, orders, &mut sums);
                *batch = Batch::EMPTY;
            }
        });
        for (&kind, batch) in &batches {
            self.count_batch(kind, batch, orders, &mut sums);
        }
        sums
    }

    /// Returns a bag's batch key, and its stacks rearranged so that those with a Red bottom checker
    /// come first.
    #[inline(always)]
    fn classify(&self, bag: &Bag<W>) -> (Kind, [StackId; W]) {
        let stacks = &self.layer.bags.stacks;
        let red = colour_of_move(self.layer.checkers - 1);
        let mut arranged = [0; W];
        let (mut red_bottoms, mut open_columns, mut repeats, mut equal_run) = (0, 0, 1, 0);
        for (place, &id) in bag.iter().enumerate() {
            let stack = stacks.get(id);
            let is_red = stack.starts_with(red);
            let from_the_end = W - 1 - (place - red_bottoms);
            arranged[std::hint::select_unpredictable(is_red, red_bottoms, from_the_end)] = id;
            red_bottoms += usize::from(is_red);
            open_columns += u8::from(stack.height() < stacks.max_height);
            equal_run = 1 + equal_run * u16::from(place > 0 && bag[place - 1] == id);
            repeats *= equal_run;
        }
        let kind = Kind {
            red_bottoms: red_bottoms as u8,
            open_columns,
            repeats,
        };
        (kind, arranged)
    }

    /// Returns, for each bag of `batch`, the number of move orders that begin with `opening`.
    /// `opening` gives the index in the bag of the stack that each move is played on.
    fn orders_after(&self, batch: &Batch<W>, opening: &[usize]) -> LaneOrders {
        let mut places = batch.places;
        for (turn, &place) in opening.iter().enumerate() {
            let colour = colour_of_move(self.layer.checkers - 1 - turn);
            let without_bottom = &self.layer.bags.stacks.without_bottom[colour];
            for id in &mut places[place] {
                *id = without_bottom[usize::from(*id)];
            }
        }
        LaneOrders::look_up(places, self.lower_layer, self.lower_orders)
    }

    /// Counts one batch, writing each bag's number of move orders to `orders` and adding to `sums`.
    ///
    /// The number of games with a given opening is a sum over all bags, and over all choices of
    /// stacks for the opening's moves. Each term is the number of move orders that begin on those
    /// stacks, times the number of layouts without a line that put those stacks in the opening's
    /// columns.
    fn count_batch(
        &self,
        kind: Kind,
        batch: &Batch<W>,
        orders: &mut [Orders],
        sums: &mut LayerSums,
    ) {
        let layouts = self.layouts;
        let without_line = layouts.without_line(&self.layer.bags.stacks, &batch.places);
        let mut games = vec![0_u128; self.openings];
        let mut bag_orders = LaneSums::ZERO;
        let mut parts = Vec::with_capacity(6);
        for opening in &layouts.stack_openings {
            if !kind.allows(&opening.places) {
                continue;
            }
            let orders = self.orders_after(batch, &opening.places);
            bag_orders.add(&orders);
            orders.parts(&mut parts);
            if parts.is_empty() {
                continue;
            }
            for (column_opening, list) in &opening.layouts {
                let boards = count_bits(&without_line, list);
                for (part, shift) in &parts {
                    games[*column_opening] += u128::from(dot_product(&boards, part)) << shift;
                }
            }
        }

        let repeats = u128::from(kind.repeats);
        for (opening, games) in games.into_iter().enumerate() {
            sums.games[opening] += games / repeats;
            sums.next_moves[opening] += games / repeats * u128::from(kind.open_columns);
        }
        let boards: Lanes<u16> = bytemuck::cast(count_bits(&without_line, &layouts.all));
        let (mut all_orders, mut reached_boards) = (0, 0);
        for lane in 0..batch.len {
            let found = bag_orders.get(lane);
            orders[batch.indexes[lane] as usize] = pack(found);
            all_orders += found;
            reached_boards += u128::from(found > 0) * u128::from(boards[lane]);
        }
        let layouts_with_mirrors: u128 = (1..=W as u128).product();
        sums.games_without_vertical_line += all_orders * (layouts_with_mirrors / repeats);
        sums.positions += 2 * reached_boards / repeats;
    }
}

impl Kind {
    /// Returns whether the stacks' bottom checkers allow these opening moves. Red's move must be on
    /// a stack whose bottom checker is Red's. Black's reply must be on the same stack, or on a
    /// stack whose bottom checker is not Red's.
    fn allows(self, opening: &[usize]) -> bool {
        let is_red = |place: usize| place < usize::from(self.red_bottoms);
        let fits_reply = |&reply: &usize| reply == opening[0] || !is_red(reply);
        is_red(opening[0]) && opening.get(1).is_none_or(fits_reply)
    }
}
