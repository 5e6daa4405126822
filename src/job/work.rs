//! The state of each kind of job, and how to advance it by one time slice.

use super::checking::Checking;
use super::errand::{Chore, Finding};
use super::verdicts::Verdicts;
use super::{Answer, Task, qr_code, reading};
use crate::clock::{Budget, Clock, SLICE, Step};
use crate::computer::{Choice, Level, Thinker};
use crate::count::Counter;
use crate::explain::Explainer;
use crate::review::Reviewer;
use crate::rules::{Game, Position, Rules};
use crate::solve::{Book, ColumnBounds, Solver};
use crate::tutor::{Advice, Tutor};
use std::time::Duration;

/// The time limit for explaining a hint, counted from when its move has been chosen.
const HINT_REASON_TIME: Duration = Duration::from_millis(500);

/// The time limit for the tutor to produce a prompt or feedback.
const TUTOR_TIME: Duration = Duration::from_secs(10);

/// A job gets helpers only after running for this long, because a helper takes about as long to
/// start.
const WORTH_HELP: Duration = Duration::from_millis(100);

pub(super) enum Work {
    /// The answer of a quick job, such as parsing a position, which was computed when the request
    /// arrived.
    Ready(Answer),
    Move(Box<Thinker>),
    /// The first stage of a hint, which chooses the move. The job then continues as
    /// [`Self::Explain`].
    Hint(Box<Thinker>, Position),
    Tutor(Box<Tutor>),
    Explain {
        explainer: Box<Explainer>,
        time: Duration,
        /// If the job is a hint: the chosen move, and the bounds that were proven for every column
        /// while choosing it.
        hint: Option<(Choice, Vec<ColumnBounds>)>,
    },
    Verdicts(Box<Verdicts>),
    Review(Box<Reviewer>),
    Count(Box<Counter>),
    Check(Box<Checking>),
}

/// Whether the job is known, before it starts, to run faster with the opening book.
pub(super) fn uses_book(game: &Game, task: Task) -> bool {
    match task {
        Task::Read(..) | Task::Arrange(..) | Task::Tutor { .. } | Task::Count(_) => false,
        Task::QrCode(_) | Task::Check { .. } => false,
        Task::Move { level, .. } if level != Level::Perfect => false,
        Task::Review { .. } => game.rules().colour_blind() == Rules::STANDARD,
        _ => game
            .position()
            .successors()
            .any(|(_, next)| Book::covers(&next)),
    }
}

impl Work {
    pub fn new(game: &Game, task: Task, text: &str) -> Option<Self> {
        let position = *game.position();
        Some(match task {
            Task::Read(_, wording) => Self::Ready(reading::read(text, game.rules(), wording)),
            Task::Arrange(checkers, wording) => {
                Self::Ready(reading::arrange(checkers, game.rules(), wording))
            }
            Task::QrCode(_) => Self::Ready(Answer::QrCode(qr_code::draw(text))),
            Task::Move { level, seed } => Self::Move(Thinker::new(&position, level, seed)?.into()),
            Task::Hint { seed } => Self::Hint(
                Thinker::new(&position, Level::Perfect, seed)?
                    .stubborn()
                    .into(),
                position,
            ),
            Task::Tutor {
                aim,
                tried,
                wording,
            } => Self::Tutor(Tutor::new(&position, aim, tried, wording, text)?.into()),
            Task::Explain { column, time } => Self::Explain {
                explainer: Explainer::new(&position, column)?.into(),
                time,
                hint: None,
            },
            Task::Verdicts { time } => Self::Verdicts(Verdicts::new(position, time).into()),
            Task::Review { from } => Self::Review(
                Reviewer::new(game, Reviewer::USUAL_TIME)
                    .starting_at(from)
                    .into(),
            ),
            Task::Check {
                options, is_deeper, ..
            } => match Checking::new(game, options, text, is_deeper) {
                Ok(checking) => Self::Check(checking.into()),
                Err(refusal) => Self::Ready(*refusal),
            },
            Task::Count(options) => Self::Count(Counter::new(&position, options).into()),
        })
    }

    /// Whether the job has found, while running, that it needs the opening book.
    pub fn wants_book(&self) -> bool {
        matches!(self, Self::Tutor(tutor) if tutor.wants_book())
    }

    /// Whether helpers would speed up this job, which has run for `elapsed`.
    pub fn wants_help(&self, timed: Duration) -> bool {
        timed >= WORTH_HELP
            && match self {
                Self::Count(counter) => counter.wants_runs(),
                work => matches!(work, Self::Verdicts(_)),
            }
    }

    /// Returns the next task for the helper with this index, if there is any work to share.
    pub fn chore(&mut self, helper: usize) -> Option<Chore> {
        match self {
            Self::Count(counter) => Some(Chore::Sample(counter.order_runs())),
            Self::Verdicts(verdicts) => Some(verdicts.lend(helper))
                .filter(|lent| !lent.is_empty())
                .map(Chore::Prove),
            _ => None,
        }
    }

    pub fn learn(&mut self, Finding { runs, bounds, .. }: Finding) {
        match self {
            Self::Count(counter) => runs
                .into_iter()
                .for_each(|(column, run)| counter.absorb(column, run)),
            Self::Verdicts(verdicts) => bounds.into_iter().for_each(|open| verdicts.learn(open)),
            _ => {}
        }
    }

    /// Takes back the columns that are assigned to any helper with an index of `helper_count` or
    /// more.
    pub fn recall(&mut self, helpers: usize) {
        if let Self::Verdicts(verdicts) = self {
            verdicts.recall(helpers);
        }
    }

    /// Restarts the time limit of a job that measures its own time.
    pub fn restart_clock(&mut self) {
        match self {
            Self::Move(thinker) | Self::Hint(thinker, _) => thinker.restart_clock(),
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
        timed: Duration,
    ) -> Option<(Answer, Step)> {
        let slice = Budget::new(clock, SLICE);
        Some(match self {
            Self::Ready(answer) => (answer.clone(), Step::Finished(())),
            Self::Move(thinker) => (
                Answer::Move(thinker.step(solver, clock).result()?),
                Step::Finished(()),
            ),
            Self::Hint(thinker, position) => {
                let choice = thinker.step(solver, clock).result()?;
                let explainer = Explainer::new(position, choice.column)?.into();
                *self = Self::Explain {
                    explainer,
                    time: HINT_REASON_TIME,
                    hint: Some((choice, thinker.columns())),
                };
                return None;
            }
            Self::Tutor(tutor) => {
                let mut advice = None;
                let step = slice.run(|| {
                    advice = tutor.advance(solver);
                    Step::finished_if(advice.is_some())
                });
                let step = Step::finished_if(step.is_finished() || timed >= TUTOR_TIME);
                (Answer::Tutor(advice.unwrap_or(Advice::Unproven)), step)
            }
            Self::Explain {
                explainer,
                time,
                hint,
            } => {
                let step = slice.run(|| explainer.advance(solver));
                let step = Step::finished_if(step.is_finished() || timed >= *time);
                let explanation = explainer.explanation();
                let answer = match hint {
                    Some((choice, columns)) => {
                        // The search can prove a move best without proving its outcome, so take the
                        // outcome from the explanation if it is missing.
                        choice.result = choice.result.or(explanation.verdict.outcome());
                        Answer::Hint(*choice, explanation.among(columns).into())
                    }
                    None => Answer::Explain(explanation.into()),
                };
                (answer, step)
            }
            Self::Verdicts(verdicts) => verdicts.step(solver, &slice, timed),
            Self::Review(reviewer) => {
                let step = reviewer.step(solver, clock);
                (Answer::Review(reviewer.review().clone()), step)
            }
            Self::Check(checking) => (checking.step(&slice).result()?, Step::Finished(())),
            Self::Count(counter) => {
                let step = Step::finished_if(!counter.step(clock).is_running());
                (Answer::Count(counter.report()), step)
            }
        })
    }
}
