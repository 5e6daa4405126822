//! The threads' builders, and how much work they are given at a time.

use super::builder::Builder;
use super::group::Group;
use super::plan::Plan;
use super::ply::{Link, Ply};
use crate::count::{Counts, Limit};
use crate::pool::Pool;
use std::sync::{Mutex, PoisonError};

/// Incoming states in one thread's share of a batch: a few milliseconds.
const SHARE: usize = 1 << 19;
/// A share is cut into pieces, so that the threads end together.
const PIECES_PER_THREAD: usize = 16;
/// What setting up one move costs, in states.
const MOVE_COST: usize = 48;
/// One ply multiplies the nodes by at most 11 and its wins by 11 again, which must fit `i128`.
pub(super) const MOST_CALLS: u128 = 1 << 120;

/// Links that are followed together.
pub(super) struct Batch {
    /// Where in the links ahead each piece ends, which is where a target does.
    ends: Vec<usize>,
    /// The most incoming states of any target so far.
    largest: usize,
    /// The memory that the builders and the new groups take.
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
    /// As in [`Batch`]. The builders keep the memory that this took.
    largest: usize,
}

impl Crew {
    /// The next links to follow, which take `room` bytes at most unless they have one target.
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

    /// The groups of `batch` that have any states. Their nodes are added to `counts`.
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
