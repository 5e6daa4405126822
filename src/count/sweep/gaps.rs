//! Gaps, which describe a position without the checkers that can no longer affect the game.
//!
//! A gap is the set of empty cells that one side still needs to complete a line. Two positions with
//! the same column heights and the same gaps have the same future, whatever their checkers.

use crate::rules::{Bits, Geometry, Player, Position};

/// The empty cells that one side still needs to complete a particular line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub missing_cells: u128,
    /// The side that needs the cells, as a [`Player::index`].
    pub side: usize,
}

/// Returns the gaps of `position`, sorted. A gap that contains another gap of the same side is left
/// out, because the smaller gap is always filled no later.
pub(super) fn list_gaps(position: &Position) -> Vec<Gap> {
    let lines = Geometry::<u128>::new(position.rules()).all_lines();
    let mut all = Vec::new();
    for side in Player::BOTH {
        let blockers: u128 = position.checkers(side.opponent());
        let open = lines.iter().filter(|&line| line & blockers == 0);
        all.extend(open.map(|line| Gap {
            side: side.index(),
            missing_cells: line & !position.filled_cells::<u128>(),
        }));
    }
    all.sort_unstable();
    all.dedup();
    let contains = |gap: &Gap, part: &Gap| {
        part != gap && part.side == gap.side && part.missing_cells & !gap.missing_cells == 0
    };
    let mut gaps = all.clone();
    gaps.retain(|gap| !all.iter().any(|part| contains(gap, part)));
    gaps
}

/// The gaps of the position that a sweep starts from. A gap's id is its index in this table, and it
/// keeps that id as its cells are filled. The id after the last means "no gap".
pub(super) struct GapTable {
    pub gap_by_id: Vec<Gap>,
    /// For each gap, the bit indexes of its cells. The rest of the array is filled with 126 or 127,
    /// which is beyond any board and identifies the gap's side.
    pub cell_bits_by_id: Vec<[u8; 7]>,
    /// The look-up tables that [`Self::ids_after_move`] returns, one for each cell, mirroring and
    /// side.
    id_maps_by_move: Vec<Vec<u16>>,
}

impl GapTable {
    pub fn of(position: &Position) -> Self {
        let (geometry, gap_by_id) = (Geometry::<u128>::new(position.rules()), list_gaps(position));
        let no_gap_id = gap_by_id.len();
        let mirror = |id: usize| {
            let missing_cells = geometry.mirror(gap_by_id[id].missing_cells);
            gap_by_id
                .binary_search(&Gap {
                    missing_cells,
                    ..gap_by_id[id]
                })
                .unwrap_or(no_gap_id)
        };
        let ids_by_mirroring: [Vec<usize>; 2] = [
            (0..no_gap_id).collect(),
            (0..no_gap_id).map(mirror).collect(),
        ];
        let mut id_maps_by_move = vec![Vec::new(); 4 * 128];
        for cell in (geometry.all_cells & !position.filled_cells::<u128>()).single_bits() {
            for mirrored in 0..=usize::from(position.is_symmetric()) {
                for mover in 0..2 {
                    let is_blocked = |gap: &Gap| gap.side != mover && gap.missing_cells & cell != 0;
                    let id_after_move = |&id: &usize| {
                        if is_blocked(&gap_by_id[id]) {
                            no_gap_id
                        } else {
                            id
                        }
                    };
                    let row = ids_by_mirroring[mirrored]
                        .iter()
                        .map(id_after_move)
                        .chain([no_gap_id]);
                    id_maps_by_move[Self::move_index(cell, mirrored, mover)] =
                        row.map(|id| id as u16).collect();
                }
            }
        }
        let bits = |gap: &Gap| {
            let mut missing_cells = gap
                .missing_cells
                .single_bits()
                .map(|cell| cell.trailing_zeros() as u8);
            std::array::from_fn(|_| missing_cells.next().unwrap_or(126 + gap.side as u8))
        };
        Self {
            cell_bits_by_id: gap_by_id.iter().map(bits).collect(),
            gap_by_id,
            id_maps_by_move,
        }
    }

    pub const fn len(&self) -> usize {
        self.gap_by_id.len()
    }

    /// Returns roughly the number of bytes that the table holds on the heap.
    pub fn heap_bytes(&self) -> usize {
        self.id_maps_by_move
            .iter()
            .map(|row| size_of_val(row) + size_of_val(&row[..]))
            .sum()
    }

    /// Returns a table that maps each gap's id to its id after the board is `mirrored` (if that is
    /// true) and `mover` plays `cell`. A gap that the move blocks maps to the id for "no gap".
    pub fn ids_after_move(&self, cell: u128, mirrored: bool, mover: Player) -> &[u16] {
        &self.id_maps_by_move[Self::move_index(cell, mirrored.into(), mover.index())]
    }

    const fn move_index(cell: u128, mirrored: usize, mover: usize) -> usize {
        4 * cell.trailing_zeros() as usize + 2 * mirrored + mover
    }
}
