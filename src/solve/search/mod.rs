//! The solver's core: a null-window negamax search, which asks whether a position scores at least
//! some target.
//!
//! The search skips over forced moves, uses the transposition table, and hands the last few plies
//! to the `shallow` module. It can pause when its budget of nodes is spent, and later resume from
//! the same place. A node's "horizon" is the number of plies that can still affect the answer.
//!
//! With several threads, each thread runs the whole search and they share the table. All threads
//! search a node's first move, but a thread defers any later move that another thread is already
//! searching. The node count is therefore reproducible only with one thread.

mod moves;

use super::memory::TableSlot;
use super::node::SearchNode;
use super::order::MoveOrder;
use super::shallow::{self, deciding_depth};
use super::signals::ThreadSignals;
use super::table::TranspositionTable;
use crate::processor::with_avx2_if_available;
use crate::rules::{Bits, Geometry, Position, Rules};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

/// The saved state of one node of a paused search. A list of these, deepest first, lets the search
/// resume.
pub(super) struct PausedNode {
    position_key: [u64; 2],
    /// A bit for each column whose move is already known not to reach the target.
    refuted_columns: u32,
    current_column: usize,
    best_upper_bound: i32,
    nodes_searched: u64,
}

/// The value of the `HEIGHT` parameter for a search that reads the board's height at run time. Any
/// other value fixes the height, and four in a row, at compile time.
pub(super) const HEIGHT_SET_AT_RUNTIME: u32 = 0;

/// The network helps to order moves only at nodes whose horizon is at least this, because
/// evaluating one move costs as much as searching ten nodes.
const MIN_HORIZON_FOR_NETWORK: i32 = 24;
/// The network helps to order moves only within this many plies of the root.
const MAX_DEPTH_FOR_NETWORK: i32 = 10;
/// A node with a smaller horizon than this is searched too quickly to be worth dividing between
/// threads.
const MIN_HORIZON_FOR_THREADS: i32 = 14;
/// A shallow search cannot pause, so it is not used when the budget is smaller than this many
/// nodes.
const MIN_NODES_FOR_SHALLOW_SEARCH: u64 = 10;
/// The rank of a move that needs no further search. Every other rank holds the move's index in its
/// low four bits.
const RESOLVED_RANK: i32 = i32::MIN;

/// The rank of a move that was deferred because another thread was searching it.
const DEFERRED_RANK: i32 = -(1 << 26);

/// One thread's search state.
pub(super) struct NullWindowSearch<S: TableSlot, const HEIGHT: u32> {
    geometry: Geometry<S::Word>,
    move_order: MoveOrder,
    uses_network: bool,
    pub table: TranspositionTable<S>,
    pub nodes: u64,
    pause_at_nodes: u64,
    signals: Arc<ThreadSignals>,
    is_parallel: bool,
    may_use_shallow_search: bool,
    /// The smallest horizon at which the network helps to order moves in the current search.
    min_network_horizon: i32,
    /// The children of the nodes being searched, with one row for each number of empty cells.
    /// Sharing this buffer avoids initialising an array at every node.
    child_buffer: Vec<ChildNode<S::Word>>,
    /// The saved nodes of the paused search that is being resumed. Each is popped as the search
    /// descends to it again.
    nodes_to_resume: Vec<PausedNode>,
    /// The nodes that are saved as a pausing search returns towards the root.
    paused_nodes: Vec<PausedNode>,
}

/// The node that is reached by one move and any forced moves after it. Its side to move has at
/// least two safe moves.
#[derive(Clone, Copy, Default)]
struct ChildNode<B> {
    node: SearchNode<B>,
    /// The factor that converts this node's scores to its parent's: 1 if the same side is to move
    /// in both, and otherwise -1.
    score_sign: i32,
    table_key: B,
    table_bucket: usize,
    column: usize,
}

/// The moves of one node that is being searched. The children that they lead to are in
/// [`NullWindowSearch::child_buffer`].
struct RankedMoves {
    first_child_index: usize,
    ranks: [i32; Rules::MAX_SIDE],
    count: usize,
    /// The highest upper bound among the moves that have failed to reach the target so far.
    best_upper_bound: i32,
}

/// Returns the horizon: the greatest number of plies that can still affect whether `node` scores at
/// least `target`.
#[inline(always)]
fn plies_to_horizon<B>(node: &SearchNode<B>, target: i32) -> i32 {
    node.empty_count - 2 * (target - 1).max(-target)
}

/// Converts a node's `target` to the equivalent target for a child whose scores have this `sign`.
#[inline(always)]
fn target_for_child(target: i32, sign: i32) -> i32 {
    if sign > 0 { target } else { 1 - target }
}

/// Converts a yes-or-no answer to a bound: `target` as a lower bound if it is reached, and
/// otherwise `target - 1` as an upper bound.
#[inline(always)]
fn bound_from_answer(is_reached: bool, target: i32) -> i32 {
    target - 1 + i32::from(is_reached)
}

impl<B: Bits, S: TableSlot<Word = B>, const HEIGHT: u32> NullWindowSearch<S, HEIGHT> {
    pub fn new(
        rules: Rules,
        table: TranspositionTable<S>,
        uses_network: bool,
        signals: Arc<ThreadSignals>,
    ) -> Self {
        let geometry = Geometry::new(rules);
        Self {
            geometry,
            move_order: MoveOrder::new(&geometry),
            uses_network,
            table,
            nodes: 0,
            pause_at_nodes: 0,
            signals,
            is_parallel: false,
            may_use_shallow_search: false,
            min_network_horizon: i32::MAX,
            child_buffer: vec![ChildNode::default(); Rules::MAX_SIDE * (rules.cells() + 1)],
            nodes_to_resume: Vec::new(),
            paused_nodes: Vec::new(),
        }
    }

    /// Runs this thread's part of [`super::searcher::Searcher::test_score`]. If `is_parallel` is
    /// true, it defers moves that other threads are searching, and pauses when any of them stops.
    pub fn test_score(
        &mut self,
        position: &Position,
        target: i32,
        node_budget: u64,
        saved_nodes: &mut Vec<PausedNode>,
        is_parallel: bool,
    ) -> Option<i32> {
        (self.pause_at_nodes, self.is_parallel) = (self.nodes + node_budget, is_parallel);
        self.may_use_shallow_search = node_budget >= MIN_NODES_FOR_SHALLOW_SEARCH;
        let root = SearchNode::new(&self.geometry, position);
        self.min_network_horizon =
            MIN_HORIZON_FOR_NETWORK.max(plies_to_horizon(&root, target) - MAX_DEPTH_FOR_NETWORK);
        self.nodes_to_resume = std::mem::take(saved_nodes);
        let answer = match self.resolve_without_search(root, 1, target) {
            Break(bound) => Some(bound),
            Continue(child) => self.probe_or_search(&child, target),
        };
        *saved_nodes = std::mem::take(&mut self.paused_nodes);
        answer
    }

    #[inline(always)]
    fn geometry(&self) -> Geometry<B> {
        match HEIGHT {
            HEIGHT_SET_AT_RUNTIME => self.geometry,
            _ => self.geometry.with_constant_height(HEIGHT),
        }
    }

    /// Returns a bound as [`Self::test_score`] does, but for the side to move at the parent of
    /// `child`. It tries the transposition table before it searches.
    #[inline(always)]
    fn probe_or_search(&mut self, child: &ChildNode<B>, target: i32) -> Option<i32> {
        if let Some(stored_bound) = self.probe_table(child, target) {
            return Some(stored_bound);
        }
        if self.nodes >= self.pause_at_nodes {
            return None;
        }
        let target = target_for_child(target, child.score_sign);
        let bound = if deciding_depth(&child.node, target) <= shallow::MAX_SHALLOW_PLIES
            && self.may_use_shallow_search
        {
            with_avx2_if_available(
                #[inline(always)]
                || self.search_shallow(child, target),
            )
        } else {
            with_avx2_if_available(
                #[inline(always)]
                || self.search_moves(child, target),
            )?
        };
        Some(child.score_sign * bound)
    }

    /// Like [`Self::search_moves`], but for a node that a few plies decide. It cannot pause.
    #[inline(always)]
    fn search_shallow(&mut self, child: &ChildNode<B>, target: i32) -> i32 {
        let stored_entry = self.table.get(child.table_bucket, child.table_key);
        self.nodes += 1;
        let is_reached =
            shallow::reaches_target(&self.geometry(), &child.node, target, &mut self.nodes);
        let answer = bound_from_answer(is_reached, target);
        self.table.put(
            child.table_bucket,
            child.table_key,
            stored_entry.with_search_result(answer, target, stored_entry.best_column(), 1),
        );
        answer
    }

    /// Searches the moves of `child`, and returns a bound as [`Self::test_score`] does, for the
    /// side to move at `child`.
    #[inline(always)]
    fn search_moves(&mut self, child: &ChildNode<B>, target: i32) -> Option<i32> {
        let mut nodes_at_start = self.nodes;
        let stored_entry = self.table.get(child.table_bucket, child.table_key);
        let mut column = stored_entry.best_column();
        let mut moves = RankedMoves {
            first_child_index: Rules::MAX_SIDE * child.node.empty_count as usize,
            ranks: [RESOLVED_RANK; Rules::MAX_SIDE],
            count: 0,
            best_upper_bound: i32::MIN,
        };
        let mut refuted_columns = 0;
        let key = child.node.key(&self.geometry());
        if let Some(paused) = self
            .nodes_to_resume
            .pop_if(|paused| paused.position_key == key.u64_halves())
        {
            (refuted_columns, moves.best_upper_bound, column) = (
                paused.refuted_columns,
                paused.best_upper_bound,
                paused.current_column,
            );
            nodes_at_start -= paused.nodes_searched;
        } else {
            self.nodes += 1;
        }
        let listed = self.list_moves(&child.node, target, column, &mut moves);
        if listed.is_continue() && plies_to_horizon(&child.node, target) >= self.min_network_horizon
        {
            self.add_network_ranks(&mut moves);
        }
        let shares_work =
            self.is_parallel && plies_to_horizon(&child.node, target) >= MIN_HORIZON_FOR_THREADS;
        if shares_work && self.signals.should_stop() {
            self.pause_at_nodes = 0;
        }
        let mut is_first = true;
        let answer = match listed {
            Break(bound) => bound,
            Continue(()) => loop {
                let rank = moves.ranks.into_iter().fold(RESOLVED_RANK, i32::max);
                if rank == RESOLVED_RANK {
                    break moves.best_upper_bound;
                }
                moves.ranks[rank as usize % 16] = RESOLVED_RANK;
                let next = &{ self.child_buffer[moves.first_child_index + rank as usize % 16] };
                if refuted_columns >> next.column & 1 == 1 {
                    continue;
                }
                let bound = if shares_work {
                    // The first move is the most likely to cause a cutoff, so every thread searches
                    // it. A later move is deferred, at most once, if another thread is searching
                    // it.
                    if !is_first
                        && rank >= DEFERRED_RANK + 16
                        && self.signals.is_busy(next.table_bucket)
                    {
                        moves.ranks[rank as usize % 16] = DEFERRED_RANK + rank.rem_euclid(16);
                        continue;
                    }
                    self.signals.set_busy(next.table_bucket, true);
                    let bound = self.probe_or_search(next, target);
                    self.signals.set_busy(next.table_bucket, false);
                    bound
                } else {
                    self.probe_or_search(next, target)
                };
                is_first = false;
                let Some(bound) = bound else {
                    self.paused_nodes.push(PausedNode {
                        position_key: key.u64_halves(),
                        refuted_columns,
                        current_column: next.column,
                        best_upper_bound: moves.best_upper_bound,
                        nodes_searched: self.nodes - nodes_at_start,
                    });
                    return None;
                };
                if bound >= target {
                    column = next.column;
                    break bound;
                }
                moves.best_upper_bound = moves.best_upper_bound.max(bound);
                refuted_columns |= 1 << next.column;
            },
        };
        let entry =
            stored_entry.with_search_result(answer, target, column, self.nodes - nodes_at_start);
        self.table.put(child.table_bucket, child.table_key, entry);
        Some(answer)
    }
}
