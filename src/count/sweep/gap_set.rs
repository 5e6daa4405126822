//! A fixed-size bit set of gaps, which is the key of one state within its group.

use crate::processor::with_avx2_if_available;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// A set of fewer than `64 * N` gaps, with one bit for each.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct GapSet<const N: usize>([u64; N]);

impl<const N: usize> GapSet<N> {
    pub const EMPTY: Self = Self([0; N]);
    /// The set with every bit, which stands for a finished game. No real state equals it, because
    /// the last bit is never assigned to a gap.
    pub const GAME_OVER: Self = Self([u64::MAX; N]);

    #[inline(always)]
    pub fn single(gap: usize) -> Self {
        Self(from_fn(|word| u64::from(word == gap / 64) << (gap % 64)))
    }

    pub const fn contains(self, gap: usize) -> bool {
        self.0[gap / 64] >> (gap % 64) & 1 == 1
    }

    /// Returns the bits of the first 64 gaps.
    #[inline(always)]
    pub const fn first_word(self) -> u64 {
        self.0[0]
    }

    #[inline(always)]
    pub fn to_bytes(self) -> [[u8; 8]; N] {
        self.0.map(u64::to_le_bytes)
    }

    /// Returns this set's index in a hash table of `size` slots. `size` must be a power of two, and
    /// greater than 1.
    #[inline(always)]
    pub fn hash_index(self, size: usize) -> usize {
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        (self.0.iter().fold(0, mix) >> (u64::BITS - size.trailing_zeros())) as usize
    }
}

impl<const N: usize> From<[u64; N]> for GapSet<N> {
    fn from(words: [u64; N]) -> Self {
        Self(words)
    }
}

impl<const N: usize> PartialEq for GapSet<N> {
    /// Compares all the words without branching, unlike the derived implementation.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..N).fold(0, |differ, i| differ | self.0[i] ^ other.0[i]) == 0
    }
}

impl<const N: usize> BitAnd for GapSet<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for GapSet<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> BitOrAssign for GapSet<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for GapSet<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// Fills `table` so that entry `i` is the union of those `sets` whose indexes are set bits of `i`.
/// There are at most eight `sets`.
pub(super) fn fill_union_table<const N: usize>(sets: &[GapSet<N>], table: &mut [GapSet<N>; 256]) {
    #[inline(always)]
    fn add_set_to_table<const N: usize>(table: &mut [GapSet<N>], bit: usize, set: GapSet<N>) {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, &without) in with[..1 << bit].iter_mut().zip(&*without) {
            *with = without | set;
        }
    }
    table[0] = GapSet::EMPTY;
    with_avx2_if_available(
        #[inline(always)]
        || match sets.first_chunk::<8>() {
            // The eight calls are written out, so that each has a constant length and needs no
            // loop.
            Some(&[a, b, c, d, e, f, g, h]) => {
                add_set_to_table(table, 0, a);
                add_set_to_table(table, 1, b);
                add_set_to_table(table, 2, c);
                add_set_to_table(table, 3, d);
                add_set_to_table(table, 4, e);
                add_set_to_table(table, 5, f);
                add_set_to_table(table, 6, g);
                add_set_to_table(table, 7, h);
            }
            _ => (0..sets.len()).for_each(|bit| add_set_to_table(table, bit, sets[bit])),
        },
    );
}
