//! Every move that was tried, as nodes, and the path through them that was played.
//!
//! No node ever leaves a tree. Deleting a variation only cuts it off from view, so the deletion
//! can be undone, and a merge with an older copy does not bring it back.

use super::{Mover, Played, Stamped, Time};
use crate::rules::Rules;

const ROOT: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    /// Each after its parent.
    nodes: Vec<Node>,
    played: Played,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Node {
    /// By column. The root is no node's child, so 0 means none.
    children: [u32; Rules::MAX_SIDE],
    /// In a leaf, when its line was first tried.
    tried_at: Time,
    /// Whether it is hidden, with all that follows it. A move that was played never is.
    deleted: Stamped<bool>,
}

impl Node {
    fn child(&self, column: usize) -> Option<usize> {
        Some(*self.children.get(column)? as usize).filter(|&child| child != ROOT)
    }

    /// Their columns, and their places in the tree.
    fn children(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..Rules::MAX_SIDE).filter_map(|column| Some((column, self.child(column)?)))
    }

    fn is_leaf(&self) -> bool {
        self.children == [0; Rules::MAX_SIDE]
    }
}

impl MoveTree {
    pub fn new(played: Played) -> Self {
        let nodes = vec![Node::default()];
        let mut tree = Self { nodes, played };
        tree.follow(tree.played.clone());
        tree
    }

    pub const fn played(&self) -> &Played {
        &self.played
    }

    pub(super) fn movers_mut(&mut self) -> &mut [Mover] {
        &mut self.played.movers
    }

    /// Whether the game begins with `moves`.
    pub fn is_played(&self, moves: &[usize]) -> bool {
        self.played.game.moves().starts_with(moves)
    }

    /// Whether `moves` were ever tried, even if they are now deleted.
    pub fn knows(&self, moves: &[usize]) -> bool {
        self.find(moves).is_some()
    }

    /// Whether `moves` lead to a position of the game, or of a variation that is not deleted.
    pub fn holds(&self, moves: &[usize]) -> bool {
        self.knows(moves) && self.first_deleted(moves).is_none()
    }

    /// How many moves were tried and are not the game's.
    pub fn variation_moves(&self) -> usize {
        self.nodes.len() - 1 - self.played.movers.len()
    }

    /// The columns after `moves` that begin or go on with a variation, the oldest first.
    pub fn alternatives(&self, moves: &[usize]) -> Vec<usize> {
        let game = self.played.game.moves();
        let played = game.strip_prefix(moves).and_then(<[usize]>::first);
        let parent = self.find(moves).map(|node| &self.nodes[node]);
        let mut children: Vec<_> = parent
            .into_iter()
            .flat_map(Node::children)
            .filter(|&(column, node)| played != Some(&column) && !self.nodes[node].deleted.value)
            .collect();
        children.sort_by_cached_key(|&(_, node)| self.first_tried(node));
        children.into_iter().map(|(column, _)| column).collect()
    }

    /// The moves that begin each deleted variation.
    pub fn deleted_variations(&self) -> Vec<Vec<usize>> {
        let mut starts = Vec::new();
        if self.nodes.iter().any(|node| node.deleted.value) {
            self.visit(|moves, _, deleted| {
                starts.extend((deleted.value && !self.is_played(moves)).then(|| moves.to_vec()));
            });
        }
        starts
    }

    /// Tells `visitor` of each node, in order of moves: the moves to it; if it ends a variation,
    /// when that was first tried; and its deletion.
    pub fn visit(&self, mut visitor: impl FnMut(&[usize], Option<Time>, Stamped<bool>)) {
        self.visit_from(ROOT, &mut Vec::new(), &mut visitor);
    }

    fn visit_from(
        &self,
        node: usize,
        moves: &mut Vec<usize>,
        visitor: &mut impl FnMut(&[usize], Option<Time>, Stamped<bool>),
    ) {
        let node = &self.nodes[node];
        let ends_variation = node.is_leaf() && !self.is_played(moves);
        visitor(moves, ends_variation.then_some(node.tried_at), node.deleted);
        for (column, child) in node.children() {
            moves.push(column);
            self.visit_from(child, moves, visitor);
            moves.pop();
        }
    }

    /// Makes `played` the game. The old moves stay as a variation.
    pub fn set_played(&mut self, played: Played) {
        let old = self.played.game.moves().to_vec();
        self.undelete(&old, played.at);
        self.uncover(played.game.moves(), played.at);
        self.follow(played);
    }

    /// Adds a variation, whose moves are legal. One that grows keeps its place in the list.
    pub fn add(&mut self, moves: &[usize], at: Time) {
        self.uncover(moves, at);
        let known = self.path(moves).count();
        let last = self.nodes[self.path(moves).last().unwrap_or(ROOT)];
        let grows = last.is_leaf() && !self.is_played(&moves[..known]);
        self.insert(moves, if grows { last.tried_at } else { at });
    }

    /// Adds the nodes of `moves`, which are legal, and returns the last.
    pub fn insert(&mut self, moves: &[usize], at: Time) -> usize {
        (moves.iter()).fold(ROOT, |node, &column| self.child_of(node, column, at))
    }

    /// Sets whether the last of `moves` is deleted.
    pub fn cut(&mut self, moves: &[usize], deleted: Stamped<bool>) {
        if let Some(node) = self.find(moves).filter(|&node| node != ROOT) {
            self.nodes[node].deleted = deleted;
        }
    }

    pub(super) fn restore(&mut self, start: &[usize], at: Time) {
        self.uncover(&start[..start.len().saturating_sub(1)], at);
        self.cut(start, Stamped { at, value: false });
    }

    /// `have_ended` tells whether this copy has a result, and whether the other has.
    pub(super) fn absorb(&mut self, other: &Self, have_ended: [bool; 2]) {
        let stamp = |tree: &Self| (tree.played.at, tree.played.game.moves().to_vec());
        let mut copies = [(&*self, have_ended[0]), (other, have_ended[1])];
        if stamp(other) <= stamp(self) {
            copies.reverse();
        }
        let [(earlier, earlier_has_ended), (later, later_has_ended)] = copies;
        let (earlier_moves, mut kept) = (earlier.played.clone(), later.played.clone());
        // A copy that had not heard of those moves took nothing back, and no copy takes back a result.
        let only_lagged =
            earlier.is_played(kept.game.moves()) && !later.knows(earlier_moves.game.moves());
        if !later_has_ended && (earlier_has_ended || only_lagged) && earlier_moves.game != kept.game
        {
            let at = kept.at + 1;
            kept = Played {
                at,
                ..earlier_moves.clone()
            };
        }

        let mut own_nodes = vec![ROOT; other.nodes.len()];
        for (index, theirs) in other.nodes.iter().enumerate() {
            for (column, child) in theirs.children() {
                let at = other.nodes[child].tried_at;
                own_nodes[child] = self.child_of(own_nodes[index], column, at);
            }
            let own = &mut self.nodes[own_nodes[index]];
            own.deleted = own.deleted.max(theirs.deleted);
            if own.is_leaf() {
                own.tried_at = own.tried_at.min(theirs.tried_at);
            }
        }
        // Moves that were played after a deletion are no part of it.
        self.undelete(earlier_moves.game.moves(), earlier_moves.at);
        self.follow(kept);
    }

    fn follow(&mut self, played: Played) {
        let end = self.insert(played.game.moves(), played.at);
        self.nodes[end].tried_at = played.at;
        self.played = played;
    }

    /// The child of `parent` in `column`, which is added if need be.
    fn child_of(&mut self, parent: usize, column: usize, tried_at: Time) -> usize {
        self.nodes[parent].child(column).unwrap_or_else(|| {
            self.nodes[parent].children[column] = self.nodes.len() as u32;
            self.nodes.push(Node {
                tried_at,
                ..Node::default()
            });
            self.nodes.len() - 1
        })
    }

    /// The node of each of `moves`, as far as the tree has them.
    fn path(&self, moves: &[usize]) -> impl Iterator<Item = usize> {
        moves.iter().scan(ROOT, |node, &column| {
            *node = self.nodes[*node].child(column)?;
            Some(*node)
        })
    }

    fn find(&self, moves: &[usize]) -> Option<usize> {
        (moves.iter()).try_fold(ROOT, |node, &column| self.nodes[node].child(column))
    }

    fn first_tried(&self, node: usize) -> Time {
        let node = &self.nodes[node];
        let below = node.children().map(|(_, child)| self.first_tried(child));
        below.min().unwrap_or(node.tried_at)
    }

    /// The node of the first of `moves` that is out of view.
    fn first_deleted(&self, moves: &[usize]) -> Option<usize> {
        let is_hidden = |&(node, count): &(usize, usize)| {
            self.nodes[node].deleted.value && !self.is_played(&moves[..count])
        };
        Some(self.path(moves).zip(1..).find(is_hidden)?.0)
    }

    /// Lifts the deletions along `moves` that were made before `at`.
    fn undelete(&mut self, moves: &[usize], at: Time) {
        for node in self.path(moves).collect::<Vec<_>>() {
            let deleted = &mut self.nodes[node].deleted;
            if deleted.value {
                *deleted = Stamped { at, value: false }.max(*deleted);
            }
        }
    }

    /// Brings `moves` back into view, but none of the deleted moves that branch from them.
    fn uncover(&mut self, moves: &[usize], at: Time) {
        while let Some(node) = self.first_deleted(moves) {
            self.nodes[node].deleted = Stamped { at, value: false };
            for (_, child) in self.nodes[node].clone().children() {
                self.nodes[child].deleted = Stamped { at, value: true };
            }
        }
    }
}
