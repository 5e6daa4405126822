//! Counts every open column of a position, and shares the time between the estimate and the exact
//! count.

use super::estimate::Estimator;
use super::exact::ExactCounter;
use super::stored::stored_report;
use super::{ColumnCount, Estimate, Limit, Method, Options, Report, Status, Tally, play};
#[cfg(any(feature = "app", feature = "worker", test))]
use super::{RunResult, RunSpec};
use crate::clock::{Budget, Step, TIME_SLICE};
use crate::pool::Pool;
use crate::rules::Position;
use std::time::Duration;

/// With `Method::Auto`, sampling stops once every margin is within this fraction of its column's
/// net wins.
const TARGET_RELATIVE_MARGIN: f64 = 0.005;
/// While the exact count runs, it gets this many times as much time as the estimate.
const EXACT_TO_ESTIMATE_TIME_RATIO: u32 = 32;
/// With `Method::Auto`, a position with few empty cells is counted exactly for this long before any
/// sampling starts. A first estimate takes about half this long, so it slows a count that outlasts
/// the head start by at most half.
const EXACT_HEAD_START: Duration = Duration::from_millis(80);
const MAX_EMPTY_CELLS_FOR_HEAD_START: usize = 32;
/// The recursive method runs for this long before its speed is used to predict whether it can
/// finish in time.
const RECURSION_TRIAL_TIME: Duration = Duration::from_millis(300);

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
    columns: Vec<ColumnState>,
    exact_counter: Option<ExactCounter>,
    /// The complete report, if the position has stored counts.
    stored_report: Option<Report>,
    /// Whether the first estimate has been used to check that the exact count can fit in memory.
    has_checked_feasibility: bool,
    is_budget_spent: bool,
    limit_reached: Option<Limit>,
    status: Status,
    start_time: Option<Duration>,
    elapsed: Duration,
    exact_count_time: Duration,
}

impl std::fmt::Debug for Counter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Counter")
            .field("position", &self.position)
            .field("status", &self.status)
            .finish_non_exhaustive()
    }
}

struct ColumnState {
    column_index: usize,
    tally: Option<Tally>,
    /// The sampler of this column's games. It is `None` if playing the column ends the game, or if
    /// the method is `Exact`.
    estimator: Option<Estimator>,
}

impl ColumnState {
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
        let skips_mirror_images = options.method != Method::Recursive;
        let column = |(column_index, child): (usize, Position)| ColumnState {
            column_index,
            tally: play::finished_tally(&child),
            estimator: (child.outcome().is_none() && options.method != Method::Exact)
                .then(|| Estimator::new(child, options.take_wins, seeds.u64(..))),
        };
        let is_distinct = |(column_index, _): &(usize, Position)| {
            !skips_mirror_images || position.canonical_column(*column_index) == *column_index
        };
        let stored = stored_report(position, options);
        Self {
            position: *position,
            options,
            pool: Pool::new(options.threads),
            columns: position
                .successors()
                .filter(is_distinct)
                .map(column)
                .collect(),
            exact_counter: None,
            has_checked_feasibility: false,
            is_budget_spent: false,
            limit_reached: None,
            status: stored
                .as_ref()
                .map_or(Status::Estimating, |report| report.status),
            stored_report: stored,
            start_time: None,
            elapsed: Duration::ZERO,
            exact_count_time: Duration::ZERO,
        }
    }

    /// Works for some milliseconds, and returns the count's status. `clock` must return the time
    /// since any fixed moment. The time limit runs from the first step.
    pub fn step(&mut self, clock: &dyn Fn() -> Duration) -> Status {
        self.step_with_budget(&Budget::new(clock, Duration::MAX))
    }

    /// Like [`Self::step`], but once `budget` is spent, the count ends as if it had reached its own
    /// time limit.
    pub(super) fn step_with_budget(&mut self, budget: &Budget) -> Status {
        let clock = budget.clock;
        let mut now = clock();
        let started = *self.start_time.get_or_insert(now);
        self.is_budget_spent = budget.is_spent();
        if self.is_in_exact_head_start() && self.status.is_running() {
            self.status = self.decide_status();
        }
        Budget::new(clock, TIME_SLICE).run_steps(|| {
            if self.status.is_running() {
                let was_exact = self.advance_exact_or_estimate();
                let before = std::mem::replace(&mut now, clock());
                if was_exact {
                    self.exact_count_time += now.saturating_sub(before);
                }
                self.elapsed = now.saturating_sub(started);
                self.status = self.decide_status();
            }
            Step::finished_if(!self.status.is_running())
        });
        if !self.status.is_running() {
            self.exact_counter = None;
        }
        self.status
    }

    /// Returns the results so far.
    pub fn report(&self) -> Report {
        if let Some(report) = &self.stored_report {
            return report.clone();
        }
        let shows_estimates = matches!(self.options.method, Method::Auto | Method::Estimate);
        let last_column = self.position.rules().width() - 1;
        let find = |column_index| {
            self.columns
                .iter()
                .find(|column| column.column_index == column_index)
        };
        let column_count = |column_index| ColumnCount {
            column: column_index,
            tally: find(column_index)
                .or_else(|| find(last_column - column_index))
                .filter(|column| shows_estimates || column.is_exact())
                .and_then(|column| column.tally),
        };
        Report {
            columns: self.position.open_columns().map(column_count).collect(),
            status: self.status,
            progress: self.progress().clamp(0.0, 1.0),
            stored: false,
        }
    }

    /// Returns whether helpers should make sampling runs for this count. They should not while the
    /// exact count may still finish soon.
    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn wants_helper_runs(&self) -> bool {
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
    pub(crate) fn next_run_specs(&mut self) -> Vec<(usize, RunSpec)> {
        let inexact_columns = self.columns.iter_mut().filter(|column| !column.is_exact());
        inexact_columns
            .filter_map(|column| {
                Some((
                    column.column_index,
                    column.estimator.as_mut()?.next_run_spec(),
                ))
            })
            .collect()
    }

    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn add_run(&mut self, column_index: usize, run: RunResult) {
        let mut inexact_columns = self.columns.iter_mut().filter(|column| !column.is_exact());
        if let Some(column) = inexact_columns.find(|column| column.column_index == column_index)
            && let Some(estimator) = &mut column.estimator
        {
            estimator.add_run(run);
            column.tally = estimator.tally();
        }
    }

    /// Does one step of the exact count or of the estimate. Returns true if the step went to the
    /// exact count.
    fn advance_exact_or_estimate(&mut self) -> bool {
        let estimating_time = self.elapsed.saturating_sub(self.exact_count_time);
        let estimate_is_due = self.options.method == Method::Auto
            && !self.is_in_exact_head_start()
            && (self.has_column_without_tally()
                || estimating_time * EXACT_TO_ESTIMATE_TIME_RATIO < self.exact_count_time);
        let Some(exact) = self.exact_counter.as_mut().filter(|_| !estimate_is_due) else {
            self.sample_each_column();
            return false;
        };
        match exact.advance(&self.pool) {
            Ok(finished) => {
                for (column_index, counts) in finished {
                    let mut columns = self.columns.iter_mut();
                    if let Some(column) = columns.find(|column| column.column_index == column_index)
                    {
                        column.tally = Some(Tally::Exact(counts));
                    }
                }
            }
            Err(limit) => self.abandon_exact_count(limit),
        }
        true
    }

    /// Makes one more sampling run for each column that is not yet exact.
    fn sample_each_column(&mut self) {
        let inexact_columns = self.columns.iter_mut().filter(|column| !column.is_exact());
        self.pool.map(inexact_columns.collect(), |column| {
            if let Some(estimator) = &mut column.estimator {
                estimator.make_run();
                column.tally = estimator.tally();
            }
        });
    }

    fn is_in_exact_head_start(&self) -> bool {
        self.options.method == Method::Auto
            && self.limit_reached.is_none()
            && !self.is_budget_spent
            && self.position.empty_cell_count() <= MAX_EMPTY_CELLS_FOR_HEAD_START
            && self.elapsed < EXACT_HEAD_START.min(self.options.time)
    }

    fn has_column_without_tally(&self) -> bool {
        self.columns.iter().any(|column| column.tally.is_none())
    }

    fn abandon_exact_count(&mut self, limit: Limit) {
        self.exact_counter = None;
        self.limit_reached = Some(limit);
    }

    /// Starts or abandons the exact count if it is time to, and returns the count's new status.
    fn decide_status(&mut self) -> Status {
        let method = self.options.method;
        if self.columns.iter().all(ColumnState::is_exact) {
            return Status::Complete;
        }
        if method != Method::Exact
            && self.has_column_without_tally()
            && !self.is_in_exact_head_start()
        {
            return Status::Estimating;
        }
        let out_of_time = self.is_budget_spent || self.elapsed >= self.options.time;
        if method == Method::Estimate {
            return if out_of_time {
                Status::Complete
            } else {
                Status::Estimating
            };
        }
        if self.limit_reached.is_none() {
            self.check_exact_count_limits(out_of_time);
        }
        let Some(limit) = self.limit_reached else {
            if self.exact_counter.is_none() {
                self.start_exact_count();
            }
            return Status::Counting;
        };
        if method == Method::Auto && !out_of_time && !self.are_margins_narrow() {
            Status::Estimating
        } else {
            Status::Limited(limit)
        }
    }

    /// Abandons the exact count if it would need too much memory or time. The memory is checked
    /// only once, as soon as every column has a tally.
    fn check_exact_count_limits(&mut self, out_of_time: bool) {
        if self.options.method == Method::Auto
            && !self.has_column_without_tally()
            && !self.has_checked_feasibility
        {
            self.has_checked_feasibility = true;
            if self.is_sweep_too_large() {
                self.abandon_exact_count(Limit::Memory);
                return;
            }
        }
        if out_of_time || self.is_exact_count_too_slow() {
            self.abandon_exact_count(Limit::Time);
        }
    }

    fn start_exact_count(&mut self) {
        let inexact_columns = self.columns.iter().filter(|column| !column.is_exact());
        let column_indexes = inexact_columns.map(|column| column.column_index).collect();
        self.exact_counter = Some(ExactCounter::new(
            self.position,
            column_indexes,
            self.options,
        ));
    }

    fn are_margins_narrow(&self) -> bool {
        let mut estimates = self.columns.iter().filter_map(ColumnState::estimate);
        estimates.all(|estimate| {
            estimate.net_wins.margin <= TARGET_RELATIVE_MARGIN * estimate.net_wins.value.abs()
        })
    }

    /// Returns the total number of nodes in the columns' game trees, from the exact counts or
    /// estimates so far.
    fn estimated_total_calls(&self) -> f64 {
        let tallies = self.columns.iter().filter_map(|column| column.tally);
        tallies.map(|tally| tally.calls()).sum()
    }

    fn is_sweep_too_large(&self) -> bool {
        super::feasibility::is_too_large_to_sweep(
            &self.position,
            self.estimated_total_calls(),
            self.options.memory_mb,
        )
    }

    /// Returns whether the exact count, at its speed so far, would need more than twice the time
    /// limit.
    fn is_exact_count_too_slow(&self) -> bool {
        let trial_time = match self.options.method {
            Method::Recursive => RECURSION_TRIAL_TIME,
            // A sweep's speed varies from ply to ply, so its finish is predicted only after half
            // the time limit. If it is abandoned then, the estimate gets the other half.
            Method::Auto => self.options.time / 2,
            _ => return false,
        };
        let predicted_seconds = self.exact_count_time.as_secs_f32() / self.progress();
        self.exact_count_time >= trial_time
            && predicted_seconds > 2.0 * self.options.time.as_secs_f32()
    }

    fn progress(&self) -> f32 {
        match &self.exact_counter {
            _ if !self.status.is_running() => 1.0,
            Some(exact) if self.options.method == Method::Recursive => {
                (exact.calls_done() as f64 / self.estimated_total_calls()) as f32
            }
            Some(exact) => exact.progress(),
            None => self
                .elapsed
                .div_duration_f32(self.options.time.max(TIME_SLICE)),
        }
    }
}
