//! Runs jobs in short time slices, so that a worker can receive requests between the slices.

use super::helper::{HelperTask, TaskResult};
use super::state::{self, JobState};
use super::{Answer, JobKind, JobSpec, WorkerReply, WorkerRequest};
use crate::clock::Clock;
use crate::rules::Game;
use crate::solve::{Book, BookError, Solver};
use std::time::Duration;

/// The size of the solver's transposition table. Together with the opening book, a guess and the
/// code, it keeps the worker within 64 MB.
const TRANSPOSITION_TABLE_MB: u32 = 48;
/// The minimum time between two replies about a job that is still running.
const MIN_REPLY_INTERVAL: Duration = Duration::from_millis(100);

pub struct JobRunner {
    /// The running jobs, sorted by kind, so that the most urgent is first.
    jobs: Vec<Job>,
    solver: Solver,
    slice_count: usize,
    /// The maximum number of helpers, as set by [`WorkerRequest::Helpers`].
    max_helpers: usize,
    /// Whether the opening book is being downloaded. During the download, the time limits of jobs
    /// that could use the book do not run.
    pub is_waiting_for_book: bool,
}

struct Job {
    kind: JobKind,
    ticket: u32,
    game: Game,
    state: JobState,
    benefits_from_book: bool,
    /// The total time of this job's slices, not counting slices that ended before it had any
    /// answer.
    total_time: Duration,
    /// The part of `total_time` that counts towards the job's time limit.
    time_towards_limit: Duration,
    /// The value of `total_time` at which the job may next send a reply.
    next_reply_at: Duration,
    last_sent_answer: Option<Answer>,
}

impl Default for JobRunner {
    fn default() -> Self {
        Self {
            jobs: Vec::new(),
            slice_count: 0,
            max_helpers: 0,
            is_waiting_for_book: false,
            solver: Solver::new(TRANSPOSITION_TABLE_MB),
        }
    }
}

impl JobRunner {
    pub fn submit(&mut self, request: WorkerRequest) {
        match request {
            WorkerRequest::Start {
                ticket,
                game,
                task: spec,
                text,
            } => {
                self.submit(WorkerRequest::Cancel(spec.kind()));
                self.jobs.extend(Job::new(ticket, &game, spec, &text));
                self.jobs.sort_by_key(|job| job.kind);
            }
            WorkerRequest::Cancel(kind) => self.jobs.retain(|job| job.kind != kind),
            WorkerRequest::Helpers(_, max_helpers) => self.set_max_helpers(max_helpers.into()),
        }
    }

    pub fn set_max_helpers(&mut self, max_helpers: usize) {
        self.max_helpers = max_helpers;
        self.jobs
            .iter_mut()
            .for_each(|job| job.state.unassign_helpers_from(max_helpers));
    }

    /// Returns the number of helpers that the running jobs have work for.
    pub fn wanted_helper_count(&self) -> usize {
        self.max_helpers * usize::from(self.jobs.iter().any(Job::wants_helpers))
    }

    /// Returns the next task for the helper with this index, counted from 0.
    pub fn next_helper_task(&mut self, helper_index: usize) -> Option<HelperTask> {
        let job = self.jobs.iter_mut().find(|job| job.wants_helpers())?;
        let kind = job.state.next_helper_task(helper_index)?;
        Some(HelperTask {
            ticket: job.ticket,
            game: job.game.clone(),
            kind,
        })
    }

    /// Merges a helper's result into its job. The result is dropped if the job has ended.
    pub fn merge_task_result(&mut self, result: TaskResult) {
        if let Some(job) = self.jobs.iter_mut().find(|job| job.ticket == result.ticket) {
            job.state.merge_task_result(result);
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Whether the opening book is missing, and a running job would be faster with it.
    pub fn wants_book(&self) -> bool {
        self.solver.book().is_none() && self.jobs.iter().any(|job| job.benefits_from_book)
    }

    pub fn set_book(&mut self, bytes: Vec<u8>) -> Result<(), BookError> {
        Book::from_bytes(bytes).map(|book| self.solver.set_book(book))
    }

    /// Runs one job for one time slice. An immediate job, the computer's move or a hint always runs
    /// first, and the other jobs take turns.
    pub fn step(&mut self, clock: Clock) -> Option<WorkerReply> {
        self.slice_count = self.slice_count.wrapping_add(1);
        let is_urgent = self.jobs.first()?.kind <= JobKind::Hint;
        let job_index = if is_urgent {
            0
        } else {
            self.slice_count % self.jobs.len()
        };
        if self.is_waiting_for_book && self.jobs[job_index].benefits_from_book {
            self.jobs[job_index].restart_clock();
        }
        let reply = self.jobs[job_index].step(&mut self.solver, clock)?;
        if reply.last {
            self.jobs.remove(job_index);
        }
        Some(reply)
    }
}

impl Job {
    /// Returns `None` if the job asks for a move that cannot be made, as in a finished game, or if
    /// the games in which to find common mistakes cannot be read.
    fn new(ticket: u32, game: &Game, spec: JobSpec, text: &str) -> Option<Self> {
        Some(Self {
            kind: spec.kind(),
            ticket,
            game: game.clone(),
            state: JobState::new(game, spec, text)?,
            benefits_from_book: state::benefits_from_book(game, spec),
            total_time: Duration::ZERO,
            time_towards_limit: Duration::ZERO,
            next_reply_at: Duration::ZERO,
            last_sent_answer: None,
        })
    }

    fn wants_helpers(&self) -> bool {
        self.state.wants_helpers(self.time_towards_limit)
    }

    fn restart_clock(&mut self) {
        self.time_towards_limit = Duration::ZERO;
        self.state.restart_clock();
        self.state.unassign_helpers_from(0);
    }

    fn step(&mut self, solver: &mut Solver, clock: Clock) -> Option<WorkerReply> {
        let start = clock();
        let (answer, step) = self.state.step(solver, clock, self.time_towards_limit)?;
        let is_last = step.is_finished();
        self.benefits_from_book |= self.state.wants_book();
        let slice_time = clock().saturating_sub(start);
        self.total_time += slice_time;
        self.time_towards_limit += slice_time;
        let should_reply = self.total_time >= self.next_reply_at
            && self.last_sent_answer.as_ref() != Some(&answer);
        (is_last || should_reply).then(|| {
            self.next_reply_at = self.total_time + MIN_REPLY_INTERVAL;
            self.last_sent_answer = Some(answer.clone());
            WorkerReply {
                ticket: self.ticket,
                last: is_last,
                answer,
            }
        })
    }
}
