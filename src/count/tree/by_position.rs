//! Counts a tree that one sweep cannot count, by counting its positions one at a time and sharing
//! the time between them.

use super::{CountNode, TreeProgressCallback};
use crate::clock::Budget;
use crate::count::{Counter, Limit, Method, Options, Report, Status, Tally, play};
use crate::rules::Position;
use std::collections::HashMap;
use std::time::Duration;

/// However short the time limit is, the tree's positions may keep getting quick first estimates for
/// at least this long.
const MIN_ESTIMATE_TIME: Duration = Duration::from_secs(1);

/// The two time limits for counting a tree's positions one by one.
#[derive(Clone, Copy)]
pub(super) struct TreeBudgets<'a> {
    /// The time that the positions share.
    count: Budget<'a>,
    /// Once `count` is spent, each remaining position gets only a first estimate, until this is
    /// spent too.
    first_estimates: Budget<'a>,
}

impl<'a> TreeBudgets<'a> {
    pub fn new(budget: &Budget<'a>) -> Self {
        Self {
            count: *budget,
            first_estimates: budget.restarted_with(budget.remaining().max(MIN_ESTIMATE_TIME)),
        }
    }
}

impl CountNode {
    /// Counts the tree with one `Counter` for each parent of a leaf, and returns the limit that was
    /// reached, if any. If the root cannot be summed from the leaves, the inner nodes that lack a
    /// sum get quick estimates, which are made beforehand.
    pub(super) fn count_position_by_position(
        &mut self,
        depth: usize,
        options: Options,
        budgets: TreeBudgets,
        on_progress: TreeProgressCallback,
    ) -> Option<Limit> {
        let inner_reports = if options.method.is_exact_only() {
            PositionReports::default()
        } else {
            self.estimate_inner_nodes(depth, options, budgets, on_progress)
        };
        let mut leaf_reports = PositionReports {
            has_counted_any: inner_reports.has_counted_any,
            ..PositionReports::default()
        };
        let parents = self.parents_of_uncounted_leaves();
        leaf_reports.count_positions(&parents, options, budgets, on_progress);
        self.fill_missing_tallies(&|parent, node| {
            if node.children.is_empty() {
                leaf_reports.tally(parent, node)
            } else {
                None
            }
        });
        self.sum_inner_tallies(options.take_wins);
        if self.tally.is_none() && inner_reports.has_counted_any {
            self.fill_missing_tallies(&|parent, node| inner_reports.tally(parent, node));
            self.tally = inner_reports
                .report_by_position
                .get(&self.position)
                .and_then(|report| play::total_tally(&self.position, options.take_wins, report));
        }
        leaf_reports.limit_reached
    }

    /// Makes a first estimate of the nodes above `depth`, one level at a time from the root.
    fn estimate_inner_nodes(
        &self,
        depth: usize,
        options: Options,
        budgets: TreeBudgets,
        on_progress: TreeProgressCallback,
    ) -> PositionReports {
        let quick_estimate = Options {
            method: Method::Estimate,
            ..options
        };
        let mut reports = PositionReports::default();
        for level in 1..depth {
            let parents = self.distinct_positions(&|node| {
                node.path.len() + 1 == level && !node.children.is_empty()
            });
            let only_first_estimates = TreeBudgets {
                count: budgets.count.restarted_with(Duration::ZERO),
                ..budgets
            };
            reports.count_positions(
                &parents,
                quick_estimate,
                only_first_estimates,
                &mut |status, _| on_progress(status, 0.0),
            );
        }
        reports
    }
}

/// The reports of several positions, each with the counts of that position's columns.
#[derive(Default)]
struct PositionReports {
    report_by_position: HashMap<Position, Report>,
    limit_reached: Option<Limit>,
    /// Whether any position of the tree has been counted yet. The first position always gets an
    /// estimate, however short the time limit is.
    has_counted_any: bool,
}

impl PositionReports {
    /// Counts each of `parents` in turn, until the time runs out. With an exact-only method, it
    /// also stops at the first position that reaches a limit.
    fn count_positions(
        &mut self,
        parents: &[Position],
        options: Options,
        budgets: TreeBudgets,
        on_progress: TreeProgressCallback,
    ) {
        let is_exact = options.method.is_exact_only();
        for (index, parent) in parents.iter().enumerate() {
            // An estimate uses all the time that it is given, so the time left is divided among the
            // remaining positions.
            let positions_sharing_time = if is_exact { 1 } else { parents.len() - index };
            let options = Options {
                time: budgets.count.remaining() / positions_sharing_time as u32,
                seed: options.seed.wrapping_add(index as u64),
                ..options
            };
            let report = self.count_position(parent, options, budgets, &mut |status, progress| {
                on_progress(status, (index as f32 + progress) / parents.len() as f32);
            });
            let is_last = index + 1 == parents.len();
            let is_cut_short =
                report.status.is_running() || (budgets.first_estimates.is_spent() && !is_last);
            let limit = match report.status {
                Status::Limited(limit) => Some(limit),
                _ => is_cut_short.then_some(Limit::Time),
            };
            self.limit_reached = self.limit_reached.or(limit);
            self.report_by_position.insert(*parent, report);
            self.has_counted_any = true;
            if is_cut_short || (is_exact && self.limit_reached.is_some()) {
                break;
            }
        }
    }

    /// Counts one position. The report's status is still a running one if the time for first
    /// estimates ran out.
    fn count_position(
        &self,
        position: &Position,
        options: Options,
        budgets: TreeBudgets,
        on_progress: TreeProgressCallback,
    ) -> Report {
        let mut counter = Counter::new(position, options);
        while counter.step_with_budget(&budgets.count).is_running() {
            if self.has_counted_any && budgets.first_estimates.is_spent() {
                break;
            }
            let report = counter.report();
            on_progress(report.status, report.progress);
        }
        counter.report()
    }

    fn tally(&self, parent: &Position, node: &CountNode) -> Option<Tally> {
        let mirrored = parent.rules().width() - 1 - node.column();
        match self.report_by_position.get(parent) {
            Some(report) => report.tally(node.column()),
            None => self
                .report_by_position
                .get(&parent.mirrored())?
                .tally(mirrored),
        }
    }
}
