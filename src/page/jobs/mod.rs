//! Starts and cancels the workers' jobs, and keeps their answers.
//!
//! After every message, the screen lists the jobs that it wants, at most one of each kind. Any
//! other running job is cancelled. Each new job gets a new ticket number, so a late reply to a
//! cancelled job matches nothing and is ignored.

mod answers;
mod hardware;

pub use hardware::Hardware;

use crate::computer::{Choice, Guess};
use crate::count::{Options, Report, stored_report};
use crate::explain::Explanation;
use crate::job::{Answer, JobKind, JobSpec, WorkerMessage, WorkerRequest};
use crate::rules::Game;
use crate::solve::ColumnBounds;
use answers::AnswerCache;
use std::time::Duration;

/// A job that the screen wants a worker to run. Any seed for a move or a hint is 0 here, so that
/// equal jobs compare equal. The real seed is drawn when the job is sent.
#[derive(Clone, Debug, PartialEq)]
pub struct WantedJob {
    pub game: Game,
    pub spec: JobSpec,
    /// The input for a job that needs text, such as a position to import. It is empty for other
    /// jobs.
    pub text: String,
}

/// Identifies one of the two workers. Counting has its own worker, so that counting and solving
/// never wait for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerId {
    Count,
    Solve,
}

#[derive(Clone, Debug)]
pub enum WorkerCommand {
    Send(WorkerRequest),
    /// Terminates a worker, which is the only way to free its memory.
    Terminate(WorkerId),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum BookStatus {
    /// The opening book has loaded, or has not been needed yet.
    #[default]
    Ready,
    /// The opening book is being downloaded, and this percentage has arrived.
    Downloading(u8),
    Missing,
}

#[derive(Default)]
pub struct Jobs {
    /// The running job of each kind, with its ticket number.
    running_jobs: [Option<(u32, WantedJob)>; JobKind::ALL.len()],
    answers: AnswerCache,
    /// Whether each worker has failed. A failed worker gets no jobs until [`Self::clear_failures`]
    /// is called.
    has_worker_failed: [bool; 2],
    /// How many helpers each worker has been told that it may start.
    allowed_helpers: [u8; 2],
    book_status: BookStatus,
    last_ticket: u32,
    /// The commands that have yet to be sent to the workers.
    pending_commands: Vec<WorkerCommand>,
}

impl WantedJob {
    pub fn new(game: &Game, spec: JobSpec) -> Self {
        let (game, text) = (game.clone(), String::new());
        Self { game, spec, text }
    }
}

impl WorkerId {
    pub const BOTH: [Self; 2] = [Self::Count, Self::Solve];

    pub const fn for_kind(kind: JobKind) -> Self {
        match kind {
            JobKind::Count => Self::Count,
            _ => Self::Solve,
        }
    }
}

impl Jobs {
    /// Removes and returns the commands that are waiting to be sent to the workers.
    pub fn take_commands(&mut self) -> Vec<WorkerCommand> {
        std::mem::take(&mut self.pending_commands)
    }

    /// Returns a ticket number that differs from all the earlier ones.
    pub fn next_ticket(&mut self) -> u32 {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.last_ticket
    }

    /// Starts each of `wanted_jobs` that has no finished answer and is not running, and cancels
    /// every job that is not wanted. If two wanted jobs are of the same kind, only the first is
    /// run.
    pub fn sync_jobs(&mut self, wanted_jobs: &[WantedJob], rng: &mut fastrand::Rng) {
        for kind in JobKind::ALL {
            let wanted = wanted_jobs.iter().find(|wanted| wanted.spec.kind() == kind);
            if let Some(wanted) = wanted {
                self.answers.mark_recently_used(&wanted.game, wanted.spec);
                self.cache_built_in_count(wanted);
            }
            let to_run = wanted.filter(|wanted| !self.is_done(&wanted.game, wanted.spec));
            let to_run = to_run.filter(|_| !self.has_failed(kind));
            let running = self.running_jobs[kind as usize].as_ref();
            if to_run == running.map(|(_, job)| job) {
                continue;
            }
            if self.running_jobs[kind as usize].take().is_some() {
                self.pending_commands
                    .push(WorkerCommand::Send(WorkerRequest::Cancel(kind)));
            }
            if let Some(job_to_start) = to_run {
                let (ticket, mut spec) = (self.next_ticket(), job_to_start.spec);
                let (game, text) = (job_to_start.game.clone(), job_to_start.text.clone());
                // Only moves and hints get a random seed. A count keeps its fixed seed, so that its
                // estimates are the same on every visit.
                if let JobSpec::Move { seed, .. } | JobSpec::Hint { seed } = &mut spec {
                    *seed = rng.u64(..);
                }
                self.running_jobs[kind as usize] = Some((ticket, job_to_start.clone()));
                self.pending_commands
                    .push(WorkerCommand::Send(WorkerRequest::Start {
                        ticket,
                        game,
                        task: spec,
                        text,
                    }));
            }
        }
    }

    /// If `job` is a count that is built into the program, caches that count at once, so that the
    /// page does not wait for a worker to load.
    fn cache_built_in_count(&mut self, job: &WantedJob) {
        if let JobSpec::Count(options) = job.spec
            && !self.is_done(&job.game, job.spec)
            && let Some(report) = stored_report(job.game.position(), options)
        {
            self.answers.insert(job, Answer::Count(report), true);
        }
    }

    /// While a count or the verdicts are being computed, tells each of those workers how many
    /// helpers it may start, if that number has changed.
    pub fn allot_helpers(&mut self, hardware: Hardware) {
        for (kind, other) in [
            (JobKind::Count, JobKind::Verdicts),
            (JobKind::Verdicts, JobKind::Count),
        ] {
            let helpers = hardware.allowed_helpers(self.is_running(other));
            let worker = WorkerId::for_kind(kind) as usize;
            if self.is_running(kind) && self.allowed_helpers[worker] != helpers {
                self.allowed_helpers[worker] = helpers;
                self.pending_commands
                    .push(WorkerCommand::Send(WorkerRequest::Helpers(kind, helpers)));
            }
        }
    }

    /// Handles a message from a worker. If the message is the last reply of a running job, returns
    /// that job's answer.
    pub fn handle_worker_message(
        &mut self,
        worker: WorkerId,
        message: WorkerMessage,
    ) -> Option<Answer> {
        match message {
            WorkerMessage::Reply(reply) => {
                let mut jobs = self.running_jobs.iter_mut();
                let job =
                    jobs.find(|job| matches!(job, Some((ticket, _)) if *ticket == reply.ticket))?;
                (self.answers).insert(&job.as_ref()?.1, reply.answer.clone(), reply.last);
                return job.take_if(|_| reply.last).map(|_| reply.answer);
            }
            WorkerMessage::BookArriving(percent) => {
                self.book_status = BookStatus::Downloading(percent)
            }
            WorkerMessage::BookFailed(_) => self.book_status = BookStatus::Missing,
            // Jobs that ran out of time without the opening book are run again once it has loaded.
            WorkerMessage::BookLoaded => {
                self.book_status = BookStatus::Ready;
                self.answers.retry_timed_out(WorkerId::Solve);
            }
            WorkerMessage::Ready | WorkerMessage::LoadOverdue => {}
            WorkerMessage::Failed(_) => {
                self.terminate_worker(worker);
                self.has_worker_failed[worker as usize] = true;
            }
        }
        None
    }

    /// Terminates a worker and forgets its running jobs. If one of those jobs is still wanted, the
    /// next [`Self::sync_jobs`] starts the worker again.
    pub fn terminate_worker(&mut self, worker: WorkerId) {
        for job in &mut self.running_jobs {
            job.take_if(|(_, job)| WorkerId::for_kind(job.spec.kind()) == worker);
        }
        self.allowed_helpers[worker as usize] = 0;
        if worker == WorkerId::Solve {
            self.book_status = BookStatus::Ready;
        }
        self.pending_commands.push(WorkerCommand::Terminate(worker));
    }

    /// Allows workers that have failed to be started again.
    pub fn clear_failures(&mut self) {
        self.has_worker_failed = [false; 2];
    }

    /// Terminates both workers and clears their failures, so that every wanted job without a final
    /// answer starts again.
    pub fn restart_workers(&mut self) {
        for worker in WorkerId::BOTH {
            self.terminate_worker(worker);
            self.retry_timed_out(worker);
        }
        self.clear_failures();
    }

    /// Makes this worker's jobs that ran out of time run again when they are next wanted.
    pub fn retry_timed_out(&mut self, worker: WorkerId) {
        self.answers.retry_timed_out(worker);
    }

    pub const fn is_running(&self, kind: JobKind) -> bool {
        self.running_jobs[kind as usize].is_some()
    }

    pub const fn has_failed(&self, kind: JobKind) -> bool {
        self.has_worker_failed[WorkerId::for_kind(kind) as usize]
    }

    pub fn is_book_missing_for(&self, game: &Game) -> bool {
        self.book_status == BookStatus::Missing && crate::solve::Book::covers(game.position())
    }

    /// Returns how much of the opening book has been downloaded, while a running job is waiting for
    /// the book.
    pub fn book_download_percent(&self) -> Option<u8> {
        let kinds_that_use_book = [
            JobKind::ComputerMove,
            JobKind::Hint,
            JobKind::Verdicts,
            JobKind::Review,
        ];
        let is_wanted = kinds_that_use_book
            .iter()
            .any(|&kind| self.is_running(kind));
        match self.book_status {
            BookStatus::Downloading(percent) if is_wanted => Some(percent),
            _ => None,
        }
    }

    /// Returns the job's latest answer, which may be partial.
    pub fn answer(&self, game: &Game, spec: JobSpec) -> Option<&Answer> {
        Some(self.answers.get(game, spec)?.0)
    }

    /// Whether the job has a finished answer, which running it again would not improve.
    pub fn is_done(&self, game: &Game, spec: JobSpec) -> bool {
        matches!(self.answers.get(game, spec), Some((_, true)))
    }

    pub fn count_report(&self, game: &Game, options: Options) -> Option<&Report> {
        match self.answer(game, JobSpec::Count(options))? {
            Answer::Count(report) => Some(report),
            _ => None,
        }
    }

    pub fn verdicts(&self, game: &Game, time_limit: Duration) -> (&[ColumnBounds], Option<&Guess>) {
        match self.answer(game, JobSpec::Verdicts { time: time_limit }) {
            Some(Answer::Verdicts(columns, guess)) => (columns, guess.as_ref()),
            _ => (&[], None),
        }
    }

    /// Returns the hinted move and its explanation, or `None` until the hint's job has finished.
    pub fn hint(&self, game: &Game) -> Option<(Choice, &Explanation)> {
        match self.answers.get(game, JobSpec::Hint { seed: 0 })? {
            (Answer::Hint(choice, explanation), true) => Some((*choice, explanation)),
            _ => None,
        }
    }

    pub fn explanation(&self, game: &Game, spec: JobSpec) -> Option<&Explanation> {
        match self.answer(game, spec)? {
            Answer::Explain(explanation) => Some(explanation),
            _ => None,
        }
    }
}
