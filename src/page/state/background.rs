//! Which background work the state calls for, and what its replies do.

use super::jobs::Job;
use super::{Book, Drill, Editor, Effect, Notice, Phase, Screen, State, WorkerId};
use crate::computer::{Level, quick_move};
use crate::job::{Answer, Kind, Reply, Task, WorkerMessage};
use crate::rules::Game;
use std::time::Duration;

/// The computer waits this long after a person's move, while that disc falls.
const REPLY_GAP: Duration = Duration::from_millis(350);
/// A tab that follows another makes the computer's move only if that tab has not by then.
const HANDOVER: Duration = Duration::from_secs(5);
pub(super) const ANALYSES: [Kind; 2] = [Kind::Count, Kind::Verdicts];

impl State {
    pub(super) fn order_jobs(&mut self, effects: &mut Vec<Effect>) {
        for kind in Kind::ALL {
            match self.jobs.want(kind, self.wanted(kind), effects) {
                Some(ticket) if kind == Kind::Move => {
                    let time = match () {
                        () if self.record.players().are_computers() => self.settings.pace.gap(),
                        () if self.following => HANDOVER,
                        () => REPLY_GAP,
                    };
                    effects.push(Effect::Wait { ticket, time });
                }
                Some(_) if kind == Kind::Read => {
                    self.jobs.send_with(kind, self.draft.text.clone(), effects)
                }
                Some(_) if self.jobs.recall(kind, &mut self.answers) => {}
                // Figures that were stopped stay stopped, whatever setting changes.
                Some(_) if ANALYSES.contains(&kind) && !self.analyzing && self.tree.is_none() => {
                    self.jobs.hold(kind)
                }
                Some(_) => self.jobs.send(kind, effects),
                None => {}
            }
        }
    }

    /// The job of this `kind` that the state calls for.
    fn wanted(&self, kind: Kind) -> Option<(Game, Task)> {
        // A review goes on behind its mistakes, which return to it.
        if self.screen == Screen::Puzzles && !matches!(kind, Kind::Review | Kind::Read) {
            return self.drill()?.wanted(kind, self.settings.time());
        }
        let count = Task::Count(self.settings.count_options());
        let task = match kind {
            Kind::Count if self.tree.is_some() => {
                return Some((self.uncounted_node(count)?, count));
            }
            Kind::Read => {
                return self
                    .draft
                    .task(self.settings.numbering)
                    .map(|task| (Game::new(self.game.rules()), task))
                    .or(self.editor.as_ref().map(Editor::job));
            }
            Kind::Review => {
                return self
                    .reviewing
                    .then(|| (self.record.game().clone(), Task::Review { from: 0 }));
            }
            _ if self.game.outcome().is_some() || self.tree.is_some() => None,
            Kind::Move if self.is_held() || self.screen != Screen::Game => None,
            Kind::Move => self
                .computer_to_move()
                .map(|level| Task::Move { level, seed: 0 }),
            Kind::Hint => (self.until_next_move.hints > 0).then_some(Task::Hint { seed: 0 }),
            _ if !self.shows_analysis() => None,
            Kind::Explain => self.column_to_explain().map(|column| Task::Explain {
                column,
                time: self.settings.time(),
            }),
            Kind::Verdicts => Some(Task::Verdicts {
                time: self.settings.time(),
            }),
            Kind::Count => Some(count),
        };
        task.map(|task| (self.game.clone(), task))
    }

    pub(super) fn toggle_analysis(&mut self, effects: &mut Vec<Effect>) {
        self.analyzing = !self.analyzing;
        self.until_next_move.keeps_figures = false;
        if self.analyzing && matches!(self.notice, Some(Notice::WorkerFailed(..))) {
            self.retry(effects);
        }
        for kind in ANALYSES {
            if self.phase(kind) != Some(Phase::Done) {
                self.jobs.forget(kind, effects);
            }
        }
        if !self.analyzing {
            return effects.push(Effect::Release(WorkerId::Count));
        }
        self.order_jobs(effects);
        if !self.is_working() {
            self.say(self.analysis_words());
        }
    }

    pub(super) fn retry(&mut self, effects: &mut Vec<Effect>) {
        self.notice = None;
        self.analyzing |= std::mem::take(&mut self.until_next_move.keeps_figures);
        self.answers.reopen_verdicts();
        self.book = Book::AtHand;
        Kind::ALL
            .into_iter()
            .for_each(|kind| self.jobs.forget(kind, effects));
        effects.extend([WorkerId::Count, WorkerId::Solve].map(Effect::Release));
    }

    /// Turns analysis off, but leaves its figures until the board changes.
    pub(super) fn stop_analysis(&mut self, effects: &mut Vec<Effect>) {
        ANALYSES
            .into_iter()
            .for_each(|kind| _ = self.jobs.cancel(kind, effects));
        self.until_next_move.keeps_figures |= std::mem::take(&mut self.analyzing);
        effects.push(Effect::Release(WorkerId::Count));
    }

    pub(super) fn start_thinking(&mut self, ticket: u32, effects: &mut Vec<Effect>) {
        let is_due = |job: &Job| job.ticket == ticket && job.phase == Phase::Waiting;
        match self
            .computer_to_move()
            .filter(|_| self.jobs.get(Kind::Move).is_some_and(is_due))
        {
            Some(level) if level.searches() => self.jobs.send(Kind::Move, effects),
            Some(level) => self.play_quickly(level),
            None => {}
        }
    }

    fn play_quickly(&mut self, level: Level) {
        if let Some(column) = quick_move(self.game.position(), level, self.jobs.seed()) {
            self.play(column);
        }
    }

    pub(super) fn hear(
        &mut self,
        worker: WorkerId,
        message: WorkerMessage,
        effects: &mut Vec<Effect>,
    ) {
        match message {
            WorkerMessage::Reply(reply) => self.take_reply(worker, reply, effects),
            WorkerMessage::BookArriving(percent) => self.book = Book::Arriving(percent),
            WorkerMessage::BookLoaded => self.use_book(effects),
            WorkerMessage::BookFailed(why) => {
                self.book = Book::Missing;
                self.notice
                    .take_if(|notice| matches!(notice, Notice::BookFailed(_)));
                self.notice.get_or_insert(Notice::BookFailed(why));
            }
            WorkerMessage::Late => self.do_without(worker, "it is slow to arrive".into(), effects),
            WorkerMessage::Failed(why) => {
                self.do_without(worker, why, effects);
                effects.push(Effect::Release(worker));
            }
        }
    }

    fn take_reply(&mut self, worker: WorkerId, reply: Reply, effects: &mut Vec<Effect>) {
        self.notice.take_if(
            |notice| matches!(notice, Notice::WorkerFailed(failed, _) if *failed == worker),
        );
        match self.jobs.receive(reply, &mut self.answers) {
            Some(Kind::Read) => self.import_if_asked(effects),
            Some(Kind::Move) => self.play_reply(),
            Some(Kind::Hint | Kind::Explain) if self.screen == Screen::Puzzles => {
                self.judge_try(effects)
            }
            Some(Kind::Review) => self.conclude_review(effects),
            Some(Kind::Count | Kind::Verdicts)
                if !self.is_working() && self.screen == Screen::Game =>
            {
                self.say(self.analysis_words())
            }
            _ => {}
        }
    }

    /// What ran out of time while the book was on its way gets another try.
    fn use_book(&mut self, effects: &mut Vec<Effect>) {
        self.notice
            .take_if(|notice| matches!(notice, Notice::BookFailed(_)));
        self.book = Book::AtHand;
        self.answers.reopen_verdicts();
        let is_unproven = self
            .verdicts()
            .iter()
            .any(|open| open.bounds.score().is_none());
        if is_unproven && self.phase(Kind::Verdicts) == Some(Phase::Done) {
            self.jobs.forget(Kind::Verdicts, effects);
        }
        if self.hint().is_some_and(|(hint, _)| !hint.proven) {
            self.jobs.forget(Kind::Hint, effects);
        }
        if self.phase(Kind::Review) == Some(Phase::Done)
            && self.review().is_some_and(|review| {
                review
                    .judged()
                    .any(|(_, judgement)| judgement.before.is_none())
            })
        {
            self.jobs.forget(Kind::Review, effects);
        }
    }

    fn do_without(&mut self, worker: WorkerId, why: String, effects: &mut Vec<Effect>) {
        if worker == WorkerId::Solve {
            self.book = Book::AtHand;
        }
        let mut lost = Kind::ALL.to_vec();
        lost.retain(|&kind| WorkerId::of(kind) == worker && self.jobs.cancel(kind, effects));
        // The other analysis goes on, but the next move does not try a broken worker again.
        if ANALYSES.iter().any(|kind| lost.contains(kind)) {
            self.until_next_move.keeps_figures |= std::mem::take(&mut self.analyzing);
        }
        self.puzzles.drill.iter_mut().for_each(Drill::withdraw_try);
        if lost.contains(&Kind::Move) {
            self.play_quickly(Level::Easy);
        }
        self.notice = Some(Notice::WorkerFailed(worker, why));
    }

    fn play_reply(&mut self) {
        if let Some(&Answer::Move(choice)) = self.answer(Kind::Move) {
            let guessed = self.computer_to_move() == Some(Level::Perfect) && !choice.proven;
            self.play(choice.column);
            self.until_next_move.guessed = guessed;
        }
    }
}
