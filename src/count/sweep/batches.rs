//! Divides a ply's links into batches, and builds each batch's groups on several threads.

use super::builder::GroupBuilder;
use super::group::StateGroup;
use super::plan::SweepPlan;
use super::ply::{GroupLink, SweepPly};
use crate::count::{Counts, Limit};
use crate::pool::Pool;
use std::sync::{Mutex, PoisonError};

/// The number of incoming states that a batch has for each thread, which is a few milliseconds of
/// work.
const BATCH_STATES_PER_THREAD: usize = 1 << 19;
/// Each thread's share of a batch is cut into this many chunks, so that the threads finish at about
/// the same time.
const CHUNKS_PER_THREAD: usize = 16;
/// Setting up one move takes about as long as processing this many states.
const MOVE_SETUP_COST_IN_STATES: usize = 48;
/// A count with more nodes than this is reported as an overflow. Up to this limit, the next ply's
/// sums still fit in an `i128`: a ply multiplies the nodes by at most 11, and counting its wins by
/// at most 11 again.
pub(super) const MAX_NODE_COUNT: u128 = 1 << 120;

/// The next few links of a ply (moves from one group to another), which are processed in one step.
pub(super) struct LinkBatch {
    /// Where each chunk of the batch ends, as an index into the ply's remaining links. A chunk
    /// never splits the links that lead to one group.
    chunk_ends: Vec<usize>,
    /// The largest number of incoming states of any group built so far, including this batch's
    /// groups.
    max_incoming_states: usize,
    /// An estimate of the memory that the builders and the batch's new groups take.
    pub memory_bytes: usize,
}

impl LinkBatch {
    pub fn link_count(&self) -> usize {
        self.chunk_ends.last().copied().unwrap_or(0)
    }
}

#[derive(Default)]
pub(super) struct BuilderPool {
    idle_builders: Mutex<Vec<GroupBuilder>>,
    /// The largest number of incoming states of any group built so far. The builders keep the
    /// buffers that this group needed.
    max_incoming_states: usize,
}

impl BuilderPool {
    /// Chooses the next links to process. The batch needs at most `free_bytes` of memory, unless
    /// its first group alone needs more.
    pub fn next_batch(
        &self,
        plan: &SweepPlan,
        ply: &SweepPly,
        lanes: usize,
        threads: usize,
        free_bytes: usize,
    ) -> LinkBatch {
        let bytes_per_state = GroupBuilder::bytes_per_state(plan, lanes);
        let states =
            |link: &GroupLink| ply.source_groups[link.source_group_index as usize].state_count();
        let mut batch = LinkBatch {
            chunk_ends: Vec::new(),
            max_incoming_states: self.max_incoming_states,
            memory_bytes: 0,
        };
        let (mut batch_cost, mut chunk_cost) = (0, 0);
        for links in ply.remaining_links().chunk_by(GroupLink::has_same_target) {
            let incoming: usize = links.iter().map(states).sum();
            let group_cost = incoming + MOVE_SETUP_COST_IN_STATES * links.len();
            let largest = batch.max_incoming_states.max(incoming);
            let new_group_bytes = ((batch_cost + group_cost) / 2).saturating_mul(bytes_per_state);
            let builders = threads.min(batch.chunk_ends.len() + 1);
            let bytes = GroupBuilder::working_memory_bytes(plan, lanes, largest)
                .saturating_mul(builders)
                .saturating_add(new_group_bytes);
            let has_enough = batch_cost >= BATCH_STATES_PER_THREAD * threads
                && (threads == 1 || batch.chunk_ends.len() >= CHUNKS_PER_THREAD * threads);
            if batch_cost > 0
                && (has_enough
                    || bytes > free_bytes
                    || new_group_bytes > plan.memory_budget_bytes / 8)
            {
                break;
            }
            let end = batch.link_count() + links.len();
            if chunk_cost > 0 {
                batch.chunk_ends.pop();
            }
            batch.chunk_ends.push(end);
            batch.max_incoming_states = largest;
            batch.memory_bytes = bytes;
            batch_cost += group_cost;
            chunk_cost += group_cost;
            if chunk_cost >= BATCH_STATES_PER_THREAD / CHUNKS_PER_THREAD {
                // The chunk is full, so the next group starts another.
                chunk_cost = 0;
            }
        }
        batch
    }

    /// Builds the groups of `batch`, and returns those that have any states. Adds their nodes and
    /// finished games to `counts`.
    pub fn build_batch(
        &mut self,
        plan: &SweepPlan,
        ply: &SweepPly,
        batch: &LinkBatch,
        pool: &Pool,
        counts: &mut [Counts],
    ) -> Result<Vec<StateGroup>, Limit> {
        self.max_incoming_states = batch.max_incoming_states;
        let lanes = counts.len();
        let idle = || {
            self.idle_builders
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        idle().truncate(batch.chunk_ends.len());
        let build = |chunk: &[GroupLink]| {
            let mut builder = idle().pop().unwrap_or_default();
            let (mut groups, mut counts) = (Vec::new(), vec![Counts::default(); lanes]);
            for links in chunk.chunk_by(GroupLink::has_same_target) {
                let group = builder.build(
                    plan,
                    links[0].target_filled_cells,
                    &ply.moves_for_links(plan, links),
                    &mut counts,
                )?;
                groups.extend((group.state_count() > 0).then_some(group));
            }
            idle().push(builder);
            Ok((groups, counts))
        };
        let starts = std::iter::once(&0).chain(&batch.chunk_ends);
        let chunks = starts
            .zip(&batch.chunk_ends)
            .map(|(&start, &end)| &ply.remaining_links()[start..end]);
        let mut all_groups = Vec::new();
        for built in pool.map(chunks.collect(), build) {
            let (groups, chunk_counts) = built?;
            all_groups.extend(groups);
            counts
                .iter_mut()
                .zip(&chunk_counts)
                .for_each(|(total, part)| total.add_counts(part));
        }
        match counts.iter().all(|counts| counts.calls <= MAX_NODE_COUNT) {
            true => Ok(all_groups),
            false => Err(Limit::Overflow),
        }
    }
}
