//! Plays moves on every state of their groups.

use super::gap_set::{GapSet, tabulate};
use super::group::{Move, key_bytes};
use super::layout::{Layout, MOST_BARRIERS};
use super::lists::stretch;
use super::merge::{CHUNK, Merger};
use super::plan::Plan;
use crate::count::Limit;
use crate::processor::at_full_speed;
use crate::rules::Bits;

/// Whether so many `states` are worth filling the tables for, with keys of so many `words`.
pub(super) const fn has_tables(states: usize, words: usize) -> bool {
    states >= 8 + 4 * words
}

/// The steps of building a group that depend on the width of its keys.
pub(super) trait Gather {
    /// Sets `rows` to the row that each incoming state becomes, move after move, and returns the number of states.
    fn gather(
        &mut self,
        plan: &Plan,
        layout: &Layout,
        moves: &[Move],
        rows: &mut [u32],
    ) -> Result<usize, Limit>;

    /// Writes the numbers of the gaps, and then the keys of the states in `order`. `body` has room for one more.
    fn write(&self, plan: &Plan, layout: &Layout, order: &[u32], body: &mut [u8]);
}

/// The work space for keys of fewer than `64 * N` bits.
#[derive(Default)]
pub(super) struct Arrivals<const N: usize> {
    /// As [`Layout::relate`].
    images: Vec<GapSet<N>>,
    barred: Vec<GapSet<N>>,
    /// What each bit of a source's keys becomes, and each byte.
    by_bit: Vec<GapSet<N>>,
    by_byte: Vec<[GapSet<N>; 256]>,
    /// For each set of barriers, the gaps over them.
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
        // Whole words are written, each key over the spare bytes of the last.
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

/// Sets each of `arrivals` to the union of the `images` of its key's bits, less the gaps over its `barriers`.
#[inline(always)]
fn play<const N: usize>(
    keys: &[u8],
    images: &[GapSet<N>],
    tables: &[[GapSet<N>; 256]],
    barriers: Barriers<N>,
    arrivals: &mut [GapSet<N>],
) {
    // With the width known, the loop over a key's bytes unrolls.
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

#[derive(Clone, Copy)]
struct Barriers<'a, const N: usize> {
    /// The cells that may be one.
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
