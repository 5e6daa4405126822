//! The sweep's schedule: which groups to build next, and when to free the old ones.

use super::gaps::Gaps;
use super::group::{Builder, Group, Move};
use super::paths::{Paths, list_with_room};
use super::{Plan, Sweep};
use crate::clock::Step;
use crate::count::{Counts, Limit};
use crate::pool::Pool;
use crate::rules::Bits;

/// Incoming states in one thread's piece of work: a fraction of a millisecond.
const PIECE: usize = 1 << 15;
/// What setting up one move costs, in states.
const MOVE_COST: usize = 16;
const PIECES_PER_THREAD: usize = 16;
/// A ply's long lists seldom fit the holes that the last ply's left, so those count as held too.
const LIST_WEIGHT: usize = 2;
/// One ply multiplies the nodes by at most 11 and its wins by 11 again, which must fit `i128`.
pub(super) const MOST_CALLS: u128 = 1 << 120;

/// A move from a group of the last ply to one of the next.
#[derive(Clone, Copy)]
struct Link {
    target: u128,
    source: u32,
    /// The bit where the checker lands in the target.
    bit: u8,
    mirrored: bool,
}

pub(super) struct Plies<const N: usize, P> {
    gaps: Gaps<N>,
    plan: Plan,
    sources: Vec<Group<N, P>>,
    /// For each source, the links from it that are still to be followed.
    uses: Vec<u8>,
    /// Sorted by target; those before `followed` are done.
    links: Vec<Link>,
    followed: usize,
    targets: Vec<Group<N, P>>,
    /// The bytes held by the states of sources and targets.
    held: usize,
    counts: Vec<Counts>,
    plies_done: usize,
}

impl<const N: usize, P: Paths> Plies<N, P> {
    pub fn new(gaps: Gaps<N>, plan: Plan) -> Self {
        let lanes = plan.columns.len();
        let filled = plan.position.filled();
        let root = |lane| Group::root(&gaps, filled, lane, lanes);
        let sources: Vec<Group<N, P>> = (0..lanes).map(root).collect();
        let mut plies = Self {
            held: sources.iter().map(Group::bytes).sum(),
            sources,
            uses: vec![1; lanes],
            links: Vec::new(),
            followed: 0,
            targets: Vec::new(),
            counts: vec![Counts::default(); lanes],
            plies_done: 0,
            gaps,
            plan,
        };
        let geometry = plies.gaps.geometry;
        let first_move = |(lane, &column): (usize, &usize)| {
            plies.link(lane, geometry.playable(filled) & geometry.column(column))
        };
        plies.links = plies
            .plan
            .columns
            .iter()
            .enumerate()
            .map(first_move)
            .collect();
        plies.links.sort_unstable_by_key(|link| link.target);
        plies
    }

    fn link(&self, source: usize, cell: u128) -> Link {
        let (target, cell, mirrored) =
            self.plan
                .fold(&self.gaps.geometry, self.sources[source].filled, cell);
        Link {
            target,
            source: source as u32,
            bit: cell.trailing_zeros() as u8,
            mirrored,
        }
    }

    /// Makes the groups just built the sources of the next ply.
    fn turn_ply(&mut self) -> Result<(), Limit> {
        if self.counts.iter().any(|counts| counts.calls > MOST_CALLS) {
            return Err(Limit::Overflow);
        }
        self.sources = std::mem::take(&mut self.targets);
        self.sources.shrink_to_fit();
        self.links = Vec::new();
        let geometry = self.gaps.geometry;
        let moves = |group: &Group<N, P>| geometry.playable(group.filled).count_ones() as u8;
        self.uses = self.sources.iter().map(moves).collect();
        let links: usize = self.uses.iter().map(|&uses| usize::from(uses)).sum();
        self.make_room(LIST_WEIGHT * links * size_of::<Link>())?;
        self.links = list_with_room(links)?;
        for source in 0..self.sources.len() {
            for cell in geometry.playable(self.sources[source].filled).singles() {
                self.links.push(self.link(source, cell));
            }
        }
        self.links.sort_unstable_by_key(|link| link.target);
        let targets = self.links.chunk_by(same_target).count();
        self.make_room(LIST_WEIGHT * targets * size_of::<Group<N, P>>())?;
        self.targets = list_with_room(targets)?;
        self.followed = 0;
        self.plies_done += 1;
        Ok(())
    }

    fn make_room(&mut self, more: usize) -> Result<(), Limit> {
        while self.afford(more).is_err() {
            self.shed_lanes()?;
        }
        Ok(())
    }

    /// Goes on with fewer columns: as many as one more sweep would leave to each.
    fn shed_lanes(&mut self) -> Result<(), Limit> {
        let (all, lanes) = (self.plan.columns.len(), self.counts.len());
        let kept = (2..=all)
            .map(|sweeps| all.div_ceil(sweeps))
            .find(|&kept| kept < lanes)
            .ok_or(Limit::Memory)?;
        self.counts.truncate(kept);
        for group in self.sources.iter_mut().chain(&mut self.targets) {
            self.held -= group.bytes();
            group.shed(lanes, kept)?;
            self.held += group.bytes();
        }
        Ok(())
    }

    /// Fails if `more` bytes would go over the budget.
    fn afford(&self, more: usize) -> Result<(), Limit> {
        let groups = self.sources.capacity() + self.targets.capacity();
        let lists = groups * size_of::<Group<N, P>>() + self.links.capacity() * size_of::<Link>();
        let needed = (self.held + LIST_WEIGHT * lists).saturating_add(more);
        (needed <= self.plan.bytes)
            .then_some(())
            .ok_or(Limit::Memory)
    }

    /// The next links to follow, in pieces of whole targets, if the budget has room for them.
    fn next_pieces(&self, threads: usize) -> Result<Vec<&[Link]>, Limit> {
        // At worst no two incoming states merge.
        let row = size_of::<P>() * self.counts.len();
        let per_state = 8 * N + 2 * row + Builder::<N>::BYTES_PER_ARRIVAL;
        let room = (self.plan.bytes / 8 / per_state).min(PIECE * PIECES_PER_THREAD * threads);
        let piece = (room / PIECES_PER_THREAD / threads).max(1);

        let mut pieces = Vec::new();
        let mut rest = &self.links[self.followed..];
        let mut total = 0;
        while !rest.is_empty() && total < room.max(1) {
            let (mut len, mut size) = (0, 0);
            for links in rest.chunk_by(same_target) {
                len += links.len();
                let cost = |link: &Link| self.sources[link.source as usize].len() + MOVE_COST;
                size += links.iter().map(cost).sum::<usize>();
                if size >= piece {
                    break;
                }
            }
            let fits = self.afford((total + size).saturating_mul(per_state));
            if fits.is_err() && !pieces.is_empty() {
                break;
            }
            fits?;
            pieces.push(&rest[..len]);
            rest = &rest[len..];
            total += size;
        }
        Ok(pieces)
    }

    fn build(&self, piece: &[Link]) -> Result<(Vec<Group<N, P>>, Vec<Counts>), Limit> {
        let mut builder = Builder::new(&self.gaps, self.plan.take_wins, self.counts.len());
        let mut groups = Vec::new();
        let (mut moves, mut sums) = (Vec::new(), Vec::new());
        for links in piece.chunk_by(same_target) {
            moves.clear();
            moves.extend(links.iter().map(|link| Move {
                from: &self.sources[link.source as usize],
                mirrored: link.mirrored,
                cell: 1 << link.bit,
            }));
            let group = builder.build(links[0].target, &moves, &mut sums)?;
            if group.len() > 0 {
                groups.push(group);
            }
        }
        Ok((groups, builder.counts))
    }

    fn follow_links(&mut self, pool: &Pool) -> Result<(), Limit> {
        let Ok(pieces) = self.next_pieces(pool.size()) else {
            return self.shed_lanes();
        };
        let end = self.followed + pieces.iter().map(|piece| piece.len()).sum::<usize>();
        for built in pool.map(pieces, |piece| self.build(piece)) {
            let (groups, counts) = built?;
            self.held += groups.iter().map(Group::bytes).sum::<usize>();
            self.targets.extend(groups);
            for (total, part) in self.counts.iter_mut().zip(&counts) {
                total.absorb(part);
            }
        }
        for link in &self.links[self.followed..end] {
            let source = link.source as usize;
            self.uses[source] -= 1;
            if self.uses[source] == 0 {
                self.held -= self.sources[source].bytes();
                self.sources[source].release();
            }
        }
        self.followed = end;
        Ok(())
    }
}

fn same_target(a: &Link, b: &Link) -> bool {
    a.target == b.target
}

impl<const N: usize, P: Paths> Sweep for Plies<N, P> {
    fn advance(&mut self, pool: &Pool) -> Result<Step<Vec<Counts>>, Limit> {
        pool.enter(|| {
            self.follow_links(pool)?;
            if self.followed == self.links.len() {
                self.turn_ply()?;
            }
            Ok(Step::finished_if(self.links.is_empty()).map(|()| self.counts.clone()))
        })
    }

    fn progress(&self) -> f32 {
        let within = self.followed as f32 / self.links.len().max(1) as f32;
        let share = (self.plies_done as f32 + within) / self.plan.position.empty_count() as f32;
        // The middle plies hold most of the states.
        share * share * (3.0 - 2.0 * share) * self.counts.len() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::Options;
    use crate::count::sweep::gaps::list;
    use crate::rules::{Position, Rules};

    /// No tree that a test could sweep is that large, so this one starts from a count near the limit.
    #[test]
    fn a_count_that_outgrows_its_bits_is_reported() {
        let position = Position::new(Rules::new(3, 3, 3).unwrap());
        let sweep = |calls| {
            let plan = Plan::new(position, vec![0], Options::default());
            let mut plies = Plies::<1, u64>::new(Gaps::new(&position, list(&position)), plan);
            plies.counts[0].calls = calls;
            let ending = std::iter::repeat_with(|| plies.advance(&Pool::new(1)).map(Step::result))
                .find_map(Result::transpose);
            ending.unwrap().map(|counts| counts[0].calls)
        };
        assert_eq!(sweep(MOST_CALLS - 1087), Ok(MOST_CALLS));
        assert_eq!(sweep(MOST_CALLS - 1086), Err(Limit::Overflow));
    }
}
