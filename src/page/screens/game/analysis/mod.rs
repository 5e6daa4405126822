//! Analyze: each column's net wins and verdict, and one column's reason and best line.

mod words;

use super::Screen;
use crate::computer::{Choice, Guess, Lean};
use crate::count::{Report, Status, Tally, play};
use crate::explain::Explanation;
use crate::job::{Kind, Task};
use crate::page::jobs::WorkerId;
use crate::page::shared::Shared;
use crate::page::storage::Method;
use crate::rules::{Outcome, Player};
use crate::solve::{ColumnBounds, Verdict};
use crate::text::row::{self, Row};

/// What Analyze shows of the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// From the left; `None` for a column that cannot be played.
    pub columns: Vec<Option<ColumnResult>>,
    /// Their net wins, as they stand under the board.
    pub row: Row,
    /// The columns whose net wins most favour the side to move, once all are counted.
    pub highest: Vec<usize>,
    pub report: Option<Report>,
    /// What `Play` returns for the position itself.
    pub total: Option<Tally>,
    pub verdicts: Vec<ColumnBounds>,
    /// As long as some column's result is not proven.
    pub guess: Option<Guess>,
    pub is_counting: bool,
    pub is_working: bool,
    /// Whether the count ended before its time.
    pub is_stopped: bool,
    pub recursion_gave_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColumnResult {
    pub tally: Option<Tally>,
    /// `None` while it may yet be proven.
    pub verdict: Option<Verdict>,
    pub is_best: bool,
    /// Whether the side to move is proven to lose by it.
    pub is_lost: bool,
    /// The guess at its result, while that is not proven.
    pub lean: Option<Lean>,
    /// Whether the engine would play it, where no column is proven best.
    pub is_choice: bool,
}

/// Net wins are Red's less Black's, so Black is after the lowest.
fn for_side(net_wins: f64, side: Player) -> f64 {
    [net_wins, -net_wins][side.index()]
}

fn highest(row: &Row, side: Player) -> Vec<usize> {
    let value = |column: &usize| Some(for_side(row.cells[*column].as_ref()?.value, side));
    let columns = 0..row.cells.len();
    let most = columns.clone().filter_map(|at| value(&at)).reduce(f64::max);
    columns.filter(|at| value(at) == most).collect()
}

impl Screen {
    /// Whether results are on show, even those of an analysis that was stopped.
    pub const fn shows_analysis(&self) -> bool {
        self.is_analyzing || self.moment.keeps_figures
    }

    pub fn analysis(&self, shared: &Shared) -> Option<Analysis> {
        let (position, jobs) = (self.board.position(), &shared.jobs);
        let options = shared.count_options();
        if !self.shows_analysis() || position.outcome().is_some() {
            return None;
        }
        let report = jobs.count(&self.board, options);
        let (verdicts, guess) = jobs.verdicts(&self.board, options.time);
        let guess = guess.filter(|_| verdicts.iter().any(|open| open.bounds.sign().is_none()));
        let has_best = verdicts.iter().any(|open| open.is_best(verdicts));
        let [is_counting, is_proving] =
            [Kind::Count, Kind::Verdicts].map(|kind| jobs.is_running(kind));
        let result = |column| {
            let index = verdicts.iter().position(|open| open.column == column);
            let open = index.map(|index| &verdicts[index]);
            let verdict = open.map_or(Verdict::NotProven, |open| open.bounds.verdict(position));
            let guess_if_open = guess.filter(|_| verdict == Verdict::NotProven);
            position.landing(column).ok().map(|_| ColumnResult {
                tally: report.and_then(|report| report.tally(column)),
                verdict: Some(verdict)
                    .filter(|&verdict| verdict != Verdict::NotProven || !is_proving),
                is_best: open.is_some_and(|open| open.is_best(verdicts)),
                is_lost: verdict.outcome() == Some(Outcome::Win(position.to_move().opponent())),
                lean: guess_if_open.and_then(|guess| guess.leans.get(index?).copied()),
                is_choice: !has_best && guess.is_some_and(|guess| guess.choice == column),
            })
        };
        let is_limited = report.is_some_and(|report| matches!(report.status, Status::Limited(_)));
        let columns = Vec::from_iter((0..position.rules().width()).map(result));
        let tallies = Vec::from_iter(columns.iter().map(|&column| column?.tally));
        let row = row::net_wins(&tallies, shared.settings().shares);
        let is_counted = columns.iter().flatten().all(|open| open.tally.is_some());
        let highest = is_counted.then(|| highest(&row, position.to_move()));
        Some(Analysis {
            highest: highest.unwrap_or_default(),
            columns,
            row,
            report: report.cloned(),
            total: report.and_then(|report| play::total(position, options.take_wins, report)),
            verdicts: verdicts.to_vec(),
            guess: guess.cloned(),
            is_counting,
            is_working: is_counting || is_proving,
            is_stopped: !is_counting && !jobs.is_done(&self.board, Task::Count(options)),
            recursion_gave_up: is_limited
                && !is_counting
                && shared.settings().method == Method::Recursive,
        })
    }

    pub(super) fn analysis_tasks(&self, shared: &Shared) -> [Option<Task>; 3] {
        let options = shared.count_options();
        let tasks = [Task::Count(options), Task::Verdicts { time: options.time }];
        let [count, verdicts] = tasks.map(|task| self.is_analyzing.then_some(task));
        [count, verdicts, self.explain_task(shared)]
    }

    pub(super) fn toggle_analysis(&mut self, shared: &mut Shared) {
        (self.is_analyzing, self.moment.keeps_figures) = (!self.is_analyzing, false);
        if !self.is_analyzing {
            return shared.jobs.release(WorkerId::Count);
        }
        shared.retry();
        // A count that the device was too busy to finish is not refused for good.
        if matches!(self.analysis(shared), Some(analysis) if analysis.recursion_gave_up) {
            shared.jobs.reopen(WorkerId::Count);
        }
        self.announce_analysis(shared);
    }

    /// Turns analysis off, but leaves its figures until the board changes.
    pub(super) fn stop_analysis(&mut self, shared: &mut Shared) {
        self.moment.keeps_figures |= std::mem::take(&mut self.is_analyzing);
        shared.jobs.release(WorkerId::Count);
    }

    pub(super) fn announce_analysis(&self, shared: &mut Shared) {
        let [count, verdicts, _] = self.analysis_tasks(shared);
        let is_done = |task: Task| {
            shared.jobs.is_done(&self.board, task) || shared.jobs.has_failed(task.kind())
        };
        if count.is_some_and(is_done)
            && verdicts.is_some_and(is_done)
            && let Some(analysis) = self.analysis(shared)
        {
            let voice = self.voice(shared);
            shared.say(analysis.summary(self.board.position(), shared.settings(), voice));
        }
    }

    /// For the inspected column, once its result is proven.
    fn explain_task(&self, shared: &Shared) -> Option<Task> {
        let (time, column) = (shared.settings().time(), self.moment.inspected?);
        let (verdicts, _) = shared.jobs.verdicts(&self.board, time);
        let is_proven = |open: &ColumnBounds| open.column == column && open.bounds.sign().is_some();
        let is_wanted = self.shows_analysis() && shared.settings().verdicts;
        (is_wanted && verdicts.iter().any(is_proven)).then_some(Task::Explain { column, time })
    }

    /// Why that column leads where it does.
    pub fn explanation(&self, shared: &Shared) -> Option<Explanation> {
        let why = shared
            .jobs
            .explanation(&self.board, self.explain_task(shared)?)?;
        let (verdicts, _) = shared.jobs.verdicts(&self.board, shared.settings().time());
        Some(why.clone().among(verdicts))
    }

    pub(super) fn inspect(&mut self, column: Option<usize>) {
        if std::mem::replace(&mut self.moment.inspected, column) != column {
            (self.moment.line_shown, self.moment.hints) = (None, 0);
        }
    }

    /// The hint, once it has been asked for and is complete.
    pub(super) fn hint<'a>(&self, shared: &'a Shared) -> Option<(Choice, &'a Explanation)> {
        (self.moment.hints > 0).then(|| shared.jobs.hint(&self.board))?
    }

    /// The hint's column, from the second press on; or at once, if there is no idea to give first.
    pub fn hinted_column(&self, shared: &Shared) -> Option<usize> {
        let (choice, why) = self.hint(shared)?;
        (self.moment.hints > 1 || why.nudge(shared.wording()).is_none()).then_some(choice.column)
    }
}
