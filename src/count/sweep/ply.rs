//! One ply of a sweep: which groups to build next, and when the old ones are used up.

use super::group::{Group, Move};
use super::lists::list_with_room;
use super::plan::Plan;
use crate::count::Limit;
use crate::rules::Bits;

/// A ply's long lists seldom fit the holes that the last ply's left, so those count as held too.
const LIST_WEIGHT: usize = 2;

/// A move from a group of the last ply to one of the next.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub target: u128,
    pub source: u32,
    /// The bit where the checker lands in the target.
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
    /// Sorted by target; those before `followed` are done.
    pub links: Vec<Link>,
    pub followed: usize,
    /// For each source, the links from it that are still to be followed.
    uses: Vec<u8>,
}

impl Ply {
    /// The first ply has a source for each lane, with that column's move alone.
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

    /// `allowed` gives the cells that a source may move to.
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

    /// The most memory that the lists of a ply with these `sources` take, its targets' among them.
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

    /// The links that are still to be followed.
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

    /// Notes that so many more `links` are followed, frees the sources that are used up, and returns their bytes.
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

    /// A guess at the share of the sweep's work that is done.
    pub fn progress(&self, plan: &Plan) -> f32 {
        let Some(source) = self.sources.first() else {
            return 1.0;
        };
        let cells = plan.position.empty_count() as f32;
        let left = (plan.geometry.board & !source.filled).count_ones() as f32;
        let within = self.followed as f32 / self.links.len().max(1) as f32;
        // The states lie in a bell, whose top is nearly two thirds of the way to a full board.
        let distance = ((cells - left + within) / cells - 0.64) / 0.046;
        1.0 / (1.0 + (-distance).exp())
    }
}
