//! Divides a ply's links into batches, and builds each batch's groups on several threads.

use super::builder::Builder;
use super::group::Group;
use super::plan::Plan;
use super::ply::{Link, Ply};
use crate::count::{Counts, Limit};
use crate::pool::Pool;
use std::sync::{Mutex, PoisonError};

/// The number of incoming states that a batch has for each thread, which is a few milliseconds of
/// work.
const SHARE: usize = 1 << 19;
/// Each thread's share of a batch is cut into this many chunks, so that the threads finish at about
/// the same time.
const PIECES_PER_THREAD: usize = 16;
/// Setting up one move takes about as long as processing this many states.
const MOVE_COST: usize = 48;
/// A count with more nodes than this is reported as an overflow. Up to this limit, the next ply's
/// sums still fit in an `i128`: a ply multiplies the nodes by at most 11, and counting its wins by
/// at most 11 again.
pub(super) const MOST_CALLS: u128 = 1 << 120;

/// The next few links of a ply (moves from one group to another), which are processed in one step.
pub(super) struct Batch {
    /// Where each chunk of the batch ends, as an index into the ply's remaining links. A chunk
    /// never splits the links that lead to one group.
    ends: Vec<usize>,
    /// The largest number of incoming states of any group built so far, including this batch's
    /// groups.
    largest: usize,
    /// An estimate of the memory that the builders and the batch's new groups take.
    pub bytes: usize,
}

impl Batch {
    pub fn links(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }
}

#[derive(Default)]
pub(super) struct Crew {
    idle: Mutex<Vec<Builder>>,
    /// The largest number of incoming states of any group built so far. The builders keep the
    /// buffers that this group needed.
    largest: usize,
}

impl Crew {
    /// Chooses the next links to process. The batch needs at most `free_bytes` of memory, unless
    /// its first group alone needs more.
    pub fn next_batch(
        &self,
        plan: &Plan,
        ply: &Ply,
        lanes: usize,
        threads: usize,
        room: usize,
    ) -> Batch {
        let per_state = Builder::bytes_per_state(plan, lanes);
        let states = |link: &Link| ply.sources[link.source as usize].len();
        let mut batch = Batch {
            ends: Vec::new(),
            largest: self.largest,
            bytes: 0,
        };
        let (mut total, mut in_piece) = (0, 0);
        for links in ply.ahead().chunk_by(Link::same_target) {
            let incoming: usize = links.iter().map(states).sum();
            let (size, largest) = (
                incoming + MOVE_COST * links.len(),
                batch.largest.max(incoming),
            );
            let made = ((total + size) / 2).saturating_mul(per_state);
            let builders = threads.min(batch.ends.len() + 1);
            let bytes = Builder::bytes(plan, lanes, largest)
                .saturating_mul(builders)
                .saturating_add(made);
            let has_enough = total >= SHARE * threads
                && (threads == 1 || batch.ends.len() >= PIECES_PER_THREAD * threads);
            if total > 0 && (has_enough || bytes > room || made > plan.bytes / 8) {
                break;
            }
            let end = batch.links() + links.len();
            if in_piece > 0 {
                batch.ends.pop();
            }
            batch.ends.push(end);
            (total, batch.largest, batch.bytes) = (total + size, largest, bytes);
            in_piece = Some(in_piece + size)
                .filter(|&size| size < SHARE / PIECES_PER_THREAD)
                .unwrap_or(0);
        }
        batch
    }

    /// Builds the groups of `batch`, and returns those that have any states. Adds their nodes and
    /// finished games to `counts`.
    pub fn build(
        &mut self,
        plan: &Plan,
        ply: &Ply,
        batch: &Batch,
        pool: &Pool,
        counts: &mut [Counts],
    ) -> Result<Vec<Group>, Limit> {
        self.largest = batch.largest;
        let lanes = counts.len();
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        idle().truncate(batch.ends.len());
        let build = |piece: &[Link]| {
            let mut builder = idle().pop().unwrap_or_default();
            let (mut groups, mut counts) = (Vec::new(), vec![Counts::default(); lanes]);
            for links in piece.chunk_by(Link::same_target) {
                let group =
                    builder.build(plan, links[0].target, &ply.moves(plan, links), &mut counts)?;
                groups.extend((group.len() > 0).then_some(group));
            }
            idle().push(builder);
            Ok((groups, counts))
        };
        let starts = std::iter::once(&0).chain(&batch.ends);
        let pieces = starts
            .zip(&batch.ends)
            .map(|(&start, &end)| &ply.ahead()[start..end]);
        let mut all = Vec::new();
        for built in pool.map(pieces.collect(), build) {
            let (groups, parts) = built?;
            all.extend(groups);
            counts
                .iter_mut()
                .zip(&parts)
                .for_each(|(total, part)| total.absorb(part));
        }
        match counts.iter().all(|counts| counts.calls <= MOST_CALLS) {
            true => Ok(all),
            false => Err(Limit::Overflow),
        }
    }
}
