//! Numbers the bags of each layer consecutively from 0, so that a layer's values can be stored in
//! an array. A bag is a board's stacks without their columns, and a layer is all the bags with the
//! same number of checkers.
//!
//! A sorted bag is split into its three "low" stacks, which have the smallest ids, and its "high"
//! stacks. The bags with the same high stacks form a block, so a bag's index is the start of its
//! block plus the index of its low stacks within the block. Neighbouring bags then look up
//! neighbouring entries in the layer below, which is good for the cache.

use super::stacks::{ByStackId, StackId, StackTable, colour_counts};
use std::collections::HashMap;
use std::ops::Range;

/// A bag: the ids of the stacks of a board that is `W` columns wide, in sorted order.
pub(super) type Bag<const W: usize> = [StackId; W];

/// The number of stacks, with the smallest ids, that form the low part of a bag.
const LOW_STACK_COUNT: usize = 3;

/// Returns every sorted list of `len` ids that are less than `end`. The lists are ordered by their
/// last id, then by the id before it, and so on. Each list is padded at the front with zeros to
/// length `N`.
fn all_sorted_id_lists<const N: usize>(len: usize, end: usize) -> Vec<[StackId; N]> {
    let mut lists = vec![[0; N]];
    for slot in (N - len..N).rev() {
        let extend = |list: [StackId; N]| {
            let highest = list.get(slot + 1).copied().unwrap_or(end as StackId - 1);
            (0..=highest).map(move |id| {
                let mut longer = list;
                longer[slot] = id;
                longer
            })
        };
        lists = lists.into_iter().flat_map(extend).collect();
    }
    lists
}

/// Returns the number of bags in each layer, without listing the bags.
pub(super) fn layer_sizes(stacks: &StackTable, width: usize) -> Vec<usize> {
    // `bags[n]` maps a number of checkers of each colour to the number of bags of `n` stacks that
    // have those checkers.
    let mut bags = vec![HashMap::<[usize; 2], usize>::new(); width + 1];
    bags[0].insert([0, 0], 1);
    for stack in &stacks.stack_by_id[..stacks.stack_count] {
        let added = stack.colour_counts();
        for len in 0..width {
            for (counts, number) in bags[len].clone() {
                let counts = [counts[0] + added[0], counts[1] + added[1]];
                *bags[len + 1].entry(counts).or_default() += number;
            }
        }
    }
    let size = |checkers| bags[width].get(&colour_counts(checkers)).copied();
    (0..=width * stacks.max_height)
        .map(|checkers| size(checkers).unwrap_or(0))
        .collect()
}

/// The tables for numbering bags, which all layers share.
pub(super) struct BagTables<const W: usize> {
    pub stacks: StackTable,
    /// `rank_terms[i][id]` is what `id`, at index `i` of a sorted list, adds to that list's index
    /// in `all_sorted_id_lists`.
    rank_terms: [ByStackId<u32>; W],
    /// Every combination of high stacks, each as a bag whose low stacks are empty.
    high_stack_sets: Vec<Bag<W>>,
    /// Every combination of low stacks, grouped by its number of checkers of each colour.
    low_stack_sets_by_colour_counts:
        rustc_hash::FxHashMap<[usize; 2], Vec<[StackId; LOW_STACK_COUNT]>>,
    /// Maps the rank of a combination of low stacks to its index among the combinations with the
    /// same colour counts.
    low_index_by_rank: Vec<u32>,
}

impl<const W: usize> BagTables<W> {
    pub fn new(stacks: StackTable) -> Self {
        // A term of the rank is the binomial coefficient "id + slot choose slot + 1".
        let rank_part = |slot: usize, id: usize| {
            let id = if id < stacks.stack_count { id } else { 0 };
            (0..=slot).fold(1, |product, i| product * (id + i) / (i + 1)) as u32
        };
        let mut low_stack_sets_by_colour_counts = rustc_hash::FxHashMap::<_, Vec<_>>::default();
        let mut low_index_by_rank = Vec::new();
        for low in all_sorted_id_lists::<LOW_STACK_COUNT>(LOW_STACK_COUNT, stacks.stack_count) {
            let group = low_stack_sets_by_colour_counts
                .entry(stacks.colour_counts(&low))
                .or_default();
            low_index_by_rank.push(group.len() as u32);
            group.push(low);
        }
        Self {
            rank_terms: std::array::from_fn(|slot| std::array::from_fn(|id| rank_part(slot, id))),
            high_stack_sets: all_sorted_id_lists(W - LOW_STACK_COUNT, stacks.stack_count),
            low_stack_sets_by_colour_counts,
            low_index_by_rank,
            stacks,
        }
    }

    /// Returns the index of the sorted list `ids` in `all_sorted_id_lists`.
    #[inline(always)]
    fn rank_of_sorted_ids(&self, ids: &[StackId]) -> usize {
        let parts = ids.iter().zip(&self.rank_terms);
        parts.map(|(&id, parts)| parts[id as usize]).sum::<u32>() as usize
    }

    /// Returns the combinations of low stacks that complete `high` to a sorted bag with this many
    /// `checkers`.
    fn low_stack_sets_for(&self, high: &Bag<W>, checkers: usize) -> &[[StackId; LOW_STACK_COUNT]] {
        let (wanted, in_high_stacks) = (colour_counts(checkers), self.stacks.colour_counts(high));
        let missing = wanted[0].checked_sub(in_high_stacks[0]);
        let missing = missing.zip(wanted[1].checked_sub(in_high_stacks[1]));
        let Some(lows) = missing.and_then(|missing| {
            self.low_stack_sets_by_colour_counts
                .get(&missing.into() as &[usize; 2])
        }) else {
            return &[];
        };
        &lows[..lows.partition_point(|low| low[LOW_STACK_COUNT - 1] <= high[LOW_STACK_COUNT])]
    }
}

/// The numbering of one layer: all the bags that have the same number of checkers.
pub(super) struct Layer<'a, const W: usize> {
    pub bag_tables: &'a BagTables<W>,
    pub checker_count: usize,
    /// The index of the first bag of each block (the bags with the same high stacks), followed by
    /// the total number of bags.
    block_starts: Vec<u32>,
}

impl<'a, const W: usize> Layer<'a, W> {
    pub fn new(bag_tables: &'a BagTables<W>, checker_count: usize) -> Self {
        let mut block_starts = vec![0];
        let mut len = 0;
        for high in &bag_tables.high_stack_sets {
            len += bag_tables.low_stack_sets_for(high, checker_count).len() as u32;
            block_starts.push(len);
        }
        Self {
            bag_tables,
            checker_count,
            block_starts,
        }
    }

    /// Returns the index of `bag` in this layer. For a sorted bag that is not in the layer, the
    /// result is meaningless.
    #[inline(always)]
    pub fn index_of_bag(&self, bag: &Bag<W>) -> u32 {
        let (low, high) = bag.split_at(LOW_STACK_COUNT);
        self.block_starts[self.bag_tables.rank_of_sorted_ids(high)]
            + self.bag_tables.low_index_by_rank[self.bag_tables.rank_of_sorted_ids(low)]
    }

    /// Splits the layer into ranges of whole blocks, each with about `bags_per_task` bags. Returns
    /// each range with its number of bags.
    pub fn block_ranges_with_bag_counts(&self, bags_per_task: u32) -> Vec<(Range<usize>, usize)> {
        let block_count = self.bag_tables.high_stack_sets.len();
        let mut tasks = Vec::new();
        let mut first = 0;
        while first < block_count {
            let start = self.block_starts[first];
            let end = self.block_starts[..block_count]
                .partition_point(|&index| index < start + bags_per_task);
            tasks.push((first..end, (self.block_starts[end] - start) as usize));
            first = end;
        }
        tasks
    }

    /// Returns the bags in these `blocks`, in the order of their indexes.
    pub fn bags_in_blocks(&self, blocks: Range<usize>) -> impl Iterator<Item = Bag<W>> {
        self.bag_tables.high_stack_sets[blocks]
            .iter()
            .flat_map(|high| {
                self.bag_tables
                    .low_stack_sets_for(high, self.checker_count)
                    .iter()
                    .map(|low| {
                        let mut bag = *high;
                        bag[..LOW_STACK_COUNT].copy_from_slice(low);
                        bag
                    })
            })
    }
}
