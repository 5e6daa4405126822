//! Gaps: what is left of a position once the checkers that no longer matter are forgotten.
//!
//! A gap is the set of empty cells that one side still needs for a line. Two positions with
//! the same column heights and the same gaps have the same future, whatever their checkers. A
//! state lists its gaps in one way only, so that equal futures have equal keys:
//! - a gap that contains another gap of the same side is dropped, as it cannot be filled first;
//! - of several gaps that need the same cells, the lowest-numbered stands for all;
//! - a gap over a cell that wins for both sides is dropped.

use super::gap_set::GapSet;
use crate::rules::{Bits, Geometry, Player, Position};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    side: usize,
    cells: u128,
}

/// The gaps of `position`, in the order that numbers them. If the position is symmetric, gaps
/// that mirror each other come first, in pairs.
pub(super) fn list(position: &Position) -> Vec<Gap> {
    let geometry = Geometry::<u128>::new(position.rules());
    let lines = geometry.all_lines();
    let mut all = Vec::new();
    for side in Player::BOTH {
        let blockers: u128 = position.checkers(side.opponent());
        let open = lines.iter().filter(|&line| line & blockers == 0);
        all.extend(open.map(|line| Gap {
            side: side.index(),
            cells: line & !position.filled::<u128>(),
        }));
    }
    all.sort_unstable();
    all.dedup();
    let contains = |gap: &Gap, part: &Gap| {
        part != gap && part.side == gap.side && part.cells & !gap.cells == 0
    };
    let mut gaps = all.clone();
    gaps.retain(|gap| !all.iter().any(|part| contains(gap, part)));
    if position.is_symmetric() {
        gaps.sort_unstable_by_key(|gap| {
            let mirrored = geometry.mirror(gap.cells);
            (mirrored == gap.cells, gap.side, mirrored.min(gap.cells))
        });
    }
    gaps
}

/// The numbered gaps of the position a sweep starts from, with the tables to update them.
pub(super) struct Gaps<const N: usize> {
    pub geometry: Geometry<u128>,
    /// Each side's gaps.
    pub owned: [GapSet<N>; 2],
    list: Vec<Gap>,
    /// For each bit of the board, the gaps that need that cell.
    through: Vec<GapSet<N>>,
    /// The first gap of each mirror pair.
    pair_firsts: GapSet<N>,
}

/// How one gap relates to the others once a given set of cells is filled.
#[derive(Clone, Copy)]
pub(super) struct Standing<const N: usize> {
    /// The gaps that need all of this one's cells, itself included.
    pub containing: GapSet<N>,
    /// The gap that stands for it.
    pub representative: GapSet<N>,
}

impl<const N: usize> Gaps<N> {
    pub fn new(position: &Position, list: Vec<Gap>) -> Self {
        let geometry = Geometry::new(position.rules());
        let select = |keep: &dyn Fn(usize, &Gap) -> bool| -> GapSet<N> {
            (0..list.len()).filter(|&n| keep(n, &list[n])).collect()
        };
        let through = |bit: u32| select(&|_, gap| gap.cells >> bit & 1 == 1);
        Self {
            geometry,
            owned: [0, 1].map(|side| select(&|_, gap| gap.side == side)),
            through: (0..u128::BITS).map(through).collect(),
            pair_firsts: select(&|n, gap| n % 2 == 0 && geometry.mirror(gap.cells) != gap.cells),
            list,
        }
    }

    /// The gaps that need a single cell.
    #[inline(always)]
    pub fn through(&self, cell: u128) -> GapSet<N> {
        self.through[cell.trailing_zeros() as usize]
    }

    /// The gaps of the mirror image. Only a symmetric start has them.
    #[inline(always)]
    pub fn mirror(&self, gaps: GapSet<N>) -> GapSet<N> {
        gaps.swap_pairs(self.pair_firsts)
    }

    /// The cells that `gap` needs, beyond `filled`.
    #[inline(always)]
    pub fn needs(&self, gap: usize, filled: u128) -> u128 {
        self.list[gap].cells & !filled
    }

    pub fn standing(&self, gap: usize, filled: u128) -> Standing<N> {
        let needs = self.needs(gap, filled);
        let same_side = self.owned[self.list[gap].side];
        let containing = needs
            .singles()
            .fold(same_side, |gaps, cell| gaps & self.through(cell));
        let mut candidates = containing.iter();
        let lowest = candidates.find(|&other| self.needs(other, filled) == needs);
        Standing {
            containing,
            representative: GapSet::single(lowest.unwrap_or(gap)),
        }
    }

    /// If `gap` needs one cell alone: those of the other side's `gaps` that do too, and every gap that
    /// needs a cell over it. Nothing gets past a cell that wins for both.
    pub fn barrier(
        &self,
        gap: usize,
        gaps: GapSet<N>,
        filled: u128,
    ) -> Option<(GapSet<N>, GapSet<N>)> {
        let cell =
            Some(self.needs(gap, filled)).filter(|&needs| needs == needs.lowest() && needs != 0)?;
        let others = gaps & self.through(cell) & !self.owned[self.list[gap].side];
        let rivals: GapSet<N> = others
            .iter()
            .filter(|&other| self.needs(other, filled) == cell)
            .collect();
        let beyond = self
            .geometry
            .above(cell)
            .singles()
            .fold(GapSet::EMPTY, |all, over| all | self.through(over));
        (rivals.any() && beyond.any()).then_some((rivals, beyond))
    }

    /// Those of `gaps` that one checker, playable now, would fill.
    pub fn immediate(&self, gaps: GapSet<N>, filled: u128) -> GapSet<N> {
        let playable = self.geometry.playable(filled);
        let at_hand = |&gap: &usize| {
            let needs = self.needs(gap, filled);
            needs & playable != 0 && needs.lowest() == needs
        };
        gaps.iter().filter(at_hand).collect()
    }
}
