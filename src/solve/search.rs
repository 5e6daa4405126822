//! The null-window search.

use super::node::Node;
use super::order::MoveOrder;
use super::score::win_now;
use super::table::{Entry, Table};
use crate::rules::{Bits, Geometry, Position, Rules};
use std::ops::ControlFlow::{self, Break, Continue};

/// Where an interrupted search stood, deepest node first, so that it can go on from there.
#[derive(Default)]
pub(super) struct Trail(Vec<Frame>);

struct Frame {
    key: [u64; 2],
    /// The columns already refuted.
    refuted: u32,
    column: usize,
    best: i32,
    nodes: u64,
}

/// A searcher for one board size.
pub(super) trait Searcher {
    /// Asks whether `position` scores at least `target`. An answer of `target` or more is a lower
    /// bound on the score, and any other is an upper bound. After about `budget` nodes it returns
    /// `None`; ask the same again, with the same `trail`, to go on.
    ///
    /// The game is in play, and the side to move cannot win at once.
    fn test(
        &mut self,
        position: &Position,
        target: i32,
        budget: u64,
        trail: &mut Trail,
    ) -> Option<i32>;
    fn nodes(&self) -> u64;
    fn clear(&mut self);
}

/// The fastest searcher that suits `rules`, or `None` if its table cannot be allocated.
pub(super) fn searcher(rules: Rules, bytes: usize) -> Option<Box<dyn Searcher + Send>> {
    fn boxed<B: Bits, const STANDARD: bool>(
        rules: Rules,
        bytes: usize,
    ) -> Option<Box<dyn Searcher + Send>> {
        let table = Table::new(rules.bits(), bytes)?;
        Some(Box::new(Search::<B, STANDARD>::new(rules, table)))
    }
    match Table::<u64>::suits(rules.bits(), bytes) {
        true if rules == Rules::STANDARD => boxed::<u64, true>(rules, bytes),
        true => boxed::<u64, false>(rules, bytes),
        false => boxed::<u128, false>(rules, bytes),
    }
}

/// Up to this many discs, a position and its mirror image share a key. Later they rarely meet.
const MIRROR_DISCS: i32 = 12;
/// The rank of a move that needs no search. Other ranks hold the move's number in their low bits.
const SETTLED: i32 = i32::MIN;
const TRY_FIRST: i32 = 1 << 20;

/// With `STANDARD`, the 7x6 board's masks and shifts are compiled in.
struct Search<B, const STANDARD: bool> {
    geometry: Geometry<B>,
    order: MoveOrder,
    table: Table<B>,
    nodes: u64,
    pause_at: u64,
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

/// The moves of one node, while they are being searched.
struct Moves<B> {
    branches: [Branch<B>; Rules::MAX_SIDE],
    ranks: [i32; Rules::MAX_SIDE],
    count: usize,
    /// The highest upper bound of the moves settled so far.
    best: i32,
}

/// The target, as the side given by `sign` sees it.
#[inline(always)]
fn aim(target: i32, sign: i32) -> i32 {
    if sign > 0 { target } else { 1 - target }
}

impl<B: Bits, const STANDARD: bool> Search<B, STANDARD> {
    fn new(rules: Rules, table: Table<B>) -> Self {
        let geometry = Geometry::new(rules);
        Self {
            geometry,
            order: MoveOrder::new(&geometry),
            table,
            nodes: 0,
            pause_at: 0,
            resume: Vec::new(),
            paused: Vec::new(),
        }
    }

    #[inline(always)]
    fn geometry(&self) -> Geometry<B> {
        if STANDARD {
            Geometry::new(Rules::STANDARD)
        } else {
            self.geometry
        }
    }

    /// Plays out forced moves from `node`, whose scores are worth `sign` times as much to the
    /// caller. Breaks with the caller's answer if that needs no search.
    #[inline(always)]
    fn settle(&self, mut node: Node<B>, mut sign: i32, target: i32) -> ControlFlow<i32, Branch<B>> {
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
        let mut key = node.key(&geometry);
        if geometry.rules.cells() as i32 - node.empty <= MIRROR_DISCS {
            key = key.min(geometry.mirror(key));
        }
        let bucket = self.table.locate(key, node.empty);
        match node.follow_up_bound(&geometry) {
            Some(bound) if bound < aim(target, sign) => Break(sign * bound),
            _ => Continue(Branch {
                node,
                sign,
                key,
                bucket,
                column: 0,
            }),
        }
    }

    /// The table's answer for `branch`, if it has one.
    #[inline(always)]
    fn recall(&self, branch: &Branch<B>, target: i32) -> Option<i32> {
        let entry = self.table.get(branch.bucket, branch.key);
        let (lower, upper) = (entry.lower(), entry.upper());
        let target = aim(target, branch.sign);
        let bound = if lower >= target { lower } else { upper };
        ((lower >= target) | (upper < target)).then_some(branch.sign * bound)
    }

    /// Lists and ranks the moves of `node`. Breaks if one reaches `target` without a search.
    #[inline(always)]
    fn list_moves(
        &self,
        node: &Node<B>,
        target: i32,
        favourite: usize,
        moves: &mut Moves<B>,
    ) -> ControlFlow<i32> {
        let geometry = self.geometry();
        for cell in node.safe_moves(&geometry).singles() {
            let next = node.after(&geometry, cell);
            match self.settle(next, -1, target) {
                Break(bound) if bound >= target => return Break(bound),
                Break(bound) => moves.best = moves.best.max(bound),
                Continue(branch) => {
                    let column = geometry.column_of(cell);
                    let rank = self.order.rank(&geometry, node, cell, &next)
                        + TRY_FIRST * i32::from(column == favourite);
                    moves.branches[moves.count] = Branch { column, ..branch };
                    moves.ranks[moves.count] = rank << 4 | moves.count as i32;
                    moves.count += 1;
                }
            }
        }
        // Look-ups in a row wait for memory together.
        for index in 0..moves.count {
            match self.recall(&moves.branches[index], target) {
                Some(bound) if bound >= target => return Break(bound),
                Some(bound) => (moves.best, moves.ranks[index]) = (moves.best.max(bound), SETTLED),
                None => {}
            }
        }
        Continue(())
    }

    /// Answers as [`Searcher::test`] does, for the side that moved towards `branch`.
    #[inline(always)]
    fn visit(&mut self, branch: &Branch<B>, target: i32) -> Option<i32> {
        match self.recall(branch, target) {
            None if self.nodes >= self.pause_at => None,
            None => Some(branch.sign * self.search(branch, aim(target, branch.sign))?),
            known => known,
        }
    }

    /// Answers as [`Searcher::test`] does, for the side to move at `branch`.
    fn search(&mut self, branch: &Branch<B>, target: i32) -> Option<i32> {
        let mut start = self.nodes;
        self.nodes += 1;
        let known = self.table.get(branch.bucket, branch.key);
        let mut column = known.column();
        let mut moves = Moves {
            branches: Default::default(),
            ranks: [SETTLED; Rules::MAX_SIDE],
            count: 0,
            best: i32::MIN,
        };
        let mut refuted = 0;
        let key = branch.node.key(&self.geometry());
        if let Some(frame) = self.resume.pop_if(|frame| frame.key == key.halves()) {
            (refuted, moves.best, column) = (frame.refuted, frame.best, frame.column);
            start -= frame.nodes;
        }
        let answer = match self.list_moves(&branch.node, target, column, &mut moves) {
            Break(bound) => bound,
            Continue(()) => loop {
                let rank = moves.ranks.into_iter().fold(SETTLED, i32::max);
                if rank == SETTLED {
                    break moves.best;
                }
                moves.ranks[rank as usize % 16] = SETTLED;
                let next = &moves.branches[rank as usize % 16];
                if refuted >> next.column & 1 == 1 {
                    continue;
                }
                let Some(bound) = self.visit(next, target) else {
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
        let work = Entry::work_of(self.nodes - start).max(known.work());
        let (lower, upper) = if answer >= target {
            (answer, known.upper())
        } else {
            (known.lower(), answer)
        };
        self.table.put(
            branch.bucket,
            branch.key,
            Entry::new(lower, upper, column, work),
        );
        Some(answer)
    }
}

impl<B: Bits, const STANDARD: bool> Searcher for Search<B, STANDARD> {
    fn test(
        &mut self,
        position: &Position,
        target: i32,
        budget: u64,
        trail: &mut Trail,
    ) -> Option<i32> {
        self.pause_at = self.nodes + budget;
        self.resume = std::mem::take(&mut trail.0);
        let answer = match self.settle(Node::new(&self.geometry, position), 1, target) {
            Break(bound) => Some(bound),
            Continue(branch) => self.visit(&branch, target),
        };
        trail.0 = std::mem::take(&mut self.paused);
        answer
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn clear(&mut self) {
        self.table.clear();
    }
}
