//! The workers' jobs, and their answers.
//!
//! After every action the screen says which question of each kind it has. A job for any other is
//! cancelled, and its successor gets a new ticket; so a late reply finds no home.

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

/// A task has a seed of 0 here; the real one is drawn when it is sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub game: Game,
    pub task: Task,
    /// For a task that takes one.
    pub text: String,
}

/// The two workers. Counting has its own, so that it and the solver never wait for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerId {
    Count,
    Solve,
}

#[derive(Clone, Debug)]
pub enum Command {
    Send(Request),
    /// Ends a worker, which is the only way to get its memory back.
    Release(WorkerId),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Book {
    /// Loaded, or not yet wanted.
    #[default]
    AtHand,
    /// This percentage has come.
    Arriving(u8),
    Missing,
}

#[derive(Default)]
pub struct Jobs {
    /// By kind, each with its ticket.
    running: [Option<(u32, Question)>; Kind::ALL.len()],
    answers: Answers,
    /// By worker. One that has failed gets no job until [`Self::retry`].
    has_failed: [bool; 2],
    /// By worker, the helpers that it has been allowed.
    helpers: [u8; 2],
    book: Book,
    tickets: u32,
    /// What the workers are yet to be told.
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

    /// A number that no earlier call gave.
    pub fn ticket(&mut self) -> u32 {
        self.tickets = self.tickets.wrapping_add(1);
        self.tickets
    }

    /// Has the workers work on those of `questions` that are open, and on nothing else. Of two of
    /// one kind, the first counts.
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
                // A count keeps its one seed, so that estimates agree from one visit to the next.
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

    /// A stored count needs no worker, so it does not wait for one to load.
    fn look_up(&mut self, question: &Question) {
        if let Task::Count(options) = question.task
            && !self.is_done(&question.game, question.task)
            && let Some(report) = stored_report(question.game.position(), options)
        {
            self.answers.learn(question, Answer::Count(report), true);
        }
    }

    /// Tells the workers of Analyze how many helpers they may have, if that has changed.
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

    /// Takes in a worker's message. Returns the answer of a job that it ends.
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
            // What ran out of time without the book gets another try.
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

    /// Ends a worker and its jobs. A question that is still asked starts it again.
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

    /// Gives the workers that failed another chance.
    pub fn retry(&mut self) {
        self.has_failed = [false; 2];
    }

    /// Starts both workers afresh, and all that they did not finish.
    pub fn restart(&mut self) {
        for worker in WorkerId::BOTH {
            self.release(worker);
            self.reopen(worker);
        }
        self.retry();
    }

    /// Has this worker's answers that ran out of time worked out again when they are next asked for.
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

    /// The percentage of the opening book that has come, while work waits for the rest.
    pub fn book_arriving(&self) -> Option<u8> {
        let waiting = [Kind::Move, Kind::Hint, Kind::Verdicts, Kind::Review];
        let is_wanted = waiting.iter().any(|&kind| self.is_running(kind));
        match self.book {
            Book::Arriving(percent) if is_wanted => Some(percent),
            _ => None,
        }
    }

    /// What is known so far.
    pub fn answer(&self, game: &Game, task: Task) -> Option<&Answer> {
        Some(self.answers.get(game, task)?.0)
    }

    /// Whether `task` would add nothing to that.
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

    /// `None` until it is complete.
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
