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

use super::finish::{self, plies};
use super::memory::Slot;
use super::node::Node;
use super::order::MoveOrder;
use super::signals::Signals;
use super::table::Table;
use crate::processor::at_full_speed;
use crate::rules::{Bits, Geometry, Position, Rules};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

/// The saved state of one node of a paused search. A list of these, deepest first, lets the search
/// resume.
pub(super) struct Frame {
    key: [u64; 2],
    /// A bit for each column whose move is already known not to reach the target.
    refuted: u32,
    column: usize,
    best: i32,
    nodes: u64,
}

/// The value of the `HEIGHT` parameter for a search that reads the board's height at run time. Any
/// other value fixes the height, and four in a row, at compile time.
pub(super) const ANY_HEIGHT: u32 = 0;

/// The network helps to order moves only at nodes whose horizon is at least this, because
/// evaluating one move costs as much as searching ten nodes.
const WEIGHED_HORIZON: i32 = 24;
/// The network helps to order moves only within this many plies of the root.
const WEIGHED_PLIES: i32 = 10;
/// A node with a smaller horizon than this is searched too quickly to be worth dividing between
/// threads.
const SHARED_HORIZON: i32 = 14;
/// A shallow search cannot pause, so it is not used when the budget is smaller than this many
/// nodes.
const FINISHING_BUDGET: u64 = 10;
/// The rank of a move that needs no further search. Every other rank holds the move's index in its
/// low four bits.
const SETTLED: i32 = i32::MIN;

/// The rank of a move that was deferred because another thread was searching it.
const PUT_OFF: i32 = -(1 << 26);

/// One thread's search state.
pub(super) struct Search<S: Slot, const HEIGHT: u32> {
    geometry: Geometry<S::Word>,
    order: MoveOrder,
    has_network: bool,
    pub table: Table<S>,
    pub nodes: u64,
    pause_at: u64,
    signals: Arc<Signals>,
    is_in_team: bool,
    may_finish: bool,
    /// The smallest horizon at which the network helps to order moves in the current search.
    weighs_from: i32,
    /// The children of the nodes being searched, with one row for each number of empty cells.
    /// Sharing this buffer avoids initialising an array at every node.
    branches: Vec<Branch<S::Word>>,
    /// The saved nodes of the paused search that is being resumed. Each is popped as the search
    /// descends to it again.
    resume: Vec<Frame>,
    /// The nodes that are saved as a pausing search returns towards the root.
    paused: Vec<Frame>,
}

/// The node that is reached by one move and any forced moves after it. Its side to move has at
/// least two safe moves.
#[derive(Clone, Copy, Default)]
struct Branch<B> {
    node: Node<B>,
    /// The factor that converts this node's scores to its parent's: 1 if the same side is to move
    /// in both, and otherwise -1.
    sign: i32,
    key: B,
    bucket: usize,
    column: usize,
}

/// The moves of one node that is being searched. The children that they lead to are in
/// [`NullWindowSearch::child_buffer`].
struct Moves {
    first: usize,
    ranks: [i32; Rules::MAX_SIDE],
    count: usize,
    /// The highest upper bound among the moves that have failed to reach the target so far.
    best: i32,
}

/// Returns the horizon: the greatest number of plies that can still affect whether `node` scores at
/// least `target`.
#[inline(always)]
fn horizon<B>(node: &Node<B>, target: i32) -> i32 {
    node.empty - 2 * (target - 1).max(-target)
}

/// Converts a node's `target` to the equivalent target for a child whose scores have this `sign`.
#[inline(always)]
fn aim(target: i32, sign: i32) -> i32 {
    if sign > 0 { target } else { 1 - target }
}

/// Converts a yes-or-no answer to a bound: `target` as a lower bound if it is reached, and
/// otherwise `target - 1` as an upper bound.
#[inline(always)]
fn bound_of(is_reached: bool, target: i32) -> i32 {
    target - 1 + i32::from(is_reached)
}

impl<B: Bits, S: Slot<Word = B>, const HEIGHT: u32> Search<S, HEIGHT> {
    pub fn new(rules: Rules, table: Table<S>, has_network: bool, signals: Arc<Signals>) -> Self {
        let geometry = Geometry::new(rules);
        Self {
            geometry,
            order: MoveOrder::new(&geometry),
            has_network,
            table,
            nodes: 0,
            pause_at: 0,
            signals,
            is_in_team: false,
            may_finish: false,
            weighs_from: i32::MAX,
            branches: vec![Branch::default(); Rules::MAX_SIDE * (rules.cells() + 1)],
            resume: Vec::new(),
            paused: Vec::new(),
        }
    }

    /// Runs this thread's part of [`super::searcher::Searcher::test_score`]. If `is_parallel` is
    /// true, it defers moves that other threads are searching, and pauses when any of them stops.
    pub fn test(
        &mut self,
        position: &Position,
        target: i32,
        budget: u64,
        trail: &mut Vec<Frame>,
        is_in_team: bool,
    ) -> Option<i32> {
        (self.pause_at, self.is_in_team) = (self.nodes + budget, is_in_team);
        self.may_finish = budget >= FINISHING_BUDGET;
        let root = Node::new(&self.geometry, position);
        self.weighs_from = WEIGHED_HORIZON.max(horizon(&root, target) - WEIGHED_PLIES);
        self.resume = std::mem::take(trail);
        let answer = match self.settle(root, 1, target) {
            Break(bound) => Some(bound),
            Continue(branch) => self.visit(&branch, target),
        };
        *trail = std::mem::take(&mut self.paused);
        answer
    }

    #[inline(always)]
    fn geometry(&self) -> Geometry<B> {
        match HEIGHT {
            ANY_HEIGHT => self.geometry,
            _ => self.geometry.with_constants(HEIGHT),
        }
    }

    /// Returns a bound as [`Self::test_score`] does, but for the side to move at the parent of
    /// `child`. It tries the transposition table before it searches.
    #[inline(always)]
    fn visit(&mut self, branch: &Branch<B>, target: i32) -> Option<i32> {
        if let Some(known) = self.recall(branch, target) {
            return Some(known);
        }
        if self.nodes >= self.pause_at {
            return None;
        }
        let target = aim(target, branch.sign);
        let bound = if plies(&branch.node, target) <= finish::MOST_PLIES && self.may_finish {
            at_full_speed(
                #[inline(always)]
                || self.finish(branch, target),
            )
        } else {
            at_full_speed(
                #[inline(always)]
                || self.search(branch, target),
            )?
        };
        Some(branch.sign * bound)
    }

    /// Like [`Self::search_moves`], but for a node that a few plies decide. It cannot pause.
    #[inline(always)]
    fn finish(&mut self, branch: &Branch<B>, target: i32) -> i32 {
        let known = self.table.get(branch.bucket, branch.key);
        self.nodes += 1;
        let is_reached = finish::reaches(&self.geometry(), &branch.node, target, &mut self.nodes);
        let answer = bound_of(is_reached, target);
        self.table.put(
            branch.bucket,
            branch.key,
            known.with(answer, target, known.column(), 1),
        );
        answer
    }

    /// Searches the moves of `child`, and returns a bound as [`Self::test_score`] does, for the
    /// side to move at `child`.
    #[inline(always)]
    fn search(&mut self, branch: &Branch<B>, target: i32) -> Option<i32> {
        let mut start = self.nodes;
        let known = self.table.get(branch.bucket, branch.key);
        let mut column = known.column();
        let mut moves = Moves {
            first: Rules::MAX_SIDE * branch.node.empty as usize,
            ranks: [SETTLED; Rules::MAX_SIDE],
            count: 0,
            best: i32::MIN,
        };
        let mut refuted = 0;
        let key = branch.node.key(&self.geometry());
        if let Some(frame) = self.resume.pop_if(|frame| frame.key == key.halves()) {
            (refuted, moves.best, column) = (frame.refuted, frame.best, frame.column);
            start -= frame.nodes;
        } else {
            self.nodes += 1;
        }
        let listed = self.list_moves(&branch.node, target, column, &mut moves);
        if listed.is_continue() && horizon(&branch.node, target) >= self.weighs_from {
            self.weigh(&mut moves);
        }
        let is_shared = self.is_in_team && horizon(&branch.node, target) >= SHARED_HORIZON;
        if is_shared && self.signals.says_stop() {
            self.pause_at = 0;
        }
        let mut is_first = true;
        let answer = match listed {
            Break(bound) => bound,
            Continue(()) => loop {
                let rank = moves.ranks.into_iter().fold(SETTLED, i32::max);
                if rank == SETTLED {
                    break moves.best;
                }
                moves.ranks[rank as usize % 16] = SETTLED;
                let next = &{ self.branches[moves.first + rank as usize % 16] };
                if refuted >> next.column & 1 == 1 {
                    continue;
                }
                let bound = if is_shared {
                    // The first move is the most likely to cause a cutoff, so every thread searches
                    // it. A later move is deferred, at most once, if another thread is searching
                    // it.
                    if !is_first && rank >= PUT_OFF + 16 && self.signals.is_busy(next.bucket) {
                        moves.ranks[rank as usize % 16] = PUT_OFF + rank.rem_euclid(16);
                        continue;
                    }
                    self.signals.set_busy(next.bucket, true);
                    let bound = self.visit(next, target);
                    self.signals.set_busy(next.bucket, false);
                    bound
                } else {
                    self.visit(next, target)
                };
                is_first = false;
                let Some(bound) = bound else {
                    self.paused.push(Frame {
                        key: key.halves(),
                        refuted,
                        column: next.column,
                        best: moves.best,
                        nodes: self.nodes - start,
                    });
                    return None;
                };
                if bound >= target {
                    column = next.column;
                    break bound;
                }
                moves.best = moves.best.max(bound);
                refuted |= 1 << next.column;
            },
        };
        let entry = known.with(answer, target, column, self.nodes - start);
        self.table.put(branch.bucket, branch.key, entry);
        Some(answer)
    }
}
