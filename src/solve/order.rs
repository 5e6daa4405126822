//! Move ordering: a heuristic rank that decides which move the search tries first. The weights were
//! tuned to minimise node counts on 7x6 positions.

use super::node::SearchNode;
use crate::rules::{Bits, Geometry};

/// The bonus for each threat that the mover has after the move, except a threat just above an
/// opponent's threat.
const THREAT_BONUS: i32 = 8;
/// The extra bonus for a threat on a row that the mover gets if the players fill the board in turn.
const ZUGZWANG_THREAT_BONUS: i32 = 16;
/// The extra bonus for a threat just above a playable cell, which stops the opponent from playing
/// that column.
const COLUMN_BLOCKING_THREAT_BONUS: i32 = 8;
/// The bonus for a move that threatens to win at once, and so forces the opponent's reply.
const FORCING_MOVE_BONUS: i32 = 24;
/// The penalty for playing just below one's own threat, which lets the opponent block it.
const WASTED_THREAT_PENALTY: i32 = 36;

pub(super) struct MoveOrder {
    /// A bonus for each cell, by bit index. It is higher for a cell that lies on many lines, near
    /// the centre, and high up.
    cell_bonuses: [i32; 128],
    column_by_bit: [u8; 128],
}

impl MoveOrder {
    pub fn new<B: Bits>(geometry: &Geometry<B>) -> Self {
        let mut cell_bonuses = geometry.line_counts_by_cell();
        for cell in geometry.all_cells.single_bits() {
            let coordinates = geometry.first_cell(cell);
            let off_centre = geometry.rules.distance_from_centre(coordinates.column);
            cell_bonuses[cell.trailing_zeros() as usize] +=
                coordinates.row as i32 - 3 * off_centre as i32 / 2;
        }
        let column_by_bit = std::array::from_fn(|bit| bit as u8 / geometry.stride as u8);
        Self {
            cell_bonuses,
            column_by_bit,
        }
    }

    /// Returns the column of `cell`, as [`Geometry::column_of`] does, but from a table to avoid a
    /// division.
    #[inline(always)]
    pub fn column_of<B: Bits>(&self, cell: B) -> usize {
        self.column_by_bit[cell.trailing_zeros() as usize % 128].into()
    }

    /// Returns the rank of playing `cell`, which turns `node` into `next`. Moves with higher ranks
    /// are searched first.
    #[inline(always)]
    pub fn rank<B: Bits>(
        &self,
        geometry: &Geometry<B>,
        node: &SearchNode<B>,
        cell: B,
        next: &SearchNode<B>,
    ) -> i32 {
        let playable = geometry.playable_cells(next.filled);
        let threats = next.opponent_threats & !(node.opponent_threats << 1);
        THREAT_BONUS * threats.count_ones() as i32
            + ZUGZWANG_THREAT_BONUS * (threats & node.zugzwang_rows(geometry)).count_ones() as i32
            + COLUMN_BLOCKING_THREAT_BONUS * i32::from((threats & playable << 1).any())
            + FORCING_MOVE_BONUS * i32::from((next.opponent_threats & playable).any())
            - WASTED_THREAT_PENALTY * i32::from((cell << 1 & node.own_threats).any())
            + self.cell_bonuses[cell.trailing_zeros() as usize % 128]
    }
}
