//! Runs jobs in short time slices, so that a worker can receive requests between the slices.

use super::errand::{Errand, Finding};
use super::work::{self, Work};
use super::{Answer, Kind, Reply, Request, Task};
use crate::clock::Clock;
use crate::rules::Game;
use crate::solve::{Book, BookError, Solver};
use std::time::Duration;

/// The size of the solver's transposition table. Together with the opening book, a guess and the
/// code, it keeps the worker within 64 MB.
const TABLE_MB: u32 = 48;
/// The minimum time between two replies about a job that is still running.
const REPLY_GAP: Duration = Duration::from_millis(100);

pub struct Runner {
    /// The running jobs, sorted by kind, so that the most urgent is first.
    jobs: Vec<Job>,
    solver: Solver,
    slices: usize,
    /// The maximum number of helpers, as set by [`WorkerRequest::Helpers`].
    most_helpers: usize,
    /// Whether the opening book is being downloaded. During the download, the time limits of jobs
    /// that could use the book do not run.
    pub awaits_book: bool,
}

struct Job {
    kind: Kind,
    ticket: u32,
    game: Game,
    work: Work,
    uses_book: bool,
    /// The total time that this job's slices have taken.
    spent: Duration,
    /// The part of `total_time` that counts towards the job's time limit.
    timed: Duration,
    /// The value of `total_time` at which the job may next send a reply.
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

    /// Returns the number of helpers that the running jobs have work for.
    pub fn helpers(&self) -> usize {
        self.most_helpers * usize::from(self.jobs.iter().any(Job::wants_help))
    }

    /// Returns the next task for the helper with this index, counted from 0.
    pub fn errand(&mut self, helper: usize) -> Option<Errand> {
        let job = self.jobs.iter_mut().find(|job| job.wants_help())?;
        let chore = job.work.chore(helper)?;
        Some(Errand {
            ticket: job.ticket,
            game: job.game.clone(),
            chore,
        })
    }

    /// Merges a helper's result into its job. The result is dropped if the job has ended.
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

    /// Whether the opening book is missing, and a running job would be faster with it.
    pub fn wants_book(&self) -> bool {
        self.solver.book().is_none() && self.jobs.iter().any(|job| job.uses_book)
    }

    pub fn set_book(&mut self, bytes: Vec<u8>) -> Result<(), BookError> {
        Book::from_bytes(bytes).map(|book| self.solver.set_book(book))
    }

    /// Runs one job for one time slice. A job as urgent as a hint always runs first, and the other
    /// jobs take turns.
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
    /// Returns `None` if the job asks for a move that cannot be made, as in a finished game.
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
