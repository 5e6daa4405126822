//! Computes the keys of a new group, by applying a move to every state of each source group and
//! merging equal results.

use super::allocation::try_grow_to;
use super::gap_set::{GapSet, fill_union_table};
use super::group::{GroupMove, key_size_in_bytes};
use super::layout::{KeyLayout, MAX_BARRIERS};
use super::merge::{MERGE_CHUNK_STATES, StateMerger};
use super::plan::SweepPlan;
use crate::count::Limit;
use crate::processor::with_avx2_if_available;
use crate::rules::Bits;

/// Returns whether a source group has enough `states` to repay building byte look-up tables, for
/// keys of this many 64-bit `words`.
pub(super) const fn is_worth_lookup_tables(states: usize, words: usize) -> bool {
    states >= 8 + 4 * words
}

/// The steps of building a group that are compiled separately for each size of key.
pub(super) trait BuildKeys {
    /// Applies each of `moves` to every state of its source group, and merges equal results. Sets
    /// `rows` to the row that each incoming state becomes, in the order of `moves`, and returns the
    /// number of distinct states.
    fn merge_incoming_states(
        &mut self,
        plan: &SweepPlan,
        layout: &KeyLayout,
        moves: &[GroupMove],
        rows: &mut [u32],
    ) -> Result<usize, Limit>;

    /// Writes the id of each key bit's gap to `body`, followed by the states' keys in the given
    /// `order`. `body` must have room for one extra key.
    fn write_keys(&self, plan: &SweepPlan, layout: &KeyLayout, order: &[u32], body: &mut [u8]);
}

/// Reusable buffers for building a group whose keys have fewer than `64 * N` bits.
#[derive(Default)]
pub(super) struct KeyBuilder<const N: usize> {
    /// For each gap id, the bits that the gap sets in a key of the new group.
    /// [`KeyLayout::compute_gap_masks`] fills it.
    mask_by_gap_id: Vec<GapSet<N>>,
    gaps_above_barrier: Vec<GapSet<N>>,
    /// For each bit of a source group's keys, the bits that it sets in a key of the new group.
    mask_by_source_bit: Vec<GapSet<N>>,
    masks_by_source_byte: Vec<[GapSet<N>; 256]>,
    /// For each subset of the barriers (cells that win for both sides), the gaps that need a cell
    /// above one of them.
    gaps_above_barrier_set: Vec<GapSet<N>>,
    incoming_keys: Vec<GapSet<N>>,
    merger: StateMerger<N>,
}

impl<const N: usize> BuildKeys for KeyBuilder<N> {
    fn merge_incoming_states(
        &mut self,
        plan: &SweepPlan,
        layout: &KeyLayout,
        moves: &[GroupMove],
        mut rows: &mut [u32],
    ) -> Result<usize, Limit> {
        layout.compute_gap_masks(plan, &mut self.mask_by_gap_id, &mut self.gaps_above_barrier);
        let barriers = BarrierFilter::new(
            &mut self.gaps_above_barrier,
            &mut self.gaps_above_barrier_set,
        )?;
        self.merger.reset(
            rows.len(),
            barriers.remove_unreachable_gaps(GapSet::GAME_OVER),
        )?;
        for group_move in moves {
            self.mask_by_source_bit.clear();
            (self.mask_by_source_bit).extend(
                group_move
                    .gap_ids_after_move()
                    .map(|gap_id| self.mask_by_gap_id[gap_id]),
            );
            let key_bytes = key_size_in_bytes(self.mask_by_source_bit.len());
            let has_tables = is_worth_lookup_tables(group_move.source_group.state_count(), N);
            let tables = try_grow_to(
                &mut self.masks_by_source_byte,
                key_bytes * usize::from(has_tables),
                [GapSet::EMPTY; 256],
            )?;
            for (byte, table) in tables.iter_mut().enumerate() {
                fill_union_table(
                    &self.mask_by_source_bit
                        [8 * byte..self.mask_by_source_bit.len().min(8 * byte + 8)],
                    table,
                );
            }
            for keys in group_move
                .source_group
                .packed_keys()
                .chunks(MERGE_CHUNK_STATES * key_bytes)
            {
                let (chunk, chunk_rows);
                chunk = try_grow_to(
                    &mut self.incoming_keys,
                    keys.len() / key_bytes,
                    GapSet::EMPTY,
                )?;
                (chunk_rows, rows) = rows.split_at_mut(chunk.len());
                with_avx2_if_available(
                    #[inline(always)]
                    || apply_move_to_keys(keys, &self.mask_by_source_bit, tables, barriers, chunk),
                );
                self.merger.merge(chunk, chunk_rows)?;
            }
        }
        Ok(self.merger.distinct_states().len())
    }

    fn write_keys(&self, plan: &SweepPlan, layout: &KeyLayout, order: &[u32], body: &mut [u8]) {
        let (gap_ids, keys) = body.split_at_mut(2 * layout.gap_id_by_bit.len());
        let key_bytes = key_size_in_bytes(layout.gap_id_by_bit.len());
        let states = self.merger.distinct_states();
        let mut present = GapSet::EMPTY;
        // Keys are written as whole words, so each key overwrites the excess bytes of the key
        // before it.
        for (index, &state) in order.iter().enumerate() {
            let state = states[state as usize];
            present |= state;
            keys[index * key_bytes..][..8 * N].copy_from_slice(state.to_bytes().as_flattened());
        }
        for (bit, bytes) in gap_ids.as_chunks_mut().0.iter_mut().enumerate() {
            let no_gap_id = plan.gaps.len() as u16;
            *bytes = if present.contains(bit) {
                layout.gap_id_by_bit[bit]
            } else {
                no_gap_id
            }
            .to_le_bytes();
        }
    }
}

/// Converts each of the source `keys` to a key of the new group, in `new_keys`. The new key is the
/// union of the `masks` of the old key's bits, without the gaps that lie above a barrier.
#[inline(always)]
fn apply_move_to_keys<const N: usize>(
    keys: &[u8],
    masks: &[GapSet<N>],
    tables: &[[GapSet<N>; 256]],
    barriers: BarrierFilter<N>,
    new_keys: &mut [GapSet<N>],
) {
    // Passing a slice of constant length lets the compiler unroll the loop over a key's bytes.
    match tables.len() {
        0 => {
            for (new_key, key) in new_keys
                .iter_mut()
                .zip(keys.chunks_exact(key_size_in_bytes(masks.len())))
            {
                let mut state = GapSet::EMPTY;
                for (bytes, masks) in key.chunks(8).zip(masks.chunks(64)) {
                    let word =
                        (bytes.iter().rev()).fold(0, |word, &byte| word << 8 | u64::from(byte));
                    (word.single_bits())
                        .for_each(|bit| state |= masks[bit.trailing_zeros() as usize]);
                }
                *new_key = barriers.remove_unreachable_gaps(state);
            }
        }
        3 => apply_move_with_tables(keys, &tables[..3], barriers, new_keys),
        4 => apply_move_with_tables(keys, &tables[..4], barriers, new_keys),
        5 => apply_move_with_tables(keys, &tables[..5], barriers, new_keys),
        6 => apply_move_with_tables(keys, &tables[..6], barriers, new_keys),
        7 => apply_move_with_tables(keys, &tables[..7], barriers, new_keys),
        8 => apply_move_with_tables(keys, &tables[..8], barriers, new_keys),
        9 => apply_move_with_tables(keys, &tables[..9], barriers, new_keys),
        _ => apply_move_with_tables(keys, tables, barriers, new_keys),
    }
}

#[inline(always)]
fn apply_move_with_tables<const N: usize>(
    keys: &[u8],
    tables: &[[GapSet<N>; 256]],
    barriers: BarrierFilter<N>,
    new_keys: &mut [GapSet<N>],
) {
    for (new_key, key) in new_keys.iter_mut().zip(keys.chunks_exact(tables.len())) {
        let masks = tables.iter().zip(key);
        let state = masks.fold(GapSet::EMPTY, |all, (table, &byte)| {
            all | table[usize::from(byte)]
        });
        *new_key = barriers.remove_unreachable_gaps(state);
    }
}

/// Removes from a key the gaps that can never be filled, because they lie above a barrier: a cell
/// that wins for both sides.
#[derive(Clone, Copy)]
struct BarrierFilter<'a, const N: usize> {
    /// The number of cells that may be a barrier in some state of the group.
    barrier_count: usize,
    gaps_above_barrier_set: &'a [GapSet<N>; 256],
}

impl<'a, const N: usize> BarrierFilter<'a, N> {
    fn new(
        gaps_above_barrier: &mut Vec<GapSet<N>>,
        table: &'a mut Vec<GapSet<N>>,
    ) -> Result<Self, Limit> {
        let barrier_count = gaps_above_barrier.len();
        gaps_above_barrier.resize(MAX_BARRIERS, GapSet::EMPTY);
        let gaps_above_barrier_set =
            &mut try_grow_to(table, 256, GapSet::EMPTY)?.as_chunks_mut().0[0];
        fill_union_table(gaps_above_barrier, gaps_above_barrier_set);
        Ok(Self {
            barrier_count,
            gaps_above_barrier_set,
        })
    }

    #[inline(always)]
    fn remove_unreachable_gaps(self, state: GapSet<N>) -> GapSet<N> {
        let barrier_threat_bits = state.first_word() as u32;
        state
            & !self.gaps_above_barrier_set[usize::from(
                (barrier_threat_bits & barrier_threat_bits >> self.barrier_count) as u8,
            )]
    }
}
