//! The state of each kind of job, and how to advance it by one time slice.

use super::common_mistakes::CommonMistakesJob;
use super::helper::{TaskKind, TaskResult};
use super::report_check::ReportCheckJob;
use super::verdicts::VerdictsJob;
use super::{Answer, JobSpec, game_file, import};
use crate::clock::{Budget, Clock, Step, TIME_SLICE};
use crate::computer::{Choice, Level, MoveChooser};
use crate::count::Counter;
use crate::explain::Explainer;
use crate::review::Reviewer;
use crate::rules::{Game, Position, Rules};
use crate::solve::{Book, ColumnBounds, Solver};
use crate::tutor::{Tutor, TutorReply};
use std::time::Duration;

/// The time limit for explaining a hint, counted from when its move has been chosen.
const HINT_EXPLANATION_TIME_LIMIT: Duration = Duration::from_millis(500);

/// The time limit for the tutor to produce a prompt or feedback.
const TUTOR_TIME_LIMIT: Duration = Duration::from_secs(10);

/// A job gets helpers only after running for this long, because a helper takes about as long to
/// start.
const MIN_TIME_BEFORE_HELPERS: Duration = Duration::from_millis(100);

pub(super) enum JobState {
    /// The answer of a quick job, such as parsing a position, which was computed when the request
    /// arrived.
    Finished(Answer),
    Move(Box<MoveChooser>),
    /// The first stage of a hint, which chooses the move in this position. The job then continues
    /// as [`Self::Explain`].
    Hint(Box<MoveChooser>, Position),
    Tutor(Box<Tutor>),
    Explain {
        explainer: Box<Explainer>,
        time_limit: Duration,
        /// If the job is a hint: the chosen move, and the bounds that were proven for every column
        /// while choosing it.
        hint: Option<(Choice, Vec<ColumnBounds>)>,
    },
    Verdicts(Box<VerdictsJob>),
    Review(Box<Reviewer>),
    CommonMistakes(Box<CommonMistakesJob>),
    Count(Box<Counter>),
    CheckReport(Box<ReportCheckJob>),
}

/// Whether the job is known, before it starts, to run faster with the opening book.
pub(super) fn benefits_from_book(game: &Game, spec: JobSpec) -> bool {
    match spec {
        JobSpec::ParsePosition(..)
        | JobSpec::ReadGameFile(..)
        | JobSpec::FindMoveOrder(..)
        | JobSpec::Tutor { .. }
        | JobSpec::Count(_)
        | JobSpec::CheckReport { .. } => false,
        JobSpec::Move { level, .. } if level != Level::Perfect => false,
        JobSpec::Review { .. } | JobSpec::CommonMistakes { .. } => {
            game.rules().with_red_first() == Rules::STANDARD
        }
        _ => game
            .position()
            .successors()
            .any(|(_, next)| Book::covers(&next)),
    }
}

impl JobState {
    pub fn new(game: &Game, spec: JobSpec, text: &str) -> Option<Self> {
        let position = *game.position();
        Some(match spec {
            JobSpec::ParsePosition(_, numbering) => {
                Self::Finished(import::parse_position(text, game.rules(), numbering))
            }
            JobSpec::ReadGameFile(_, extension) => {
                Self::Finished(Answer::GameFile(game_file::read(text, extension)))
            }
            JobSpec::FindMoveOrder(checkers) => {
                Self::Finished(import::find_move_order(checkers, game.rules()))
            }
            JobSpec::Move { level, seed } => {
                Self::Move(MoveChooser::new(&position, level, seed)?.into())
            }
            JobSpec::Hint { seed } => Self::Hint(
                MoveChooser::new(&position, Level::Perfect, seed)?
                    .without_varied_defence()
                    .into(),
                position,
            ),
            JobSpec::Tutor {
                objective,
                attempted_column,
            } => Self::Tutor(Tutor::new(&position, objective, attempted_column)?.into()),
            JobSpec::Explain { column, time } => Self::Explain {
                explainer: Explainer::new(&position, column)?.into(),
                time_limit: time,
                hint: None,
            },
            JobSpec::Verdicts { time } => Self::Verdicts(VerdictsJob::new(position, time).into()),
            JobSpec::Review { first_move_index } => Self::Review(
                Reviewer::new(game, Reviewer::DEFAULT_TIME_PER_MOVE)
                    .starting_at(first_move_index)
                    .into(),
            ),
            JobSpec::CommonMistakes { .. } => {
                Self::CommonMistakes(CommonMistakesJob::new(game.rules(), text)?.into())
            }
            JobSpec::CheckReport {
                options, is_deeper, ..
            } => match ReportCheckJob::new(game, options, text, is_deeper) {
                Ok(report_check) => Self::CheckReport(report_check.into()),
                Err(error_answer) => Self::Finished(*error_answer),
            },
            JobSpec::Count(options) => Self::Count(Counter::new(&position, options).into()),
        })
    }

    /// Whether the job has found, while running, that it needs the opening book.
    pub fn wants_book(&self) -> bool {
        matches!(self, Self::Tutor(tutor) if tutor.wants_book())
    }

    /// Whether helpers would speed up this job, which has run for `elapsed`.
    pub fn wants_helpers(&self, elapsed: Duration) -> bool {
        elapsed >= MIN_TIME_BEFORE_HELPERS
            && match self {
                Self::Count(counter) => counter.wants_helper_runs(),
                state => matches!(state, Self::Verdicts(_)),
            }
    }

    /// Returns the next task for the helper with this index, if there is any work to share.
    pub fn next_helper_task(&mut self, helper_index: usize) -> Option<TaskKind> {
        match self {
            Self::Count(counter) => Some(TaskKind::SampleRuns(counter.next_run_specs())),
            Self::Verdicts(verdicts) => Some(verdicts.assign_columns(helper_index))
                .filter(|columns| !columns.is_empty())
                .map(TaskKind::SolveColumns),
            _ => None,
        }
    }

    pub fn merge_task_result(
        &mut self,
        TaskResult {
            sampled_runs,
            column_bounds,
            ..
        }: TaskResult,
    ) {
        match self {
            Self::Count(counter) => sampled_runs
                .into_iter()
                .for_each(|(column, run)| counter.add_run(column, run)),
            Self::Verdicts(verdicts) => column_bounds
                .into_iter()
                .for_each(|bounds| verdicts.merge_bounds(bounds)),
            _ => {}
        }
    }

    /// Takes back the columns that are assigned to any helper with an index of `helper_count` or
    /// more.
    pub fn unassign_helpers_from(&mut self, helper_count: usize) {
        if let Self::Verdicts(verdicts) = self {
            verdicts.unassign_helpers_from(helper_count);
        }
    }

    /// Restarts the time limit of a job that measures its own time.
    pub fn restart_clock(&mut self) {
        match self {
            Self::Move(move_chooser) | Self::Hint(move_chooser, _) => move_chooser.restart_clock(),
            Self::Review(reviewer) => reviewer.restart_clock(),
            _ => {}
        }
    }

    /// Works for one time slice. Returns the answer so far and whether the job is finished, or
    /// `None` if there is no answer yet. `elapsed` is the total time of the job's slices since it
    /// first had an answer.
    pub fn step(
        &mut self,
        solver: &mut Solver,
        clock: Clock,
        elapsed: Duration,
    ) -> Option<(Answer, Step)> {
        let slice_budget = Budget::new(clock, TIME_SLICE);
        Some(match self {
            Self::Finished(answer) => (answer.clone(), Step::Finished(())),
            Self::Move(move_chooser) => (
                Answer::Move(move_chooser.step(solver, clock).result()?),
                Step::Finished(()),
            ),
            Self::Hint(move_chooser, position) => {
                let choice = move_chooser.step(solver, clock).result()?;
                let explainer = Explainer::new(position, choice.column)?.into();
                *self = Self::Explain {
                    explainer,
                    time_limit: HINT_EXPLANATION_TIME_LIMIT,
                    hint: Some((choice, move_chooser.column_bounds())),
                };
                return None;
            }
            Self::Tutor(tutor) => {
                let mut reply = None;
                let step = slice_budget.run_steps(|| {
                    reply = tutor.advance(solver);
                    Step::finished_if(reply.is_some())
                });
                let step = Step::finished_if(step.is_finished() || elapsed >= TUTOR_TIME_LIMIT);
                (Answer::Tutor(reply.unwrap_or(TutorReply::Unproven)), step)
            }
            Self::Explain {
                explainer,
                time_limit,
                hint,
            } => {
                let step = slice_budget.run_steps(|| explainer.advance(solver));
                let step = Step::finished_if(step.is_finished() || elapsed >= *time_limit);
                let explanation = explainer.explanation();
                let answer = match hint {
                    Some((choice, column_bounds)) => {
                        // The search can prove a move best without proving its outcome, so take the
                        // outcome from the explanation if it is missing.
                        choice.result = choice.result.or(explanation.verdict.outcome());
                        Answer::Hint(*choice, explanation.ranked_among(column_bounds).into())
                    }
                    None => Answer::Explain(explanation.into()),
                };
                (answer, step)
            }
            Self::Verdicts(verdicts) => verdicts.step(solver, &slice_budget, elapsed),
            Self::Review(reviewer) => {
                let step = reviewer.step(solver, clock);
                (Answer::Review(reviewer.review().clone()), step)
            }
            Self::CommonMistakes(job) => job.step(solver, &slice_budget, elapsed),
            Self::CheckReport(report_check) => (
                report_check.step(&slice_budget).result()?,
                Step::Finished(()),
            ),
            Self::Count(counter) => {
                let step = Step::finished_if(!counter.step(clock).is_running());
                (Answer::Count(counter.report()), step)
            }
        })
    }
}
