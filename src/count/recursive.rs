//! Counts net wins by their definition, visiting every node of the game tree.

use super::Counts;
use crate::clock::Step;
use crate::rules::{Bits, Geometry, Outcome, Player, Position};

/// A node of the game tree: the position just after a move.
#[derive(Clone, Copy)]
struct RecursionNode<B> {
    own_checkers: B,
    filled: B,
    to_move: Player,
    last_move_won: bool,
}

struct TreeVisitor<B> {
    geometry: Geometry<B>,
    take_wins: bool,
}

impl<B: Bits> TreeVisitor<B> {
    /// Adds `node` and every node below it to `counts`.
    fn count_subtree(&self, node: RecursionNode<B>, counts: &mut Counts) {
        for child in self.count_node(node, counts) {
            self.count_subtree(child, counts);
        }
    }

    /// Adds `node` alone to `counts`, and returns its children.
    #[inline(always)]
    fn count_node(
        &self,
        node: RecursionNode<B>,
        counts: &mut Counts,
    ) -> impl Iterator<Item = RecursionNode<B>> + use<B> {
        counts.calls += 1;
        let mut moves = self.geometry.playable_cells(node.filled);
        let mut wins = B::ZERO;
        if node.last_move_won {
            *counts.game_count_mut(Outcome::Win(node.to_move.opponent())) += 1;
            moves = B::ZERO;
        } else if !moves.any() {
            counts.draws += 1;
        } else {
            wins = moves & self.geometry.completing_cells(node.own_checkers);
            if self.take_wins && wins.any() {
                moves = wins.lowest_bit();
            }
        }
        moves.single_bits().map(move |cell| RecursionNode {
            own_checkers: node.own_checkers ^ node.filled,
            filled: node.filled | cell,
            to_move: node.to_move.opponent(),
            last_move_won: (cell & wins).any(),
        })
    }
}

/// A recursive count that runs in short steps, so that its caller can stop between them.
pub(super) trait ResumableRecursion {
    /// Does one short step of the count.
    fn advance(&mut self) -> Step;
    fn counts(&self) -> Counts;
}

/// Starts counting the tree under `position`, in which the game must not be over.
pub(super) fn start_recursion(
    position: &Position,
    take_wins: bool,
) -> Box<dyn ResumableRecursion + Send> {
    if position.rules().fits_u64() {
        Box::new(RecursionState::<u64>::new(position, take_wins))
    } else {
        Box::new(RecursionState::<u128>::new(position, take_wins))
    }
}

/// A subtree with at most this many empty cells has at most about 110,000 nodes, so it is counted
/// without a pause.
const MAX_EMPTY_CELLS_WITHOUT_PAUSE: u32 = 8;
const CALLS_PER_STEP: u128 = 50_000;

struct RecursionState<B> {
    visitor: TreeVisitor<B>,
    pending_nodes: Vec<RecursionNode<B>>,
    counts: Counts,
}

impl<B: Bits> RecursionState<B> {
    fn new(position: &Position, take_wins: bool) -> Self {
        Self {
            visitor: TreeVisitor {
                geometry: Geometry::new(position.rules()),
                take_wins,
            },
            pending_nodes: vec![RecursionNode {
                own_checkers: position.checkers(position.to_move()),
                filled: position.filled_cells(),
                to_move: position.to_move(),
                last_move_won: false,
            }],
            counts: Counts::default(),
        }
    }
}

impl<B: Bits> ResumableRecursion for RecursionState<B> {
    fn advance(&mut self) -> Step {
        let pause_at = self.counts.calls + CALLS_PER_STEP;
        while self.counts.calls < pause_at
            && let Some(node) = self.pending_nodes.pop()
        {
            if (self.visitor.geometry.all_cells ^ node.filled).count_ones()
                <= MAX_EMPTY_CELLS_WITHOUT_PAUSE
            {
                self.visitor.count_subtree(node, &mut self.counts);
            } else {
                self.pending_nodes
                    .extend(self.visitor.count_node(node, &mut self.counts));
            }
        }
        Step::finished_if(self.pending_nodes.is_empty())
    }

    fn counts(&self) -> Counts {
        self.counts
    }
}
