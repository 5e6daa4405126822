//! Finds the distinct states among those that arrive in a group.

use super::gap_set::GapSet;
use super::lists::stretch;
use crate::count::Limit;
use crate::processor::{at_full_speed, prefetch};

/// States are merged this many at a time, so that they stay in the nearest cache.
pub(super) const CHUNK: usize = 256;
/// A table of more places than this is in no near cache, so its reads are asked for ahead.
const NEAR_PLACES: usize = 1 << 17;

#[derive(Default)]
pub(super) struct Merger<const N: usize> {
    /// Open addressing: a row's number, or 0 for a free place. The first `size` are in use.
    places: Vec<u32>,
    size: usize,
    /// Row 0 is a game that the sweep follows no further, and row `i + 1` is state `i`.
    states: Vec<GapSet<N>>,
    rows: usize,
}

impl<const N: usize> Merger<N> {
    /// Makes ready for so many `incoming` states, of which those equal to `ended` get row 0.
    pub fn begin(&mut self, incoming: usize, ended: GapSet<N>) -> Result<(), Limit> {
        (self.size, self.rows) = ((incoming + 2).next_power_of_two(), 1);
        stretch(&mut self.places, self.size, 0)?.fill(0);
        stretch(&mut self.states, 1, ended)?[0] = ended;
        Ok(())
    }

    pub fn states(&self) -> &[GapSet<N>] {
        &self.states[1..self.rows]
    }

    /// Sets `rows` to the row of each of up to [`CHUNK`] `arrivals`.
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

/// Looks for each arrival at its first place, lists the `misses`, and returns their number. It does not
/// branch, since whether a state is new cannot be predicted.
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
