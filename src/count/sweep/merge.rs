//! Finds the distinct states among those that the moves into a group produce, using a hash table.

use super::allocation::try_grow_to;
use super::gap_set::GapSet;
use crate::count::Limit;
use crate::processor::{prefetch, with_avx2_if_available};

/// States are merged this many at a time, so that they stay in the processor's fastest cache.
pub(super) const MERGE_CHUNK_STATES: usize = 256;
/// A hash table with more slots than this does not fit in the processor's fast caches, so its reads
/// are prefetched.
const MAX_SLOTS_WITHOUT_PREFETCH: usize = 1 << 17;

#[derive(Default)]
pub(super) struct StateMerger<const N: usize> {
    /// A hash table with open addressing. Each slot holds a row number, or 0 if it is free. Only
    /// the first `slot_count` slots are in use.
    hash_slots: Vec<u32>,
    slot_count: usize,
    /// The key of each row. Row `i + 1` is state `i`, and row 0 stands for a won game, which the
    /// sweep follows no further.
    key_by_row: Vec<GapSet<N>>,
    row_count: usize,
}

impl<const N: usize> StateMerger<N> {
    /// Empties the merger, and sizes it for this many `incoming_states`. States that equal
    /// `game_over_key` will get row 0.
    pub fn reset(&mut self, incoming_states: usize, game_over_key: GapSet<N>) -> Result<(), Limit> {
        (self.slot_count, self.row_count) = ((incoming_states + 2).next_power_of_two(), 1);
        try_grow_to(&mut self.hash_slots, self.slot_count, 0)?.fill(0);
        try_grow_to(&mut self.key_by_row, 1, game_over_key)?[0] = game_over_key;
        Ok(())
    }

    pub fn distinct_states(&self) -> &[GapSet<N>] {
        &self.key_by_row[1..self.row_count]
    }

    /// Sets `rows` to the row of each state in `incoming_keys`, and adds a row for each state that
    /// is new. There must be at most [`MERGE_CHUNK_STATES`] keys.
    pub fn merge(&mut self, incoming_keys: &[GapSet<N>], rows: &mut [u32]) -> Result<(), Limit> {
        let states = try_grow_to(
            &mut self.key_by_row,
            self.row_count + incoming_keys.len(),
            GapSet::EMPTY,
        )?;
        let slots = &mut self.hash_slots[..self.slot_count];
        let mut misses = [0; MERGE_CHUNK_STATES];
        let miss_count = with_avx2_if_available(
            #[inline(always)]
            || probe_first_slots(incoming_keys, rows, slots, states, &mut misses),
        );
        let mut next_row = self.row_count;
        for index in misses[..miss_count].iter().copied().map(usize::from) {
            let state = incoming_keys[index];
            let mut slot = state.hash_index(slots.len());
            rows[index] = loop {
                let row = slots[slot];
                if row == 0 && state != states[0] {
                    (slots[slot], states[next_row]) = (next_row as u32, state);
                    next_row += 1;
                    break slots[slot];
                }
                if states[row as usize] == state {
                    break row;
                }
                slot = (slot + 1) & (slots.len() - 1);
            };
        }
        self.row_count = next_row;
        Ok(())
    }
}

/// Looks for each of `incoming_keys` in the first slot that it hashes to. Lists in `misses` the
/// indexes of the keys that were not found, and returns how many there are. The loop has no
/// branches, because the processor cannot predict whether a state is new.
#[inline(always)]
fn probe_first_slots<const N: usize>(
    incoming_keys: &[GapSet<N>],
    rows: &mut [u32],
    slots: &[u32],
    states: &[GapSet<N>],
    misses: &mut [u8; MERGE_CHUNK_STATES],
) -> usize {
    let slot = |state: &GapSet<N>| &slots[state.hash_index(slots.len())];
    if cfg!(target_arch = "x86_64") && slots.len() > MAX_SLOTS_WITHOUT_PREFETCH {
        incoming_keys.iter().for_each(|state| prefetch(slot(state)));
        for state in incoming_keys {
            prefetch(states.as_ptr().wrapping_add(*slot(state) as usize));
        }
    }
    let mut miss_count = 0;
    for (index, (state, row)) in incoming_keys.iter().zip(rows).enumerate() {
        *row = *slot(state);
        misses[miss_count % MERGE_CHUNK_STATES] = index as u8;
        miss_count += usize::from(states[*row as usize] != *state);
    }
    miss_count
}
