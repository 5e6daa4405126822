//! The tree of every move that was tried in a game, and the main line through that tree.
//!
//! No node is ever removed. Deleting a variation only hides it, so that the deletion can be undone,
//! and so that a merge with an older copy does not bring the variation back.

use super::{MainLine, Millis, Mover, Timestamped};
use crate::rules::Rules;

const ROOT: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    /// The nodes of the tree. Every node comes after its parent.
    nodes: Vec<MoveNode>,
    main_line: MainLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct MoveNode {
    /// The index of the child node for each column. The root is no node's child, so 0 means no
    /// child.
    children: [u32; Rules::MAX_SIDE],
    /// In a leaf node, the time when the line that ends there was first tried.
    tried_at: Millis,
    /// Whether this move is hidden, together with all the moves after it. On the main line the mark
    /// has no effect.
    deleted: Timestamped<bool>,
}

impl MoveNode {
    fn child(&self, column: usize) -> Option<usize> {
        Some(*self.children.get(column)? as usize).filter(|&child| child != ROOT)
    }

    /// Returns the column and the node index of each child.
    fn children(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..Rules::MAX_SIDE).filter_map(|column| Some((column, self.child(column)?)))
    }

    fn is_leaf(&self) -> bool {
        self.children == [0; Rules::MAX_SIDE]
    }
}

impl MoveTree {
    pub fn new(main_line: MainLine) -> Self {
        let nodes = vec![MoveNode::default()];
        let mut tree = Self { nodes, main_line };
        tree.insert_main_line(tree.main_line.clone());
        tree
    }

    pub const fn main_line(&self) -> &MainLine {
        &self.main_line
    }

    pub(super) fn movers_mut(&mut self) -> &mut [Mover] {
        &mut self.main_line.movers
    }

    /// Whether the main line begins with `moves`.
    pub fn is_on_main_line(&self, moves: &[usize]) -> bool {
        self.main_line.game.moves().starts_with(moves)
    }

    /// Whether `moves` were ever tried, even if they have since been deleted.
    pub fn contains_even_if_deleted(&self, moves: &[usize]) -> bool {
        self.find_node(moves).is_some()
    }

    /// Whether `moves` lead to a position on the main line, or in a variation that is not deleted.
    pub fn contains_visible(&self, moves: &[usize]) -> bool {
        self.contains_even_if_deleted(moves) && self.first_hidden_node(moves).is_none()
    }

    /// Returns how many moves in the tree are not on the main line, including deleted moves.
    pub fn variation_move_count(&self) -> usize {
        self.nodes.len() - 1 - self.main_line.movers.len()
    }

    /// Returns the columns that begin or continue a visible variation after `moves`, the oldest
    /// first.
    pub fn variation_columns(&self, moves: &[usize]) -> Vec<usize> {
        let main_line_moves = self.main_line.game.moves();
        let main_line_column = main_line_moves
            .strip_prefix(moves)
            .and_then(<[usize]>::first);
        let parent = self.find_node(moves).map(|node| &self.nodes[node]);
        let mut children: Vec<_> = parent
            .into_iter()
            .flat_map(MoveNode::children)
            .filter(|&(column, node)| {
                main_line_column != Some(&column) && !self.nodes[node].deleted.value
            })
            .collect();
        children.sort_by_cached_key(|&(_, node)| self.first_tried_at(node));
        children.into_iter().map(|(column, _)| column).collect()
    }

    /// Returns, for each deleted variation, the moves up to and including its first move.
    pub fn deleted_variations(&self) -> Vec<Vec<usize>> {
        let mut starts = Vec::new();
        if self.nodes.iter().any(|node| node.deleted.value) {
            self.visit_nodes(|moves, _, deleted| {
                starts.extend(
                    (deleted.value && !self.is_on_main_line(moves)).then(|| moves.to_vec()),
                );
            });
        }
        starts
    }

    /// Calls `visitor` for each node, depth first and in order of columns. Its arguments are the
    /// moves that lead to the node; the time when the variation was first tried, if the node ends
    /// one; and the node's deletion mark.
    pub fn visit_nodes(
        &self,
        mut visitor: impl FnMut(&[usize], Option<Millis>, Timestamped<bool>),
    ) {
        self.visit_from(ROOT, &mut Vec::new(), &mut visitor);
    }

    fn visit_from(
        &self,
        node: usize,
        moves: &mut Vec<usize>,
        visitor: &mut impl FnMut(&[usize], Option<Millis>, Timestamped<bool>),
    ) {
        let node = &self.nodes[node];
        let ends_variation = node.is_leaf() && !self.is_on_main_line(moves);
        visitor(moves, ends_variation.then_some(node.tried_at), node.deleted);
        for (column, child) in node.children() {
            moves.push(column);
            self.visit_from(child, moves, visitor);
            moves.pop();
        }
    }

    /// Replaces the main line. The moves of the old main line stay as a variation.
    pub fn set_main_line(&mut self, main_line: MainLine) {
        let old_moves = self.main_line.game.moves().to_vec();
        self.restore_moves_deleted_before(&old_moves, main_line.changed_at);
        self.make_visible(main_line.game.moves(), main_line.changed_at);
        self.insert_main_line(main_line);
    }

    /// Adds a variation, whose moves must be legal. If it extends an existing variation, it keeps
    /// that variation's time, and so its position in the move list.
    pub fn add_variation(&mut self, moves: &[usize], now: Millis) {
        self.make_visible(moves, now);
        let known_count = self.nodes_along(moves).count();
        let last_known = self.nodes[self.nodes_along(moves).last().unwrap_or(ROOT)];
        let extends_variation =
            last_known.is_leaf() && !self.is_on_main_line(&moves[..known_count]);
        let tried_at = if extends_variation {
            last_known.tried_at
        } else {
            now
        };
        self.insert_line(moves, tried_at);
    }

    /// Adds any missing nodes for `moves`, which must be legal, and returns the index of the last
    /// node.
    pub fn insert_line(&mut self, moves: &[usize], tried_at: Millis) -> usize {
        (moves.iter()).fold(ROOT, |node, &column| {
            self.get_or_add_child(node, column, tried_at)
        })
    }

    /// Marks the last of `moves` as deleted or as restored.
    pub fn set_deleted(&mut self, moves: &[usize], deleted: Timestamped<bool>) {
        if let Some(node) = self.find_node(moves).filter(|&node| node != ROOT) {
            self.nodes[node].deleted = deleted;
        }
    }

    pub(super) fn restore_variation(&mut self, start: &[usize], now: Millis) {
        self.make_visible(&start[..start.len().saturating_sub(1)], now);
        self.set_deleted(
            start,
            Timestamped {
                at: now,
                value: false,
            },
        );
    }

    /// Merges another copy of the tree into this one. `have_ended` says whether this copy's game
    /// has a result, and whether the other copy's has.
    pub(super) fn merge(&mut self, other: &Self, have_ended: [bool; 2]) {
        let age_key = |tree: &Self| {
            (
                tree.main_line.changed_at,
                tree.main_line.game.moves().to_vec(),
            )
        };
        let mut copies = [(&*self, have_ended[0]), (other, have_ended[1])];
        if age_key(other) <= age_key(self) {
            copies.reverse();
        }
        let [(earlier, earlier_has_ended), (later, later_has_ended)] = copies;
        let (earlier_line, mut merged_line) = (earlier.main_line.clone(), later.main_line.clone());
        // The later copy's main line wins, with two exceptions. A result is never lost to a copy
        // with no result. And a stale copy takes no moves back: if one tab has played 4453, and a
        // tab that never saw those moves then saves 44, the main line stays 4453.
        let is_later_copy_stale = earlier.is_on_main_line(merged_line.game.moves())
            && !later.contains_even_if_deleted(earlier_line.game.moves());
        if !later_has_ended
            && (earlier_has_ended || is_later_copy_stale)
            && earlier_line.game != merged_line.game
        {
            let changed_at = merged_line.changed_at + 1;
            merged_line = MainLine {
                changed_at,
                ..earlier_line.clone()
            };
        }

        let mut own_index_of = vec![ROOT; other.nodes.len()];
        for (index, theirs) in other.nodes.iter().enumerate() {
            for (column, child) in theirs.children() {
                let tried_at = other.nodes[child].tried_at;
                own_index_of[child] = self.get_or_add_child(own_index_of[index], column, tried_at);
            }
            let own = &mut self.nodes[own_index_of[index]];
            own.deleted = own.deleted.max(theirs.deleted);
            if own.is_leaf() {
                own.tried_at = own.tried_at.min(theirs.tried_at);
            }
        }
        // If the earlier copy played some moves after the other copy had deleted them, those moves
        // stay visible.
        self.restore_moves_deleted_before(earlier_line.game.moves(), earlier_line.changed_at);
        self.insert_main_line(merged_line);
    }

    fn insert_main_line(&mut self, main_line: MainLine) {
        let end = self.insert_line(main_line.game.moves(), main_line.changed_at);
        self.nodes[end].tried_at = main_line.changed_at;
        self.main_line = main_line;
    }

    /// Returns the index of the child of `parent` in `column`, and adds that child if it is
    /// missing.
    fn get_or_add_child(&mut self, parent: usize, column: usize, tried_at: Millis) -> usize {
        self.nodes[parent].child(column).unwrap_or_else(|| {
            self.nodes[parent].children[column] = self.nodes.len() as u32;
            self.nodes.push(MoveNode {
                tried_at,
                ..MoveNode::default()
            });
            self.nodes.len() - 1
        })
    }

    /// Returns the node index of each of `moves`, stopping at the first move that is not in the
    /// tree.
    fn nodes_along(&self, moves: &[usize]) -> impl Iterator<Item = usize> {
        moves.iter().scan(ROOT, |node, &column| {
            *node = self.nodes[*node].child(column)?;
            Some(*node)
        })
    }

    fn find_node(&self, moves: &[usize]) -> Option<usize> {
        (moves.iter()).try_fold(ROOT, |node, &column| self.nodes[node].child(column))
    }

    /// Returns the earliest time at which any line through `node` was tried.
    fn first_tried_at(&self, node: usize) -> Millis {
        let node = &self.nodes[node];
        let below = node.children().map(|(_, child)| self.first_tried_at(child));
        below.min().unwrap_or(node.tried_at)
    }

    /// Returns the node of the first of `moves` that is deleted and is not on the main line.
    fn first_hidden_node(&self, moves: &[usize]) -> Option<usize> {
        let is_hidden = |&(node, count): &(usize, usize)| {
            self.nodes[node].deleted.value && !self.is_on_main_line(&moves[..count])
        };
        Some(self.nodes_along(moves).zip(1..).find(is_hidden)?.0)
    }

    /// Restores each of `moves` that was deleted before `time`.
    fn restore_moves_deleted_before(&mut self, moves: &[usize], time: Millis) {
        for node in self.nodes_along(moves).collect::<Vec<_>>() {
            let deleted = &mut self.nodes[node].deleted;
            if deleted.value {
                *deleted = Timestamped {
                    at: time,
                    value: false,
                }
                .max(*deleted);
            }
        }
    }

    /// Restores every deleted move in `moves`. Other deleted moves that branch from them stay
    /// hidden.
    fn make_visible(&mut self, moves: &[usize], now: Millis) {
        while let Some(node) = self.first_hidden_node(moves) {
            self.nodes[node].deleted = Timestamped {
                at: now,
                value: false,
            };
            for (_, child) in self.nodes[node].clone().children() {
                self.nodes[child].deleted = Timestamped {
                    at: now,
                    value: true,
                };
            }
        }
    }
}
