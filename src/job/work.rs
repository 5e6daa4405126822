//! One slice of each kind of work.

use super::checking::Checking;
use super::{Answer, Task, qr_code, reading};
use crate::clock::{Budget, Clock, SLICE, Step};
use crate::computer::{Choice, Guesser, Level, Reach, Thinker};
use crate::count::Counter;
use crate::explain::Explainer;
use crate::review::Reviewer;
use crate::rules::{Game, Position, Rules};
use crate::solve::{Book, ColumnBounds, Columns, Goal, Solver};
use crate::tutor::{Advice, Tutor};
use std::time::Duration;

/// A hint waits this long for its reason, once its move is chosen.
const HINT_REASON_TIME: Duration = Duration::from_millis(500);

/// The longest that the tutor may take over a task or a try.
const TUTOR_TIME: Duration = Duration::from_secs(10);

/// Verdicts that come within this time need no guess before them.
const BEFORE_GUESSING: Duration = Duration::from_millis(150);

pub(super) enum Work {
    /// Reading takes one slice, and is done on arrival.
    Ready(Answer),
    Move(Box<Thinker>),
    /// A hint first chooses its move, and then explains it.
    Hint(Box<Thinker>, Position),
    Tutor(Box<Tutor>),
    Explain {
        explainer: Box<Explainer>,
        time: Duration,
        /// The move, and what was proven of every column in choosing it.
        hint: Option<(Choice, Vec<ColumnBounds>)>,
    },
    Verdicts {
        columns: Columns,
        time: Duration,
        guesser: Option<Box<Guesser>>,
        is_guessed: bool,
    },
    Review(Box<Reviewer>),
    Count(Box<Counter>),
    Check(Box<Checking>),
}

/// Whether `task` is known from the start to go faster with the opening book.
pub(super) fn uses_book(game: &Game, task: Task) -> bool {
    match task {
        Task::Read(..) | Task::Arrange(..) | Task::Tutor { .. } | Task::Count(_) => false,
        Task::QrCode(_) | Task::Check(..) => false,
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
            Task::Verdicts { time } => Self::Verdicts {
                columns: Columns::new(&position),
                time,
                guesser: position
                    .outcome()
                    .is_none()
                    .then(|| Guesser::new(&position, Reach::SURVEY).into()),
                is_guessed: false,
            },
            Task::Review { from } => Self::Review(
                Reviewer::new(game, Reviewer::USUAL_TIME)
                    .starting_at(from)
                    .into(),
            ),
            Task::Check(_, options) => match Checking::new(game, options, text) {
                Ok(checking) => Self::Check(checking.into()),
                Err(refusal) => Self::Ready(*refusal),
            },
            Task::Count(options) => Self::Count(Counter::new(&position, options).into()),
        })
    }

    /// Whether it has turned out to need the opening book.
    pub fn wants_book(&self) -> bool {
        matches!(self, Self::Tutor(tutor) if tutor.wants_book())
    }

    /// Restarts the clock of work that keeps its own.
    pub fn restart_clock(&mut self) {
        match self {
            Self::Move(thinker) | Self::Hint(thinker, _) => thinker.restart_clock(),
            Self::Review(reviewer) => reviewer.restart_clock(),
            _ => {}
        }
    }

    /// What is known after one more slice, if anything, and whether the job is finished. `timed` is how
    /// long its slices have taken since it first had an answer.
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
                        // A move can be proven best before its own result is.
                        choice.result = choice.result.or(explanation.verdict.outcome());
                        Answer::Hint(*choice, explanation.among(columns).into())
                    }
                    None => Answer::Explain(explanation.into()),
                };
                (answer, step)
            }
            Self::Verdicts {
                columns,
                time,
                guesser,
                is_guessed,
            } => {
                let known = columns.bounds();
                let is_open = known.iter().any(|open| open.bounds.sign().is_none());
                let guessing = guesser
                    .as_mut()
                    .filter(|_| is_open && !*is_guessed && timed >= BEFORE_GUESSING.min(*time));
                let step = match guessing {
                    Some(guesser) => {
                        *is_guessed = slice.run(|| guesser.advance(&known)).is_finished();
                        Step::Unfinished
                    }
                    None => {
                        let step = slice.run(|| columns.advance(solver, Goal::Score));
                        Step::finished_if(step.is_finished() || timed >= *time)
                    }
                };
                let known = columns.bounds();
                let guess = guesser
                    .as_ref()
                    .filter(|_| *is_guessed)
                    .map(|guesser| guesser.guess(&known));
                (Answer::Verdicts(known, guess), step)
            }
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
