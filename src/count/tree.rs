//! The counts of every path, down to some depth.

use super::stored::stored_report;
use super::sweep::{self, Plan};
use super::{Counter, Limit, Method, Options, Report, Status, Tally, feasibility, net_wins, play};
use crate::clock::Budget;
use crate::rules::Position;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

/// However short the time, first estimates are begun for this long.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// Is told what is being done, and a guess at the share done.
pub type Show<'a> = &'a mut dyn FnMut(Status, f32);

/// A node, with the moves that lead on from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The moves from the root.
    pub path: Vec<usize>,
    pub position: Position,
    /// What `Play` returns for it; `None` where a limit was met, or the count was stopped.
    pub tally: Option<Tally>,
    /// The root has every open column, and any other node those that `Play` tries.
    pub children: Vec<Node>,
}

impl Node {
    /// The tree down to `depth`, not yet counted; `None` if it has over `most` paths.
    pub fn outline(
        position: &Position,
        take_wins: bool,
        depth: usize,
        mut most: usize,
    ) -> Option<Self> {
        Self::grow(Vec::new(), *position, take_wins, depth, &mut most)
    }

    fn grow(
        path: Vec<usize>,
        position: Position,
        take_wins: bool,
        depth: usize,
        room: &mut usize,
    ) -> Option<Self> {
        let mut children = Vec::new();
        if path.len() < depth {
            for (column, next) in play::moves(&position, take_wins && !path.is_empty()) {
                *room = room.checked_sub(1)?;
                children.push(Self::grow(
                    [&path[..], &[column]].concat(),
                    next,
                    take_wins,
                    depth,
                    room,
                )?);
            }
        }
        Some(Self {
            path,
            position,
            tally: play::ending(&position),
            children,
        })
    }

    /// The move that led here; 0 at the root.
    pub fn column(&self) -> usize {
        self.path.last().copied().unwrap_or_default()
    }

    /// This node and all under it, each before its children.
    pub fn all(&self) -> Vec<&Self> {
        let below = self.children.iter().flat_map(Self::all);
        std::iter::once(self).chain(below).collect()
    }

    /// Fills an outline from the stored counts if they have all its leaves, and returns whether they do.
    pub fn look_up(&mut self, options: Options) -> bool {
        let parents = self.positions(&|node| node.children.iter().any(Self::is_uncounted_leaf));
        let is_stored = |parent| stored_report(parent, options).is_some();
        if parents.is_empty() || !parents.iter().all(is_stored) {
            return false;
        }
        self.fill(&|parent, node| stored_report(parent, options)?.tally(node.column()));
        self.add_up(options.take_wins);
        true
    }

    /// Counts a tree that is an outline so far, within `budget`, and returns what kept it from being
    /// exact, if a limit did. Estimates come a level at a time, so that it is the deepest paths that are left out.
    pub fn count(&mut self, options: Options, budget: &Budget, show: Show) -> Option<Limit> {
        let depth = self
            .all()
            .iter()
            .map(|node| node.path.len())
            .max()
            .unwrap_or(0);
        let grace = budget.with_time(budget.left().max(LEAST_TIME));
        // Under `Auto`, some time is kept for estimates.
        let kept = if options.method.must_be_exact() {
            Duration::ZERO
        } else {
            budget.left() / 4
        };
        let for_sweep = budget.with_time(budget.left().saturating_sub(kept));
        let is_swept = self.sweep(depth, options, &mut |share| {
            show(Status::Counting, share);
            !for_sweep.is_spent()
        });
        let (mut upper, mut leaves) = (Reports::default(), Reports::default());
        if !is_swept {
            for level in (1..depth).filter(|_| !options.method.must_be_exact()) {
                let parents = self
                    .positions(&|node| node.path.len() + 1 == level && !node.children.is_empty());
                let glance = Options {
                    method: Method::Estimate,
                    ..options
                };
                upper.count(
                    &parents,
                    glance,
                    [&budget.with_time(Duration::ZERO), &grace],
                    &mut |status, _| show(status, 0.0),
                );
            }
            let parents = self.positions(&|node| node.children.iter().any(Self::is_uncounted_leaf));
            leaves.is_begun = upper.is_begun;
            leaves.count(&parents, options, [budget, &grace], show);
            self.fill(&|parent, node| {
                leaves
                    .tally(parent, node)
                    .filter(|_| node.children.is_empty())
            });
        }
        self.add_up(options.take_wins);
        if self.tally.is_none() && upper.is_begun {
            self.fill(&|parent, node| upper.tally(parent, node));
            self.tally = upper
                .found
                .get(&self.position)
                .and_then(|report| play::total(&self.position, options.take_wins, report));
        }
        leaves
            .limit
            .or(self.tally.is_none().then_some(Limit::Overflow))
    }

    fn is_uncounted_leaf(&self) -> bool {
        self.tally.is_none() && self.children.is_empty()
    }

    /// The positions of the nodes that are `wanted`. Transpositions and mirror images come once.
    fn positions(&self, wanted: &dyn Fn(&Self) -> bool) -> Vec<Position> {
        let mut seen = HashSet::new();
        let positions = self
            .all()
            .into_iter()
            .filter(|node| wanted(node))
            .map(|node| node.position);
        positions
            .filter(|position| !seen.contains(&position.mirrored()) && seen.insert(*position))
            .collect()
    }

    /// Gives each uncounted node what `find` makes of its parent's position and itself.
    pub(super) fn fill(&mut self, find: &dyn Fn(&Position, &Self) -> Option<Tally>) {
        for child in &mut self.children {
            child.tally = child.tally.or_else(|| find(&self.position, child));
            child.fill(find);
        }
    }

    /// Counts every leaf in one sweep, if that suits the method and fits the limits.
    fn sweep(
        &mut self,
        depth: usize,
        options: Options,
        goes_on: &mut dyn FnMut(f32) -> bool,
    ) -> bool {
        // At depth 1, `Counter` counts the columns side by side in less memory.
        if depth < 2
            || !matches!(options.method, Method::Auto | Method::Exact)
            || self.is_hopeless(options)
        {
            return false;
        }
        let in_play = self
            .children
            .iter()
            .filter(|child| child.position.outcome().is_none());
        let plan = Plan::new(self.position, in_play.map(Self::column).collect(), options);
        let totals = sweep::count_paths(&plan, depth, goes_on);
        totals
            .map(|totals| {
                self.fill(&|_, node| {
                    totals
                        .after(&node.path)
                        .filter(|_| node.children.is_empty())
                        .map(Tally::Exact)
                })
            })
            .is_ok()
    }

    fn is_hopeless(&self, options: Options) -> bool {
        let glance = Options {
            method: Method::Estimate,
            time: Duration::ZERO,
            ..options
        };
        let report = net_wins(&self.position, glance);
        let calls = report.tallies().map(|(_, tally)| tally.calls()).sum();
        feasibility::is_hopeless(&self.position, calls, options.memory_mb)
    }

    /// Sums each inner node from its leaves, not its children, as leaves may share an estimate.
    pub(super) fn add_up(&mut self, take_wins: bool) {
        self.children
            .iter_mut()
            .for_each(|child| child.add_up(take_wins));
        if self.children.is_empty() {
            return;
        }
        let tried = play::moves(&self.position, take_wins);
        let is_tried = |child: &&Self| tried.iter().any(|(column, _)| *column == child.column());
        let below = self.children.iter().filter(is_tried).flat_map(Self::all);
        let (leaves, inner): (Vec<&Self>, Vec<&Self>) =
            below.partition(|node| node.children.is_empty());
        let parts: Option<Vec<Tally>> = leaves.iter().map(|leaf| leaf.tally).collect();
        self.tally = parts.and_then(|mut parts| {
            parts.sort_by(|a, b| a.calls().total_cmp(&b.calls()));
            play::sum(&parts, 1 + inner.len() as u128)
        });
    }
}

/// The counts of some positions' columns.
#[derive(Default)]
struct Reports {
    found: HashMap<Position, Report>,
    limit: Option<Limit>,
    /// The first position of a tree gets its figures, however short the time.
    is_begun: bool,
}

impl Reports {
    /// Counts `parents` in turn. They share `budget`, and past it get a first estimate while `grace` lasts.
    fn count(
        &mut self,
        parents: &[Position],
        options: Options,
        [budget, grace]: [&Budget; 2],
        show: Show,
    ) {
        let is_exact = options.method.must_be_exact();
        for (index, parent) in parents.iter().enumerate() {
            // An estimate would use all the time that it is given.
            let sharers = if is_exact { 1 } else { parents.len() - index };
            let time = budget.left() / sharers as u32;
            let seed = options.seed.wrapping_add(index as u64);
            let mut counter = Counter::new(
                parent,
                Options {
                    time,
                    seed,
                    ..options
                },
            );
            while counter.step_within(budget).is_running() && !(self.is_begun && grace.is_spent()) {
                let report = counter.report();
                show(
                    report.status,
                    (index as f32 + report.progress) / parents.len() as f32,
                );
            }
            let report = counter.report();
            let is_cut =
                report.status.is_running() || grace.is_spent() && index + 1 < parents.len();
            self.limit = match report.status {
                Status::Limited(met) => self.limit.or(Some(met)),
                _ => self.limit.or(is_cut.then_some(Limit::Time)),
            };
            self.found.insert(*parent, report);
            self.is_begun = true;
            if is_cut || is_exact && self.limit.is_some() {
                break;
            }
        }
    }

    fn tally(&self, parent: &Position, node: &Node) -> Option<Tally> {
        let mirrored = parent.rules().width() - 1 - node.column();
        match self.found.get(parent) {
            Some(report) => report.tally(node.column()),
            None => self.found.get(&parent.mirrored())?.tally(mirrored),
        }
    }
}

/// The number of paths of up to `depth` moves, if no game were won before the board is full.
pub fn most_paths(position: &Position, depth: usize) -> f64 {
    let rules = position.rules();
    // Entry n is the ways to share n checkers among the columns so far, over the orders of those checkers.
    let mut shares = vec![1.0];
    for column in 0..rules.width() {
        let room = rules.height() - position.column_height(column);
        let mut wider = vec![0.0; shares.len() + room];
        for (checkers, &share) in shares.iter().enumerate() {
            (0..=room).fold(share, |share, more| {
                wider[checkers + more] += share;
                share / (more + 1) as f64
            });
        }
        shares = wider;
    }
    let mut orders = 1.0;
    let paths = |(checkers, share): (usize, &f64)| {
        orders *= checkers as f64;
        orders * share
    };
    shares
        .iter()
        .enumerate()
        .skip(1)
        .take(depth)
        .map(paths)
        .sum()
}
