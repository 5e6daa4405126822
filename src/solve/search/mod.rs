//! The null-window search.
//!
//! Each thread runs the whole search. All try a position's first move, and put off any later move
//! that another thread is on. So the node count repeats only on one thread.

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

/// One node of an interrupted search. A trail of them, deepest first, lets it go on from there.
pub(super) struct Frame {
    key: [u64; 2],
    /// The columns already refuted.
    refuted: u32,
    column: usize,
    best: i32,
    nodes: u64,
}

/// In place of a height: the board's is not compiled in. Any other value is that of a board with four in a row.
pub(super) const ANY_HEIGHT: u32 = 0;

/// The network costs ten nodes a move, so it is asked only this far from the horizon, and this near the root.
const WEIGHED_HORIZON: i32 = 24;
const WEIGHED_PLIES: i32 = 10;
/// Nearer the horizon than this, a search is too short to divide between threads.
const SHARED_HORIZON: i32 = 14;
/// A finish cannot pause, so a piece of work with fewer nodes than this starts none.
const FINISHING_BUDGET: u64 = 10;
/// The rank of a move that needs no search. Other ranks hold the move's number in their low bits.
const SETTLED: i32 = i32::MIN;

/// The rank of a move that was put off because another thread was on it.
const PUT_OFF: i32 = -(1 << 26);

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
    /// The least horizon at which the network helps to order the moves.
    weighs_from: i32,
    /// A row for each number of empty cells, which saves clearing one at every node.
    branches: Vec<Branch<S::Word>>,
    /// The trail being followed down, and the one being left on the way up.
    resume: Vec<Frame>,
    paused: Vec<Frame>,
}

/// A node with a choice of moves, reached by one move and any forced replies.
#[derive(Clone, Copy, Default)]
struct Branch<B> {
    node: Node<B>,
    /// 1 if the side that made the first move is to move again, and otherwise -1.
    sign: i32,
    key: B,
    bucket: usize,
    column: usize,
}

/// The moves of one node, while they are being searched. Their branches lie in [`Search::branches`].
struct Moves {
    first: usize,
    ranks: [i32; Rules::MAX_SIDE],
    count: usize,
    /// The highest upper bound of the moves settled so far.
    best: i32,
}

/// The most moves that can still bear on whether `node` scores `target`.
#[inline(always)]
fn horizon<B>(node: &Node<B>, target: i32) -> i32 {
    node.empty - 2 * (target - 1).max(-target)
}

/// The target, as the side given by `sign` sees it.
#[inline(always)]
fn aim(target: i32, sign: i32) -> i32 {
    if sign > 0 { target } else { 1 - target }
}

/// The bound that a bare yes or no gives.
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

    /// As [`super::team::Searcher::test`]. In a team, it keeps out of the others' way and stops with them.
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

    /// Answers as [`Self::test`] does, for the side that moved towards `branch`.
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

    /// As [`Self::search`], for a question that a few moves decide.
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

    /// Answers as [`Self::test`] does, for the side to move at `branch`.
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
                    // The first move most likely settles the node, so all threads help with it.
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
