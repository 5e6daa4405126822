//! Starts and cancels the workers' jobs, and keeps their answers.
//!
//! After every message, the screen lists the jobs that it wants, at most one of each kind. Any
//! other running job is cancelled. Each new job gets a new ticket number, so a late reply to a
//! cancelled job matches nothing and is ignored.

mod answers;
mod means;

pub use means::Means;

use crate::computer::{Choice, Guess};
use crate::count::{Options, Report, stored_report};
use crate::explain::Explanation;
use crate::job::{Answer, Kind, Request, Task, WorkerMessage};
use crate::rules::Game;
use crate::solve::ColumnBounds;
use answers::Answers;
use std::mem::replace;
use std::time::Duration;

/// A job that the screen wants a worker to run. Any seed for a move or a hint is 0 here, so that
/// equal jobs compare equal. The real seed is drawn when the job is sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub game: Game,
    pub task: Task,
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
pub enum Command {
    Send(Request),
    /// Terminates a worker, which is the only way to free its memory.
    Release(WorkerId),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Book {
    /// The opening book has loaded, or has not been needed yet.
    #[default]
    AtHand,
    /// The opening book is being downloaded, and this percentage has arrived.
    Arriving(u8),
    Missing,
}

#[derive(Default)]
pub struct Jobs {
    /// The running job of each kind, with its ticket number.
    running: [Option<(u32, Question)>; Kind::ALL.len()],
    answers: Answers,
    /// Whether each worker has failed. A failed worker gets no jobs until [`Self::clear_failures`]
    /// is called.
    has_failed: [bool; 2],
    /// How many helpers each worker has been told that it may start.
    helpers: [u8; 2],
    book: Book,
    tickets: u32,
    /// The commands that have yet to be sent to the workers.
    commands: Vec<Command>,
}

impl Question {
    pub fn new(game: &Game, task: Task) -> Self {
        let (game, text) = (game.clone(), String::new());
        Self { game, task, text }
    }
}

impl WorkerId {
    pub const BOTH: [Self; 2] = [Self::Count, Self::Solve];

    pub const fn of(kind: Kind) -> Self {
        match kind {
            Kind::Count => Self::Count,
            _ => Self::Solve,
        }
    }
}

impl Jobs {
    /// Removes and returns the commands that are waiting to be sent to the workers.
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// Returns a ticket number that differs from all the earlier ones.
    pub fn ticket(&mut self) -> u32 {
        self.tickets = self.tickets.wrapping_add(1);
        self.tickets
    }

    /// Starts each of `wanted_jobs` that has no finished answer and is not running, and cancels
    /// every job that is not wanted. If two wanted jobs are of the same kind, only the first is
    /// run.
    pub fn ask(&mut self, questions: &[Question], seeds: &mut fastrand::Rng) {
        for kind in Kind::ALL {
            let asked = questions.iter().find(|asked| asked.task.kind() == kind);
            if let Some(asked) = asked {
                self.answers.touch(&asked.game, asked.task);
                self.look_up(asked);
            }
            let open = asked.filter(|asked| !self.is_done(&asked.game, asked.task));
            let open = open.filter(|_| !self.has_failed(kind));
            if open == self.running[kind as usize].as_ref().map(|(_, job)| job) {
                continue;
            }
            if self.running[kind as usize].take().is_some() {
                self.commands.push(Command::Send(Request::Cancel(kind)));
            }
            if let Some(question) = open {
                let (ticket, mut task) = (self.ticket(), question.task);
                let (game, text) = (question.game.clone(), question.text.clone());
                // Only moves and hints get a random seed. A count keeps its fixed seed, so that its
                // estimates are the same on every visit.
                if let Task::Move { seed, .. } | Task::Hint { seed } = &mut task {
                    *seed = seeds.u64(..);
                }
                self.running[kind as usize] = Some((ticket, question.clone()));
                self.commands.push(Command::Send(Request::Start {
                    ticket,
                    game,
                    task,
                    text,
                }));
            }
        }
    }

    /// If `job` is a count that is built into the program, caches that count at once, so that the
    /// page does not wait for a worker to load.
    fn look_up(&mut self, question: &Question) {
        if let Task::Count(options) = question.task
            && !self.is_done(&question.game, question.task)
            && let Some(report) = stored_report(question.game.position(), options)
        {
            self.answers.learn(question, Answer::Count(report), true);
        }
    }

    /// While a count or the verdicts are being computed, tells each of those workers how many
    /// helpers it may start, if that number has changed.
    pub fn share_cores(&mut self, means: Means) {
        for (kind, other) in [(Kind::Count, Kind::Verdicts), (Kind::Verdicts, Kind::Count)] {
            let helpers = means.helpers(self.is_running(other));
            if self.is_running(kind)
                && replace(&mut self.helpers[WorkerId::of(kind) as usize], helpers) != helpers
            {
                self.commands
                    .push(Command::Send(Request::Helpers(kind, helpers)));
            }
        }
    }

    /// Handles a message from a worker. If the message is the last reply of a running job, returns
    /// that job's answer.
    pub fn hear(&mut self, worker: WorkerId, message: WorkerMessage) -> Option<Answer> {
        match message {
            WorkerMessage::Reply(reply) => {
                let mut jobs = self.running.iter_mut();
                let job =
                    jobs.find(|job| matches!(job, Some((ticket, _)) if *ticket == reply.ticket))?;
                (self.answers).learn(&job.as_ref()?.1, reply.answer.clone(), reply.last);
                return job.take_if(|_| reply.last).map(|_| reply.answer);
            }
            WorkerMessage::BookArriving(percent) => self.book = Book::Arriving(percent),
            WorkerMessage::BookFailed(_) => self.book = Book::Missing,
            // Jobs that ran out of time without the opening book are run again once it has loaded.
            WorkerMessage::BookLoaded => {
                self.book = Book::AtHand;
                self.answers.reopen(WorkerId::Solve);
            }
            WorkerMessage::Ready | WorkerMessage::Late => {}
            WorkerMessage::Failed(_) => {
                self.release(worker);
                self.has_failed[worker as usize] = true;
            }
        }
        None
    }

    /// Terminates a worker and forgets its running jobs. If one of those jobs is still wanted, the
    /// next [`Self::sync_jobs`] starts the worker again.
    pub fn release(&mut self, worker: WorkerId) {
        for job in &mut self.running {
            job.take_if(|(_, job)| WorkerId::of(job.task.kind()) == worker);
        }
        self.helpers[worker as usize] = 0;
        if worker == WorkerId::Solve {
            self.book = Book::AtHand;
        }
        self.commands.push(Command::Release(worker));
    }

    /// Allows workers that have failed to be started again.
    pub fn retry(&mut self) {
        self.has_failed = [false; 2];
    }

    /// Terminates both workers and clears their failures, so that every wanted job without a final
    /// answer starts again.
    pub fn restart(&mut self) {
        for worker in WorkerId::BOTH {
            self.release(worker);
            self.reopen(worker);
        }
        self.retry();
    }

    /// Makes this worker's jobs that ran out of time run again when they are next wanted.
    pub fn reopen(&mut self, worker: WorkerId) {
        self.answers.reopen(worker);
    }

    pub const fn is_running(&self, kind: Kind) -> bool {
        self.running[kind as usize].is_some()
    }

    pub const fn has_failed(&self, kind: Kind) -> bool {
        self.has_failed[WorkerId::of(kind) as usize]
    }

    pub fn lacks_book(&self, game: &Game) -> bool {
        self.book == Book::Missing && crate::solve::Book::covers(game.position())
    }

    /// Returns how much of the opening book has been downloaded, while a running job is waiting for
    /// the book.
    pub fn book_arriving(&self) -> Option<u8> {
        let waiting = [Kind::Move, Kind::Hint, Kind::Verdicts, Kind::Review];
        let is_wanted = waiting.iter().any(|&kind| self.is_running(kind));
        match self.book {
            Book::Arriving(percent) if is_wanted => Some(percent),
            _ => None,
        }
    }

    /// Returns the job's latest answer, which may be partial.
    pub fn answer(&self, game: &Game, task: Task) -> Option<&Answer> {
        Some(self.answers.get(game, task)?.0)
    }

    /// Whether the job has a finished answer, which running it again would not improve.
    pub fn is_done(&self, game: &Game, task: Task) -> bool {
        matches!(self.answers.get(game, task), Some((_, true)))
    }

    pub fn count(&self, game: &Game, options: Options) -> Option<&Report> {
        match self.answer(game, Task::Count(options))? {
            Answer::Count(report) => Some(report),
            _ => None,
        }
    }

    pub fn verdicts(&self, game: &Game, time: Duration) -> (&[ColumnBounds], Option<&Guess>) {
        match self.answer(game, Task::Verdicts { time }) {
            Some(Answer::Verdicts(columns, guess)) => (columns, guess.as_ref()),
            _ => (&[], None),
        }
    }

    /// Returns the hinted move and its explanation, or `None` until the hint's job has finished.
    pub fn hint(&self, game: &Game) -> Option<(Choice, &Explanation)> {
        match self.answers.get(game, Task::Hint { seed: 0 })? {
            (Answer::Hint(choice, why), true) => Some((*choice, why)),
            _ => None,
        }
    }

    pub fn explanation(&self, game: &Game, task: Task) -> Option<&Explanation> {
        match self.answer(game, task)? {
            Answer::Explain(why) => Some(why),
            _ => None,
        }
    }
}
