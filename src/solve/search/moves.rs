//! Generates a node's moves, resolves those that need no search, and ranks the rest.

use super::{
    ChildNode, NullWindowSearch, RESOLVED_RANK, RankedMoves, bound_from_answer, plies_to_horizon,
    target_for_child,
};
use crate::rules::Bits;
use crate::solve::learned::Network;
use crate::solve::memory::TableSlot;
use crate::solve::node::SearchNode;
use crate::solve::score::immediate_win_score;
use crate::solve::shallow::{self, deciding_depth};
use std::ops::ControlFlow::{self, Break, Continue};

/// A position with up to this many checkers shares its key with its mirror image. With more
/// checkers, a search rarely meets both.
const MAX_CHECKERS_FOR_MIRRORING: i32 = 12;
/// The rank that is added for a move that the network values as a certain win. It is small enough
/// that, among moves that all look won, the heuristic rank still picks the one that is quickest to
/// prove.
const NETWORK_RANK_WEIGHT: f32 = 25.0;
const TABLE_MOVE_BONUS: i32 = 1 << 20;

impl<B: Bits, S: TableSlot<Word = B>, const HEIGHT: u32> NullWindowSearch<S, HEIGHT> {
    /// Plays forced moves from `node`, and applies the tests that need no search. Returns `Break`
    /// with a bound if those decide whether `target` is reached, and otherwise `Continue` with the
    /// child to search.
    ///
    /// `target` and the bound are from the caller's point of view, and `score_sign` converts the
    /// scores of `node` to that point of view.
    #[inline(always)]
    pub(super) fn resolve_without_search(
        &self,
        mut node: SearchNode<B>,
        mut score_sign: i32,
        target: i32,
    ) -> ControlFlow<i32, ChildNode<B>> {
        let geometry = self.geometry();
        loop {
            let moves = node.safe_moves(&geometry);
            if !moves.any() {
                return Break(score_sign * -immediate_win_score(node.empty_count - 1));
            }
            let (floor, ceiling) = (
                -immediate_win_score(node.empty_count - 3).max(0),
                immediate_win_score(node.empty_count - 2),
            );
            if floor >= target_for_child(target, score_sign) || node.empty_count <= 2 {
                return Break(score_sign * floor);
            }
            if ceiling < target_for_child(target, score_sign) {
                return Break(score_sign * ceiling);
            }
            if moves != moves.lowest_bit() {
                break;
            }
            (node, score_sign) = (node.after(&geometry, moves), -score_sign);
        }
        let target_here = target_for_child(target, score_sign);
        if let Some(bound) = node.follow_up_upper_bound(&geometry)
            && bound < target_here
        {
            return Break(score_sign * bound);
        }
        if deciding_depth(&node, target_here) == 3 {
            return Break(
                score_sign
                    * bound_from_answer(
                        shallow::find_win_in_two(&geometry, &node).any(),
                        target_here,
                    ),
            );
        }
        let mut table_key = node.key(&geometry);
        if geometry.rules.cells() as i32 - node.empty_count <= MAX_CHECKERS_FOR_MIRRORING {
            table_key = table_key.min(geometry.mirror(table_key));
        }
        let table_bucket = self
            .table
            .bucket_index(table_key, plies_to_horizon(&node, target));
        self.table.prefetch(table_bucket);
        Continue(ChildNode {
            node,
            score_sign,
            table_key,
            table_bucket,
            column: 0,
        })
    }

    /// Returns the bound that the transposition table has for `child`, from its parent's point of
    /// view, if that bound decides whether `target` is reached.
    #[inline(always)]
    pub(super) fn probe_table(&self, child: &ChildNode<B>, target: i32) -> Option<i32> {
        let entry = self.table.get(child.table_bucket, child.table_key);
        Some(child.score_sign * entry.deciding_bound(target_for_child(target, child.score_sign))?)
    }

    /// Lists and ranks the moves of `node`. Returns `Break` with a lower bound if one of them
    /// reaches `target` without a search.
    #[inline(always)]
    pub(super) fn list_moves(
        &mut self,
        node: &SearchNode<B>,
        target: i32,
        table_column: usize,
        moves: &mut RankedMoves,
    ) -> ControlFlow<i32> {
        let geometry = self.geometry();
        for cell in node.safe_moves(&geometry).single_bits() {
            let next = node.after(&geometry, cell);
            match self.resolve_without_search(next, -1, target) {
                Break(bound) if bound >= target => return Break(bound),
                Break(bound) => moves.best_upper_bound = moves.best_upper_bound.max(bound),
                Continue(child) => {
                    let column = self.move_order.column_of(cell);
                    let rank = self.move_order.rank(&geometry, node, cell, &next)
                        + TABLE_MOVE_BONUS * i32::from(column == table_column);
                    self.child_buffer[moves.first_child_index + moves.count] =
                        ChildNode { column, ..child };
                    moves.ranks[moves.count] = rank << 4 | moves.count as i32;
                    moves.count += 1;
                }
            }
        }
        // The table is probed in a separate loop, so that the cache misses of all the moves
        // overlap.
        for index in 0..moves.count {
            match self.probe_table(&self.child_buffer[moves.first_child_index + index], target) {
                Some(bound) if bound >= target => return Break(bound),
                Some(bound) => {
                    (moves.best_upper_bound, moves.ranks[index]) =
                        (moves.best_upper_bound.max(bound), RESOLVED_RANK)
                }
                None => {}
            }
        }
        Continue(())
    }

    /// Adds the network's evaluation of each unresolved move to that move's rank.
    #[inline(never)]
    pub(super) fn add_network_ranks(&self, moves: &mut RankedMoves) {
        let unresolved = moves.ranks.iter().filter(|&&rank| rank != RESOLVED_RANK);
        if !self.uses_network || unresolved.count() <= 1 {
            return;
        }
        let children = &self.child_buffer[moves.first_child_index..];
        for (rank, next) in moves.ranks.iter_mut().zip(children) {
            if *rank != RESOLVED_RANK {
                let value = Network::embedded().evaluate(&self.geometry, &next.node);
                *rank += (next.score_sign * (NETWORK_RANK_WEIGHT * value) as i32) << 4;
            }
        }
    }
}
