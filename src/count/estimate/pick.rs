//! Picks a random set bit of a bitboard without a loop, because a loop would cost a mispredicted
//! branch for every move.

use crate::rules::Bits;

const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// `NTH_SET_BIT[byte][n]` is the index of the `n`-th set bit of `byte`, counted from 0.
const NTH_SET_BIT: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut n) = (byte, 0);
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            n += 1;
        }
        byte += 1;
    }
    table
};

/// Byte `i` of the result is the number of set bits in bytes 0 to `i` of `word`.
#[inline(always)]
fn cumulative_bit_counts(word: u64) -> u64 {
    let pairs = word - ((word >> 1) & (0x55 * ONE_IN_EACH_BYTE));
    let nibbles = (pairs & (0x33 * ONE_IN_EACH_BYTE)) + ((pairs >> 2) & (0x33 * ONE_IN_EACH_BYTE));
    ((nibbles + (nibbles >> 4)) & (0x0F * ONE_IN_EACH_BYTE)).wrapping_mul(ONE_IN_EACH_BYTE)
}

/// Returns the index of one set bit of `bits`, chosen uniformly by `random`, and the number of set
/// bits.
#[inline(always)]
pub(super) fn pick_set_bit<B: Bits>(bits: B, random: u32) -> (usize, u32) {
    let words = bits.u64_halves();
    let counts = words.map(cumulative_bit_counts);
    let [low, high] = counts.map(|counts| counts >> 56);
    let n = (u64::from(random) * (low + high)) >> 32;
    let half = usize::from(high > 0 && n >= low);
    let n = n - half as u64 * low;
    let bytes_past_nth_bit =
        (counts[half] + (0x7F - n) * ONE_IN_EACH_BYTE) & (0x80 * ONE_IN_EACH_BYTE);
    let shift = bytes_past_nth_bit.trailing_zeros() & 56;
    let bits_in_earlier_bytes = ((counts[half] << 8) >> shift) & 0xFF;
    let index_in_byte = NTH_SET_BIT[(words[half] >> shift) as u8 as usize]
        [(n - bits_in_earlier_bytes) as usize % 8];
    (
        64 * half + shift as usize + usize::from(index_in_byte),
        (low + high) as u32,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_bit_gets_an_equal_range_of_random_numbers() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let bits = (rng.u128(..) & rng.u128(..) | 1 << 127) >> rng.u32(..128);
            let count = bits.count_ones();
            for (n, bit) in bits.single_bits().enumerate() {
                let random = ((n as f64 + 0.5) / f64::from(count) * 2_f64.powi(32)) as u32;
                assert_eq!(
                    pick_set_bit(bits, random),
                    (bit.trailing_zeros() as usize, count)
                );
            }
        }
    }
}
