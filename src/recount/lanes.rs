//! Vector arithmetic on 256 bags at once, with one lane for each bag.

use wide::{i16x16, i32x8, u16x16};

pub(super) const LANES: usize = 256;

/// An array with one value for each of the 256 bags that are processed together.
pub(super) type Lanes<T> = [T; LANES];

/// One bit for each lane. Lane `16 * k + w` is bit `k` of word `w`.
pub(super) type LaneMask = u16x16;

/// A number below 2^15 for each lane. Lane `16 * k + w` is word `w` of vector `k`.
pub(super) type LaneNumbers = [i16x16; 16];

/// Returns a mask of the lanes whose value has this `bit` set.
pub(super) fn mask_of_bit(values: &Lanes<u16>, bit: usize) -> LaneMask {
    let vectors: [u16x16; 16] = bytemuck::cast(*values);
    vectors.iter().rev().fold(LaneMask::ZERO, |mask, &vector| {
        mask << 1_u32 | vector >> bit as u32 & LaneMask::ONE
    })
}

/// A full adder in every lane. It adds `a` and `b` to `sum`, and returns the carry.
#[inline(always)]
fn add_with_carry(sum: &mut LaneMask, a: LaneMask, b: LaneMask) -> LaneMask {
    let either = a ^ b;
    let carry = a & b | either & *sum;
    *sum ^= either;
    carry
}

/// Transposes eight masks, as an 8 by 8 matrix of bits in each byte.
#[inline(always)]
fn transpose(masks: &mut [LaneMask; 8]) {
    for (distance, low_bits) in [(1, 0x5555), (2, 0x3333), (4, 0x0F0F)] {
        for row in (0..8).filter(|row| row & distance == 0) {
            let shift = distance as u32;
            let swapped = (masks[row] >> shift ^ masks[row + distance]) & LaneMask::splat(low_bits);
            masks[row] ^= swapped << shift;
            masks[row + distance] ^= swapped;
        }
    }
}

/// Returns, for each lane, how many of the `chosen` masks have that lane's bit set. This is the
/// Harley-Seal population count, which adds masks eight at a time in binary.
pub(super) fn count_bits_per_lane(masks: &[LaneMask], chosen: &[[u16; 8]]) -> LaneNumbers {
    let mut counts = [i16x16::ZERO; 16];
    // The masks are added in chunks of 31 times 8, so that each lane's count fits in eight binary
    // digits.
    for part in chosen.chunks(31) {
        let mut digits = [LaneMask::ZERO; 8];
        for eight in part {
            let mask = |i: usize| masks[usize::from(eight[i])];
            let mut twos = |i: usize| add_with_carry(&mut digits[0], mask(i), mask(i + 1));
            let twos = [twos(0), twos(2), twos(4), twos(6)];
            let mut fours = |i: usize| add_with_carry(&mut digits[1], twos[i], twos[i + 1]);
            let fours = [fours(0), fours(2)];
            let mut carry = add_with_carry(&mut digits[2], fours[0], fours[1]);
            for digit in &mut digits[3..] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        transpose(&mut digits);
        for (k, bytes) in digits.into_iter().enumerate() {
            counts[k] += bytemuck::cast::<_, i16x16>(bytes & LaneMask::splat(0xFF));
            counts[k + 8] += bytemuck::cast::<_, i16x16>(bytes >> 8_u32);
        }
    }
    counts
}

/// Returns the sum of `a` times `b` over all lanes. Each product must be below 2^26.
#[inline(always)]
pub(super) fn dot_product(a: &LaneNumbers, b: &LaneNumbers) -> u64 {
    let products = a.iter().zip(b).map(|(a, b)| a.dot(*b));
    let sums = products.fold(i32x8::ZERO, |sum, product| sum + product);
    sums.to_array()
        .iter()
        .map(|&sum| u64::from(sum as u32))
        .sum()
}
