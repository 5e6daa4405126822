//! Counts every open column of a position, and shares the time between the estimate and the exact
//! count.

use super::estimate::Estimator;
use super::exact::Exact;
use super::stored::stored_report;
use super::{ColumnCount, Estimate, Limit, Method, Options, Report, Status, Tally, play};
#[cfg(any(feature = "app", feature = "worker", test))]
use super::{Order, Run};
use crate::clock::{Budget, SLICE, Step};
use crate::pool::Pool;
use crate::rules::Position;
use std::time::Duration;

/// With `Method::Auto`, sampling stops once every margin is within this fraction of its column's
/// net wins.
const CLOSE_ENOUGH: f64 = 0.005;
/// While the exact count runs, it gets this many times as much time as the estimate.
const ESTIMATE_SHARE: u32 = 32;
/// With `Method::Auto`, a position with few empty cells is counted exactly for this long before any
/// sampling starts. A first estimate takes about half this long, so it never adds more than half to
/// the total time.
const HEAD_START: Duration = Duration::from_millis(80);
const FEW_CELLS: usize = 32;
/// The recursive method runs for this long before its speed is used to predict whether it can
/// finish in time.
const TRIAL: Duration = Duration::from_millis(300);

/// A count that runs a slice at a time, so that its caller can show progress or drop it.
///
/// ```
/// use connect_four::count::{Counter, Options};
/// use connect_four::rules::{Position, Rules};
/// use std::time::Instant;
///
/// let start = Instant::now();
/// let mut counter = Counter::new(&Position::new(Rules::new(4, 4, 4)?), Options::default());
/// while counter.step(&|| start.elapsed()).is_running() {
///     println!("{:.0}%", 100.0 * counter.report().progress);
/// }
/// assert_eq!(counter.report().columns.len(), 4);
/// # Ok::<(), connect_four::rules::RulesError>(())
/// ```
pub struct Counter {
    position: Position,
    options: Options,
    pool: Pool,
    /// The open columns. Except with the recursive method, a column that mirrors an earlier column
    /// is left out.
    columns: Vec<Column>,
    exact: Option<Exact>,
    /// The complete report, if the position has stored counts.
    stored: Option<Report>,
    /// Whether the first estimate has been used to check that the exact count can fit in memory.
    is_appraised: bool,
    is_stopped: bool,
    limit: Option<Limit>,
    status: Status,
    started: Option<Duration>,
    elapsed: Duration,
    counting_time: Duration,
}

impl std::fmt::Debug for Counter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Counter")
            .field("position", &self.position)
            .field("status", &self.status)
            .finish_non_exhaustive()
    }
}

struct Column {
    index: usize,
    tally: Option<Tally>,
    /// The sampler of this column's games. It is `None` if playing the column ends the game, or if
    /// the method is `Exact`.
    estimator: Option<Estimator>,
}

impl Column {
    fn is_exact(&self) -> bool {
        self.tally.is_some_and(|tally| tally.is_exact())
    }

    fn estimate(&self) -> Option<&Estimate> {
        match &self.tally {
            Some(Tally::Estimate(estimate)) => Some(estimate),
            _ => None,
        }
    }
}

impl Counter {
    /// Prepares to count every open column of `position`.
    pub fn new(position: &Position, options: Options) -> Self {
        let mut seeds = fastrand::Rng::with_seed(options.seed);
        let folds = options.method != Method::Recursive;
        let column = |(index, child): (usize, Position)| Column {
            index,
            tally: play::ending(&child),
            estimator: (child.outcome().is_none() && options.method != Method::Exact)
                .then(|| Estimator::new(child, options.take_wins, seeds.u64(..))),
        };
        let distinct = |(index, _): &(usize, Position)| !folds || position.folded(*index) == *index;
        let stored = stored_report(position, options);
        Self {
            position: *position,
            options,
            pool: Pool::new(options.threads),
            columns: position.successors().filter(distinct).map(column).collect(),
            exact: None,
            is_appraised: false,
            is_stopped: false,
            limit: None,
            status: stored
                .as_ref()
                .map_or(Status::Estimating, |report| report.status),
            stored,
            started: None,
            elapsed: Duration::ZERO,
            counting_time: Duration::ZERO,
        }
    }

    /// Works for some milliseconds, and returns the count's status. `clock` must return the time
    /// since any fixed moment. The time limit runs from the first step.
    pub fn step(&mut self, clock: &dyn Fn() -> Duration) -> Status {
        self.step_within(&Budget::new(clock, Duration::MAX))
    }

    /// Like [`Self::step`], but once `budget` is spent, the count ends as if it had reached its own
    /// time limit.
    pub(super) fn step_within(&mut self, budget: &Budget) -> Status {
        let clock = budget.clock;
        let mut now = clock();
        let started = *self.started.get_or_insert(now);
        self.is_stopped = budget.is_spent();
        if self.has_head_start() && self.status.is_running() {
            self.status = self.judge();
        }
        Budget::new(clock, SLICE).run(|| {
            if self.status.is_running() {
                let was_exact = self.work_a_piece();
                let before = std::mem::replace(&mut now, clock());
                if was_exact {
                    self.counting_time += now.saturating_sub(before);
                }
                self.elapsed = now.saturating_sub(started);
                self.status = self.judge();
            }
            Step::finished_if(!self.status.is_running())
        });
        if !self.status.is_running() {
            self.exact = None;
        }
        self.status
    }

    /// Returns the results so far.
    pub fn report(&self) -> Report {
        if let Some(report) = &self.stored {
            return report.clone();
        }
        let shows_estimates = matches!(self.options.method, Method::Auto | Method::Estimate);
        let last = self.position.rules().width() - 1;
        let find = |index| self.columns.iter().find(|column| column.index == index);
        let answer = |index| ColumnCount {
            column: index,
            tally: find(index)
                .or_else(|| find(last - index))
                .filter(|column| shows_estimates || column.is_exact())
                .and_then(|column| column.tally),
        };
        Report {
            columns: self.position.open_columns().map(answer).collect(),
            status: self.status,
            progress: self.progress().clamp(0.0, 1.0),
            stored: false,
        }
    }

    /// Returns whether helpers should make sampling runs for this count. They should not while the
    /// exact count may still finish soon.
    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn wants_runs(&self) -> bool {
        match self.options.method {
            Method::Auto | Method::Estimate => {
                self.status == Status::Estimating || self.elapsed >= self.options.time / 4
            }
            _ => false,
        }
    }

    /// Returns each column that is not yet exact, with the parameters of a sampling run for a
    /// helper to make.
    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn order_runs(&mut self) -> Vec<(usize, Order)> {
        let open = self.columns.iter_mut().filter(|column| !column.is_exact());
        open.filter_map(|column| Some((column.index, column.estimator.as_mut()?.order())))
            .collect()
    }

    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn absorb(&mut self, index: usize, run: Run) {
        let mut open = self.columns.iter_mut().filter(|column| !column.is_exact());
        if let Some(column) = open.find(|column| column.index == index)
            && let Some(estimator) = &mut column.estimator
        {
            estimator.absorb(run);
            column.tally = estimator.tally();
        }
    }

    /// Does one step of the exact count or of the estimate. Returns true if the step went to the
    /// exact count.
    fn work_a_piece(&mut self) -> bool {
        let estimating_time = self.elapsed.saturating_sub(self.counting_time);
        let estimate_is_due = self.options.method == Method::Auto
            && !self.has_head_start()
            && (self.lacks_figures() || estimating_time * ESTIMATE_SHARE < self.counting_time);
        let Some(exact) = self.exact.as_mut().filter(|_| !estimate_is_due) else {
            self.sample();
            return false;
        };
        match exact.advance(&self.pool) {
            Ok(finished) => {
                for (index, counts) in finished {
                    let column = self
                        .columns
                        .iter_mut()
                        .filter(|column| column.index == index);
                    column.for_each(|column| column.tally = Some(Tally::Exact(counts)));
                }
            }
            Err(limit) => self.give_up(limit),
        }
        true
    }

    /// Makes one more sampling run for each column that is not yet exact.
    fn sample(&mut self) {
        let open = self.columns.iter_mut().filter(|column| !column.is_exact());
        self.pool.map(open.collect(), |column| {
            if let Some(estimator) = &mut column.estimator {
                estimator.advance();
                column.tally = estimator.tally();
            }
        });
    }

    fn has_head_start(&self) -> bool {
        self.options.method == Method::Auto
            && self.limit.is_none()
            && !self.is_stopped
            && self.position.empty_count() <= FEW_CELLS
            && self.elapsed < HEAD_START.min(self.options.time)
    }

    fn lacks_figures(&self) -> bool {
        self.columns.iter().any(|column| column.tally.is_none())
    }

    fn give_up(&mut self, limit: Limit) {
        self.exact = None;
        self.limit = Some(limit);
    }

    /// Starts or abandons the exact count if it is time to, and returns the count's new status.
    fn judge(&mut self) -> Status {
        let method = self.options.method;
        if self.columns.iter().all(Column::is_exact) {
            return Status::Complete;
        }
        if method != Method::Exact && self.lacks_figures() && !self.has_head_start() {
            return Status::Estimating;
        }
        let out_of_time = self.is_stopped || self.elapsed >= self.options.time;
        if method == Method::Estimate {
            return if out_of_time {
                Status::Complete
            } else {
                Status::Estimating
            };
        }
        if self.limit.is_none() {
            let appraises = method == Method::Auto
                && !self.lacks_figures()
                && !std::mem::replace(&mut self.is_appraised, true);
            if appraises && self.sweep_is_hopeless() {
                self.give_up(Limit::Memory);
            } else if out_of_time || self.is_too_slow() {
                self.give_up(Limit::Time);
            }
        }
        let Some(limit) = self.limit else {
            let open = self.columns.iter().filter(|column| !column.is_exact());
            let open = open.map(|column| column.index);
            let start = || Exact::new(self.position, open.collect(), self.options);
            self.exact.get_or_insert_with(start);
            return Status::Counting;
        };
        let close = |estimate: &Estimate| {
            estimate.net_wins.margin <= CLOSE_ENOUGH * estimate.net_wins.value.abs()
        };
        let narrow = self.columns.iter().filter_map(Column::estimate).all(close);
        if method == Method::Auto && !out_of_time && !narrow {
            Status::Estimating
        } else {
            Status::Limited(limit)
        }
    }

    /// Returns the total number of nodes in the columns' game trees, from the exact counts or
    /// estimates so far.
    fn calls(&self) -> f64 {
        let tallies = self.columns.iter().filter_map(|column| column.tally);
        tallies.map(|tally| tally.calls()).sum()
    }

    fn sweep_is_hopeless(&self) -> bool {
        super::feasibility::is_hopeless(&self.position, self.calls(), self.options.memory_mb)
    }

    /// Returns whether the exact count, at its speed so far, would need more than twice the time
    /// limit.
    fn is_too_slow(&self) -> bool {
        let trial = match self.options.method {
            Method::Recursive => TRIAL,
            // A sweep's speed varies from ply to ply, so its finish is predicted only after half
            // the time limit. If it is abandoned then, the estimate gets the other half.
            Method::Auto => self.options.time / 2,
            _ => return false,
        };
        let needed = self.counting_time.as_secs_f32() / self.progress();
        self.counting_time >= trial && needed > 2.0 * self.options.time.as_secs_f32()
    }

    fn progress(&self) -> f32 {
        match &self.exact {
            _ if !self.status.is_running() => 1.0,
            Some(exact) if self.options.method == Method::Recursive => {
                (exact.calls_done() as f64 / self.calls()) as f32
            }
            Some(exact) => exact.progress(),
            None => self.elapsed.div_duration_f32(self.options.time.max(SLICE)),
        }
    }
}
