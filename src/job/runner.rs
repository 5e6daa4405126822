//! Runs jobs in slices, so that a worker can listen between them.

use super::errand::{Errand, Finding};
use super::work::{self, Work};
use super::{Answer, Kind, Reply, Request, Task};
use crate::clock::Clock;
use crate::rules::Game;
use crate::solve::{Book, BookError, Solver};
use std::time::Duration;

/// With the book, a guess and the program itself, this keeps a solving worker within 64 MB.
const TABLE_MB: u32 = 48;
/// The least time between two replies about a job still running.
const REPLY_GAP: Duration = Duration::from_millis(100);

pub struct Runner {
    /// In order of kind.
    jobs: Vec<Job>,
    solver: Solver,
    slices: usize,
    /// As [`Request::Helpers`].
    most_helpers: usize,
    /// While the book is on its way, no job that could use it runs out of time.
    pub awaits_book: bool,
}

struct Job {
    kind: Kind,
    ticket: u32,
    game: Game,
    work: Work,
    uses_book: bool,
    /// The time that its own slices have taken.
    spent: Duration,
    /// The part of it that counts towards its time limit.
    timed: Duration,
    next_reply: Duration,
    last_answer: Option<Answer>,
}

impl Default for Runner {
    fn default() -> Self {
        Self {
            jobs: Vec::new(),
            slices: 0,
            most_helpers: 0,
            awaits_book: false,
            solver: Solver::new(TABLE_MB),
        }
    }
}

impl Runner {
    pub fn submit(&mut self, request: Request) {
        match request {
            Request::Start {
                ticket,
                game,
                task,
                text,
            } => {
                self.submit(Request::Cancel(task.kind()));
                self.jobs.extend(Job::new(ticket, &game, task, &text));
                self.jobs.sort_by_key(|job| job.kind);
            }
            Request::Cancel(kind) => self.jobs.retain(|job| job.kind != kind),
            Request::Helpers(_, most) => self.allow_helpers(most.into()),
        }
    }

    pub fn allow_helpers(&mut self, most: usize) {
        self.most_helpers = most;
        self.jobs.iter_mut().for_each(|job| job.work.recall(most));
    }

    /// The helpers that it has work for.
    pub fn helpers(&self) -> usize {
        self.most_helpers * usize::from(self.jobs.iter().any(Job::wants_help))
    }

    /// The helpers are numbered from 0.
    pub fn errand(&mut self, helper: usize) -> Option<Errand> {
        let job = self.jobs.iter_mut().find(|job| job.wants_help())?;
        let chore = job.work.chore(helper)?;
        Some(Errand {
            ticket: job.ticket,
            game: job.game.clone(),
            chore,
        })
    }

    /// A finding for a job that has ended is dropped.
    pub fn learn(&mut self, finding: Finding) {
        if let Some(job) = self
            .jobs
            .iter_mut()
            .find(|job| job.ticket == finding.ticket)
        {
            job.work.learn(finding);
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
    /// `None` for a move that cannot be made.
    fn new(ticket: u32, game: &Game, task: Task, text: &str) -> Option<Self> {
        Some(Self {
            kind: task.kind(),
            ticket,
            game: game.clone(),
            work: Work::new(game, task, text)?,
            uses_book: work::uses_book(game, task),
            spent: Duration::ZERO,
            timed: Duration::ZERO,
            next_reply: Duration::ZERO,
            last_answer: None,
        })
    }

    fn wants_help(&self) -> bool {
        self.work.wants_help(self.timed)
    }

    fn restart_clock(&mut self) {
        self.timed = Duration::ZERO;
        self.work.restart_clock();
        self.work.recall(0);
    }

    fn step(&mut self, solver: &mut Solver, clock: Clock) -> Option<Reply> {
        let start = clock();
        let (answer, step) = self.work.step(solver, clock, self.timed)?;
        let last = step.is_finished();
        self.uses_book |= self.work.wants_book();
        let took = clock().saturating_sub(start);
        (self.spent, self.timed) = (self.spent + took, self.timed + took);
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
