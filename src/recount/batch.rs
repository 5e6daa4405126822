//! Counts the games that lead to each bag of a layer, 256 bags at a time.

use super::bags::{Bag, Layer};
use super::lanes::{LANES, Lanes, count_bits_per_lane, dot_product};
use super::layouts::LayoutTables;
use super::orders::{LaneOrderCounts, LaneSums, PackedOrderCount, pack_order_count};
use super::stacks::{StackId, colour_of_move};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The totals over all the bags of one layer, which all have the same number of checkers.
#[derive(Clone)]
pub(super) struct LayerSums {
    /// For each opening, the number of games of this length that nobody has won.
    pub unwon_games_by_opening: Vec<u128>,
    /// For each opening, the total number of legal next moves in the games that nobody has won.
    pub next_moves_by_opening: Vec<u128>,
    /// The number of distinct positions that the unwon games reach. Only the checks use this.
    pub position_count: u128,
    /// The number of games of this length that would be unwon if only vertical lines counted. Only
    /// the checks use this.
    pub games_without_vertical_line: u128,
}

impl LayerSums {
    pub fn new(opening_count: usize) -> Self {
        Self {
            unwon_games_by_opening: vec![0; opening_count],
            next_moves_by_opening: vec![0; opening_count],
            position_count: 0,
            games_without_vertical_line: 0,
        }
    }

    pub fn plus(mut self, other: &Self) -> Self {
        for opening in 0..self.unwon_games_by_opening.len() {
            self.unwon_games_by_opening[opening] += other.unwon_games_by_opening[opening];
            self.next_moves_by_opening[opening] += other.next_moves_by_opening[opening];
        }
        self.position_count += other.position_count;
        self.games_without_vertical_line += other.games_without_vertical_line;
        self
    }
}

/// The properties that all bags of one batch share, so that every lane needs the same arithmetic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BatchKey {
    /// The number of stacks whose bottom checker is Red's. A batch puts these stacks first in each
    /// bag.
    red_bottom_count: u8,
    /// The number of stacks that are not full.
    open_column_count: u8,
    /// The number of layouts that give the same board, because they differ only by swapping equal
    /// stacks.
    layouts_per_board: u16,
}

/// Up to 256 bags with the same [`BatchKey`], one in each vector lane. Unused lanes hold empty
/// stacks, which add nothing to any sum.
struct BagBatch<const W: usize> {
    bag_count: usize,
    stack_ids_by_slot: [Lanes<StackId>; W],
    /// For each lane, the index in the output at which its bag's number of move orders is written.
    output_indexes: Lanes<u32>,
}

impl<const W: usize> BagBatch<W> {
    const EMPTY: Self = Self {
        bag_count: 0,
        stack_ids_by_slot: [[0; LANES]; W],
        output_indexes: [0; LANES],
    };
}

/// Counts the move orders of one layer's bags. It builds on the counts of a lower layer, whose bags
/// are what remains when the checkers of the opening moves are removed.
pub(super) struct LayerCounter<'a, const W: usize> {
    pub layouts: &'a LayoutTables,
    pub opening_count: usize,
    pub layer: &'a Layer<'a, W>,
    pub lower_layer: &'a Layer<'a, W>,
    pub lower_order_counts: &'a [PackedOrderCount],
}

impl<const W: usize> LayerCounter<'_, W> {
    /// Writes the number of move orders of each bag in these `blocks` to `orders`, and returns the
    /// totals over those bags.
    pub fn count_blocks(&self, blocks: Range<usize>, orders: &mut [PackedOrderCount]) -> LayerSums {
        let mut sums = LayerSums::new(self.opening_count);
        let mut batches = FxHashMap::<BatchKey, BagBatch<W>>::default();
        let bags = self.layer.bags_in_blocks(blocks);
        bags.enumerate().for_each(|(index, bag)| {
            let (key, bag) = self.batch_key_and_arranged_stacks(&bag);
            let batch = batches.entry(key).or_insert_with(|| BagBatch::EMPTY);
            for (slot, id) in batch.stack_ids_by_slot.iter_mut().zip(bag) {
                slot[batch.bag_count] = id;
            }
            batch.output_indexes[batch.bag_count] = index as u32;
            batch.bag_count += 1;
            if batch.bag_count == LANES {
                self.count_batch(key, batch, orders, &mut sums);
                *batch = BagBatch::EMPTY;
            }
        });
        for (&key, batch) in &batches {
            self.count_batch(key, batch, orders, &mut sums);
        }
        sums
    }

    /// Returns a bag's batch key, and its stacks rearranged so that those with a Red bottom checker
    /// come first.
    #[inline(always)]
    fn batch_key_and_arranged_stacks(&self, bag: &Bag<W>) -> (BatchKey, [StackId; W]) {
        let stacks = &self.layer.bag_tables.stacks;
        let red = colour_of_move(self.layer.checker_count - 1);
        let mut arranged = [0; W];
        let (mut red_bottoms, mut open_column_count, mut layouts_per_board, mut equal_run) =
            (0, 0, 1, 0);
        for (slot, &id) in bag.iter().enumerate() {
            let stack = stacks.get(id);
            let is_red = stack.has_bottom_colour(red);
            let from_the_end = W - 1 - (slot - red_bottoms);
            arranged[std::hint::select_unpredictable(is_red, red_bottoms, from_the_end)] = id;
            red_bottoms += usize::from(is_red);
            open_column_count += u8::from(stack.height() < stacks.max_height);
            equal_run = 1 + equal_run * u16::from(slot > 0 && bag[slot - 1] == id);
            layouts_per_board *= equal_run;
        }
        let key = BatchKey {
            red_bottom_count: red_bottoms as u8,
            open_column_count,
            layouts_per_board,
        };
        (key, arranged)
    }

    /// Returns, for each bag of `batch`, the number of move orders that begin with `opening`.
    /// `opening` gives the index in the bag of the stack that each move is played on.
    fn order_counts_after_opening(
        &self,
        batch: &BagBatch<W>,
        opening: &[usize],
    ) -> LaneOrderCounts {
        let mut stack_ids_by_slot = batch.stack_ids_by_slot;
        for (turn, &slot) in opening.iter().enumerate() {
            let colour = colour_of_move(self.layer.checker_count - 1 - turn);
            let without_bottom = &self.layer.bag_tables.stacks.id_without_bottom[colour];
            for id in &mut stack_ids_by_slot[slot] {
                *id = without_bottom[usize::from(*id)];
            }
        }
        LaneOrderCounts::look_up(stack_ids_by_slot, self.lower_layer, self.lower_order_counts)
    }

    /// Counts one batch, writing each bag's number of move orders to `orders` and adding to `sums`.
    ///
    /// The number of games with a given opening is a sum over all bags, and over all choices of
    /// stacks for the opening's moves. Each term is the number of move orders that begin on those
    /// stacks, times the number of layouts without a line that put those stacks in the opening's
    /// columns.
    fn count_batch(
        &self,
        key: BatchKey,
        batch: &BagBatch<W>,
        orders: &mut [PackedOrderCount],
        sums: &mut LayerSums,
    ) {
        let layouts = self.layouts;
        let without_line =
            layouts.lanes_without_line(&self.layer.bag_tables.stacks, &batch.stack_ids_by_slot);
        let mut games = vec![0_u128; self.opening_count];
        let mut bag_orders = LaneSums::ZERO;
        let mut parts = Vec::with_capacity(6);
        for opening in &layouts.stack_openings {
            if !key.allows_opening(&opening.stack_slots) {
                continue;
            }
            let orders = self.order_counts_after_opening(batch, &opening.stack_slots);
            bag_orders.add(&orders);
            orders.split_into_15_bit_parts(&mut parts);
            if parts.is_empty() {
                continue;
            }
            for (column_opening, list) in &opening.layouts_by_column_opening {
                let boards = count_bits_per_lane(&without_line, list);
                for (part, shift) in &parts {
                    games[*column_opening] += u128::from(dot_product(&boards, part)) << shift;
                }
            }
        }

        let layouts_per_board = u128::from(key.layouts_per_board);
        for (opening, games) in games.into_iter().enumerate() {
            sums.unwon_games_by_opening[opening] += games / layouts_per_board;
            sums.next_moves_by_opening[opening] +=
                games / layouts_per_board * u128::from(key.open_column_count);
        }
        let boards: Lanes<u16> =
            bytemuck::cast(count_bits_per_lane(&without_line, &layouts.all_layouts));
        let (mut all_orders, mut reached_boards) = (0, 0);
        for lane in 0..batch.bag_count {
            let order_count = bag_orders.get(lane);
            orders[batch.output_indexes[lane] as usize] = pack_order_count(order_count);
            all_orders += order_count;
            reached_boards += u128::from(order_count > 0) * u128::from(boards[lane]);
        }
        let layouts_with_mirrors: u128 = (1..=W as u128).product();
        sums.games_without_vertical_line += all_orders * (layouts_with_mirrors / layouts_per_board);
        sums.position_count += 2 * reached_boards / layouts_per_board;
    }
}

impl BatchKey {
    /// Returns whether the stacks' bottom checkers allow these opening moves. Red's move must be on
    /// a stack whose bottom checker is Red's. Black's reply must be on the same stack, or on a
    /// stack whose bottom checker is not Red's.
    fn allows_opening(self, opening: &[usize]) -> bool {
        let is_red = |slot: usize| slot < usize::from(self.red_bottom_count);
        let fits_reply = |&reply: &usize| reply == opening[0] || !is_red(reply);
        is_red(opening[0]) && opening.get(1).is_none_or(fits_reply)
    }
}
