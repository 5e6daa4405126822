//! All states with the same column heights, packed into bytes.

use super::lists::{copy_of, list_with_room};
use super::paths;
use super::plan::Plan;
use crate::count::Limit;
use serde::{Deserialize, Serialize};

/// The states that share one set of filled cells.
#[derive(Serialize, Deserialize)]
pub(super) struct Group {
    pub filled: u128,
    pub states: u32,
    /// The bits in a key.
    pub gaps: u16,
    /// No lane's paths add up to two to this power.
    pub magnitude: u8,
    /// The number of each bit's gap, then each state's key, then their [`paths`]. It is
    /// empty once the group is used up, and while it is on disk.
    #[serde(skip)]
    pub body: Box<[u8]>,
}

impl Group {
    /// The start of the sweep, as seen by one of `lanes` columns.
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

    /// The heap memory held, with a guess at the allocator's own share.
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

    /// Keeps the first `kept` of the `lanes`. The body moves, so that the freed blocks join up: shrunk in
    /// place, it would leave a hole too small for the next ply.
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

/// One checker dropped on every state of a group.
pub(super) struct Move<'a> {
    pub from: &'a Group,
    /// As [`Gaps::after`](super::gaps::Gaps::after).
    pub successors: &'a [u16],
}

impl Move<'_> {
    /// For each bit of the source's keys, the number of its gap after the move.
    #[inline(always)]
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        let (numbers, _) = self.from.body[..2 * usize::from(self.from.gaps)].as_chunks();
        let after = |&bytes| self.successors[usize::from(u16::from_le_bytes(bytes))];
        numbers.iter().map(after).map(usize::from)
    }
}
