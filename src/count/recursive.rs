//! Counts net wins by their definition, visiting every node of the game tree.

use super::Counts;
use crate::clock::Step;
use crate::rules::{Bits, Geometry, Outcome, Player, Position};

/// A node of the game tree: the position just after a move.
#[derive(Clone, Copy)]
struct Node<B> {
    own: B,
    filled: B,
    to_move: Player,
    won: bool,
}

struct Walker<B> {
    geometry: Geometry<B>,
    take_wins: bool,
}

impl<B: Bits> Walker<B> {
    /// Adds `node` and every node below it to `counts`.
    fn play(&self, node: Node<B>, counts: &mut Counts) {
        for child in self.visit(node, counts) {
            self.play(child, counts);
        }
    }

    /// Adds `node` alone to `counts`, and returns its children.
    #[inline(always)]
    fn visit(&self, node: Node<B>, counts: &mut Counts) -> impl Iterator<Item = Node<B>> + use<B> {
        counts.calls += 1;
        let mut moves = self.geometry.playable(node.filled);
        let mut wins = B::ZERO;
        if node.won {
            *counts.games_mut(Outcome::Win(node.to_move.opponent())) += 1;
            moves = B::ZERO;
        } else if !moves.any() {
            counts.draws += 1;
        } else {
            wins = moves & self.geometry.completions(node.own);
            if self.take_wins && wins.any() {
                moves = wins.lowest();
            }
        }
        moves.singles().map(move |cell| Node {
            own: node.own ^ node.filled,
            filled: node.filled | cell,
            to_move: node.to_move.opponent(),
            won: (cell & wins).any(),
        })
    }
}

/// A recursive count that runs in short steps, so that its caller can stop between them.
pub(super) trait Recursion {
    /// Does one short step of the count.
    fn advance(&mut self) -> Step;
    fn counts(&self) -> Counts;
}

/// Starts counting the tree under `position`, in which the game must not be over.
pub(super) fn start(position: &Position, take_wins: bool) -> Box<dyn Recursion + Send> {
    if position.rules().fits_u64() {
        Box::new(Pieces::<u64>::new(position, take_wins))
    } else {
        Box::new(Pieces::<u128>::new(position, take_wins))
    }
}

/// A subtree with at most this many empty cells has at most about 110,000 nodes, so it is counted
/// without a pause.
const PIECE_CELLS: u32 = 8;
const CALLS_PER_ADVANCE: u128 = 50_000;

struct Pieces<B> {
    walker: Walker<B>,
    waiting: Vec<Node<B>>,
    counts: Counts,
}

impl<B: Bits> Pieces<B> {
    fn new(position: &Position, take_wins: bool) -> Self {
        Self {
            walker: Walker {
                geometry: Geometry::new(position.rules()),
                take_wins,
            },
            waiting: vec![Node {
                own: position.checkers(position.to_move()),
                filled: position.filled(),
                to_move: position.to_move(),
                won: false,
            }],
            counts: Counts::default(),
        }
    }
}

impl<B: Bits> Recursion for Pieces<B> {
    fn advance(&mut self) -> Step {
        let pause_at = self.counts.calls + CALLS_PER_ADVANCE;
        while self.counts.calls < pause_at
            && let Some(node) = self.waiting.pop()
        {
            if (self.walker.geometry.board ^ node.filled).count_ones() <= PIECE_CELLS {
                self.walker.play(node, &mut self.counts);
            } else {
                self.waiting
                    .extend(self.walker.visit(node, &mut self.counts));
            }
        }
        Step::finished_if(self.waiting.is_empty())
    }

    fn counts(&self) -> Counts {
        self.counts
    }
}
