//! The two integer widths that hot code is generic over.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use std::ops::{Not, Shl, Shr, Sub};

/// A set of cells, laid out as [`Geometry`](super::Geometry) describes.
pub(crate) trait Bits:
    'static
    + Copy
    + Debug
    + Default
    + Ord
    + Hash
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

    /// The low bits of `wide`.
    fn truncate(wide: u128) -> Self;
    fn widen(self) -> u128;
    fn count_ones(self) -> u32;
    fn trailing_zeros(self) -> u32;
    /// The lowest set bit alone, or zero.
    fn lowest(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    /// Each set bit alone, lowest first.
    #[inline(always)]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bit = self.lowest();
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
            fn widen(self) -> u128 {
                self as u128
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
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    )*};
}

impl_bits!(u64, u128);
