//! Builds one group of states from the groups that have one checker fewer.

use super::arrivals::{Arrivals, Gather, has_tables};
use super::group::{Group, Move, key_bytes};
use super::layout::Layout;
use super::lists::{copy_of, stretch};
use super::paths::{Packer, Paths, room_for, scatter};
use super::plan::Plan;
use crate::count::{Counts, Limit};

/// The largest number of 64-bit words in a key. The worst case is three in a row on the empty 10x10
/// board, which has 576 gaps.
const MOST_WORDS: usize = 10;
const CACHE_LINE: usize = 64;

type Carry = fn(&mut Builder, &Plan, Group, &[Move], &mut [Counts]) -> Result<Group, Limit>;

/// One thread's reusable buffers for building groups.
#[derive(Default)]
pub(super) struct Builder {
    layout: Layout,
    widths: Widths,
    rows: Vec<u32>,
    packer: Packer,
    sums: Vec<u128>,
    body: Vec<u8>,
}

#[derive(Default)]
struct Widths(Arrivals<1>, Arrivals<2>, Arrivals<MOST_WORDS>);

impl Widths {
    fn narrowest(&mut self, layout: &Layout) -> &mut dyn Gather {
        match layout.numbers.len() {
            0..64 => &mut self.0,
            64..128 => &mut self.1,
            _ => &mut self.2,
        }
    }
}

impl Builder {
    /// Returns the bytes of working memory needed to build a group from this many `incoming`
    /// states, assuming that half of them are distinct.
    pub fn bytes(plan: &Plan, lanes: usize, incoming: usize) -> usize {
        let words = if plan.gaps.len() < 128 { 2 } else { MOST_WORDS };
        let per_state =
            8 * (words + 1 + room_for(lanes)) + 5 + 2 * Self::bytes_per_state(plan, lanes);
        let (place, row) = (8, 4);
        let tables = if has_tables(incoming, words) {
            (key_bytes(plan.gaps.len()) + 4) * 256 * 9 * words
        } else {
            0
        };
        incoming
            .saturating_mul(place + row + per_state / 2)
            .saturating_add(tables)
    }

    /// Returns roughly the largest number of bytes that one state of a large group takes, once it
    /// is packed.
    pub fn bytes_per_state(plan: &Plan, lanes: usize) -> usize {
        key_bytes(plan.gaps.len()) + 6 * lanes
    }

    /// Builds the group that `moves` lead to, whose occupied cells are `filled`. Adds the group's
    /// nodes and finished games to `counts`, which has one entry for each lane.
    pub fn build(
        &mut self,
        plan: &Plan,
        filled: u128,
        moves: &[Move],
        counts: &mut [Counts],
    ) -> Result<Group, Limit> {
        let group = self.gather(plan, filled, moves)?;
        let most: u128 = moves.iter().map(|step| 1 << step.from.magnitude).sum();
        let carry = match most >> 32 {
            0 => Self::carrier::<u32>(counts.len()),
            1..=0xFFFF_FFFF => Self::carrier::<u64>(counts.len()),
            _ => Self::carrier::<u128>(counts.len()),
        };
        carry(self, plan, group, moves, counts)
    }

    /// Builds a group as [`Self::build`] does, but without its numbers of paths. Also returns the
    /// row that each incoming state becomes, in the order of `moves`. Row `i + 1` is state `i`, and
    /// row 0 stands for a won game.
    #[cfg(not(target_family = "wasm"))]
    pub fn trace(
        &mut self,
        plan: &Plan,
        filled: u128,
        moves: &[Move],
    ) -> Result<(Group, &[u32]), Limit> {
        let mut group = self.gather(plan, filled, moves)?;
        let body = stretch(&mut self.body, group.paths_start() + 8 * MOST_WORDS, 0)?;
        let order = Vec::from_iter(0..group.states);
        (self.widths.narrowest(&self.layout)).write(plan, &self.layout, &order, body);
        group.body = copy_of(&body[..group.paths_start()])?;
        Ok((group, &self.rows))
    }

    /// Merges the incoming states and fills `target_rows`. Returns the group with an empty body.
    fn gather(&mut self, plan: &Plan, filled: u128, moves: &[Move]) -> Result<Group, Limit> {
        let incoming: usize = moves.iter().map(|step| step.from.len()).sum();
        if incoming >= 1 << 30 {
            return Err(Limit::Memory);
        }
        self.layout.arrange(plan, filled, moves);
        let (layout, rows) = (&self.layout, stretch(&mut self.rows, incoming, 0)?);
        Ok(Group {
            filled,
            states: self
                .widths
                .narrowest(layout)
                .gather(plan, layout, moves, rows)? as u32,
            gaps: layout.numbers.len() as u16,
            magnitude: 0,
            body: Box::default(),
        })
    }

    fn carrier<P: Paths>(lanes: usize) -> Carry {
        match room_for(lanes) {
            4 => Self::carry::<P, 4>,
            8 => Self::carry::<P, 8>,
            _ => Self::carry::<P, 10>,
        }
    }

    /// Adds up the numbers of paths that reach each state along `moves`, updates `counts`, and
    /// writes the body of `group`.
    fn carry<P: Paths, const L: usize>(
        &mut self,
        plan: &Plan,
        mut group: Group,
        moves: &[Move],
        counts: &mut [Counts],
    ) -> Result<Group, Limit> {
        let (lanes, len) = (counts.len(), (group.len() + 1) * L);
        let words = stretch(
            &mut self.sums,
            (len * size_of::<P>() + CACHE_LINE).div_ceil(size_of::<u128>()),
            0,
        )?;
        // The sums are aligned to a cache line, so that each row spans as few cache lines as
        // possible.
        let start = words.as_ptr().align_offset(CACHE_LINE) % (CACHE_LINE / size_of::<u128>());
        let sums = &mut bytemuck::cast_slice_mut::<u128, P>(&mut words[start..])[..len];
        sums.fill(P::ZERO);
        let (sums, _) = sums.as_chunks_mut::<L>();
        let mut rows = &self.rows[..];
        for step in moves {
            let these;
            (these, rows) = rows.split_at(step.from.len());
            scatter(step.from.paths(), lanes, these, sums);
        }

        let totals = self.packer.sort(&sums[1..], lanes)?;
        let [ending, in_play] = [plan.ending(group.filled), plan.in_play(group.filled)];
        for (lane, counts) in counts.iter_mut().enumerate() {
            counts.absorb_times(&ending, sums[0][lane].into());
            counts.absorb_times(&in_play, totals[lane].into());
            let magnitude = u128::BITS - totals[lane].into().leading_zeros();
            group.magnitude = group.magnitude.max(magnitude as u8);
        }

        let (start, end) = (
            group.paths_start(),
            group.paths_start() + self.packer.bytes(lanes),
        );
        let body = stretch(&mut self.body, end + 16 * L + 8 * MOST_WORDS, 0)?;
        (self.widths.narrowest(&self.layout)).write(plan, &self.layout, self.packer.order(), body);
        self.packer.write(&sums[1..], lanes, &mut body[start..]);
        group.body = copy_of(&body[..end])?;
        Ok(group)
    }
}
