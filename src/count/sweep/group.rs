//! A group: all of a sweep's states that have the same column heights, packed into bytes.

use super::lists::{copy_of, list_with_room};
use super::paths;
use super::plan::Plan;
use crate::count::Limit;
use serde::{Deserialize, Serialize};

/// The states that have the same occupied cells. The names of the serialised fields are part of the
/// checkpoint's format.
#[derive(Serialize, Deserialize)]
pub(super) struct Group {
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
    pub body: Box<[u8]>,
}

impl Group {
    /// Returns the group of the sweep's starting position. Its single state has one path in `lane`,
    /// and none in the other `lanes`.
    pub fn root(plan: &Plan, lane: usize, lanes: usize) -> Self {
        let gaps = plan.gaps.len();
        let mut body: Vec<u8> = (0..gaps as u16).flat_map(u16::to_le_bytes).collect();
        let byte = |first: usize| ((1_u16 << (gaps - first).min(8)) - 1) as u8;
        body.extend((0..key_bytes(gaps)).map(|index| byte(8 * index)));
        body.extend(paths::one(lane, lanes));
        Self {
            filled: plan.position.filled(),
            states: 1,
            gaps: gaps as u16,
            magnitude: 1,
            body: body.into(),
        }
    }

    pub const fn len(&self) -> usize {
        self.states as usize
    }

    /// Returns the number of bytes that the group holds on the heap, including a guess at the
    /// allocator's overhead.
    pub fn bytes(&self) -> usize {
        self.body.len().next_multiple_of(16) + self.body.len().min(16)
    }

    pub fn paths_start(&self) -> usize {
        2 * usize::from(self.gaps) + self.len() * key_bytes(self.gaps.into())
    }

    pub fn keys(&self) -> &[u8] {
        &self.body[2 * usize::from(self.gaps)..self.paths_start()]
    }

    pub fn paths(&self) -> &[u8] {
        &self.body[self.paths_start()..]
    }

    /// Drops all but the first `kept` of the `lanes`. The body is copied to a new allocation, so
    /// that the freed blocks can join up. Shrinking it in place would leave holes that are too
    /// small for the next ply's groups.
    pub fn shed(&mut self, lanes: usize, kept: usize) -> Result<(), Limit> {
        if !self.body.is_empty() {
            let mut body = list_with_room(self.body.len() + 64)?;
            body.extend_from_slice(&self.body[..self.paths_start()]);
            paths::shed(self.paths(), self.len(), [lanes, kept], &mut body);
            self.body = copy_of(&body)?;
        }
        Ok(())
    }
}

pub(super) fn key_bytes(gaps: usize) -> usize {
    gaps.div_ceil(8).max(1)
}

/// One move, which is applied to every state of a source group.
pub(super) struct Move<'a> {
    pub from: &'a Group,
    /// Maps each gap's id to its id after the move. It comes from
    /// [`GapTable::ids_after_move`](super::gaps::GapTable::ids_after_move).
    pub successors: &'a [u16],
}

impl Move<'_> {
    /// For each bit of the source group's keys, returns the id that its gap has after the move.
    #[inline(always)]
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        let (numbers, _) = self.from.body[..2 * usize::from(self.from.gaps)].as_chunks();
        let after = |&bytes| self.successors[usize::from(u16::from_le_bytes(bytes))];
        numbers.iter().map(after).map(usize::from)
    }
}
