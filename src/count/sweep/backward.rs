//! A sweep that finds the counts below every node near the root, and not only below the first
//! moves.
//!
//! A forward pass records which state each move leads to. A backward pass then adds up each state's
//! counts from those of its children. These records take more memory than the ordinary sweep's
//! numbers of paths.

use super::allocation::try_with_capacity;
use super::batches::MAX_NODE_COUNT;
use super::builder::GroupBuilder;
use super::group::StateGroup;
use super::plan::SweepPlan;
use super::ply::{GroupLink, SweepPly};
use crate::count::{Counts, Limit};

/// The counts below every node of a game tree, down to some depth.
pub(in crate::count) struct SubtreeCounts {
    geometry: crate::rules::Geometry<u128>,
    groups_by_ply: Vec<Vec<GroupRecord>>,
}

/// What the forward pass records about one group, and the counts that the backward pass finds for
/// its states.
struct GroupRecord {
    filled: u128,
    state_count: usize,
    transitions: Vec<GroupTransition>,
    /// The counts below each state: row `i + 1` belongs to state `i`. Row 0 holds the counts of a
    /// won game, from [`SweepPlan::decided_node_counts`].
    counts: Vec<Counts>,
}

impl GroupRecord {
    const fn of(group: &StateGroup) -> Self {
        Self {
            filled: group.filled,
            state_count: group.state_count(),
            transitions: Vec::new(),
            counts: Vec::new(),
        }
    }
}

/// Where one move leads from each state of a group.
struct GroupTransition {
    cell: u128,
    target_group_index: usize,
    /// Whether the target group is the mirror image of the positions that the move leads to.
    is_mirrored: bool,
    /// For each state of the source group, the row that it becomes in the target group.
    target_rows: Vec<u32>,
}

impl SubtreeCounts {
    /// Returns the counts below the node that the moves of `path` lead to. No move of `path` may
    /// end the game, or pass up a win that must be taken.
    pub fn counts_after(&self, path: &[usize]) -> Option<Counts> {
        let last = self.geometry.rules.width() - 1;
        let (mut record, mut row, mut mirrored) = (self.groups_by_ply.first()?.first()?, 1, false);
        for (&column, ply) in path.iter().zip(1..) {
            let column = self
                .geometry
                .column_mask(if mirrored { last - column } else { column });
            let transition = record
                .transitions
                .iter()
                .find(|transition| transition.cell & column != 0)?;
            row = *transition.target_rows.get(usize::checked_sub(row, 1)?)? as usize;
            record = self
                .groups_by_ply
                .get(ply)?
                .get(transition.target_group_index)?;
            mirrored ^= transition.is_mirrored;
        }
        record.counts.get(row).copied()
    }
}

/// Counts the game tree that `plan` describes, and keeps the counts below each node of its first
/// `depth` plies. `should_continue` is called with the fraction of the work done, and stops the
/// count by returning false.
pub(in crate::count) fn count_subtrees(
    plan: &SweepPlan,
    depth: usize,
    should_continue: &mut dyn FnMut(f32) -> bool,
) -> Result<SubtreeCounts, Limit> {
    let mut groups_by_ply = record_transitions(plan, should_continue)?;
    for ply in (0..groups_by_ply.len()).rev() {
        let rows: usize = groups_by_ply[ply]
            .iter()
            .map(|record| record.state_count + 1)
            .sum();
        check_memory_budget(
            plan,
            records_memory_bytes(&groups_by_ply)
                .saturating_add(rows.saturating_mul(size_of::<Counts>())),
        )?;
        let (earlier, later) = groups_by_ply.split_at_mut(ply + 1);
        for record in &mut earlier[ply] {
            sum_child_counts(record, later.first().map_or(&[], Vec::as_slice), plan)?;
            if !should_continue(1.0) {
                return Err(Limit::Time);
            }
        }
        groups_by_ply.truncate(ply.max(depth) + 1);
    }
    Ok(SubtreeCounts {
        geometry: plan.geometry,
        groups_by_ply,
    })
}

fn record_transitions(
    plan: &SweepPlan,
    should_continue: &mut dyn FnMut(f32) -> bool,
) -> Result<Vec<Vec<GroupRecord>>, Limit> {
    let columns = plan
        .columns
        .iter()
        .map(|&column| plan.geometry.column_mask(column));
    let allowed = columns.fold(0, |all, column| all | column);
    let root = StateGroup::root(plan, 0, 1);
    let mut plies = vec![vec![GroupRecord::of(&root)]];
    let mut ply = SweepPly::with_allowed_moves(plan, vec![root], |_| allowed)?;
    let mut builder = GroupBuilder::default();
    while !ply.is_done() {
        let mut bytes_held = records_memory_bytes(&plies)
            + ply
                .source_groups
                .iter()
                .map(StateGroup::heap_bytes)
                .sum::<usize>()
            + 3 * ply.links.len() * size_of::<GroupTransition>();
        let (mut targets, mut next_records) = (Vec::new(), Vec::new());
        let last = plies.len() - 1;
        for links in ply.links.chunk_by(GroupLink::has_same_target) {
            let moves = ply.moves_for_links(plan, links);
            let incoming: usize = moves
                .iter()
                .map(|group_move| group_move.source_group.state_count())
                .sum();
            check_memory_budget(
                plan,
                bytes_held + 4 * incoming + GroupBuilder::working_memory_bytes(plan, 1, incoming),
            )?;
            let (group, mut rows) =
                builder.build_without_paths(plan, links[0].target_filled_cells, &moves)?;
            for (link, group_move) in links.iter().zip(&moves) {
                let rows_for_move;
                (rows_for_move, rows) = rows.split_at(group_move.source_group.state_count());
                let cell = 1 << link.cell_bit_index;
                let cell = if link.is_mirrored {
                    plan.geometry.mirror(cell)
                } else {
                    cell
                };
                plies[last][link.source_group_index as usize]
                    .transitions
                    .push(GroupTransition {
                        cell,
                        target_group_index: targets.len(),
                        is_mirrored: link.is_mirrored,
                        target_rows: rows_for_move.to_vec(),
                    });
            }
            bytes_held += group.heap_bytes() + 4 * incoming + 2 * size_of::<GroupRecord>();
            next_records.push(GroupRecord::of(&group));
            targets.push(group);
            if !should_continue(ply.progress(plan)) {
                return Err(Limit::Time);
            }
        }
        check_memory_budget(
            plan,
            bytes_held + SweepPly::list_memory_bytes(plan, &targets),
        )?;
        plies.push(next_records);
        ply = SweepPly::from_sources(plan, targets)?;
    }
    Ok(plies)
}

fn sum_child_counts(
    record: &mut GroupRecord,
    next_ply_records: &[GroupRecord],
    plan: &SweepPlan,
) -> Result<(), Limit> {
    record.counts = try_with_capacity(record.state_count + 1)?;
    record.counts.push(plan.decided_node_counts(record.filled));
    for state in 0..record.state_count {
        let mut counts = plan.undecided_node_counts(record.filled);
        for transition in &record.transitions {
            counts.add_counts(
                &next_ply_records[transition.target_group_index].counts
                    [transition.target_rows[state] as usize],
            );
        }
        if counts.calls > MAX_NODE_COUNT {
            return Err(Limit::Overflow);
        }
        record.counts.push(counts);
    }
    Ok(())
}

fn records_memory_bytes(plies: &[Vec<GroupRecord>]) -> usize {
    let record_bytes = |record: &GroupRecord| {
        let transition_bytes = record.transitions.capacity() * size_of::<GroupTransition>()
            + record.transitions.len() * (4 * record.state_count + 16);
        2 * size_of::<GroupRecord>() + transition_bytes + record.counts.len() * size_of::<Counts>()
    };
    plies.iter().flatten().map(record_bytes).sum()
}

fn check_memory_budget(plan: &SweepPlan, bytes: usize) -> Result<(), Limit> {
    (bytes <= plan.memory_budget_bytes)
        .then_some(())
        .ok_or(Limit::Memory)
}
