//! All states with the same column heights, built from the groups one checker earlier.

use super::gap_set::GapSet;
use super::gaps::{Gaps, Standing};
use super::paths::{Paths, Rows, list_of, scatter};
use crate::count::{Counts, Limit};
use crate::rules::{Outcome, Player, Rules};

/// The states that share one set of filled cells.
pub(super) struct Group<const N: usize, P> {
    pub filled: u128,
    /// The gaps that any of the states has.
    present: GapSet<N>,
    /// The gaps that the side to move can fill at once.
    immediate: GapSet<N>,
    states: Vec<GapSet<N>>,
    pub paths: Rows<P>,
}

impl<const N: usize, P: Paths> Group<N, P> {
    /// The start of the sweep, as seen by one of `lanes` columns. The caller answers columns
    /// that win at once, so no gap is immediate here.
    pub fn root(gaps: &Gaps<N>, filled: u128, lane: usize, lanes: usize) -> Self {
        let all = gaps.owned[0] | gaps.owned[1];
        Self {
            filled,
            present: all,
            immediate: GapSet::EMPTY,
            states: vec![all],
            paths: Rows::Narrow((0..lanes).map(|i| u32::from(i == lane)).collect()),
        }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// The heap memory held, with a guess at the allocator's own share.
    pub fn bytes(&self) -> usize {
        let states = self.states.capacity() * size_of::<GapSet<N>>();
        states + self.paths.bytes() + 32
    }

    /// For each state, the moves that win and are made.
    pub fn wins(&self, take_wins: bool) -> impl Iterator<Item = u32> {
        let most = if take_wins { 1 } else { Rules::MAX_SIDE };
        let wins = move |state: &GapSet<N>| (*state & self.immediate).len().min(most) as u32;
        self.states.iter().map(wins)
    }

    /// Keeps the first `kept` of the `lanes`. Both lists move, so that the freed blocks join up:
    /// shrunk in place, they would leave holes too small for the next ply.
    pub fn shed(&mut self, lanes: usize, kept: usize) -> Result<(), Limit> {
        self.paths = self.paths.first_lanes(lanes, kept)?;
        self.states = list_of(self.states.iter().copied())?;
        Ok(())
    }

    /// Frees the states, once no later group needs them.
    pub fn release(&mut self) {
        self.states = Vec::new();
        self.paths = Rows::NONE;
    }
}

/// One checker dropped on every state of a group.
pub(super) struct Move<'a, const N: usize, P> {
    pub from: &'a Group<N, P>,
    /// Whether the source must be mirrored to lie under the group being built.
    pub mirrored: bool,
    /// Where the checker lands, after any mirroring.
    pub cell: u128,
}

/// Builds groups, and adds up the nodes and finished games that it meets.
pub(super) struct Builder<'a, const N: usize> {
    gaps: &'a Gaps<N>,
    take_wins: bool,
    /// One for each lane.
    pub counts: Vec<Counts>,
    /// The state that each incoming state becomes, move after move.
    arrivals: Vec<GapSet<N>>,
    /// The row that each arrival adds to.
    slots: Vec<u32>,
    /// Open addressing: a row's number, or 0 for a free place.
    table: Vec<u32>,
    standings: Vec<Standing<N>>,
}

impl<'a, const N: usize> Builder<'a, N> {
    /// Working memory for each incoming state of the largest group: the three lists above.
    pub const BYTES_PER_ARRIVAL: usize = 2 * (size_of::<GapSet<N>>() + 4) + 16;

    pub fn new(gaps: &'a Gaps<N>, take_wins: bool, lanes: usize) -> Self {
        let unset = Standing {
            containing: GapSet::EMPTY,
            representative: GapSet::EMPTY,
        };
        Self {
            gaps,
            take_wins,
            counts: vec![Counts::default(); lanes],
            arrivals: Vec::new(),
            slots: Vec::new(),
            table: Vec::new(),
            standings: vec![unset; 64 * N],
        }
    }

    /// The group with `filled` cells that `moves` lead to. Its paths are added up in `sums`, where
    /// row `i + 1` belongs to state `i`, and row 0 soaks up the games that ended on the way.
    pub fn build<P: Paths>(
        &mut self,
        filled: u128,
        moves: &[Move<N, P>],
        sums: &mut Vec<P>,
    ) -> Result<Group<N, P>, Limit> {
        let lanes = self.counts.len();
        let (mut group, mut slots) = self.arrive(filled, moves)?;
        refill(sums, (group.states.len() + 1) * lanes, P::from(0))?;
        for Move { from, .. } in moves {
            let (these, rest) = slots.split_at(from.len());
            from.paths.scatter(lanes, these, sums);
            slots = rest;
        }
        self.tally(&group, &sums[lanes..]);
        group.paths = Rows::of(&sums[lanes..])?;
        Ok(group)
    }

    /// That group without its paths, and the row that each incoming state becomes, move after move.
    pub fn arrive<P: Paths>(
        &mut self,
        filled: u128,
        moves: &[Move<N, P>],
    ) -> Result<(Group<N, P>, &[u32]), Limit> {
        let to_move = self.to_move(filled);
        self.play(filled, to_move.opponent(), moves)?;
        let states = self.merge()?;
        let present = states.iter().fold(GapSet::EMPTY, |all, &gaps| all | gaps);
        let own = present & self.gaps.owned[to_move.index()];
        let group = Group {
            filled,
            present,
            immediate: self.gaps.immediate(own, filled),
            states,
            paths: Rows::NONE,
        };
        Ok((group, &self.slots))
    }

    fn to_move(&self, filled: u128) -> Player {
        self.gaps
            .geometry
            .rules
            .side_after(filled.count_ones() as usize)
    }

    /// Fills `arrivals`.
    fn play<P: Paths>(
        &mut self,
        filled: u128,
        mover: Player,
        moves: &[Move<N, P>],
    ) -> Result<(), Limit> {
        let gaps = self.gaps;
        self.arrivals.clear();
        let incoming = moves.iter().map(|step| step.from.len()).sum();
        self.arrivals
            .try_reserve(incoming)
            .or(Err(Limit::Allocation))?;
        let mut known = GapSet::EMPTY;
        for step in moves {
            let turn = |set| {
                if step.mirrored { gaps.mirror(set) } else { set }
            };
            let touched = gaps.through(step.cell);
            let kept = !(touched & !gaps.owned[mover.index()]);
            let immediate = turn(step.from.immediate);
            let ending = if self.take_wins {
                immediate
            } else {
                immediate & touched
            };

            let start = self.arrivals.len();
            let sources = step.from.states.iter();
            self.arrivals
                .extend(sources.map(|&state| turn(state) & kept));
            let arrivals = &mut self.arrivals[start..];

            let present = turn(step.from.present) & kept & !ending;
            for gap in present.iter() {
                let single = GapSet::single(gap);
                if !(known & single).any() {
                    self.standings[gap] = gaps.standing(gap, filled);
                    known = known | single;
                }
                let Standing {
                    containing,
                    representative,
                } = self.standings[gap];
                let shrank = (touched & single).any();
                if representative != single || shrank && (containing & present) != single {
                    for state in &mut *arrivals {
                        *state = state.replace_if(gap, containing, representative);
                    }
                }
            }
            for gap in (present & touched).iter() {
                if let Some((rivals, beyond)) = gaps.barrier(gap, present, filled) {
                    let own = self.standings[gap].representative;
                    for state in &mut *arrivals {
                        let is_barred = (*state & own).any() & (*state & rivals).any();
                        *state = *state
                            & !std::hint::select_unpredictable(is_barred, beyond, GapSet::EMPTY);
                    }
                }
            }
            if ending.any() {
                for (state, &source) in arrivals.iter_mut().zip(&step.from.states) {
                    let ends = (turn(source) & ending).any();
                    *state = if ends { GapSet::ENDED } else { *state };
                }
            }
        }
        Ok(())
    }

    /// Fills `slots`, and returns the distinct arrivals. State `i` has row `i + 1`.
    fn merge(&mut self) -> Result<Vec<GapSet<N>>, Limit> {
        let incoming = self.arrivals.len();
        let places = (2 * incoming + 2).next_power_of_two();
        let shift = u64::BITS - places.ilog2();
        refill(&mut self.table, places, 0)?;
        refill(&mut self.slots, incoming, 0)?;
        let (table, arrivals) = (&mut self.table[..], &mut self.arrivals[..]);

        // The distinct states overwrite the front of the list, which has been read by then.
        let mut distinct = 0;
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let state = arrivals[index];
            arrivals[distinct] = state;
            let goes_on = state != GapSet::ENDED;
            let mut place = (state.hash() >> shift) as usize;
            // Only a collision branches: whether a state is new cannot be predicted.
            let row = loop {
                let row = std::hint::select_unpredictable(
                    table[place] == 0,
                    distinct as u32 + 1,
                    table[place],
                );
                if arrivals[row as usize - 1] == state {
                    break row;
                }
                place = (place + 1) & (places - 1);
            };
            *slot = row * u32::from(goes_on);
            table[place] = *slot;
            distinct += usize::from(*slot as usize > distinct);
        }
        list_of(arrivals[..distinct].iter().copied())
    }

    /// Counts the nodes of `group` itself, and the games that end in it or one move later.
    fn tally<P: Paths>(&mut self, group: &Group<N, P>, paths: &[P]) {
        let to_move = self.to_move(group.filled);
        const MOST: usize = Rules::MAX_SIDE;
        let lanes = self.counts.len();
        let most_wins = if self.take_wins { 1 } else { MOST }.min(group.immediate.len());
        self.slots.clear();
        self.slots.extend(group.wins(self.take_wins));
        let mut by_wins = [P::from(0); (MOST + 1) * MOST];
        scatter::<P>(lanes, paths, &self.slots, &mut by_wins);

        let full = group.filled == self.gaps.geometry.board;
        for (wins, row) in by_wins.chunks(lanes).enumerate().take(most_wins + 1) {
            for (counts, &paths) in self.counts.iter_mut().zip(row) {
                let paths: u128 = paths.into();
                let won = paths * wins as u128;
                counts.calls += paths + won;
                *counts.games_mut(Outcome::Win(to_move)) += won;
                counts.draws += if full { paths } else { 0 };
            }
        }
    }
}

/// Makes `list` hold `len` copies of `value`, without aborting if memory runs out.
pub(super) fn refill<T: Copy>(list: &mut Vec<T>, len: usize, value: T) -> Result<(), Limit> {
    list.clear();
    list.try_reserve_exact(len).or(Err(Limit::Allocation))?;
    list.resize(len, value);
    Ok(())
}
