//! The Analyze feature: each column's net wins and verdict, and the explanation and best line for
//! the inspected column.

mod words;

use super::{Context, ContextMut, Screen};
use crate::analysis::{Analysis, AnalysisInputs};
use crate::computer::Guess;
use crate::count::{Report, Status};
use crate::explain::Explanation;
use crate::job::{JobKind, JobSpec};
use crate::page::jobs::WorkerId;
use crate::page::shared::retry_workers;
use crate::page::storage::Method;
use crate::solve::ColumnBounds;

/// The analysis of the position on the board, with the workers' answers that it was built from and
/// the workers' progress.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisState {
    pub results: Analysis,
    pub count_report: Option<Report>,
    pub verdicts: Vec<ColumnBounds>,
    /// The computer's guess at the position, which is present only while some column's result is
    /// unproven.
    pub guess: Option<Guess>,
    pub is_counting: bool,
    pub is_counting_or_solving: bool,
    /// Whether the count was stopped before it had finished or reached its time limit.
    pub was_count_stopped: bool,
    pub has_recursion_timed_out: bool,
}

impl Screen {
    /// Whether the analysis is visible, either because Analyze is on or because a stopped analysis
    /// has left its figures.
    pub const fn shows_analysis(&self) -> bool {
        self.is_analyzing || self.position_state.shows_stopped_analysis
    }

    pub fn analysis(&self, shared: Context) -> Option<AnalysisState> {
        let (position, jobs) = (self.board.position(), shared.jobs);
        let options = shared.settings.count_options(shared.env);
        let settings = shared.settings.get();
        if !self.shows_analysis() || position.outcome().is_some() {
            return None;
        }
        let count_report = jobs.count_report(&self.board, options);
        let (verdicts, guess) = jobs.verdicts(&self.board, options.time);
        let guess = guess.filter(|_| verdicts.iter().any(|column| column.bounds.sign().is_none()));
        let [is_counting, is_solver_running] =
            [JobKind::Count, JobKind::Verdicts].map(|kind| jobs.is_running(kind));
        let has_hit_limit = count_report
            .is_some_and(|count_report| matches!(count_report.status, Status::Limited(_)));
        Some(AnalysisState {
            results: Analysis::new(AnalysisInputs {
                position,
                take_wins: options.take_wins,
                as_percentages: settings.shares,
                count_report,
                column_bounds: if settings.verdicts { verdicts } else { &[] },
                guess,
                is_solver_running,
            }),
            count_report: count_report.cloned(),
            verdicts: verdicts.to_vec(),
            guess: guess.cloned(),
            is_counting,
            is_counting_or_solving: is_counting || is_solver_running,
            was_count_stopped: !is_counting && !jobs.is_done(&self.board, JobSpec::Count(options)),
            has_recursion_timed_out: has_hit_limit
                && !is_counting
                && settings.method == Method::Recursive,
        })
    }

    pub(super) fn analysis_jobs(&self, shared: Context) -> [Option<JobSpec>; 3] {
        let options = shared.settings.count_options(shared.env);
        let specs = [
            JobSpec::Count(options),
            JobSpec::Verdicts { time: options.time },
        ];
        let [count, verdicts] = specs.map(|spec| self.is_analyzing.then_some(spec));
        [count, verdicts, self.explanation_job(shared)]
    }

    pub(super) fn toggle_analysis(&mut self, shared: &mut ContextMut) {
        self.is_analyzing = !self.is_analyzing;
        self.position_state.shows_stopped_analysis = false;
        if !self.is_analyzing {
            shared.jobs.terminate_worker(WorkerId::Count);
            return;
        }
        retry_workers(shared.jobs, shared.notices);
        // A plain recursion may have timed out only because the device was busy, so turning Analyze
        // on runs it again.
        if matches!(self.analysis(shared.read_only()), Some(analysis) if analysis.has_recursion_timed_out)
        {
            shared.jobs.retry_timed_out(WorkerId::Count);
        }
        self.announce_analysis(shared);
    }

    /// Turns Analyze off, but leaves its figures visible until the board changes.
    pub(super) fn stop_analysis(&mut self, shared: &mut ContextMut) {
        self.position_state.shows_stopped_analysis |= std::mem::take(&mut self.is_analyzing);
        shared.jobs.terminate_worker(WorkerId::Count);
    }

    pub(super) fn announce_analysis(&self, shared: &mut ContextMut) {
        let [count, verdicts, _] = self.analysis_jobs(shared.read_only());
        let is_done = |spec: JobSpec| {
            shared.jobs.is_done(&self.board, spec) || shared.jobs.has_failed(spec.kind())
        };
        if count.is_some_and(is_done)
            && verdicts.is_some_and(is_done)
            && let Some(analysis) = self.analysis(shared.read_only())
        {
            shared
                .notices
                .announce(analysis.announcement(self.personal_wording(shared.read_only())));
        }
    }

    /// Returns the job that explains the inspected column, once that column's result is proven.
    fn explanation_job(&self, shared: Context) -> Option<JobSpec> {
        let time = shared.settings.get().analysis_time_limit();
        let column = self.position_state.inspected_column?;
        let (verdicts, _) = shared.jobs.verdicts(&self.board, time);
        let is_proven =
            |verdict: &ColumnBounds| verdict.column == column && verdict.bounds.sign().is_some();
        let is_wanted = self.shows_analysis() && shared.settings.get().verdicts;
        (is_wanted && verdicts.iter().any(is_proven)).then_some(JobSpec::Explain { column, time })
    }

    /// Returns the explanation of the inspected column's verdict, once the worker has sent it.
    pub fn explanation(&self, shared: Context) -> Option<Explanation> {
        let explanation = shared
            .jobs
            .explanation(&self.board, self.explanation_job(shared)?)?;
        let (verdicts, _) = shared
            .jobs
            .verdicts(&self.board, shared.settings.get().analysis_time_limit());
        Some(explanation.clone().ranked_among(verdicts))
    }

    pub(super) fn set_inspected_column(&mut self, column: Option<usize>) {
        if std::mem::replace(&mut self.position_state.inspected_column, column) != column {
            self.position_state.shown_best_line_moves = None;
            self.position_state.hint_presses = 0;
        }
    }
}
