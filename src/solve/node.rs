//! The search's representation of a position, and what can be deduced about a position without
//! searching.

use super::score::immediate_win_score;
use crate::rules::{Bits, Geometry, Position};
use std::ops::ControlFlow::{self, Break, Continue};

/// An unfinished position as bitboards, from the point of view of the side to move.
#[derive(Clone, Copy, Default)]
pub(crate) struct SearchNode<B> {
    pub own_checkers: B,
    pub filled: B,
    /// The empty cells that would win for the side to move.
    pub own_threats: B,
    pub opponent_threats: B,
    pub empty_count: i32,
}

/// How the empty cells are divided when the opponent of the side to move (the "follower") answers
/// each move by playing on top of it, as [`SearchNode::follow_up`] describes. The side to move gets
/// the empty cells that are in none of these sets.
pub(crate) struct FollowUpCells<B> {
    /// The cells that the follower is sure to get.
    pub follower_cells: B,
    /// The playable cells that either side may get.
    pub spare_cells: B,
    /// The cells that are never filled, because the game ends at a threat of the follower below
    /// them.
    pub unreached_cells: B,
    /// Whether the follower completes a line with the cells that it is sure to get.
    pub follower_wins: bool,
}

impl<B: Bits> SearchNode<B> {
    pub fn new(geometry: &Geometry<B>, position: &Position) -> Self {
        let own_checkers = position.checkers(position.to_move());
        let filled: B = position.filled_cells();
        Self {
            own_checkers,
            filled,
            own_threats: geometry.completing_cells(own_checkers) & !filled,
            opponent_threats: geometry.completing_cells(own_checkers ^ filled) & !filled,
            empty_count: position.empty_cell_count() as i32,
        }
    }

    /// Returns the node after the side to move plays `cell`.
    #[inline(always)]
    pub fn after(&self, geometry: &Geometry<B>, cell: B) -> Self {
        let filled = self.filled | cell;
        Self {
            own_checkers: self.own_checkers ^ self.filled,
            filled,
            own_threats: self.opponent_threats & !cell,
            opponent_threats: geometry.completing_cells(self.own_checkers | cell) & !filled,
            empty_count: self.empty_count - 1,
        }
    }

    /// Returns the cells of the moves that do not let the opponent win on the next move.
    #[inline(always)]
    pub fn safe_moves(&self, geometry: &Geometry<B>) -> B {
        geometry.safe_moves(geometry.playable_cells(self.filled), self.opponent_threats)
    }

    /// Plays moves for as long as there is only one safe move.
    ///
    /// If that decides the game, returns `Break` with 1, 0 or -1: a win, draw or loss for this
    /// node's side to move. Otherwise returns `Continue` with the node reached and a sign, which is
    /// 1 if the same side is to move there and -1 if not.
    #[inline(always)]
    pub fn play_forced_moves(mut self, geometry: &Geometry<B>) -> ControlFlow<i32, (Self, i32)> {
        let mut sign = 1;
        if (self.own_threats & geometry.playable_cells(self.filled)).any() {
            return Break(sign);
        }
        while self.empty_count > 0 {
            match self.safe_moves(geometry) {
                moves if !moves.any() => return Break(-sign),
                moves if moves != moves.lowest_bit() => return Continue((self, sign)),
                only => (self, sign) = (self.after(geometry, only), -sign),
            }
        }
        Break(0)
    }

    /// Returns the rows that the side to move would get in the last open column, if all other
    /// columns filled up first. A threat on these rows can win by zugzwang.
    #[inline(always)]
    pub fn zugzwang_rows(&self, geometry: &Geometry<B>) -> B {
        if self.empty_count & 1 == 1 {
            geometry.alternate_rows_from_top
        } else {
            !geometry.alternate_rows_from_top
        }
    }

    /// Returns a key that is unique to the position: the checkers of the side to move, plus a
    /// marker bit just above the top checker of each column.
    #[inline(always)]
    pub fn key(&self, geometry: &Geometry<B>) -> B {
        self.own_checkers + self.filled + geometry.bottom_row
    }

    /// Returns an upper bound on the score of the side to move, if the opponent's follow-up
    /// strategy stops that side from winning.
    #[inline(always)]
    pub fn follow_up_upper_bound(&self, geometry: &Geometry<B>) -> Option<i32> {
        let follow_up = self.follow_up(geometry)?;
        Some(match follow_up.follower_wins {
            true => -immediate_win_score(follow_up.unreached_cells.count_ones() as i32 + 1),
            false => 0,
        })
    }

    /// Returns how the empty cells are divided if the opponent plays the follow-up strategy, or
    /// `None` if that strategy does not stop the side to move from winning.
    ///
    /// The opponent (the "follower") answers each move by playing on top of it. It thus claims every
    /// second cell, counted down from the top of the column or from one of its own threats. A
    /// column with an odd number of cells to divide starts with a spare cell, and the follower
    /// answers one spare cell by playing another. If the side to move has no line even with all the
    /// spare cells, it cannot win.
    ///
    /// The follower must have no playable threat.
    #[inline(always)]
    pub fn follow_up(&self, geometry: &Geometry<B>) -> Option<FollowUpCells<B>> {
        let top_rows = geometry.alternate_rows_from_top;
        let empty = geometry.all_cells ^ self.filled;
        let mut claimed = top_rows;
        if self.empty_count & 1 == 1 {
            // With an odd number of empty cells, the spare cells pair up only if one column ends
            // early, at a threat of the follower on a row that it would not otherwise claim.
            let threat = (self.opponent_threats & !top_rows).lowest_bit();
            if !threat.any() {
                return None;
            }
            claimed ^= geometry.column_mask(geometry.column_of(threat));
        }
        let ending_threats = self.opponent_threats & claimed;
        let unreached_cells = geometry.cells_above(ending_threats);
        let spare_cells = geometry.playable_cells(self.filled) & claimed;
        let follower_cells = empty & claimed & !spare_cells & !unreached_cells;
        let mover_cells = self.own_checkers | (empty & !follower_cells & !unreached_cells);
        if geometry.has_line(mover_cells) {
            return None;
        }
        let follower_wins = geometry.has_line((self.own_checkers ^ self.filled) | follower_cells);
        Some(FollowUpCells {
            follower_cells,
            spare_cells,
            unreached_cells,
            follower_wins,
        })
    }
}
