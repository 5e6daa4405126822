//! The counts of every path, down to some depth.

use super::sweep::{self, Plan};
use super::{Counter, Limit, Method, Options, Report, Status, Tally, feasibility, net_wins, play};
use crate::clock::Clock;
use crate::rules::Position;
use std::collections::HashMap;
use std::time::Duration;

/// A node, with the moves that lead on from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The moves from the root.
    pub path: Vec<usize>,
    pub position: Position,
    /// What `Play` returns for it; `None` where an exact method met a limit, or the count was stopped.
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

    /// Counts a tree that is an outline so far, and returns what kept it from being exact, if a
    /// limit did. `clock` starts at zero. Once `stop` returns true, the count ends with what it has.
    /// `show` is told what is being done, and a guess at the share done.
    pub fn count(
        &mut self,
        options: Options,
        clock: Clock,
        stop: &dyn Fn() -> bool,
        show: &mut dyn FnMut(Status, f32),
    ) -> Option<Limit> {
        let limit = match self.sweep(options, &mut |share| {
            show(Status::Counting, share);
            clock() < options.time && !stop()
        }) {
            true => None,
            false => self.count_by_parents(options, clock, stop, show),
        };
        self.add_up(options.take_wins);
        limit.or(self.tally.is_none().then_some(Limit::Overflow))
    }

    fn is_uncounted_leaf(&self) -> bool {
        self.tally.is_none() && self.children.is_empty()
    }

    /// Gives each uncounted leaf what `find` makes of its parent's position and itself.
    fn fill(&mut self, find: &dyn Fn(&Position, &Self) -> Option<Tally>) {
        for child in &mut self.children {
            if child.is_uncounted_leaf() {
                child.tally = find(&self.position, child);
            }
            child.fill(find);
        }
    }

    /// Counts every leaf in one sweep, if that suits the method and fits the limits.
    fn sweep(&mut self, options: Options, goes_on: &mut dyn FnMut(f32) -> bool) -> bool {
        let depth = self
            .all()
            .iter()
            .map(|node| node.path.len())
            .max()
            .unwrap_or(0);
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
            .map(|totals| self.fill(&|_, leaf| totals.after(&leaf.path).map(Tally::Exact)))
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

    /// Counts the leaves' parents one by one. Transpositions and mirror images share a count.
    fn count_by_parents(
        &mut self,
        options: Options,
        clock: Clock,
        stop: &dyn Fn() -> bool,
        show: &mut dyn FnMut(Status, f32),
    ) -> Option<Limit> {
        let mut reports: HashMap<Position, Option<Report>> = HashMap::new();
        let mut parents = self.all();
        parents.retain(|node| {
            node.children.iter().any(Self::is_uncounted_leaf)
                && !reports.contains_key(&node.position.mirrored())
                && reports.insert(node.position, None).is_none()
        });
        let mut limit = None;
        for (index, parent) in parents.iter().enumerate() {
            // An estimate would use all the time that it is given.
            let sharers = if options.method.must_be_exact() {
                1
            } else {
                parents.len() - index
            };
            let time = options.time.saturating_sub(clock()) / sharers as u32;
            let seed = options.seed.wrapping_add(index as u64);
            let mut counter = Counter::new(
                &parent.position,
                Options {
                    time,
                    seed,
                    ..options
                },
            );
            while counter.step(clock).is_running() {
                if stop() {
                    counter.stop();
                }
                let report = counter.report();
                show(
                    report.status,
                    (index as f32 + report.progress) / parents.len() as f32,
                );
            }
            let report = counter.report();
            if let Status::Limited(met) = report.status {
                limit = limit.or(Some(met));
            }
            reports.insert(parent.position, Some(report));
            if limit.is_some() && options.method.must_be_exact() {
                break;
            }
            if stop() && index + 1 < parents.len() {
                limit = limit.or(Some(Limit::Time));
                break;
            }
        }
        let last = self.position.rules().width() - 1;
        self.fill(&|parent, leaf| match reports.get(parent) {
            Some(report) => report.as_ref()?.tally(leaf.column()),
            None => reports
                .get(&parent.mirrored())?
                .as_ref()?
                .tally(last - leaf.column()),
        });
        limit
    }

    /// Sums each inner node from its leaves, not its children, as leaves may share an estimate.
    fn add_up(&mut self, take_wins: bool) {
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
