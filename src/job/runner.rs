//! Runs jobs in slices, so that a worker can listen between them.

use super::{Answer, Kind, Reply, Request, Task};
use crate::clock::{Clock, SLICE};
use crate::computer::{Level, Thinker};
use crate::count::Counter;
use crate::review::Reviewer;
use crate::rules::{Game, Rules};
use crate::solve::{Book, BookError, Columns, Goal, Solver};
use std::time::Duration;

/// With the book and the program itself, this keeps a solving worker within 64 MB.
const TABLE_MB: u32 = 52;
/// The least time between two replies about a job still running.
const REPLY_GAP: Duration = Duration::from_millis(100);

pub struct Runner {
    /// In order of kind.
    jobs: Vec<Job>,
    solver: Solver,
    slices: usize,
    /// While the book is on its way, no job that could use it runs out of time.
    pub awaits_book: bool,
}

struct Job {
    kind: Kind,
    ticket: u32,
    work: Work,
    uses_book: bool,
    /// The time that its own slices have taken.
    spent: Duration,
    next_reply: Duration,
    last_answer: Option<Answer>,
}

enum Work {
    Move(Box<Thinker>),
    /// `time` is allowed, beyond the `from` that the job had spent when its clock was started.
    Verdicts {
        columns: Columns,
        time: Duration,
        from: Duration,
    },
    Review(Box<Reviewer>),
    Count(Box<Counter>),
}

impl Default for Runner {
    fn default() -> Self {
        Self {
            jobs: Vec::new(),
            slices: 0,
            awaits_book: false,
            solver: Solver::new(TABLE_MB),
        }
    }
}

impl Runner {
    pub fn submit(&mut self, request: Request) {
        let kind = request.kind();
        self.jobs.retain(|job| job.kind != kind);
        if let Request::Start { ticket, game, task } = request {
            self.jobs.extend(Job::new(ticket, &game, task));
            self.jobs.sort_by_key(|job| job.kind);
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Whether a job in hand would go faster with the opening book.
    pub fn wants_book(&self) -> bool {
        self.solver.book().is_none() && self.jobs.iter().any(|job| job.uses_book)
    }

    pub fn set_book(&mut self, bytes: Vec<u8>) -> Result<(), BookError> {
        Book::from_bytes(bytes).map(|book| self.solver.set_book(book))
    }

    /// Gives one slice of time to a move or a hint, or else to the other jobs in turn.
    pub fn step(&mut self, clock: Clock) -> Option<Reply> {
        self.slices = self.slices.wrapping_add(1);
        let is_urgent = self.jobs.first()?.kind <= Kind::Hint;
        let turn = if is_urgent {
            0
        } else {
            self.slices % self.jobs.len()
        };
        if self.awaits_book && self.jobs[turn].uses_book {
            self.jobs[turn].restart_clock();
        }
        let reply = self.jobs[turn].step(&mut self.solver, clock)?;
        if reply.last {
            self.jobs.remove(turn);
        }
        Some(reply)
    }
}

impl Job {
    /// `None` for a move in a finished game.
    fn new(ticket: u32, game: &Game, task: Task) -> Option<Self> {
        let position = game.position();
        let think = |level, seed| {
            Thinker::new(position, level, seed)
                .map(Box::new)
                .map(Work::Move)
        };
        let columns_in_book = position.successors().any(|(_, next)| Book::covers(&next));
        let (work, uses_book) = match task {
            Task::Move { level, seed } => (
                think(level, seed)?,
                level == Level::Perfect && columns_in_book,
            ),
            Task::Hint { seed } => (think(Level::Perfect, seed)?, columns_in_book),
            Task::Verdicts { time } => (
                Work::Verdicts {
                    columns: Columns::new(position),
                    time,
                    from: Duration::ZERO,
                },
                columns_in_book,
            ),
            Task::Review => (
                Work::Review(Box::new(Reviewer::new(game))),
                game.rules().colour_blind() == Rules::STANDARD,
            ),
            Task::Count(options) => (
                Work::Count(Box::new(Counter::new(position, options))),
                false,
            ),
        };
        Some(Self {
            kind: task.kind(),
            ticket,
            work,
            uses_book,
            spent: Duration::ZERO,
            next_reply: Duration::ZERO,
            last_answer: None,
        })
    }

    fn restart_clock(&mut self) {
        match &mut self.work {
            Work::Move(thinker) => thinker.restart_clock(),
            Work::Verdicts { from, .. } => *from = self.spent,
            Work::Review(reviewer) => reviewer.restart_clock(),
            Work::Count(_) => {}
        }
    }

    fn step(&mut self, solver: &mut Solver, clock: Clock) -> Option<Reply> {
        let start = clock();
        let (answer, last) = match &mut self.work {
            Work::Move(thinker) => (Answer::Move(thinker.step(solver, clock)?), true),
            Work::Verdicts {
                columns,
                time,
                from,
            } => {
                let mut unfinished = true;
                while unfinished && clock() < start + SLICE {
                    unfinished = columns.advance(solver, Goal::Score);
                }
                (
                    Answer::Verdicts(columns.bounds()),
                    !unfinished || self.spent - *from >= *time,
                )
            }
            Work::Review(reviewer) => {
                let last = reviewer.step(solver, clock);
                (Answer::Review(reviewer.review().clone()), last)
            }
            Work::Count(counter) => {
                let last = !counter.step(clock).is_running();
                (Answer::Count(counter.report()), last)
            }
        };
        self.spent += clock().saturating_sub(start);
        let is_news = self.spent >= self.next_reply && self.last_answer.as_ref() != Some(&answer);
        (last || is_news).then(|| {
            self.next_reply = self.spent + REPLY_GAP;
            self.last_answer = Some(answer.clone());
            Reply {
                ticket: self.ticket,
                last,
                answer,
            }
        })
    }
}
