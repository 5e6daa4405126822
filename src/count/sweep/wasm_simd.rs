//! Hand-vectorised WebAssembly versions of two loops in `paths`, which the compiler vectorises
//! badly. Each handles rows of `u32` or `u64` that fill whole vectors, and gives the same result as
//! the portable loop.

use std::arch::wasm32::*;

const VECTOR_BYTES: usize = 16;

/// Returns whether the functions here can handle a row of `L` numbers of type `P`.
pub(super) const fn supports_row<P, const L: usize>() -> bool {
    L.is_multiple_of(4) && size_of::<P>() <= 8
}

/// Adds a packed row, given as its `low` and `high` parts, to `sum`. `LOW` must be at most 4.
#[inline(always)]
pub(super) fn add_row<P: bytemuck::Pod, const L: usize, const LOW: usize, const HIGH: usize>(
    low: &[u8],
    high: &[u8],
    sum: &mut [P; L],
) {
    for (index, four) in sum.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let (low, high) = (widen::<LOW>(low, index), widen::<HIGH>(high, index));
        // Split the four numbers into their lower and their upper 32 bits.
        let (lower, upper) = match LOW {
            4 => (low, high),
            _ => (
                v128_or(low, u32x4_shl(high, 8 * LOW as u32)),
                u32x4_splat(0),
            ),
        };
        match vectors_mut(four) {
            [all] => store(all, u32x4_add(load(all), lower)),
            [first, second] => {
                store(
                    first,
                    u64x2_add(load(first), u32x4_shuffle::<0, 4, 1, 5>(lower, upper)),
                );
                store(
                    second,
                    u64x2_add(load(second), u32x4_shuffle::<2, 6, 3, 7>(lower, upper)),
                );
            }
            _ => unreachable!("four numbers fill one or two vectors"),
        }
    }
}

/// Adds `row` to `totals`. Returns the number of bytes needed to store the row's largest number,
/// among the lanes that `used_lane_mask` selects.
#[inline(always)]
pub(super) fn measure_row<P: bytemuck::Pod, const L: usize>(
    row: &[P; L],
    used_lane_mask: &[P; L],
    totals: &mut [P; L],
) -> usize {
    let mut all = u32x4_splat(0);
    for ((numbers, used_lane_mask), total) in vectors(row)
        .iter()
        .zip(vectors(used_lane_mask))
        .zip(vectors_mut(totals))
    {
        let add = if size_of::<P>() == 4 {
            u32x4_add
        } else {
            u64x2_add
        };
        store(total, add(load(total), load(numbers)));
        all = v128_or(all, v128_and(load(numbers), load(used_lane_mask)));
    }
    // Make a mask with one bit for each non-zero byte, and then combine the masks of all the
    // numbers with OR.
    let mut bits = !u8x16_bitmask(u8x16_eq(all, u8x16_splat(0)));
    bits = (bits | bits >> 8) & 0xFF;
    if size_of::<P>() == 4 {
        bits = (bits | bits >> 4) & 0xF;
    }
    (u16::BITS - bits.leading_zeros()) as usize
}

/// Reads four numbers of `BYTES` bytes each, starting at number `4 * index`, and widens them to a
/// vector of `u32`.
#[inline(always)]
fn widen<const BYTES: usize>(numbers: &[u8], index: usize) -> v128 {
    let mut bytes = [0; VECTOR_BYTES];
    bytes[..4 * BYTES].copy_from_slice(&numbers[4 * BYTES * index..][..4 * BYTES]);
    match BYTES {
        1 => u32x4_extend_low_u16x8(u16x8_extend_low_u8x16(load(&bytes))),
        2 => u32x4_extend_low_u16x8(load(&bytes)),
        _ => load(&bytes),
    }
}

#[inline(always)]
fn vectors<P: bytemuck::Pod>(numbers: &[P]) -> &[[u8; VECTOR_BYTES]] {
    bytemuck::cast_slice(numbers)
}

#[inline(always)]
fn vectors_mut<P: bytemuck::Pod>(numbers: &mut [P]) -> &mut [[u8; VECTOR_BYTES]] {
    bytemuck::cast_slice_mut(numbers)
}

#[inline(always)]
fn load(bytes: &[u8; VECTOR_BYTES]) -> v128 {
    bytemuck::cast(*bytes)
}

#[inline(always)]
fn store(bytes: &mut [u8; VECTOR_BYTES], vector: v128) {
    *bytes = bytemuck::cast(vector);
}
