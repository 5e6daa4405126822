//! A group: all of a sweep's states that have the same column heights, packed into bytes.

use super::allocation::{try_copy_to_box, try_with_capacity};
use super::paths;
use super::plan::SweepPlan;
use crate::count::Limit;
use serde::{Deserialize, Serialize};

/// The states that have the same occupied cells. The names of the serialised fields are part of the
/// checkpoint's format.
#[derive(Serialize, Deserialize)]
pub(super) struct StateGroup {
    pub filled: u128,
    pub states: u32,
    /// The number of gaps that this group's states can have, which is the number of bits in each
    /// key.
    pub gaps: u16,
    /// A base-2 logarithm that bounds the numbers of paths: in every lane, the paths to all the
    /// states add up to less than `2^magnitude`.
    pub magnitude: u8,
    /// The packed data: the id of each key bit's gap, then each state's key, then the states'
    /// numbers of [`paths`]. It is empty once the group is no longer needed, and while it is on
    /// disk.
    #[serde(skip)]
    pub packed_body: Box<[u8]>,
}

impl StateGroup {
    /// Returns the group of the sweep's starting position. Its single state has one path in `lane`,
    /// and none in the other `lanes`.
    pub fn root(plan: &SweepPlan, lane: usize, lanes: usize) -> Self {
        let gaps = plan.gaps.len();
        let mut body: Vec<u8> = (0..gaps as u16).flat_map(u16::to_le_bytes).collect();
        let byte = |first: usize| ((1_u16 << (gaps - first).min(8)) - 1) as u8;
        body.extend((0..key_size_in_bytes(gaps)).map(|index| byte(8 * index)));
        body.extend(paths::pack_single_path(lane, lanes));
        Self {
            filled: plan.position.filled_cells(),
            states: 1,
            gaps: gaps as u16,
            magnitude: 1,
            packed_body: body.into(),
        }
    }

    pub const fn state_count(&self) -> usize {
        self.states as usize
    }

    /// Returns the number of bytes that the group holds on the heap, including a guess at the
    /// allocator's overhead.
    pub fn heap_bytes(&self) -> usize {
        self.packed_body.len().next_multiple_of(16) + self.packed_body.len().min(16)
    }

    pub fn path_counts_offset(&self) -> usize {
        2 * usize::from(self.gaps) + self.state_count() * key_size_in_bytes(self.gaps.into())
    }

    pub fn packed_keys(&self) -> &[u8] {
        &self.packed_body[2 * usize::from(self.gaps)..self.path_counts_offset()]
    }

    pub fn packed_path_counts(&self) -> &[u8] {
        &self.packed_body[self.path_counts_offset()..]
    }

    /// Drops all but the first `kept_lanes` of the `lanes`. The body is copied to a new allocation,
    /// so that the freed blocks can join up. Shrinking it in place would leave holes that are too
    /// small for the next ply's groups.
    pub fn truncate_lanes(&mut self, lanes: usize, kept_lanes: usize) -> Result<(), Limit> {
        if !self.packed_body.is_empty() {
            let mut body = try_with_capacity(self.packed_body.len() + 64)?;
            body.extend_from_slice(&self.packed_body[..self.path_counts_offset()]);
            paths::copy_first_lanes(
                self.packed_path_counts(),
                self.state_count(),
                [lanes, kept_lanes],
                &mut body,
            );
            self.packed_body = try_copy_to_box(&body)?;
        }
        Ok(())
    }
}

pub(super) fn key_size_in_bytes(gap_count: usize) -> usize {
    gap_count.div_ceil(8).max(1)
}

/// One move, which is applied to every state of a source group.
pub(super) struct GroupMove<'a> {
    pub source_group: &'a StateGroup,
    /// Maps each gap's id to its id after the move. It comes from
    /// [`GapTable::ids_after_move`](super::gaps::GapTable::ids_after_move).
    pub gap_id_map: &'a [u16],
}

impl GroupMove<'_> {
    /// For each bit of the source group's keys, returns the id that its gap has after the move.
    #[inline(always)]
    pub fn gap_ids_after_move(&self) -> impl Iterator<Item = usize> {
        let (gap_ids, _) =
            self.source_group.packed_body[..2 * usize::from(self.source_group.gaps)].as_chunks();
        let after = |&bytes| self.gap_id_map[usize::from(u16::from_le_bytes(bytes))];
        gap_ids.iter().map(after).map(usize::from)
    }
}
