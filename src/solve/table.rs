//! The transposition table. It never confuses two positions, because a bucket's index and the
//! stored key bits together identify the whole key.

use super::memory::{Buckets, TableSlot};
use crate::processor::prefetch;
use crate::rules::Bits;
use std::sync::Arc;

/// The result of the last search of a position, packed into one word with part of its key:
///
/// ```text
///  low bits of the key | cost: 3 | column: 4 | is upper: 1 | is lower: 1 | bound: 7
/// ```
///
/// The bound is stored plus 64. It is both an upper and a lower bound if it is the exact score. The
/// column is the best move's. The cost is the base-8 logarithm of the number of nodes that
/// the search took.
#[derive(Clone, Copy)]
pub(super) struct TableEntry(u32);

const ENTRY_DATA_BITS: u32 = 16;
const BOUND_OFFSET: i32 = 64;
const LOWER_BOUND_FLAG: u32 = 1 << 7;
const UPPER_BOUND_FLAG: u32 = 1 << 8;
/// A position goes in the table's "late" region if at most this many plies can still affect its
/// search's answer.
const LATE_REGION_MAX_HORIZON: i32 = 20;
const LATE_REGION_BUCKETS_PER_THREAD: usize = 1 << 15;
const MIDDLE_REGION_MAX_HORIZON: i32 = 28;
const MIDDLE_REGION_BUCKETS: usize = 1 << 18;

impl TableEntry {
    /// The entry that is returned for a position that is not in the table. It has no bound and no
    /// best column.
    pub const UNKNOWN: Self = Self(15 << 9);

    /// Returns this entry updated with a search that took `nodes` nodes, and returned the bound
    /// `answer` for `target`.
    #[inline(always)]
    pub fn with_search_result(self, answer: i32, target: i32, column: usize, nodes: u64) -> Self {
        let cost = ((nodes | 1).ilog2() / 3)
            .min(7)
            .max(self.search_cost_log8());
        let bound = (answer + BOUND_OFFSET) as u32;
        let kind = if answer < target {
            UPPER_BOUND_FLAG
        } else {
            LOWER_BOUND_FLAG
        };
        let kept = self.0 & (LOWER_BOUND_FLAG | UPPER_BOUND_FLAG);
        let kinds = kind | (kept * u32::from(self.0 % LOWER_BOUND_FLAG == bound));
        Self(bound | kinds | (column as u32) << 9 | cost << 13)
    }

    /// Returns the stored bound, if it decides whether the position scores at least `target`.
    #[inline(always)]
    pub fn deciding_bound(self, target: i32) -> Option<i32> {
        let bound = (self.0 % LOWER_BOUND_FLAG) as i32 - BOUND_OFFSET;
        let needed = if bound < target {
            UPPER_BOUND_FLAG
        } else {
            LOWER_BOUND_FLAG
        };
        (self.0 & needed != 0).then_some(bound)
    }

    #[inline(always)]
    pub fn best_column(self) -> usize {
        (self.0 >> 9 & 15) as usize
    }

    #[inline(always)]
    fn search_cost_log8(self) -> u32 {
        self.0 >> 13 & 7
    }
}

/// A hash table of search results. Each bucket has two slots: one for the result that took the most
/// work, and one for the most recent result.
///
/// A key is multiplied by an odd number, which permutes the keys, and each bucket takes one
/// contiguous range of the products. Within a range shorter than 2^n, no two keys have the same low
/// n bits, so a slot stores only those bits. [`TranspositionTable::can_hold_keys`] checks that a
/// slot has room for them.
///
/// The table has three regions. "Late" positions, which are near the search's horizon, are numerous
/// and cheap to search again, so they get a small region that stays in the processor's fast cache.
/// "Middle" positions get a larger region that suits its last-level cache, and "early" positions
/// get the rest.
///
/// Threads share the table without locks. A race may lose an entry, but never makes one wrong.
pub(super) struct TranspositionTable<S: TableSlot> {
    buckets: Arc<Buckets<S>>,
    /// The first bucket and the number of buckets of each region: early, middle and late.
    regions: [(usize, u64); 3],
    /// The odd number that hashes a key, shifted left so that the product fills the top bits of the
    /// word.
    hash_multiplier: S::Word,
}

impl<B: Bits, S: TableSlot<Word = B>> TranspositionTable<S> {
    const SLOT_BITS: u32 = 8 * size_of::<B>() as u32;

    /// Returns whether a table of `bytes` bytes can hold keys of `key_bits` bits without confusing
    /// any two.
    pub fn can_hold_keys(key_bits: u32, bytes: usize) -> bool {
        let buckets = Self::bucket_count(bytes);
        key_bits <= Self::SLOT_BITS
            && key_bits <= buckets.ilog2() + Self::SLOT_BITS - ENTRY_DATA_BITS
    }

    fn bucket_count(bytes: usize) -> usize {
        (bytes / size_of::<[S; 2]>()).clamp(1 << 10, 1 << 31)
    }

    /// Allocates one table and returns a handle to it for each thread, or `None` if the allocation
    /// fails.
    pub fn new_shared(key_bits: u32, bytes: usize, threads: usize) -> Option<Vec<Self>> {
        const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
        let odd = GOLDEN_RATIO >> (128 - key_bits) | 1;
        let count = Self::bucket_count(bytes);
        let min_region_buckets = 1 << (key_bits + ENTRY_DATA_BITS).saturating_sub(Self::SLOT_BITS);
        // If the table is too small for the late or the middle region, that region's positions go
        // in the next earlier region.
        let size = |buckets: usize| {
            Some(buckets.max(min_region_buckets)).filter(|&size| 8 * size <= count)
        };
        let [middle, late] = [
            MIDDLE_REGION_BUCKETS,
            threads * LATE_REGION_BUCKETS_PER_THREAD,
        ]
        .map(|buckets| size(buckets).unwrap_or(0));
        let early = (middle + late, (count - middle - late) as u64);
        let middle = if middle > 0 {
            (late, middle as u64)
        } else {
            early
        };
        let regions = [
            early,
            middle,
            if late > 0 { (0, late as u64) } else { middle },
        ];
        let buckets = Arc::new(Buckets::new(count)?);
        let handle = |_| Self {
            regions,
            buckets: buckets.clone(),
            hash_multiplier: B::truncate(odd) << (Self::SLOT_BITS - key_bits),
        };
        Some((0..threads).map(handle).collect())
    }

    pub fn clear(&self) {
        self.buckets
            .as_flattened()
            .iter()
            .for_each(|slot| slot.write(B::ZERO));
    }

    /// Returns the index of the bucket for `key`, in the region that `horizon` selects.
    #[inline(always)]
    pub fn bucket_index(&self, key: B, horizon: i32) -> usize {
        let [top, _] =
            (key.wrapping_mul(self.hash_multiplier) >> (Self::SLOT_BITS - 32)).u64_halves();
        let region = usize::from(horizon <= MIDDLE_REGION_MAX_HORIZON)
            + usize::from(horizon <= LATE_REGION_MAX_HORIZON);
        let (first, count) = self.regions[region];
        first + ((top * count) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, bucket: usize) {
        prefetch(self.buckets.as_ptr().wrapping_add(bucket));
    }

    #[inline(always)]
    pub fn get(&self, bucket: usize, key: B) -> TableEntry {
        let pick = |found: TableEntry, slot: B| {
            std::hint::select_unpredictable(
                Self::slot_has_key(slot, key),
                Self::entry_in_slot(slot),
                found,
            )
        };
        self.buckets[bucket]
            .iter()
            .map(S::read)
            .rev()
            .fold(TableEntry::UNKNOWN, pick)
    }

    #[inline(always)]
    pub fn put(&self, bucket: usize, key: B, entry: TableEntry) {
        let [costliest, latest] = &self.buckets[bucket];
        let (old, new) = (
            costliest.read(),
            key << ENTRY_DATA_BITS | B::truncate(entry.0.into()),
        );
        if Self::slot_has_key(old, key) {
            costliest.write(new);
        } else if entry.search_cost_log8() >= Self::entry_in_slot(old).search_cost_log8() {
            costliest.write(new);
            latest.write(old);
        } else {
            latest.write(new);
        }
    }

    /// Returns whether `slot` holds the entry for `key`. No key matches an empty slot, because
    /// every key has a marker bit in its first column.
    #[inline(always)]
    fn slot_has_key(slot: B, key: B) -> bool {
        !((slot ^ key << ENTRY_DATA_BITS) >> ENTRY_DATA_BITS).any()
    }

    #[inline(always)]
    fn entry_in_slot(slot: B) -> TableEntry {
        TableEntry(slot.u64_halves()[0] as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;
    use std::sync::atomic::AtomicU64;

    #[test]
    fn keys_that_share_their_stored_bits_never_share_a_bucket() {
        let stored = 64 - ENTRY_DATA_BITS;
        for bytes in [3 << 16, 3 << 18, 8 << 20, 48 << 20] {
            for bits in (stored..=64)
                .filter(|&bits| TranspositionTable::<AtomicU64>::can_hold_keys(bits, bytes))
            {
                let table = TranspositionTable::<AtomicU64>::new_shared(bits, bytes, 1)
                    .unwrap()
                    .remove(0);
                for (low, horizon) in [
                    (1, 0),
                    (0x0123_4567_89AB, MIDDLE_REGION_MAX_HORIZON),
                    ((1 << stored) - 1, 99),
                ] {
                    let colliding_keys =
                        (0..1 << (bits - stored)).map(|high: u64| high << stored | low);
                    let buckets: HashSet<usize> = colliding_keys
                        .map(|key| table.bucket_index(key, horizon))
                        .collect();
                    assert_eq!(buckets.len(), 1 << (bits - stored));
                }
            }
        }
        assert!(TranspositionTable::<crate::solve::memory::SplitU128Slot>::can_hold_keys(110, 0));
    }
}
