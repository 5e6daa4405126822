//! A position as the search sees it, and what can be told of it without searching.

use super::score::win_now;
use crate::rules::{Bits, Geometry, Position};
use std::ops::ControlFlow::{self, Break, Continue};

/// A position in play, seen by the side to move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node<B> {
    pub own: B,
    pub filled: B,
    /// The empty cells that would win for the side to move.
    pub own_threats: B,
    pub other_threats: B,
    pub empty: i32,
}

/// Sets of empty cells. The side to move gets those in none of them.
pub(crate) struct FollowUp<B> {
    /// The follower's.
    pub followers: B,
    /// Those that either side may get.
    pub spare: B,
    /// Those over a threat of the follower's, where the game ends.
    pub unreached: B,
    /// Whether the follower's cells give it a line.
    pub wins: bool,
}

impl<B: Bits> Node<B> {
    pub fn new(geometry: &Geometry<B>, position: &Position) -> Self {
        let own = position.checkers(position.to_move());
        let filled: B = position.filled();
        Self {
            own,
            filled,
            own_threats: geometry.completions(own) & !filled,
            other_threats: geometry.completions(own ^ filled) & !filled,
            empty: position.empty_count() as i32,
        }
    }

    /// The node after a checker lands in `cell`.
    #[inline(always)]
    pub fn after(&self, geometry: &Geometry<B>, cell: B) -> Self {
        let filled = self.filled | cell;
        Self {
            own: self.own ^ self.filled,
            filled,
            own_threats: self.other_threats & !cell,
            other_threats: geometry.completions(self.own | cell) & !filled,
            empty: self.empty - 1,
        }
    }

    /// The moves that do not lose at once.
    #[inline(always)]
    pub fn safe_moves(&self, geometry: &Geometry<B>) -> B {
        geometry.safe_moves(geometry.playable(self.filled), self.other_threats)
    }

    /// Plays out forced moves. If they end the game, breaks with 1, 0 or -1 for this node's side to
    /// move. Otherwise goes on with the node reached, and 1 if that side is to move there, or else -1.
    #[inline(always)]
    pub fn quieten(mut self, geometry: &Geometry<B>) -> ControlFlow<i32, (Self, i32)> {
        let mut sign = 1;
        if (self.own_threats & geometry.playable(self.filled)).any() {
            return Break(sign);
        }
        while self.empty > 0 {
            match self.safe_moves(geometry) {
                moves if !moves.any() => return Break(-sign),
                moves if moves != moves.lowest() => return Continue((self, sign)),
                only => (self, sign) = (self.after(geometry, only), -sign),
            }
        }
        Break(0)
    }

    /// The rows that the side to move gets in the last column, if the others fill up first.
    #[inline(always)]
    pub fn timely_rows(&self, geometry: &Geometry<B>) -> B {
        if self.empty & 1 == 1 {
            geometry.top_rows
        } else {
            !geometry.top_rows
        }
    }

    /// A number unique to the position: the mover's checkers, under a marker bit in each column.
    #[inline(always)]
    pub fn key(&self, geometry: &Geometry<B>) -> B {
        self.own + self.filled + geometry.bottom
    }

    /// The best score that the side to move can hope for if the opponent merely follows it.
    #[inline(always)]
    pub fn follow_up_bound(&self, geometry: &Geometry<B>) -> Option<i32> {
        let follow_up = self.follow_up(geometry)?;
        Some(match follow_up.wins {
            true => -win_now(follow_up.unreached.count_ones() as i32 + 1),
            false => 0,
        })
    }

    /// How the board is shared if the opponent merely follows the side to move, where that stops it winning.
    ///
    /// The follower answers each checker with the cell above it, and so claims every second cell,
    /// counted down from the top of the column or from a threat of its own. A column with an odd
    /// number of cells to share starts with a spare one; the follower answers one spare cell with
    /// another. If the mover has no line even with all the spare cells, it cannot win.
    ///
    /// The follower has no playable threat.
    #[inline(always)]
    pub fn follow_up(&self, geometry: &Geometry<B>) -> Option<FollowUp<B>> {
        let top_rows = geometry.top_rows;
        let empty = geometry.board ^ self.filled;
        let mut claimed = top_rows;
        if self.empty & 1 == 1 {
            // The spare cells only pair up if one column ends early, at a threat on another row.
            let threat = (self.other_threats & !top_rows).lowest();
            if !threat.any() {
                return None;
            }
            claimed ^= geometry.column(geometry.column_of(threat));
        }
        let ends = self.other_threats & claimed;
        let unreached = geometry.above(ends);
        let spare = geometry.playable(self.filled) & claimed;
        let followers = empty & claimed & !spare & !unreached;
        let movers = self.own | (empty & !followers & !unreached);
        if geometry.has_line(movers) {
            return None;
        }
        let wins = geometry.has_line((self.own ^ self.filled) | followers);
        Some(FollowUp {
            followers,
            spare,
            unreached,
            wins,
        })
    }
}
