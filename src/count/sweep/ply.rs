//! One ply of a sweep. It lists the moves from the current groups to the next, and frees each
//! current group once all its moves are made.

use super::allocation::try_with_capacity;
use super::group::{GroupMove, StateGroup};
use super::plan::SweepPlan;
use crate::count::Limit;
use crate::rules::Bits;

/// The memory of a ply's lists is multiplied by this, because the lists seldom fit in the holes
/// that the previous ply's lists left in the heap.
const LIST_FRAGMENTATION_FACTOR: usize = 2;

/// A move from a group of the current ply (the source) to a group of the next ply (the target).
#[derive(Clone, Copy)]
pub(super) struct GroupLink {
    pub target_filled_cells: u128,
    pub source_group_index: u32,
    /// The bit index of the cell where the checker lands, in the target group's orientation.
    pub cell_bit_index: u8,
    pub is_mirrored: bool,
}

impl GroupLink {
    pub fn has_same_target(&self, other: &Self) -> bool {
        self.target_filled_cells == other.target_filled_cells
    }
}

#[derive(Default)]
pub(super) struct SweepPly {
    pub source_groups: Vec<StateGroup>,
    /// Every move from the source groups, sorted by target group. The first `processed_link_count`
    /// have been processed.
    pub links: Vec<GroupLink>,
    pub processed_link_count: usize,
    /// For each source group, the number of its links that are not yet processed.
    links_left_by_source: Vec<u8>,
}

impl SweepPly {
    /// Returns the first ply of a sweep. It has one source group for each column being counted,
    /// whose only move is that column.
    pub fn first(plan: &SweepPlan) -> Result<Self, Limit> {
        let lanes = plan.columns.len();
        let roots = (0..lanes).map(|lane| StateGroup::root(plan, lane, lanes));
        Self::with_allowed_moves(plan, roots.collect(), |lane| {
            plan.geometry.column_mask(plan.columns[lane])
        })
    }

    pub fn from_sources(plan: &SweepPlan, sources: Vec<StateGroup>) -> Result<Self, Limit> {
        Self::with_allowed_moves(plan, sources, |_| plan.geometry.all_cells)
    }

    /// Lists the moves from `source_groups`. Given a source's index, `allowed_cells` returns the
    /// cells to which that source may move.
    pub fn with_allowed_moves(
        plan: &SweepPlan,
        source_groups: Vec<StateGroup>,
        allowed_cells: impl Fn(usize) -> u128,
    ) -> Result<Self, Limit> {
        let cells = |source: usize| match source_groups[source].state_count() {
            0 => 0,
            _ => plan.geometry.playable_cells(source_groups[source].filled) & allowed_cells(source),
        };
        let links_left_by_source =
            Vec::from_iter((0..source_groups.len()).map(|source| cells(source).count_ones() as u8));
        let mut links =
            try_with_capacity(links_left_by_source.iter().copied().map(usize::from).sum())?;
        for (source, group) in source_groups.iter().enumerate() {
            for cell in cells(source).single_bits() {
                let (target_filled_cells, cell, is_mirrored) =
                    plan.canonical_move(group.filled, cell);
                links.push(GroupLink {
                    target_filled_cells,
                    source_group_index: source as u32,
                    cell_bit_index: cell.trailing_zeros() as u8,
                    is_mirrored,
                });
            }
        }
        links.sort_unstable_by_key(|link| link.target_filled_cells);
        Ok(Self {
            source_groups,
            links,
            processed_link_count: 0,
            links_left_by_source,
        })
    }

    /// Returns an upper bound on the bytes taken by the lists of a ply with these `sources`,
    /// including the list of the groups that it builds.
    pub fn list_memory_bytes(plan: &SweepPlan, sources: &[StateGroup]) -> usize {
        let links = sources.len() * plan.geometry.rules.width();
        LIST_FRAGMENTATION_FACTOR * (links * size_of::<GroupLink>() + 3 * size_of_val(sources))
    }

    pub fn target_count(&self) -> usize {
        self.links.chunk_by(GroupLink::has_same_target).count()
    }

    pub const fn is_done(&self) -> bool {
        self.processed_link_count == self.links.len()
    }

    /// Returns the links that are not yet processed.
    pub fn remaining_links(&self) -> &[GroupLink] {
        &self.links[self.processed_link_count..]
    }

    pub fn moves_for_links<'a>(
        &'a self,
        plan: &'a SweepPlan,
        links: &[GroupLink],
    ) -> Vec<GroupMove<'a>> {
        let mover = plan.to_move(links[0].target_filled_cells).opponent();
        let move_for_link = |link: &GroupLink| GroupMove {
            source_group: &self.source_groups[link.source_group_index as usize],
            gap_id_map: plan
                .gaps
                .ids_after_move(1 << link.cell_bit_index, link.is_mirrored, mover),
        };
        links.iter().map(move_for_link).collect()
    }

    /// Marks the next `link_count` links as processed, and frees each source group that has no
    /// links left. Returns the number of bytes freed.
    pub fn mark_links_processed(&mut self, link_count: usize) -> usize {
        let mut freed = 0;
        for link in &self.links[self.processed_link_count..][..link_count] {
            let source = link.source_group_index as usize;
            self.links_left_by_source[source] -= 1;
            if self.links_left_by_source[source] == 0 {
                freed += self.source_groups[source].heap_bytes();
                self.source_groups[source].packed_body = Box::default();
            }
        }
        self.processed_link_count += link_count;
        freed
    }

    #[cfg(feature = "cli")]
    pub fn is_source_finished(&self, source: usize) -> bool {
        self.links_left_by_source[source] == 0
    }

    /// Returns a guess at the fraction of the whole sweep's work that is done.
    pub fn progress(&self, plan: &SweepPlan) -> f32 {
        let Some(source) = self.source_groups.first() else {
            return 1.0;
        };
        let cells = plan.position.empty_cell_count() as f32;
        let empty_cells = (plan.geometry.all_cells & !source.filled).count_ones() as f32;
        let ply_progress = self.processed_link_count as f32 / self.links.len().max(1) as f32;
        // The number of states in each ply follows a bell curve, which peaks nearly two thirds of
        // the way to a full board. A logistic curve approximates its running total.
        let distance = ((cells - empty_cells + ply_progress) / cells - 0.64) / 0.046;
        1.0 / (1.0 + (-distance).exp())
    }
}
