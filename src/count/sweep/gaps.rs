//! Gaps, which describe a position without the checkers that can no longer affect the game.
//!
//! A gap is the set of empty cells that one side still needs to complete a line. Two positions with
//! the same column heights and the same gaps have the same future, whatever their checkers.

use crate::rules::{Bits, Geometry, Player, Position};

/// The empty cells that one side still needs to complete a particular line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub cells: u128,
    /// The side that needs the cells, as a [`Player::index`].
    pub side: usize,
}

/// Returns the gaps of `position`, sorted. A gap that contains another gap of the same side is left
/// out, because the smaller gap is always filled no later.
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

/// The gaps of the position that a sweep starts from. A gap's id is its index in this table, and it
/// keeps that id as its cells are filled. The id after the last means "no gap".
pub(super) struct Gaps {
    pub list: Vec<Gap>,
    /// For each gap, the bit indexes of its cells. The rest of the array is filled with 126 or 127,
    /// which is beyond any board and identifies the gap's side.
    pub bits: Vec<[u8; 7]>,
    /// The look-up tables that [`Self::ids_after_move`] returns, one for each cell, mirroring and
    /// side.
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

    /// Returns roughly the number of bytes that the table holds on the heap.
    pub fn bytes(&self) -> usize {
        self.successors
            .iter()
            .map(|row| size_of_val(row) + size_of_val(&row[..]))
            .sum()
    }

    /// Returns a table that maps each gap's id to its id after the board is `mirrored` (if that is
    /// true) and `mover` plays `cell`. A gap that the move blocks maps to the id for "no gap".
    pub fn after(&self, cell: u128, mirrored: bool, mover: Player) -> &[u16] {
        &self.successors[Self::row(cell, mirrored.into(), mover.index())]
    }

    const fn row(cell: u128, mirrored: usize, mover: usize) -> usize {
        4 * cell.trailing_zeros() as usize + 2 * mirrored + mover
    }
}
