//! Holds a bitboard of more than 64 bits as two overlapping `u64` values, which together fit one
//! vector register.

use super::Bits;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// The bitwise operations needed to find winning lines. Both plain bitboards and [`SplitBitboard`]
/// have them.
pub(super) trait BitwiseOps:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<B: Bits> BitwiseOps for B {}
impl BitwiseOps for SplitBitboard {}

/// A wide bitboard as two overlapping parts: its lowest 64 bits, and the 64 bits that begin at bit
/// `upper_offset`. A shift acts on each part separately, so no bit moves from one part to the
/// other.
#[derive(Clone, Copy)]
pub(super) struct SplitBitboard([u64; 2]);

impl SplitBitboard {
    #[inline(always)]
    pub fn split<B: Bits>(bits: B, upper_offset: u32) -> Self {
        Self([bits.u64_halves()[0], (bits >> upper_offset).u64_halves()[0]])
    }

    #[inline(always)]
    pub fn join<B: Bits>(self, upper_offset: u32) -> B {
        B::truncate(u128::from(self.0[0]) | u128::from(self.0[1]) << (upper_offset % 64))
    }

    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0[0] | self.0[1] != 0
    }
}

macro_rules! impl_operators_per_part {
    ($($operator:ident $method:ident($($other:ident: $kind:ty)?) |$word:ident, $i:pat_param| $result:expr;)*) => {$(
        impl $operator$(<$kind>)? for SplitBitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $other: $kind)?) -> Self {
                let each = |$word: u64, $i: usize| $result;
                Self([each(self.0[0], 0), each(self.0[1], 1)])
            }
        }
    )*};
}

impl_operators_per_part! {
    Not not() |word, _| !word;
    BitAnd bitand(other: Self) |word, i| word & other.0[i];
    BitOr bitor(other: Self) |word, i| word | other.0[i];
    Shl shl(by: u32) |word, _| word << by;
    Shr shr(by: u32) |word, _| word >> by;
}
