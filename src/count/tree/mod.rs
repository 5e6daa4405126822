//! Counts the games below every node of a game tree, down to some depth.

mod by_position;

use super::stored::stored_report;
use super::sweep::{self, SweepPlan};
use super::{Limit, Method, Options, Status, Tally, feasibility, net_wins, play};
use crate::clock::Budget;
use crate::rules::Position;
use by_position::TreeBudgets;
use std::collections::HashSet;
use std::time::Duration;

/// A callback that receives the count's status and a guess at the fraction of the work done.
pub type TreeProgressCallback<'a> = &'a mut dyn FnMut(Status, f32);

/// A node of a game tree, with its count and its children.
#[derive(Clone, Debug, PartialEq)]
pub struct CountNode {
    /// The columns that are played from the root to reach this node.
    pub path: Vec<usize>,
    pub position: Position,
    /// The count of the games below this node. It is `None` if the count reached a limit or was
    /// stopped first.
    pub tally: Option<Tally>,
    /// The root has a child for every open column. Any other node has one only for each move that
    /// the recursion `Play` tries, which depends on `take_wins`.
    pub children: Vec<CountNode>,
}

impl CountNode {
    /// Builds the tree down to `depth`, without counting it. Returns `None` if it would have more
    /// than `max_nodes` nodes below the root.
    pub fn uncounted_tree(
        position: &Position,
        take_wins: bool,
        depth: usize,
        mut max_nodes: usize,
    ) -> Option<Self> {
        Self::build_subtree(Vec::new(), *position, take_wins, depth, &mut max_nodes)
    }

    fn build_subtree(
        path: Vec<usize>,
        position: Position,
        take_wins: bool,
        depth: usize,
        nodes_left: &mut usize,
    ) -> Option<Self> {
        let mut children = Vec::new();
        if path.len() < depth {
            for (column, next) in play::tried_moves(&position, take_wins && !path.is_empty()) {
                *nodes_left = nodes_left.checked_sub(1)?;
                children.push(Self::build_subtree(
                    [&path[..], &[column]].concat(),
                    next,
                    take_wins,
                    depth,
                    nodes_left,
                )?);
            }
        }
        Some(Self {
            path,
            position,
            tally: play::finished_tally(&position),
            children,
        })
    }

    /// Returns the column that was played to reach this node, or 0 for the root.
    pub fn column(&self) -> usize {
        self.path.last().copied().unwrap_or_default()
    }

    /// Returns this node and all its descendants, each before its children.
    pub fn nodes_in_preorder(&self) -> Vec<&Self> {
        let below = self.children.iter().flat_map(Self::nodes_in_preorder);
        std::iter::once(self).chain(below).collect()
    }

    /// Fills in an uncounted tree from the stored counts, if they cover all its leaves. Returns
    /// whether they did.
    pub fn fill_from_stored(&mut self, options: Options) -> bool {
        let parents = self.parents_of_uncounted_leaves();
        let is_stored = |parent| stored_report(parent, options).is_some();
        if parents.is_empty() || !parents.iter().all(is_stored) {
            return false;
        }
        self.fill_missing_tallies(&|parent, node| {
            stored_report(parent, options)?.tally(node.column())
        });
        self.sum_inner_tallies(options.take_wins);
        true
    }

    /// Counts an uncounted tree within `budget`, and returns the limit that prevented an exact
    /// count, if any. Estimates are made one level at a time from the root, so if time runs out,
    /// only the deepest nodes lack a count.
    pub fn count(
        &mut self,
        options: Options,
        budget: &Budget,
        on_progress: TreeProgressCallback,
    ) -> Option<Limit> {
        let depth = self.depth();
        let budgets = TreeBudgets::new(budget);
        // Unless the method is exact only, a quarter of the time is reserved for estimates.
        let reserved_time = if options.method.is_exact_only() {
            Duration::ZERO
        } else {
            budget.remaining() / 4
        };
        let sweep_budget = budget.restarted_with(budget.remaining().saturating_sub(reserved_time));
        let is_swept = self.try_count_in_one_sweep(depth, options, &mut |progress| {
            on_progress(Status::Counting, progress);
            !sweep_budget.is_spent()
        });
        let limit_reached = if is_swept {
            self.sum_inner_tallies(options.take_wins);
            None
        } else {
            self.count_position_by_position(depth, options, budgets, on_progress)
        };
        limit_reached.or(self.tally.is_none().then_some(Limit::Overflow))
    }

    /// Returns the length of the longest path in the tree.
    fn depth(&self) -> usize {
        let nodes = self.nodes_in_preorder();
        nodes.iter().map(|node| node.path.len()).max().unwrap_or(0)
    }

    fn parents_of_uncounted_leaves(&self) -> Vec<Position> {
        self.distinct_positions(&|node| node.children.iter().any(Self::is_uncounted_leaf))
    }

    fn is_uncounted_leaf(&self) -> bool {
        self.tally.is_none() && self.children.is_empty()
    }

    /// Returns the positions of the nodes for which `is_wanted` returns true, without repeats or
    /// mirror images.
    fn distinct_positions(&self, is_wanted: &dyn Fn(&Self) -> bool) -> Vec<Position> {
        let mut seen = HashSet::new();
        let positions = self
            .nodes_in_preorder()
            .into_iter()
            .filter(|node| is_wanted(node))
            .map(|node| node.position);
        positions
            .filter(|position| !seen.contains(&position.mirrored()) && seen.insert(*position))
            .collect()
    }

    /// Sets the tally of each uncounted descendant to the result of `find`, which is given the
    /// parent's position and the descendant.
    pub(super) fn fill_missing_tallies(
        &mut self,
        find: &dyn Fn(&Position, &Self) -> Option<Tally>,
    ) {
        for child in &mut self.children {
            child.tally = child.tally.or_else(|| find(&self.position, child));
            child.fill_missing_tallies(find);
        }
    }

    /// Counts every leaf in a single sweep, and returns true. Returns false if the method or the
    /// depth does not suit a sweep, or if the sweep reaches a limit.
    fn try_count_in_one_sweep(
        &mut self,
        depth: usize,
        options: Options,
        should_continue: &mut dyn FnMut(f32) -> bool,
    ) -> bool {
        // At depth 1, `Counter` is used instead, because it counts the columns together in less
        // memory.
        if depth < 2
            || !matches!(options.method, Method::Auto | Method::Exact)
            || self.is_too_large_to_sweep(options)
        {
            return false;
        }
        let unfinished = self
            .children
            .iter()
            .filter(|child| child.position.outcome().is_none());
        let plan = SweepPlan::new(
            self.position,
            unfinished.map(Self::column).collect(),
            options,
        );
        let Ok(totals) = sweep::count_subtrees(&plan, depth, should_continue) else {
            return false;
        };
        self.fill_missing_tallies(&|_, node| {
            if node.children.is_empty() {
                totals.counts_after(&node.path).map(Tally::Exact)
            } else {
                None
            }
        });
        true
    }

    fn is_too_large_to_sweep(&self, options: Options) -> bool {
        let quick_estimate = Options {
            method: Method::Estimate,
            time: Duration::ZERO,
            ..options
        };
        let report = net_wins(&self.position, quick_estimate);
        let calls = report.tallies().map(|(_, tally)| tally.calls()).sum();
        feasibility::is_too_large_to_sweep(&self.position, calls, options.memory_mb)
    }

    /// Sets the tally of each inner node to the sum of its leaves. It does not sum the node's
    /// children, because leaves under different children may share one estimate, which affects the
    /// margin.
    pub(super) fn sum_inner_tallies(&mut self, take_wins: bool) {
        self.children
            .iter_mut()
            .for_each(|child| child.sum_inner_tallies(take_wins));
        if self.children.is_empty() {
            return;
        }
        let tried = play::tried_moves(&self.position, take_wins);
        let is_tried = |child: &&Self| tried.iter().any(|(column, _)| *column == child.column());
        let below = self
            .children
            .iter()
            .filter(is_tried)
            .flat_map(Self::nodes_in_preorder);
        let (leaves, inner): (Vec<&Self>, Vec<&Self>) =
            below.partition(|node| node.children.is_empty());
        let parts: Option<Vec<Tally>> = leaves.iter().map(|leaf| leaf.tally).collect();
        self.tally = parts.and_then(|mut parts| {
            // Sorting makes equal estimates adjacent, which `sum_tallies` requires.
            parts.sort_by(|a, b| a.calls().total_cmp(&b.calls()));
            play::sum_tallies(&parts, 1 + inner.len() as u128)
        });
    }
}

/// Returns the number of move sequences of 1 to `depth` moves from `position`, ignoring wins. That
/// is an upper bound on the number of nodes below the root.
pub fn count_move_sequences(position: &Position, depth: usize) -> f64 {
    let rules = position.rules();
    // Entry `n` is the number of sequences of `n` moves in the columns so far, divided by `n!` (an
    // exponential generating function).
    let mut coefficients = vec![1.0];
    for column in 0..rules.width() {
        let empty_cells = rules.height() - position.column_height(column);
        let mut next_coefficients = vec![0.0; coefficients.len() + empty_cells];
        for (checkers, mut coefficient) in coefficients.into_iter().enumerate() {
            for added in 0..=empty_cells {
                next_coefficients[checkers + added] += coefficient;
                coefficient /= (added + 1) as f64;
            }
        }
        coefficients = next_coefficients;
    }
    let mut factorial = 1.0;
    let paths = |(checkers, coefficient): (usize, &f64)| {
        factorial *= checkers as f64;
        factorial * coefficient
    };
    coefficients
        .iter()
        .enumerate()
        .skip(1)
        .take(depth)
        .map(paths)
        .sum()
}
