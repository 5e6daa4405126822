//! Numbers the bags of each layer consecutively from 0, so that a layer's values can be stored in
//! an array. A bag is a board's stacks without their columns, and a layer is all the bags with the
//! same number of checkers.
//!
//! A sorted bag is split into its three "low" stacks, which have the smallest ids, and its "high"
//! stacks. The bags with the same high stacks form a block, so a bag's index is the start of its
//! block plus the index of its low stacks within the block. Neighbouring bags then look up
//! neighbouring entries in the layer below, which is good for the cache.

use super::stacks::{ByStack, StackId, Stacks, colour_counts};
use std::collections::HashMap;
use std::ops::Range;

/// A bag: the ids of the stacks of a board that is `W` columns wide, in sorted order.
pub(super) type Bag<const W: usize> = [StackId; W];

/// The number of stacks, with the smallest ids, that form the low part of a bag.
const LOW: usize = 3;

/// Returns every sorted list of `len` ids that are less than `end`. The lists are ordered by their
/// last id, then by the id before it, and so on. Each list is padded at the front with zeros to
/// length `N`.
fn sorted_lists<const N: usize>(len: usize, end: usize) -> Vec<[StackId; N]> {
    let mut lists = vec![[0; N]];
    for place in (N - len..N).rev() {
        let extend = |list: [StackId; N]| {
            let highest = list.get(place + 1).copied().unwrap_or(end as StackId - 1);
            (0..=highest).map(move |id| {
                let mut longer = list;
                longer[place] = id;
                longer
            })
        };
        lists = lists.into_iter().flat_map(extend).collect();
    }
    lists
}

/// Returns the number of bags in each layer, without listing the bags.
pub(super) fn layer_sizes(stacks: &Stacks, width: usize) -> Vec<usize> {
    // `bags[n]` maps a number of checkers of each colour to the number of bags of `n` stacks that
    // have those checkers.
    let mut bags = vec![HashMap::<[usize; 2], usize>::new(); width + 1];
    bags[0].insert([0, 0], 1);
    for stack in &stacks.by_id[..stacks.len] {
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
pub(super) struct Bags<const W: usize> {
    pub stacks: Stacks,
    /// `rank_terms[i][id]` is what `id`, at index `i` of a sorted list, adds to that list's index
    /// in `all_sorted_id_lists`.
    rank_parts: [ByStack<u32>; W],
    /// Every combination of high stacks, each as a bag whose low stacks are empty.
    highs: Vec<Bag<W>>,
    /// Every combination of low stacks, grouped by its number of checkers of each colour.
    lows: rustc_hash::FxHashMap<[usize; 2], Vec<[StackId; LOW]>>,
    /// Maps the rank of a combination of low stacks to its index among the combinations with the
    /// same colour counts.
    low_indexes: Vec<u32>,
}

impl<const W: usize> Bags<W> {
    pub fn new(stacks: Stacks) -> Self {
        // The binomial coefficient "id + place choose place + 1".
        let rank_part = |place: usize, id: usize| {
            let id = if id < stacks.len { id } else { 0 };
            (0..=place).fold(1, |product, i| product * (id + i) / (i + 1)) as u32
        };
        let mut lows = rustc_hash::FxHashMap::<_, Vec<_>>::default();
        let mut low_indexes = Vec::new();
        for low in sorted_lists::<LOW>(LOW, stacks.len) {
            let group = lows.entry(stacks.colour_counts(&low)).or_default();
            low_indexes.push(group.len() as u32);
            group.push(low);
        }
        Self {
            rank_parts: std::array::from_fn(|place| std::array::from_fn(|id| rank_part(place, id))),
            highs: sorted_lists(W - LOW, stacks.len),
            lows,
            low_indexes,
            stacks,
        }
    }

    /// Returns the index of the sorted list `ids` in `all_sorted_id_lists`.
    #[inline(always)]
    fn rank(&self, ids: &[StackId]) -> usize {
        let parts = ids.iter().zip(&self.rank_parts);
        parts.map(|(&id, parts)| parts[id as usize]).sum::<u32>() as usize
    }

    /// Returns the combinations of low stacks that complete `high` to a sorted bag with this many
    /// `checkers`.
    fn lows_for(&self, high: &Bag<W>, checkers: usize) -> &[[StackId; LOW]] {
        let (wanted, held) = (colour_counts(checkers), self.stacks.colour_counts(high));
        let missing = wanted[0].checked_sub(held[0]);
        let missing = missing.zip(wanted[1].checked_sub(held[1]));
        let Some(lows) = missing.and_then(|missing| self.lows.get(&missing.into() as &[usize; 2]))
        else {
            return &[];
        };
        &lows[..lows.partition_point(|low| low[LOW - 1] <= high[LOW])]
    }
}

/// The numbering of one layer: all the bags that have the same number of checkers.
pub(super) struct Layer<'a, const W: usize> {
    pub bags: &'a Bags<W>,
    pub checkers: usize,
    /// The index of the first bag of each block (the bags with the same high stacks), followed by
    /// the total number of bags.
    starts: Vec<u32>,
}

impl<'a, const W: usize> Layer<'a, W> {
    pub fn new(bags: &'a Bags<W>, checkers: usize) -> Self {
        let mut starts = vec![0];
        let mut len = 0;
        for high in &bags.highs {
            len += bags.lows_for(high, checkers).len() as u32;
            starts.push(len);
        }
        Self {
            bags,
            checkers,
            starts,
        }
    }

    /// Returns the index of `bag` in this layer. For a sorted bag that is not in the layer, the
    /// result is meaningless.
    #[inline(always)]
    pub fn index(&self, bag: &Bag<W>) -> u32 {
        let (low, high) = bag.split_at(LOW);
        self.starts[self.bags.rank(high)] + self.bags.low_indexes[self.bags.rank(low)]
    }

    /// Splits the layer into ranges of whole blocks, each with about `size` bags. Returns each
    /// range with its number of bags.
    pub fn split(&self, size: u32) -> Vec<(Range<usize>, usize)> {
        let block_count = self.bags.highs.len();
        let mut runs = Vec::new();
        let mut first = 0;
        while first < block_count {
            let start = self.starts[first];
            let end = self.starts[..block_count].partition_point(|&index| index < start + size);
            runs.push((first..end, (self.starts[end] - start) as usize));
            first = end;
        }
        runs
    }

    /// Returns the bags in these `blocks`, in the order of their indexes.
    pub fn bags_in(&self, blocks: Range<usize>) -> impl Iterator<Item = Bag<W>> {
        self.bags.highs[blocks].iter().flat_map(|high| {
            self.bags.lows_for(high, self.checkers).iter().map(|low| {
                let mut bag = *high;
                bag[..LOW].copy_from_slice(low);
                bag
            })
        })
    }
}
