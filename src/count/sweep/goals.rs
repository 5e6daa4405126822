//! Goals: what is left of a position once the discs that no longer matter are forgotten.
//!
//! A goal is the set of empty cells that one side still needs for a line. Two positions with
//! the same column heights and the same goals have the same future, whatever their discs. A
//! state lists its goals in one way only, so that equal futures have equal keys:
//! - a goal that contains another goal of the same side is dropped, as it cannot be met first;
//! - of several goals that need the same cells, the lowest-numbered stands for all.

use super::goal_set::GoalSet;
use crate::rules::{Bits, Geometry, Player, Position};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Goal {
    side: usize,
    cells: u128,
}

/// The goals of `position`, in the order that numbers them. If the position is symmetric, goals
/// that mirror each other come first, in pairs.
pub(super) fn list(position: &Position) -> Vec<Goal> {
    let geometry = Geometry::<u128>::new(position.rules());
    let lines = geometry.all_lines();
    let mut all = Vec::new();
    for side in Player::BOTH {
        let blockers: u128 = position.discs(side.opponent());
        let open = lines.iter().filter(|&line| line & blockers == 0);
        all.extend(open.map(|line| Goal {
            side: side.index(),
            cells: line & !position.filled::<u128>(),
        }));
    }
    all.sort_unstable();
    all.dedup();
    let contains = |goal: &Goal, part: &Goal| {
        part != goal && part.side == goal.side && part.cells & !goal.cells == 0
    };
    let mut goals = all.clone();
    goals.retain(|goal| !all.iter().any(|part| contains(goal, part)));
    if position.is_symmetric() {
        goals.sort_unstable_by_key(|goal| {
            let mirrored = geometry.mirror(goal.cells);
            (mirrored == goal.cells, goal.side, mirrored.min(goal.cells))
        });
    }
    goals
}

/// The numbered goals of the position a sweep starts from, with the tables to update them.
pub(super) struct Goals<const N: usize> {
    pub geometry: Geometry<u128>,
    /// Each side's goals.
    pub owned: [GoalSet<N>; 2],
    list: Vec<Goal>,
    /// For each bit of the board, the goals that need that cell.
    through: Vec<GoalSet<N>>,
    /// The first goal of each mirror pair.
    pair_firsts: GoalSet<N>,
}

/// How one goal relates to the others once a given set of cells is filled.
#[derive(Clone, Copy)]
pub(super) struct Standing<const N: usize> {
    /// The goals that need all of this one's cells, itself included.
    pub containing: GoalSet<N>,
    /// The goal that stands for it.
    pub representative: GoalSet<N>,
}

impl<const N: usize> Goals<N> {
    pub fn new(position: &Position, list: Vec<Goal>) -> Self {
        let geometry = Geometry::new(position.rules());
        let select = |keep: &dyn Fn(usize, &Goal) -> bool| -> GoalSet<N> {
            (0..list.len()).filter(|&n| keep(n, &list[n])).collect()
        };
        let through = |bit: u32| select(&|_, goal| goal.cells >> bit & 1 == 1);
        Self {
            geometry,
            owned: [0, 1].map(|side| select(&|_, goal| goal.side == side)),
            through: (0..u128::BITS).map(through).collect(),
            pair_firsts: select(&|n, goal| n % 2 == 0 && geometry.mirror(goal.cells) != goal.cells),
            list,
        }
    }

    /// The goals that need a single cell.
    #[inline(always)]
    pub fn through(&self, cell: u128) -> GoalSet<N> {
        self.through[cell.trailing_zeros() as usize]
    }

    /// The goals of the mirror image. Only a symmetric start has them.
    #[inline(always)]
    pub fn mirror(&self, goals: GoalSet<N>) -> GoalSet<N> {
        goals.swap_pairs(self.pair_firsts)
    }

    /// The cells that `goal` needs, beyond `filled`.
    #[inline(always)]
    pub fn needs(&self, goal: usize, filled: u128) -> u128 {
        self.list[goal].cells & !filled
    }

    pub fn standing(&self, goal: usize, filled: u128) -> Standing<N> {
        let needs = self.needs(goal, filled);
        let same_side = self.owned[self.list[goal].side];
        let containing = needs
            .singles()
            .fold(same_side, |goals, cell| goals & self.through(cell));
        let mut candidates = containing.iter();
        let lowest = candidates.find(|&other| self.needs(other, filled) == needs);
        Standing {
            containing,
            representative: GoalSet::single(lowest.unwrap_or(goal)),
        }
    }

    /// Those of `goals` that one disc, playable now, would meet.
    pub fn immediate(&self, goals: GoalSet<N>, filled: u128) -> GoalSet<N> {
        let playable = self.geometry.playable(filled);
        let at_hand = |&goal: &usize| {
            let needs = self.needs(goal, filled);
            needs & playable != 0 && needs.lowest() == needs
        };
        goals.iter().filter(at_hand).collect()
    }
}
