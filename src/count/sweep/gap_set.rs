//! A fixed-size set of gap numbers.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

/// A set of fewer than `64 * N` gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GapSet<const N: usize>([u64; N]);

impl<const N: usize> GapSet<N> {
    pub const EMPTY: Self = Self([0; N]);
    /// Stands for a finished game. No state equals it, since the last gap number is never used.
    pub const ENDED: Self = Self([u64::MAX; N]);

    pub fn single(gap: usize) -> Self {
        Self(from_fn(|word| u64::from(word == gap / 64) << (gap % 64)))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The gaps, lowest first.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    /// If the set has `gap`, takes `out` out and puts `into` in. It does not branch, since
    /// the test is a coin toss.
    #[inline(always)]
    pub fn replace_if(self, gap: usize, out: Self, into: Self) -> Self {
        let has = (self.0[gap / 64 % N] >> (gap % 64) & 1).wrapping_neg();
        Self(from_fn(|i| self.0[i] & !(out.0[i] & has) | into.0[i] & has))
    }

    /// Swaps each gap in `firsts`, all even, with the gap after it.
    #[inline(always)]
    pub fn swap_pairs(self, firsts: Self) -> Self {
        Self(from_fn(|i| {
            let differ = (self.0[i] ^ self.0[i] >> 1) & firsts.0[i];
            self.0[i] ^ differ ^ differ << 1
        }))
    }

    /// A hash whose high bits are the good ones.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, word: &u64| {
            let input = hash ^ word;
            (input ^ input >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        self.0.iter().fold(0, mix)
    }
}

impl<const N: usize> FromIterator<usize> for GapSet<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(gaps: I) -> Self {
        let singles = gaps.into_iter().map(Self::single);
        singles.fold(Self::EMPTY, Self::bitor)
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

impl<const N: usize> Not for GapSet<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
