//! Generates a node's moves, resolves those that need no search, and ranks the rest.

use super::{Branch, Moves, SETTLED, Search, aim, bound_of, horizon};
use crate::rules::Bits;
use crate::solve::finish::{self, plies};
use crate::solve::learned::Network;
use crate::solve::memory::Slot;
use crate::solve::node::Node;
use crate::solve::score::win_now;
use std::ops::ControlFlow::{self, Break, Continue};

/// A position with up to this many checkers shares its key with its mirror image. With more
/// checkers, a search rarely meets both.
const MIRROR_CHECKERS: i32 = 12;
/// The rank that is added for a move that the network values as a certain win. It is small enough
/// that, among moves that all look won, the heuristic rank still picks the one that is quickest to
/// prove.
const WORTH_OF_A_WIN: f32 = 25.0;
const TRY_FIRST: i32 = 1 << 20;

impl<B: Bits, S: Slot<Word = B>, const HEIGHT: u32> Search<S, HEIGHT> {
    /// Plays forced moves from `node`, and applies the tests that need no search. Returns `Break`
    /// with a bound if those decide whether `target` is reached, and otherwise `Continue` with the
    /// child to search.
    ///
    /// `target` and the bound are from the caller's point of view, and `sign` converts the scores
    /// of `node` to that.
    #[inline(always)]
    pub(super) fn settle(
        &self,
        mut node: Node<B>,
        mut sign: i32,
        target: i32,
    ) -> ControlFlow<i32, Branch<B>> {
        let geometry = self.geometry();
        loop {
            let moves = node.safe_moves(&geometry);
            if !moves.any() {
                return Break(sign * -win_now(node.empty - 1));
            }
            let (floor, ceiling) = (-win_now(node.empty - 3).max(0), win_now(node.empty - 2));
            if floor >= aim(target, sign) || node.empty <= 2 {
                return Break(sign * floor);
            }
            if ceiling < aim(target, sign) {
                return Break(sign * ceiling);
            }
            if moves != moves.lowest() {
                break;
            }
            (node, sign) = (node.after(&geometry, moves), -sign);
        }
        let target_here = aim(target, sign);
        if let Some(bound) = node.follow_up_bound(&geometry)
            && bound < target_here
        {
            return Break(sign * bound);
        }
        if plies(&node, target_here) == 3 {
            return Break(sign * bound_of(finish::win_in_two(&geometry, &node).any(), target_here));
        }
        let mut key = node.key(&geometry);
        if geometry.rules.cells() as i32 - node.empty <= MIRROR_CHECKERS {
            key = key.min(geometry.mirror(key));
        }
        let bucket = self.table.locate(key, horizon(&node, target));
        self.table.prefetch(bucket);
        Continue(Branch {
            node,
            sign,
            key,
            bucket,
            column: 0,
        })
    }

    /// Returns the bound that the transposition table has for `child`, from its parent's point of
    /// view, if that bound decides whether `target` is reached.
    #[inline(always)]
    pub(super) fn recall(&self, branch: &Branch<B>, target: i32) -> Option<i32> {
        let entry = self.table.get(branch.bucket, branch.key);
        Some(branch.sign * entry.answer(aim(target, branch.sign))?)
    }

    /// Lists and ranks the moves of `node`. Returns `Break` with a lower bound if one of them
    /// reaches `target` without a search.
    #[inline(always)]
    pub(super) fn list_moves(
        &mut self,
        node: &Node<B>,
        target: i32,
        favourite: usize,
        moves: &mut Moves,
    ) -> ControlFlow<i32> {
        let geometry = self.geometry();
        for cell in node.safe_moves(&geometry).singles() {
            let next = node.after(&geometry, cell);
            match self.settle(next, -1, target) {
                Break(bound) if bound >= target => return Break(bound),
                Break(bound) => moves.best = moves.best.max(bound),
                Continue(branch) => {
                    let column = self.order.column_of(cell);
                    let rank = self.order.rank(&geometry, node, cell, &next)
                        + TRY_FIRST * i32::from(column == favourite);
                    self.branches[moves.first + moves.count] = Branch { column, ..branch };
                    moves.ranks[moves.count] = rank << 4 | moves.count as i32;
                    moves.count += 1;
                }
            }
        }
        // The table is probed in a separate loop, so that the cache misses of all the moves
        // overlap.
        for index in 0..moves.count {
            match self.recall(&self.branches[moves.first + index], target) {
                Some(bound) if bound >= target => return Break(bound),
                Some(bound) => (moves.best, moves.ranks[index]) = (moves.best.max(bound), SETTLED),
                None => {}
            }
        }
        Continue(())
    }

    /// Adds the network's evaluation of each unresolved move to that move's rank.
    #[inline(never)]
    pub(super) fn weigh(&self, moves: &mut Moves) {
        if self.has_network && moves.ranks.iter().filter(|&&rank| rank != SETTLED).count() > 1 {
            for (rank, next) in moves
                .ranks
                .iter_mut()
                .zip(&self.branches[moves.first..])
                .filter(|(rank, _)| **rank != SETTLED)
            {
                *rank += (next.sign
                    * (WORTH_OF_A_WIN * Network::embedded().value(&self.geometry, &next.node))
                        as i32)
                    << 4;
            }
        }
    }
}
