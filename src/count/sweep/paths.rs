//! Packs and sums the numbers of paths to a group's states. Each state has a row of numbers, with
//! one number (a "lane") for each column being counted.
//!
//! Most numbers are small and a few are huge, so they are stored in several widths. The states are
//! sorted by the width that their largest number needs, which forms one run for each width. A run
//! is stored as the width's index in one byte, the number of rows in four bytes, and then the rows.
//! A row has the low bytes of every lane and then the high bytes of every lane, so that vector
//! instructions can read both parts.

use super::allocation::try_grow_to;
#[cfg(target_feature = "simd128")]
use super::wasm_simd;
use crate::count::Limit;
use crate::processor::with_avx2_if_available;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Shl};

/// The widths in which a number can be stored, each as the bytes in its low part and the bytes in
/// its high part.
const NUMBER_WIDTHS: [(usize, usize); 8] = [
    (1, 0),
    (2, 0),
    (2, 1),
    (4, 0),
    (4, 1),
    (4, 2),
    (8, 0),
    (16, 0),
];
/// For a number that needs `n` bytes, entry `n` is the index of the narrowest of the
/// [`NUMBER_WIDTHS`] that holds it.
const WIDTH_INDEX_BY_BYTES: [u8; 17] = [0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7];
const RUN_HEADER_BYTES: usize = 5;

/// Calls a function for the width that has this index in [`NUMBER_WIDTHS`], passing the sizes of
/// its low and high parts as the last two const parameters. The call uses the processor's vector
/// instructions. No code is generated for a width that the integer type cannot hold.
macro_rules! call_for_width {
    ($index:expr, $function:ident::<$paths:ty, $lanes:tt> $arguments:tt) => {
        call_for_width!($index, $function::<$paths, $lanes> $arguments; 0 1 2 3 4 5 6 7)
    };
    ($index:expr, $function:ident::<$paths:ty, $lanes:tt> $arguments:tt; $($width:literal)*) => {
        match $index {
            $($width if const { row_bytes($width, 1) <= size_of::<$paths>() } => with_avx2_if_available(
                #[inline(always)]
                || $function::<$paths, $lanes, { NUMBER_WIDTHS[$width].0 }, { NUMBER_WIDTHS[$width].1 }> $arguments,
            ),)*
            _ => unreachable!("a sum is at least as wide as its parts"),
        }
    };
}

/// An unsigned integer type for numbers of paths. The caller must choose one that is wide enough
/// for its sums.
pub(super) trait PathCount:
    bytemuck::Pod + Into<u128> + BitAnd<Output = Self> + BitOr<Output = Self> + Shl<u32, Output = Self>
{
    const ZERO: Self;

    fn truncate(wide: u128) -> Self;
    /// Adds with wrapping. Only the unused lanes, which hold garbage, can overflow.
    fn add_wrapping(self, other: Self) -> Self;
    /// Returns the number of bytes needed to store this value.
    fn significant_bytes(self) -> usize;
}

macro_rules! impl_path_count {
    ($($int:ty),*) => {$(
        impl PathCount for $int {
            const ZERO: Self = 0;

            #[inline(always)]
            fn truncate(wide: u128) -> Self {
                wide as Self
            }
            #[inline(always)]
            fn add_wrapping(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn significant_bytes(self) -> usize {
                size_of::<Self>() - self.leading_zeros() as usize / 8
            }
        }
    )*};
}

impl_path_count!(u32, u64, u128);

/// Returns the number of padding bytes after the last row. Rows are read and written as if they had
/// [`padded_lane_count`] lanes, so an access can run past the end of a row.
fn padding_bytes(width_index: usize, lanes: usize) -> usize {
    NUMBER_WIDTHS[width_index].0 * (padded_lane_count(lanes) - lanes)
}

/// Rounds a number of lanes up to one of the three sizes that the code is compiled for, as the
/// const parameter `L`.
pub(super) const fn padded_lane_count(lanes: usize) -> usize {
    match lanes {
        0..=4 => 4,
        5..=8 => 8,
        _ => 10,
    }
}

const fn row_bytes(width_index: usize, lanes: usize) -> usize {
    lanes * (NUMBER_WIDTHS[width_index].0 + NUMBER_WIDTHS[width_index].1)
}

fn encode_run_header(width_index: usize, row_count: usize) -> [u8; RUN_HEADER_BYTES] {
    let [a, b, c, d] = (row_count as u32).to_le_bytes();
    [width_index as u8, a, b, c, d]
}

/// Returns the width index and the number of rows of the run at the start of `paths`.
fn decode_run_header(paths: &[u8]) -> (usize, usize) {
    (
        paths[0].into(),
        u32::from_le_bytes(from_fn(|i| paths[1 + i])) as usize,
    )
}

/// Returns the packed numbers of paths for a single state, which has one path in `lane` and none in
/// the other lanes.
pub(super) fn pack_single_path(lane: usize, lanes: usize) -> impl Iterator<Item = u8> {
    let row = (0..padded_lane_count(lanes)).map(move |other| u8::from(other == lane));
    encode_run_header(0, 1).into_iter().chain(row)
}

/// Appends to `out` a copy of the packed `paths` of this many `states`, with only the first
/// `kept_lanes` of the `lanes`.
pub(super) fn copy_first_lanes(
    paths: &[u8],
    mut states: usize,
    [lanes, kept_lanes]: [usize; 2],
    out: &mut Vec<u8>,
) {
    let (mut rest, mut padding) = (paths, 0);
    while states > 0 {
        let (width, len) = decode_run_header(rest);
        let rows;
        (rows, rest) = rest[RUN_HEADER_BYTES..].split_at(len * row_bytes(width, lanes));
        out.extend(encode_run_header(width, len));
        let (low, high) = NUMBER_WIDTHS[width];
        for row in rows.chunks_exact(row_bytes(width, lanes)) {
            out.extend_from_slice(&row[..low * kept_lanes]);
            out.extend_from_slice(&row[low * lanes..][..high * kept_lanes]);
        }
        (states, padding) = (states - len, padding_bytes(width, kept_lanes));
    }
    out.resize(out.len() + padding, 0);
}

/// Adds the packed numbers of paths of each source state `i` to `sums[rows[i]]`.
pub(super) fn scatter_add<P: PathCount, const L: usize>(
    mut paths: &[u8],
    lanes: usize,
    mut rows: &[u32],
    sums: &mut [[P; L]],
) {
    while !rows.is_empty() {
        let (width, len) = decode_run_header(paths);
        let run_rows;
        (run_rows, rows) = rows.split_at(len);
        call_for_width!(
            width,
            scatter_add_run::<P, L>(&paths[RUN_HEADER_BYTES..], lanes, run_rows, sums)
        );
        paths = &paths[RUN_HEADER_BYTES + len * row_bytes(width, lanes)..];
    }
}

#[inline(always)]
fn scatter_add_run<P: PathCount, const L: usize, const LOW: usize, const HIGH: usize>(
    paths: &[u8],
    lanes: usize,
    rows: &[u32],
    sums: &mut [[P; L]],
) {
    #[inline(always)]
    fn read_lane_part<P: PathCount, const BYTES: usize>(numbers: &[u8], lane: usize) -> P {
        let mut bytes = [0; 16];
        bytes[..BYTES].copy_from_slice(&numbers[lane * BYTES..][..BYTES]);
        P::truncate(u128::from_le_bytes(bytes))
    }
    let (stride, bytes_read_per_row) =
        (lanes * (LOW + HIGH), (L * LOW).max(lanes * LOW + L * HIGH));
    for (numbers, &row) in paths.windows(bytes_read_per_row).step_by(stride).zip(rows) {
        let (low, high) = (&numbers[..L * LOW], &numbers[lanes * LOW..][..L * HIGH]);
        let sum = &mut sums[row as usize];
        #[cfg(target_feature = "simd128")]
        if const { wasm_simd::supports_row::<P, L>() && LOW <= 4 } {
            wasm_simd::add_row::<P, L, LOW, HIGH>(low, high, sum);
            continue;
        }
        // This is a plain loop because `from_fn` is not always inlined here, and then does not use
        // vector instructions.
        let (shift, mut total) = (if HIGH > 0 { 8 * LOW as u32 } else { 0 }, *sum);
        for (lane, total) in total.iter_mut().enumerate() {
            *total = total.add_wrapping(
                read_lane_part::<P, LOW>(low, lane)
                    | read_lane_part::<P, HIGH>(high, lane) << shift,
            );
        }
        *sum = total;
    }
}

/// Sorts a group's states by the width that their numbers of paths need, and writes the packed
/// rows.
#[derive(Default)]
pub(super) struct PathPacker {
    width_by_state: Vec<u8>,
    /// The indexes of the states, sorted by width.
    sorted_states: Vec<u32>,
    run_end_by_width: [usize; NUMBER_WIDTHS.len()],
}

impl PathPacker {
    /// Sorts the states by the width that their `sums` need, and returns the total of each lane.
    pub fn sort_by_width<P: PathCount, const L: usize>(
        &mut self,
        sums: &[[P; L]],
        lanes: usize,
    ) -> Result<[P; L], Limit> {
        let widths = try_grow_to(&mut self.width_by_state, sums.len(), 0)?;
        let totals = with_avx2_if_available(
            #[inline(always)]
            || measure_rows(sums, lanes, widths),
        );
        let order = try_grow_to(&mut self.sorted_states, sums.len(), 0)?;
        let mut next = with_avx2_if_available(
            #[inline(always)]
            || run_starts(widths),
        );
        for (state, &width) in widths.iter().enumerate() {
            let next_index = &mut next[usize::from(width) % NUMBER_WIDTHS.len()];
            order[*next_index] = state as u32;
            *next_index += 1;
        }
        self.run_end_by_width = next;
        Ok(totals)
    }

    /// Returns the indexes of the states in the order that the last sort gave them.
    pub fn sorted_states(&self) -> &[u32] {
        &self.sorted_states[..self.run_end_by_width[NUMBER_WIDTHS.len() - 1]]
    }

    /// Returns each non-empty run from the last sort, as its width index and its states.
    fn runs_by_width(&self) -> impl Iterator<Item = (usize, &[u32])> {
        let start = |width: usize| {
            width
                .checked_sub(1)
                .map_or(0, |last| self.run_end_by_width[last])
        };
        let run = move |width| {
            (
                width,
                &self.sorted_states[start(width)..self.run_end_by_width[width]],
            )
        };
        (0..NUMBER_WIDTHS.len())
            .map(run)
            .filter(|(_, run)| !run.is_empty())
    }

    /// Returns the number of bytes that the rows written by [`Self::write_packed`] take, including
    /// headers and padding.
    pub fn packed_size_in_bytes(&self, lanes: usize) -> usize {
        let runs = self
            .runs_by_width()
            .map(|(width, run)| RUN_HEADER_BYTES + run.len() * row_bytes(width, lanes));
        runs.sum::<usize>()
            + self
                .runs_by_width()
                .last()
                .map_or(0, |(width, _)| padding_bytes(width, lanes))
    }

    pub fn write_packed<P: PathCount, const L: usize>(
        &self,
        sums: &[[P; L]],
        lanes: usize,
        mut paths: &mut [u8],
    ) {
        for (width, run) in self.runs_by_width() {
            paths[..RUN_HEADER_BYTES].copy_from_slice(&encode_run_header(width, run.len()));
            call_for_width!(
                width,
                write_run::<P, L>(sums, run, lanes, &mut paths[RUN_HEADER_BYTES..])
            );
            paths = &mut paths[RUN_HEADER_BYTES + run.len() * row_bytes(width, lanes)..];
        }
    }
}

/// Returns the index at which each width's run starts, which is the number of `widths` that are
/// narrower.
#[inline(always)]
fn run_starts(widths: &[u8]) -> [usize; NUMBER_WIDTHS.len()] {
    let mut starts = [0; NUMBER_WIDTHS.len()];
    // A chunk of 128 can be counted in one-byte counters, many of which fit in a vector register.
    for chunk in widths.chunks(128) {
        let mut narrower = [0_u8; NUMBER_WIDTHS.len()];
        for &own in chunk {
            for (width, count) in (0..).zip(&mut narrower) {
                *count += u8::from(own < width);
            }
        }
        for (start, count) in starts.iter_mut().zip(narrower) {
            *start += usize::from(count);
        }
    }
    starts
}

/// Sets `widths` to the width index that each row of `sums` needs, and returns the total of each
/// lane.
#[inline(always)]
fn measure_rows<P: PathCount, const L: usize>(
    sums: &[[P; L]],
    lanes: usize,
    widths: &mut [u8],
) -> [P; L] {
    // `black_box` hides the mask of used lanes from the compiler, which would otherwise replace it
    // with slower comparisons.
    let used_lane_mask: [P; L] = std::hint::black_box(from_fn(|lane| {
        if lane < lanes {
            P::truncate(u128::MAX)
        } else {
            P::ZERO
        }
    }));
    let mut totals = [P::ZERO; L];
    for (width, sum) in widths.iter_mut().zip(sums) {
        #[cfg(target_feature = "simd128")]
        if const { wasm_simd::supports_row::<P, L>() } {
            *width =
                WIDTH_INDEX_BY_BYTES[wasm_simd::measure_row(sum, &used_lane_mask, &mut totals)];
            continue;
        }
        totals = from_fn(|lane| totals[lane].add_wrapping(sum[lane]));
        let all = (0..L).fold(P::ZERO, |all, lane| all | sum[lane] & used_lane_mask[lane]);
        *width = WIDTH_INDEX_BY_BYTES[all.significant_bytes()];
    }
    totals
}

/// Writes the packed rows of one run. Each part of a row is written with all `L` lanes, and the
/// next write overwrites the unused lanes.
#[inline(always)]
fn write_run<P: PathCount, const L: usize, const LOW: usize, const HIGH: usize>(
    sums: &[[P; L]],
    run: &[u32],
    lanes: usize,
    paths: &mut [u8],
) {
    #[inline(always)]
    fn split_off_bytes<P: PathCount, const L: usize, const BYTES: usize>(
        sum: &[P; L],
        skipped_bytes: usize,
    ) -> [[u8; BYTES]; L] {
        from_fn(|lane| {
            from_fn(|byte| (sum[lane].into() >> (8 * skipped_bytes % 128)).to_le_bytes()[byte])
        })
    }
    for (index, &state) in run.iter().enumerate() {
        let (sum, row) = (
            &sums[state as usize],
            &mut paths[index * lanes * (LOW + HIGH)..],
        );
        row[..L * LOW].copy_from_slice(split_off_bytes::<P, L, LOW>(sum, 0).as_flattened());
        row[lanes * LOW..][..L * HIGH]
            .copy_from_slice(split_off_bytes::<P, L, HIGH>(sum, LOW).as_flattened());
    }
}
