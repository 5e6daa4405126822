//! The background work that the page has asked for.
//!
//! After every action the state says what it wants of each kind. A job that no longer matches is
//! dropped with its answers, and its successor gets a new ticket; so a late reply finds no home.

use super::Effect;
use super::answers::Answers;
use crate::job::{Answer, Kind, Reply, Request, Task};
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Not yet sent.
    Waiting,
    Running,
    Done,
    /// Stopped by the user, or by a failure. Its last answer stays.
    Halted,
}

pub(super) struct Job {
    pub ticket: u32,
    pub game: Game,
    /// With a seed of 0; the real one is drawn when the job is sent.
    pub task: Task,
    pub phase: Phase,
    pub answer: Option<Answer>,
}

pub(super) struct Jobs {
    slots: [Option<Job>; Kind::ALL.len()],
    tickets: u32,
    seeds: fastrand::Rng,
}

impl Jobs {
    pub fn new(seed: u64) -> Self {
        Self {
            slots: Default::default(),
            tickets: 0,
            seeds: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn get(&self, kind: Kind) -> Option<&Job> {
        self.slots[kind as usize].as_ref()
    }

    pub fn seed(&mut self) -> u64 {
        self.seeds.u64(..)
    }

    pub fn ticket(&mut self) -> u32 {
        self.tickets = self.tickets.wrapping_add(1);
        self.tickets
    }

    /// Makes the job of this `kind` the one `wanted`. Returns its ticket if it is new.
    pub fn want(
        &mut self,
        kind: Kind,
        wanted: Option<(Game, Task)>,
        effects: &mut Vec<Effect>,
    ) -> Option<u32> {
        let held = self.get(kind).map(|job| (&job.game, &job.task));
        if held == wanted.as_ref().map(|(game, task)| (game, task)) {
            return None;
        }
        self.forget(kind, effects);
        let (game, task) = wanted?;
        self.ticket();
        self.slots[kind as usize] = Some(Job {
            ticket: self.tickets,
            game,
            task,
            phase: Phase::Waiting,
            answer: None,
        });
        Some(self.tickets)
    }

    /// Gives a job what is remembered of its question, and returns whether that is all there is to know.
    pub fn recall(&mut self, kind: Kind, answers: &mut Answers) -> bool {
        if let Some(job) = &mut self.slots[kind as usize]
            && let Some((answer, is_done)) = answers.recall(job.game.position(), job.task)
        {
            job.answer = Some(answer);
            if is_done {
                job.phase = Phase::Done;
            }
            return is_done;
        }
        false
    }

    /// Halts a job that has not been sent.
    pub fn hold(&mut self, kind: Kind) {
        self.slots[kind as usize]
            .iter_mut()
            .for_each(|job| job.phase = Phase::Halted);
    }

    pub fn send(&mut self, kind: Kind, effects: &mut Vec<Effect>) {
        self.send_with(kind, String::new(), effects);
    }

    pub fn send_with(&mut self, kind: Kind, text: String, effects: &mut Vec<Effect>) {
        let fresh = self.seed();
        let Some(job) = &mut self.slots[kind as usize] else {
            return;
        };
        let mut task = job.task;
        match &mut task {
            Task::Move { seed, .. } | Task::Hint { seed } => *seed = fresh,
            Task::Count(options) => options.seed = fresh,
            Task::Read(..)
            | Task::Arrange(..)
            | Task::Explain { .. }
            | Task::Verdicts { .. }
            | Task::Review { .. } => {}
        }
        job.phase = Phase::Running;
        let (ticket, game) = (job.ticket, job.game.clone());
        effects.push(Effect::Send(Request::Start {
            ticket,
            game,
            task,
            text,
        }));
    }

    /// Halts a running job, and returns whether there was one.
    pub fn cancel(&mut self, kind: Kind, effects: &mut Vec<Effect>) -> bool {
        let Some(job) = self.slots[kind as usize]
            .as_mut()
            .filter(|job| job.phase == Phase::Running)
        else {
            return false;
        };
        job.phase = Phase::Halted;
        effects.push(Effect::Send(Request::Cancel(kind)));
        true
    }

    /// Drops a job; if it is still wanted, it starts again.
    pub fn forget(&mut self, kind: Kind, effects: &mut Vec<Effect>) {
        self.cancel(kind, effects);
        self.slots[kind as usize] = None;
    }

    /// Files a reply under its job. Returns the job's kind if that was its last.
    pub fn receive(&mut self, mut reply: Reply, answers: &mut Answers) -> Option<Kind> {
        let mut jobs = self.slots.iter_mut().flatten();
        let job = jobs.find(|job| job.ticket == reply.ticket && job.phase == Phase::Running)?;
        answers.learn(job.game.position(), job.task, &mut reply.answer, reply.last);
        job.answer = Some(reply.answer);
        reply.last.then(|| {
            job.phase = Phase::Done;
            job.task.kind()
        })
    }
}
