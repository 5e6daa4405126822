//! The `Bits` trait, which lets performance-critical code use either `u64` or `u128` as a bitboard.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use std::ops::{Not, Shl, Shr, Sub};

/// A bitboard: a set of cells with one bit for each, laid out as [`Geometry`](super::Geometry)
/// describes.
pub(crate) trait Bits:
    Debug
    + Default
    + Ord
    + Hash
    + Copy
    + Send
    + Sync
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    /// Converts a `u128` to this type, dropping any high bits that do not fit.
    fn truncate(wide: u128) -> Self;
    /// Returns the low 64 bits and the high 64 bits, in that order.
    fn u64_halves(self) -> [u64; 2];
    fn count_ones(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn wrapping_mul(self, other: Self) -> Self;
    /// Returns only the lowest set bit, or zero if no bit is set.
    fn lowest_bit(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    /// Iterates over the set bits, lowest first, giving each as a bitboard of one cell.
    #[inline(always)]
    fn single_bits(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bit = self.lowest_bit();
            self ^= bit;
            bit.any().then_some(bit)
        })
    }
}

macro_rules! impl_bits {
    ($($int:ty),*) => {$(
        impl Bits for $int {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn truncate(wide: u128) -> Self {
                wide as Self
            }
            #[inline(always)]
            fn u64_halves(self) -> [u64; 2] {
                [self as u64, (self as u128 >> 64) as u64]
            }
            #[inline(always)]
            fn count_ones(self) -> u32 {
                <$int>::count_ones(self)
            }
            #[inline(always)]
            fn trailing_zeros(self) -> u32 {
                <$int>::trailing_zeros(self)
            }
            #[inline(always)]
            fn wrapping_mul(self, other: Self) -> Self {
                <$int>::wrapping_mul(self, other)
            }
            #[inline(always)]
            fn lowest_bit(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    )*};
}

impl_bits!(u64, u128);
