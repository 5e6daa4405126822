//! The Analyze feature: each column's net wins and verdict, and the explanation and best line for
//! the inspected column.

mod words;

use super::{Context, ContextMut, Screen};
use crate::analysis::{Analysis, Inputs};
use crate::computer::{Choice, Guess};
use crate::count::{Report, Status};
use crate::explain::Explanation;
use crate::job::{Kind, Task};
use crate::page::jobs::WorkerId;
use crate::page::shared::retry_workers;
use crate::page::storage::Method;
use crate::solve::ColumnBounds;

/// The analysis of the position on the board, with the workers' answers that it was built from and
/// the workers' progress.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisState {
    pub results: Analysis,
    pub report: Option<Report>,
    pub verdicts: Vec<ColumnBounds>,
    /// The computer's guess at the position, which is present only while some column's result is
    /// unproven.
    pub guess: Option<Guess>,
    pub is_counting: bool,
    pub is_working: bool,
    /// Whether the count was stopped before it had finished or reached its time limit.
    pub is_stopped: bool,
    pub recursion_gave_up: bool,
}

impl Screen {
    /// Whether the analysis is visible, either because Analyze is on or because a stopped analysis
    /// has left its figures.
    pub const fn shows_analysis(&self) -> bool {
        self.is_analyzing || self.moment.keeps_figures
    }

    pub fn analysis(&self, shared: Context) -> Option<AnalysisState> {
        let (position, jobs) = (self.board.position(), shared.jobs);
        let (options, settings) = (
            shared.settings.count_options(shared.env),
            shared.settings.get(),
        );
        if !self.shows_analysis() || position.outcome().is_some() {
            return None;
        }
        let report = jobs.count(&self.board, options);
        let (verdicts, guess) = jobs.verdicts(&self.board, options.time);
        let guess = guess.filter(|_| verdicts.iter().any(|open| open.bounds.sign().is_none()));
        let [is_counting, is_proving] =
            [Kind::Count, Kind::Verdicts].map(|kind| jobs.is_running(kind));
        let is_limited = report.is_some_and(|report| matches!(report.status, Status::Limited(_)));
        Some(AnalysisState {
            results: Analysis::new(Inputs {
                position,
                take_wins: options.take_wins,
                as_percentages: settings.shares,
                report,
                verdicts: if settings.verdicts { verdicts } else { &[] },
                guess,
                is_proving,
            }),
            report: report.cloned(),
            verdicts: verdicts.to_vec(),
            guess: guess.cloned(),
            is_counting,
            is_working: is_counting || is_proving,
            is_stopped: !is_counting && !jobs.is_done(&self.board, Task::Count(options)),
            recursion_gave_up: is_limited && !is_counting && settings.method == Method::Recursive,
        })
    }

    pub(super) fn analysis_tasks(&self, shared: Context) -> [Option<Task>; 3] {
        let options = shared.settings.count_options(shared.env);
        let tasks = [Task::Count(options), Task::Verdicts { time: options.time }];
        let [count, verdicts] = tasks.map(|task| self.is_analyzing.then_some(task));
        [count, verdicts, self.explain_task(shared)]
    }

    pub(super) fn toggle_analysis(&mut self, shared: &mut ContextMut) {
        (self.is_analyzing, self.moment.keeps_figures) = (!self.is_analyzing, false);
        if !self.is_analyzing {
            return shared.jobs.release(WorkerId::Count);
        }
        retry_workers(shared.jobs, shared.notices);
        // A plain recursion may have timed out only because the device was busy, so turning Analyze
        // on runs it again.
        if matches!(self.analysis(shared.read_only()), Some(analysis) if analysis.recursion_gave_up)
        {
            shared.jobs.reopen(WorkerId::Count);
        }
        self.announce_analysis(shared);
    }

    /// Turns Analyze off, but leaves its figures visible until the board changes.
    pub(super) fn stop_analysis(&mut self, shared: &mut ContextMut) {
        self.moment.keeps_figures |= std::mem::take(&mut self.is_analyzing);
        shared.jobs.release(WorkerId::Count);
    }

    pub(super) fn announce_analysis(&self, shared: &mut ContextMut) {
        let [count, verdicts, _] = self.analysis_tasks(shared.read_only());
        let is_done = |task: Task| {
            shared.jobs.is_done(&self.board, task) || shared.jobs.has_failed(task.kind())
        };
        if count.is_some_and(is_done)
            && verdicts.is_some_and(is_done)
            && let Some(analysis) = self.analysis(shared.read_only())
        {
            shared
                .notices
                .announce(analysis.announcement(self.voice(shared.read_only())));
        }
    }

    /// Returns the job that explains the inspected column, once that column's result is proven.
    fn explain_task(&self, shared: Context) -> Option<Task> {
        let (time, column) = (shared.settings.get().time(), self.moment.inspected?);
        let (verdicts, _) = shared.jobs.verdicts(&self.board, time);
        let is_proven = |open: &ColumnBounds| open.column == column && open.bounds.sign().is_some();
        let is_wanted = self.shows_analysis() && shared.settings.get().verdicts;
        (is_wanted && verdicts.iter().any(is_proven)).then_some(Task::Explain { column, time })
    }

    /// Returns the explanation of the inspected column's verdict, once the worker has sent it.
    pub fn explanation(&self, shared: Context) -> Option<Explanation> {
        let why = shared
            .jobs
            .explanation(&self.board, self.explain_task(shared)?)?;
        let (verdicts, _) = shared
            .jobs
            .verdicts(&self.board, shared.settings.get().time());
        Some(why.clone().among(verdicts))
    }

    pub(super) fn inspect(&mut self, column: Option<usize>) {
        if std::mem::replace(&mut self.moment.inspected, column) != column {
            (self.moment.line_shown, self.moment.hints) = (None, 0);
        }
    }

    /// Returns the hinted move and its explanation, once Hint has been pressed and the worker has
    /// finished.
    pub(super) fn hint<'a>(&self, shared: Context<'a>) -> Option<(Choice, &'a Explanation)> {
        (self.moment.hints > 0).then(|| shared.jobs.hint(&self.board))?
    }

    /// Returns the column to highlight as a hint. The first press of Hint gives only a clue and the
    /// second gives the column, unless there is no clue to give.
    pub fn hinted_column(&self, shared: Context) -> Option<usize> {
        let (choice, why) = self.hint(shared)?;
        (self.moment.hints > 1 || why.nudge(self.voice(shared)).is_none()).then_some(choice.column)
    }
}
