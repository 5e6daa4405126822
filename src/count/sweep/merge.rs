//! Finds the distinct states among those that the moves into a group produce, using a hash table.

use super::gap_set::GapSet;
use super::lists::stretch;
use crate::count::Limit;
use crate::processor::{at_full_speed, prefetch};

/// States are merged this many at a time, so that they stay in the processor's fastest cache.
pub(super) const CHUNK: usize = 256;
/// A hash table with more slots than this does not fit in the processor's fast caches, so its reads
/// are prefetched.
const NEAR_PLACES: usize = 1 << 17;

#[derive(Default)]
pub(super) struct Merger<const N: usize> {
    /// A hash table with open addressing. Each slot holds a row number, or 0 if it is free. Only
    /// the first `slot_count` slots are in use.
    places: Vec<u32>,
    size: usize,
    /// The key of each row. Row `i + 1` is state `i`, and row 0 stands for a won game, which the
    /// sweep follows no further.
    states: Vec<GapSet<N>>,
    rows: usize,
}

impl<const N: usize> Merger<N> {
    /// Empties the merger, and sizes it for this many `incoming` states. States that equal
    /// `game_over_key` will get row 0.
    pub fn begin(&mut self, incoming: usize, ended: GapSet<N>) -> Result<(), Limit> {
        (self.size, self.rows) = ((incoming + 2).next_power_of_two(), 1);
        stretch(&mut self.places, self.size, 0)?.fill(0);
        stretch(&mut self.states, 1, ended)?[0] = ended;
        Ok(())
    }

    pub fn states(&self) -> &[GapSet<N>] {
        &self.states[1..self.rows]
    }

    /// Sets `rows` to the row of each state in `arrivals`, and adds a row for each state that is
    /// new. There must be at most [`MERGE_CHUNK_STATES`] arrivals.
    pub fn merge(&mut self, arrivals: &[GapSet<N>], rows: &mut [u32]) -> Result<(), Limit> {
        let states = stretch(&mut self.states, self.rows + arrivals.len(), GapSet::EMPTY)?;
        let places = &mut self.places[..self.size];
        let mut misses = [0; CHUNK];
        let missed = at_full_speed(
            #[inline(always)]
            || find(arrivals, rows, places, states, &mut misses),
        );
        let mut next = self.rows;
        for index in misses[..missed].iter().copied().map(usize::from) {
            let state = arrivals[index];
            let mut place = state.place(places.len());
            rows[index] = loop {
                let row = places[place];
                if row == 0 && state != states[0] {
                    (places[place], states[next]) = (next as u32, state);
                    next += 1;
                    break places[place];
                }
                if states[row as usize] == state {
                    break row;
                }
                place = (place + 1) & (places.len() - 1);
            };
        }
        self.rows = next;
        Ok(())
    }
}

/// Looks for each arriving state in the first slot that it hashes to. Lists the indexes of those
/// not found in `misses`, and returns how many there are. The loop has no branches, because the
/// processor cannot predict whether a state is new.
#[inline(always)]
fn find<const N: usize>(
    arrivals: &[GapSet<N>],
    rows: &mut [u32],
    places: &[u32],
    states: &[GapSet<N>],
    misses: &mut [u8; CHUNK],
) -> usize {
    let place = |state: &GapSet<N>| &places[state.place(places.len())];
    if cfg!(target_arch = "x86_64") && places.len() > NEAR_PLACES {
        arrivals.iter().for_each(|state| prefetch(place(state)));
        for state in arrivals {
            prefetch(states.as_ptr().wrapping_add(*place(state) as usize));
        }
    }
    let mut missed = 0;
    for (index, (state, row)) in arrivals.iter().zip(rows).enumerate() {
        *row = *place(state);
        misses[missed % CHUNK] = index as u8;
        missed += usize::from(states[*row as usize] != *state);
    }
    missed
}
