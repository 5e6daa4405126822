//! Which move to try first. The weights were fitted to node counts on 7x6 positions.

use super::node::Node;
use crate::rules::{Bits, Geometry};

/// For each threat that the move leaves its maker, unless it lies just over an enemy threat.
const THREAT: i32 = 8;
/// More if the threat is on a row that its maker gets when the board fills up in turn.
const TIMELY_THREAT: i32 = 16;
/// More if it lies just over a playable cell, which bars that column to the opponent.
const BARRING_THREAT: i32 = 8;
/// For a move that leaves the opponent one reply.
const FORCING: i32 = 24;
/// Against playing under one's own threat, which lets the opponent remove it.
const SPENT_THREAT: i32 = 36;

pub(super) struct MoveOrder {
    /// For each bit: more for lying on many lines, near the centre, and high up.
    cell_worth: [i32; 128],
    columns: [u8; 128],
}

impl MoveOrder {
    pub fn new<B: Bits>(geometry: &Geometry<B>) -> Self {
        let mut cell_worth = geometry.lines_through();
        for cell in geometry.board.singles() {
            let place = geometry.locate(cell);
            let off_centre = geometry.rules.off_centre(place.column);
            cell_worth[cell.trailing_zeros() as usize] +=
                place.row as i32 - 3 * off_centre as i32 / 2;
        }
        let columns = std::array::from_fn(|bit| bit as u8 / geometry.stride as u8);
        Self {
            cell_worth,
            columns,
        }
    }

    /// As [`Geometry::column_of`], without a division.
    #[inline(always)]
    pub fn column_of<B: Bits>(&self, cell: B) -> usize {
        self.columns[cell.trailing_zeros() as usize % 128].into()
    }

    /// How promising the move to `cell` is, which turns `node` into `next`.
    #[inline(always)]
    pub fn rank<B: Bits>(
        &self,
        geometry: &Geometry<B>,
        node: &Node<B>,
        cell: B,
        next: &Node<B>,
    ) -> i32 {
        let playable = geometry.playable(next.filled);
        let threats = next.other_threats & !(node.other_threats << 1);
        THREAT * threats.count_ones() as i32
            + TIMELY_THREAT * (threats & node.timely_rows(geometry)).count_ones() as i32
            + BARRING_THREAT * i32::from((threats & playable << 1).any())
            + FORCING * i32::from((next.other_threats & playable).any())
            - SPENT_THREAT * i32::from((cell << 1 & node.own_threats).any())
            + self.cell_worth[cell.trailing_zeros() as usize % 128]
    }
}
