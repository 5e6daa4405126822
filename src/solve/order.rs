//! Move ordering: a heuristic rank that decides which move the search tries first. The weights were
//! tuned to minimise node counts on 7x6 positions.

use super::node::Node;
use crate::rules::{Bits, Geometry};

/// The bonus for each threat that the mover has after the move, except a threat just above an
/// opponent's threat.
const THREAT: i32 = 8;
/// The extra bonus for a threat on a row that the mover gets if the players fill the board in turn.
const TIMELY_THREAT: i32 = 16;
/// The extra bonus for a threat just above a playable cell, which stops the opponent from playing
/// that column.
const BARRING_THREAT: i32 = 8;
/// The bonus for a move that threatens to win at once, and so forces the opponent's reply.
const FORCING: i32 = 24;
/// The penalty for playing just below one's own threat, which lets the opponent block it.
const SPENT_THREAT: i32 = 36;

pub(super) struct MoveOrder {
    /// A bonus for each cell, by bit index. It is higher for a cell that lies on many lines, near
    /// the centre, and high up.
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

    /// Returns the column of `cell`, as [`Geometry::column_of`] does, but from a table to avoid a
    /// division.
    #[inline(always)]
    pub fn column_of<B: Bits>(&self, cell: B) -> usize {
        self.columns[cell.trailing_zeros() as usize % 128].into()
    }

    /// Returns the rank of playing `cell`, which turns `node` into `next`. Moves with higher ranks
    /// are searched first.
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
