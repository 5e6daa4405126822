//! Gaps: what is left of a position once the checkers that no longer matter are forgotten.
//!
//! A gap is the set of empty cells that one side still needs for a line. Two positions with
//! the same column heights and the same gaps have the same future, whatever their checkers.

use crate::rules::{Bits, Geometry, Player, Position};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub cells: u128,
    /// As [`Player::index`].
    pub side: usize,
}

/// The gaps of `position`, in order. One that contains another is left out, as it cannot be filled first.
pub(super) fn list(position: &Position) -> Vec<Gap> {
    let lines = Geometry::<u128>::new(position.rules()).all_lines();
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
    gaps
}

/// The gaps of the position that a sweep starts from. What is left of each keeps its number, and
/// the number after the last stands for no gap.
pub(super) struct Gaps {
    pub list: Vec<Gap>,
    /// For each, the bit numbers of its cells, and one beyond any board for its side, which fills the rest.
    pub bits: Vec<[u8; 7]>,
    /// The rows of [`Self::after`].
    successors: Vec<Vec<u16>>,
}

impl Gaps {
    pub fn of(position: &Position) -> Self {
        let (geometry, list) = (Geometry::<u128>::new(position.rules()), list(position));
        let none = list.len();
        let mirror = |number: usize| {
            let cells = geometry.mirror(list[number].cells);
            list.binary_search(&Gap {
                cells,
                ..list[number]
            })
            .unwrap_or(none)
        };
        let turns: [Vec<usize>; 2] = [(0..none).collect(), (0..none).map(mirror).collect()];
        let mut successors = vec![Vec::new(); 4 * 128];
        for cell in (geometry.board & !position.filled::<u128>()).singles() {
            for mirrored in 0..=usize::from(position.is_symmetric()) {
                for mover in 0..2 {
                    let is_spoilt = |gap: &Gap| gap.side != mover && gap.cells & cell != 0;
                    let kept = |&number: &usize| {
                        if is_spoilt(&list[number]) {
                            none
                        } else {
                            number
                        }
                    };
                    let row = turns[mirrored].iter().map(kept).chain([none]);
                    successors[Self::row(cell, mirrored, mover)] =
                        row.map(|number| number as u16).collect();
                }
            }
        }
        let bits = |gap: &Gap| {
            let mut cells = gap.cells.singles().map(|cell| cell.trailing_zeros() as u8);
            std::array::from_fn(|_| cells.next().unwrap_or(126 + gap.side as u8))
        };
        Self {
            bits: list.iter().map(bits).collect(),
            list,
            successors,
        }
    }

    pub const fn len(&self) -> usize {
        self.list.len()
    }

    /// The heap memory held, or nearly all of it.
    pub fn bytes(&self) -> usize {
        self.successors
            .iter()
            .map(|row| size_of_val(row) + size_of_val(&row[..]))
            .sum()
    }

    /// By number, the number that a gap has once it is perhaps `mirrored`, and `mover` has played `cell`.
    pub fn after(&self, cell: u128, mirrored: bool, mover: Player) -> &[u16] {
        &self.successors[Self::row(cell, mirrored.into(), mover.index())]
    }

    const fn row(cell: u128, mirrored: usize, mover: usize) -> usize {
        4 * cell.trailing_zeros() as usize + 2 * mirrored + mover
    }
}
