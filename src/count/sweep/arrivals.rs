//! Computes the keys of a new group, by applying a move to every state of each source group and
//! merging equal results.

use super::gap_set::{GapSet, tabulate};
use super::group::{Move, key_bytes};
use super::layout::{Layout, MOST_BARRIERS};
use super::lists::stretch;
use super::merge::{CHUNK, Merger};
use super::plan::Plan;
use crate::count::Limit;
use crate::processor::at_full_speed;
use crate::rules::Bits;

/// Returns whether a source group has enough `states` to repay building byte look-up tables, for
/// keys of this many 64-bit `words`.
pub(super) const fn has_tables(states: usize, words: usize) -> bool {
    states >= 8 + 4 * words
}

/// The steps of building a group whose code depends on the size of the group's keys.
pub(super) trait Gather {
    /// Applies each of `moves` to every state of its source group, and merges equal results. Sets
    /// `rows` to the row that each incoming state becomes, in the order of `moves`, and returns the
    /// number of distinct states.
    fn gather(
        &mut self,
        plan: &Plan,
        layout: &Layout,
        moves: &[Move],
        rows: &mut [u32],
    ) -> Result<usize, Limit>;

    /// Writes the id of each key bit's gap to `body`, followed by the states' keys in the given
    /// `order`. `body` must have room for one extra key.
    fn write(&self, plan: &Plan, layout: &Layout, order: &[u32], body: &mut [u8]);
}

/// Reusable buffers for building a group whose keys have fewer than `64 * N` bits.
#[derive(Default)]
pub(super) struct Arrivals<const N: usize> {
    /// For each gap id, the bits that the gap sets in a key of the new group.
    /// [`KeyLayout::compute_gap_masks`] fills it.
    images: Vec<GapSet<N>>,
    barred: Vec<GapSet<N>>,
    /// For each bit of a source group's keys, the bits that it sets in a key of the new group.
    by_bit: Vec<GapSet<N>>,
    by_byte: Vec<[GapSet<N>; 256]>,
    /// For each subset of the barriers (cells that win for both sides), the gaps that need a cell
    /// above one of them.
    over: Vec<GapSet<N>>,
    chunk: Vec<GapSet<N>>,
    merger: Merger<N>,
}

impl<const N: usize> Gather for Arrivals<N> {
    fn gather(
        &mut self,
        plan: &Plan,
        layout: &Layout,
        moves: &[Move],
        mut rows: &mut [u32],
    ) -> Result<usize, Limit> {
        layout.relate(plan, &mut self.images, &mut self.barred);
        let barriers = Barriers::new(&mut self.barred, &mut self.over)?;
        self.merger
            .begin(rows.len(), barriers.apply(GapSet::ENDED))?;
        for step in moves {
            self.by_bit.clear();
            (self.by_bit).extend(step.numbers().map(|number| self.images[number]));
            let width = key_bytes(self.by_bit.len());
            let has_tables = has_tables(step.from.len(), N);
            let tables = stretch(
                &mut self.by_byte,
                width * usize::from(has_tables),
                [GapSet::EMPTY; 256],
            )?;
            for (byte, table) in tables.iter_mut().enumerate() {
                tabulate(
                    &self.by_bit[8 * byte..self.by_bit.len().min(8 * byte + 8)],
                    table,
                );
            }
            for keys in step.from.keys().chunks(CHUNK * width) {
                let (chunk, these);
                chunk = stretch(&mut self.chunk, keys.len() / width, GapSet::EMPTY)?;
                (these, rows) = rows.split_at_mut(chunk.len());
                at_full_speed(
                    #[inline(always)]
                    || play(keys, &self.by_bit, tables, barriers, chunk),
                );
                self.merger.merge(chunk, these)?;
            }
        }
        Ok(self.merger.states().len())
    }

    fn write(&self, plan: &Plan, layout: &Layout, order: &[u32], body: &mut [u8]) {
        let (numbers, keys) = body.split_at_mut(2 * layout.numbers.len());
        let (width, states) = (key_bytes(layout.numbers.len()), self.merger.states());
        let mut present = GapSet::EMPTY;
        // Keys are written as whole words, so each key overwrites the excess bytes of the key
        // before it.
        for (index, &state) in order.iter().enumerate() {
            let state = states[state as usize];
            present |= state;
            keys[index * width..][..8 * N].copy_from_slice(state.to_bytes().as_flattened());
        }
        for (bit, bytes) in numbers.as_chunks_mut().0.iter_mut().enumerate() {
            let none = plan.gaps.len() as u16;
            *bytes = if present.has(bit) {
                layout.numbers[bit]
            } else {
                none
            }
            .to_le_bytes();
        }
    }
}

/// Converts each of the source `keys` to a key of the new group, in `arrivals`. The new key is the
/// union of the `images` of the old key's bits, without the gaps that lie above a barrier.
#[inline(always)]
fn play<const N: usize>(
    keys: &[u8],
    images: &[GapSet<N>],
    tables: &[[GapSet<N>; 256]],
    barriers: Barriers<N>,
    arrivals: &mut [GapSet<N>],
) {
    // Passing a slice of constant length lets the compiler unroll the loop over a key's bytes.
    match tables.len() {
        0 => {
            for (arrival, key) in arrivals
                .iter_mut()
                .zip(keys.chunks_exact(key_bytes(images.len())))
            {
                let mut state = GapSet::EMPTY;
                for (bytes, images) in key.chunks(8).zip(images.chunks(64)) {
                    let word =
                        (bytes.iter().rev()).fold(0, |word, &byte| word << 8 | u64::from(byte));
                    (word.singles()).for_each(|bit| state |= images[bit.trailing_zeros() as usize]);
                }
                *arrival = barriers.apply(state);
            }
        }
        3 => look_up(keys, &tables[..3], barriers, arrivals),
        4 => look_up(keys, &tables[..4], barriers, arrivals),
        5 => look_up(keys, &tables[..5], barriers, arrivals),
        6 => look_up(keys, &tables[..6], barriers, arrivals),
        7 => look_up(keys, &tables[..7], barriers, arrivals),
        8 => look_up(keys, &tables[..8], barriers, arrivals),
        9 => look_up(keys, &tables[..9], barriers, arrivals),
        _ => look_up(keys, tables, barriers, arrivals),
    }
}

#[inline(always)]
fn look_up<const N: usize>(
    keys: &[u8],
    tables: &[[GapSet<N>; 256]],
    barriers: Barriers<N>,
    arrivals: &mut [GapSet<N>],
) {
    for (arrival, key) in arrivals.iter_mut().zip(keys.chunks_exact(tables.len())) {
        let images = tables.iter().zip(key);
        let state = images.fold(GapSet::EMPTY, |all, (table, &byte)| {
            all | table[usize::from(byte)]
        });
        *arrival = barriers.apply(state);
    }
}

/// Removes from a key the gaps that can never be filled, because they lie above a barrier: a cell
/// that wins for both sides.
#[derive(Clone, Copy)]
struct Barriers<'a, const N: usize> {
    /// The number of cells that may be a barrier in some state of the group.
    count: usize,
    over: &'a [GapSet<N>; 256],
}

impl<'a, const N: usize> Barriers<'a, N> {
    fn new(barred: &mut Vec<GapSet<N>>, table: &'a mut Vec<GapSet<N>>) -> Result<Self, Limit> {
        let count = barred.len();
        barred.resize(MOST_BARRIERS, GapSet::EMPTY);
        let over = &mut stretch(table, 256, GapSet::EMPTY)?.as_chunks_mut().0[0];
        tabulate(barred, over);
        Ok(Self { count, over })
    }

    #[inline(always)]
    fn apply(self, state: GapSet<N>) -> GapSet<N> {
        let reds = state.first_word() as u32;
        state & !self.over[usize::from((reds & reds >> self.count) as u8)]
    }
}
