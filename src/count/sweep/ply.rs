//! One ply of a sweep. It lists the moves from the current groups to the next, and frees each
//! current group once all its moves are made.

use super::group::{Group, Move};
use super::lists::list_with_room;
use super::plan::Plan;
use crate::count::Limit;
use crate::rules::Bits;

/// The memory of a ply's lists is multiplied by this, because the lists seldom fit in the holes
/// that the previous ply's lists left in the heap.
const LIST_WEIGHT: usize = 2;

/// A move from a group of the current ply (the source) to a group of the next ply (the target).
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub target: u128,
    pub source: u32,
    /// The bit index of the cell where the checker lands, in the target group's orientation.
    pub bit: u8,
    pub mirrored: bool,
}

impl Link {
    pub fn same_target(&self, other: &Self) -> bool {
        self.target == other.target
    }
}

#[derive(Default)]
pub(super) struct Ply {
    pub sources: Vec<Group>,
    /// Every move from the source groups, sorted by target group. The first `processed_link_count`
    /// have been processed.
    pub links: Vec<Link>,
    pub followed: usize,
    /// For each source group, the number of its links that are not yet processed.
    uses: Vec<u8>,
}

impl Ply {
    /// Returns the first ply of a sweep. It has one source group for each column being counted,
    /// whose only move is that column.
    pub fn first(plan: &Plan) -> Result<Self, Limit> {
        let lanes = plan.columns.len();
        let roots = (0..lanes).map(|lane| Group::root(plan, lane, lanes));
        Self::with_moves(plan, roots.collect(), |lane| {
            plan.geometry.column(plan.columns[lane])
        })
    }

    pub fn after(plan: &Plan, sources: Vec<Group>) -> Result<Self, Limit> {
        Self::with_moves(plan, sources, |_| plan.geometry.board)
    }

    /// Lists the moves from `sources`. Given a source's index, `allowed` returns the cells to which
    /// that source may move.
    pub fn with_moves(
        plan: &Plan,
        sources: Vec<Group>,
        allowed: impl Fn(usize) -> u128,
    ) -> Result<Self, Limit> {
        let cells = |source: usize| match sources[source].len() {
            0 => 0,
            _ => plan.geometry.playable(sources[source].filled) & allowed(source),
        };
        let uses =
            Vec::from_iter((0..sources.len()).map(|source| cells(source).count_ones() as u8));
        let mut links = list_with_room(uses.iter().copied().map(usize::from).sum())?;
        for (source, group) in sources.iter().enumerate() {
            for cell in cells(source).singles() {
                let (target, cell, mirrored) = plan.fold(group.filled, cell);
                links.push(Link {
                    target,
                    source: source as u32,
                    bit: cell.trailing_zeros() as u8,
                    mirrored,
                });
            }
        }
        links.sort_unstable_by_key(|link| link.target);
        Ok(Self {
            sources,
            links,
            followed: 0,
            uses,
        })
    }

    /// Returns an upper bound on the bytes taken by the lists of a ply with these `sources`,
    /// including the list of the groups that it builds.
    pub fn list_bytes(plan: &Plan, sources: &[Group]) -> usize {
        let links = sources.len() * plan.geometry.rules.width();
        LIST_WEIGHT * (links * size_of::<Link>() + 3 * size_of_val(sources))
    }

    pub fn targets(&self) -> usize {
        self.links.chunk_by(Link::same_target).count()
    }

    pub const fn is_done(&self) -> bool {
        self.followed == self.links.len()
    }

    /// Returns the links that are not yet processed.
    pub fn ahead(&self) -> &[Link] {
        &self.links[self.followed..]
    }

    pub fn moves<'a>(&'a self, plan: &'a Plan, links: &[Link]) -> Vec<Move<'a>> {
        let mover = plan.to_move(links[0].target).opponent();
        let step = |link: &Link| Move {
            from: &self.sources[link.source as usize],
            successors: plan.gaps.after(1 << link.bit, link.mirrored, mover),
        };
        links.iter().map(step).collect()
    }

    /// Marks this many more `links` as processed, and frees each source group that has no links
    /// left. Returns the number of bytes freed.
    pub fn pass(&mut self, links: usize) -> usize {
        let mut freed = 0;
        for link in &self.links[self.followed..][..links] {
            let source = link.source as usize;
            self.uses[source] -= 1;
            if self.uses[source] == 0 {
                freed += self.sources[source].bytes();
                self.sources[source].body = Box::default();
            }
        }
        self.followed += links;
        freed
    }

    #[cfg(feature = "cli")]
    pub fn is_used_up(&self, source: usize) -> bool {
        self.uses[source] == 0
    }

    /// Returns a guess at the fraction of the whole sweep's work that is done.
    pub fn progress(&self, plan: &Plan) -> f32 {
        let Some(source) = self.sources.first() else {
            return 1.0;
        };
        let cells = plan.position.empty_count() as f32;
        let left = (plan.geometry.board & !source.filled).count_ones() as f32;
        let within = self.followed as f32 / self.links.len().max(1) as f32;
        // The number of states in each ply follows a bell curve, which peaks nearly two thirds of
        // the way to a full board. A logistic curve approximates its running total.
        let distance = ((cells - left + within) / cells - 0.64) / 0.046;
        1.0 / (1.0 + (-distance).exp())
    }
}
