//! The transposition table. Its keys cannot collide.

use super::memory::{Buckets, Slot};
use crate::processor::prefetch;
use crate::rules::Bits;
use std::sync::Arc;

/// What the table knows of a position: the answer to the last question about it.
///
/// ```text
///  the key's low bits | work: 3 | best move's column: 4 | is an upper bound: 1 | is a lower one: 1 | bound: 7
/// ```
///
/// The bound is stored plus 64, and is both kinds if it is the score. Work is a third of the base-2 logarithm of the nodes that the result cost.
#[derive(Clone, Copy)]
pub(super) struct Entry(u32);

const DATA_BITS: u32 = 16;
const BIAS: i32 = 64;
const IS_LOWER: u32 = 1 << 7;
const IS_UPPER: u32 = 1 << 8;
/// A position is late if no more moves than this can bear on the question.
const LATE_HORIZON: i32 = 20;
const LATE_BUCKETS: usize = 1 << 15;
const MIDDLE_HORIZON: i32 = 28;
const MIDDLE_BUCKETS: usize = 1 << 18;

impl Entry {
    /// What a miss returns: no bound, and no column.
    pub const UNKNOWN: Self = Self(15 << 9);

    /// This entry, after a search of so many `nodes` has given `answer` for `target`.
    #[inline(always)]
    pub fn with(self, answer: i32, target: i32, column: usize, nodes: u64) -> Self {
        let work = ((nodes | 1).ilog2() / 3).min(7).max(self.work());
        let bound = (answer + BIAS) as u32;
        let kind = if answer < target { IS_UPPER } else { IS_LOWER };
        let kept = self.0 & (IS_LOWER | IS_UPPER);
        let kinds = kind | (kept * u32::from(self.0 % IS_LOWER == bound));
        Self(bound | kinds | (column as u32) << 9 | work << 13)
    }

    /// The bound, if it says whether the position scores `target`.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        let bound = (self.0 % IS_LOWER) as i32 - BIAS;
        let needed = if bound < target { IS_UPPER } else { IS_LOWER };
        (self.0 & needed != 0).then_some(bound)
    }

    #[inline(always)]
    pub fn column(self) -> usize {
        (self.0 >> 9 & 15) as usize
    }

    #[inline(always)]
    fn work(self) -> u32 {
        self.0 >> 13 & 7
    }
}

/// Buckets of two entries: the costliest result seen, and the latest.
///
/// A key is multiplied by an odd number, which permutes the keys, and each bucket takes one
/// unbroken range of the products. Within a range shorter than 2^n, the low n bits of the key
/// tell its members apart; [`Table::suits`] checks that an entry has room for those bits.
///
/// Late positions are many, and cheap to search again. They get a region of their own that
/// stays in the processor's near cache, and middle ones a larger one for its far cache.
///
/// Threads share it without locks. An entry may then be lost, but is never wrong.
pub(super) struct Table<S: Slot> {
    buckets: Arc<Buckets<S>>,
    /// The first bucket and the number of buckets, for early, middle and late positions.
    regions: [(usize, u64); 3],
    /// The odd multiplier, shifted so that products fill the top of the word.
    multiplier: S::Word,
}

impl<B: Bits, S: Slot<Word = B>> Table<S> {
    const BITS: u32 = 8 * size_of::<B>() as u32;

    /// Whether a table of `bytes` can hold keys of `key_bits` without confusing any two.
    pub fn suits(key_bits: u32, bytes: usize) -> bool {
        let buckets = Self::bucket_count(bytes);
        key_bits <= Self::BITS && key_bits <= buckets.ilog2() + Self::BITS - DATA_BITS
    }

    fn bucket_count(bytes: usize) -> usize {
        (bytes / size_of::<[S; 2]>()).clamp(1 << 10, 1 << 31)
    }

    /// One table, with a handle for each of so many `threads`; `None` if the memory cannot be had.
    pub fn shared(key_bits: u32, bytes: usize, threads: usize) -> Option<Vec<Self>> {
        const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
        let odd = GOLDEN_RATIO >> (128 - key_bits) | 1;
        let count = Self::bucket_count(bytes);
        let least = 1 << (key_bits + DATA_BITS).saturating_sub(Self::BITS);
        // A table too small for a region leaves its positions with the earlier ones.
        let size = |buckets: usize| Some(buckets.max(least)).filter(|&size| 8 * size <= count);
        let [middle, late] =
            [MIDDLE_BUCKETS, threads * LATE_BUCKETS].map(|buckets| size(buckets).unwrap_or(0));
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
        let view = |_| Self {
            regions,
            buckets: buckets.clone(),
            multiplier: B::truncate(odd) << (Self::BITS - key_bits),
        };
        Some((0..threads).map(view).collect())
    }

    pub fn clear(&self) {
        self.buckets
            .as_flattened()
            .iter()
            .for_each(|slot| slot.write(B::ZERO));
    }

    /// The bucket of `key`, a position with this `horizon`.
    #[inline(always)]
    pub fn locate(&self, key: B, horizon: i32) -> usize {
        let [top, _] = (key.wrapping_mul(self.multiplier) >> (Self::BITS - 32)).halves();
        let region = usize::from(horizon <= MIDDLE_HORIZON) + usize::from(horizon <= LATE_HORIZON);
        let (first, count) = self.regions[region];
        first + ((top * count) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, bucket: usize) {
        prefetch(self.buckets.as_ptr().wrapping_add(bucket));
    }

    #[inline(always)]
    pub fn get(&self, bucket: usize, key: B) -> Entry {
        let pick = |found: Entry, slot: B| {
            std::hint::select_unpredictable(Self::holds(slot, key), Self::entry(slot), found)
        };
        self.buckets[bucket]
            .iter()
            .map(S::read)
            .rev()
            .fold(Entry::UNKNOWN, pick)
    }

    #[inline(always)]
    pub fn put(&self, bucket: usize, key: B, entry: Entry) {
        let [costliest, latest] = &self.buckets[bucket];
        let (old, new) = (
            costliest.read(),
            key << DATA_BITS | B::truncate(entry.0.into()),
        );
        if Self::holds(old, key) {
            costliest.write(new);
        } else if entry.work() >= Self::entry(old).work() {
            costliest.write(new);
            latest.write(old);
        } else {
            latest.write(new);
        }
    }

    /// Every key has a marker bit in its first column, so none matches an empty slot.
    #[inline(always)]
    fn holds(slot: B, key: B) -> bool {
        !((slot ^ key << DATA_BITS) >> DATA_BITS).any()
    }

    #[inline(always)]
    fn entry(slot: B) -> Entry {
        Entry(slot.halves()[0] as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;
    use std::sync::atomic::AtomicU64;

    #[test]
    fn keys_that_share_their_stored_bits_never_share_a_bucket() {
        let stored = 64 - DATA_BITS;
        for bytes in [3 << 16, 3 << 18, 8 << 20, 48 << 20] {
            for bits in (stored..=64).filter(|&bits| Table::<AtomicU64>::suits(bits, bytes)) {
                let table = Table::<AtomicU64>::shared(bits, bytes, 1)
                    .unwrap()
                    .remove(0);
                for (low, horizon) in [
                    (1, 0),
                    (0x0123_4567_89AB, MIDDLE_HORIZON),
                    ((1 << stored) - 1, 99),
                ] {
                    let twins = (0..1 << (bits - stored)).map(|high: u64| high << stored | low);
                    let buckets: HashSet<usize> =
                        twins.map(|key| table.locate(key, horizon)).collect();
                    assert_eq!(buckets.len(), 1 << (bits - stored));
                }
            }
        }
        assert!(Table::<crate::solve::memory::Halves>::suits(110, 0));
    }
}
