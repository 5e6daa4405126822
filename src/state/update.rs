//! What each action does.

use super::{Action, Effect, Lane, Moment, Notice, Phase, Session, State, Step};
use crate::job::{Answer, Kind, Post, Task};
use crate::notation::{self, Hints, text::clean_name};
use crate::player::{Level, quick_move};
use crate::rules::{Game, MoveError};
use std::time::Duration;

/// The computer waits this long after a person's move, while that disc falls.
const REPLY_GAP: Duration = Duration::from_millis(350);
const ANALYSES: [Kind; 2] = [Kind::Count, Kind::Verdicts];

impl State {
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.apply(action, &mut effects);
        for kind in Kind::ALL {
            match self.jobs.want(kind, self.wanted(kind), &mut effects) {
                Some(ticket) if kind == Kind::Move => {
                    let watching = self.session.is_computers_only();
                    let time = if watching {
                        self.settings.pace.gap()
                    } else {
                        REPLY_GAP
                    };
                    effects.push(Effect::Wait { ticket, time });
                }
                Some(_) => self.jobs.send(kind, &mut effects),
                None => {}
            }
        }
        let save = self.shelf.save(&self.session, self.settings);
        effects.extend(save.map(Box::new).map(Effect::Save));
        effects
    }

    /// The job of this `kind` that the state calls for.
    fn wanted(&self, kind: Kind) -> Option<(Game, Task)> {
        let task = match kind {
            Kind::Review => return Some((self.reviewed.clone()?, Task::Review)),
            _ if self.game.outcome().is_some() => None,
            Kind::Move if self.is_paused() || !self.session.is_at_end() => None,
            Kind::Move => self
                .seat_to_move()
                .map(|level| Task::Move { level, seed: 0 }),
            Kind::Hint => self.moment.hint_wanted.then_some(Task::Hint { seed: 0 }),
            _ if !self.analyzing => None,
            Kind::Verdicts => Some(Task::Verdicts {
                time: self.settings.time(),
            }),
            Kind::Count => Some(Task::Count(self.settings.count_options())),
        };
        task.map(|task| (self.game.clone(), task))
    }

    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) {
        match action {
            Action::Visit(address) => self.visit(&address, effects),
            // A second click, made before the first was drawn, is not a move for the other side.
            Action::Drop { discs, .. } if discs != self.game.moves().len() => {}
            Action::Drop { column, .. } => self.drop_disc(column),
            Action::Step(step) => self.step(step),
            Action::PlayFromHere => self.session.set_line(self.game.clone()),
            Action::NewGame(rules) => self.begin(Game::new(rules), self.session.seats),
            Action::Rematch => self.take_up(self.session.rematch()),
            Action::Import(text) => self.import(&text),
            Action::Resume(session) => {
                self.take_up(session);
                self.paused = self.session.is_computers_only();
            }
            Action::Discard(session) if session == self.session => {}
            Action::Discard(session) => {
                self.shelf.discard(session.clone());
                self.notice = Some(Notice::Discarded(session));
            }
            Action::SetSeats(seats) => {
                self.paused &= self.session.is_computers_only();
                self.session.seats = seats;
                self.moment.refusal = None;
            }
            Action::Rename(side, name) => self.session.names[side.index()] = clean_name(&name),
            Action::Configure(settings) => {
                self.settings = settings;
                self.shelf.note_settings();
            }
            Action::TogglePause => self.paused = !self.paused,
            Action::ToggleAnalysis => self.toggle_analysis(effects),
            Action::StopAnalysis => ANALYSES
                .into_iter()
                .for_each(|kind| self.jobs.cancel(kind, effects)),
            Action::Hint => {
                self.jobs.forget(Kind::Hint, effects);
                self.moment.hint_wanted = true;
            }
            Action::ToggleReview => {
                let finished = self.session.line.outcome().is_some() && self.reviewed.is_none();
                self.reviewed = finished.then(|| self.session.line.clone());
            }
            Action::TryAgain(moves) => self.try_again(moves),
            Action::Dismiss => self.notice = None,
            Action::SetAside => {
                self.notice = None;
                self.shelf.retry();
                effects.push(Effect::SetAside);
            }
            Action::Tell(text) => self.notice = Some(Notice::Passing(text)),
            Action::Say(text) => self.say(text),
            Action::Due(ticket) => self.start_thinking(ticket, effects),
            Action::Heard(lane, post) => self.hear(lane, post, effects),
            Action::Saved(outcome) => {
                let problem = self.shelf.saved(outcome);
                let is_free = !matches!(self.notice, Some(Notice::BadLink(_)));
                if let Some(problem) = problem.filter(|_| is_free) {
                    self.notice = Some(Notice::Storage(problem));
                }
            }
        }
    }

    fn say(&mut self, text: String) {
        self.speech = (self.speech.0.wrapping_add(1), text);
    }

    /// Brings the board in line with the session.
    fn show(&mut self) {
        self.game = self.session.shown_game();
        self.moment = Moment::default();
        self.notice.take_if(|notice| notice.passes_with_a_move());
    }

    fn visit(&mut self, address: &str, effects: &mut Vec<Effect>) {
        if !notation::names_position(address) {
            return;
        }
        match notation::read(address, Hints::default()) {
            Ok(game) => self.begin(game, [None; 2]),
            Err(error) => self.notice = Some(Notice::BadLink(error.to_string())),
        }
        effects.push(Effect::ClearAddress);
    }

    fn import(&mut self, text: &str) {
        match notation::read_on(text, self.game.rules()) {
            _ if text.trim().is_empty() => {
                self.import_error = Some("there is nothing to import".into())
            }
            Ok(game) => {
                self.begin(game, [None; 2]);
                self.say("Position imported.".into());
            }
            Err(error) => self.import_error = Some(error.to_string()),
        }
    }

    fn begin(&mut self, game: Game, seats: [super::Seat; 2]) {
        self.take_up(Session::new(game, self.session.names.clone(), seats));
    }

    /// Puts `session` on the board. The game that was there stays on the shelf.
    fn take_up(&mut self, session: Session) {
        let old = std::mem::replace(&mut self.session, session);
        self.shelf.leave();
        (self.reviewed, self.import_error, self.paused) = (None, None, false);
        self.show();
        let has_worse_news = matches!(self.notice, Some(Notice::Storage(_)));
        if old.is_unfinished() && old.line != self.session.line && !has_worse_news {
            self.notice = Some(Notice::Kept(old));
        }
    }

    fn drop_disc(&mut self, column: usize) {
        let why = match self.game.position().landing(column) {
            Err(MoveError::GameOver) => "The game is over.".to_owned(),
            Err(MoveError::NoSuchColumn { .. }) => return,
            _ if self.seat_to_move().is_some() => "It is the computer's turn.".to_owned(),
            Err(MoveError::ColumnFull(_)) => format!("Column {} is full.", column + 1),
            Ok(_) => return self.play(column),
        };
        self.say(why.clone());
        self.moment.refusal = Some((column, why));
    }

    fn play(&mut self, column: usize) {
        let mut game = self.game.clone();
        if game.play(column).is_ok() {
            self.session.set_line(game);
            self.show();
            self.moment.dropped = true;
            self.say(self.last_move_words());
        }
    }

    fn step(&mut self, step: Step) {
        if let Some(shown) = self.session.target(step) {
            self.session.shown = shown;
            self.show();
            self.say(format!(
                "Move {shown} of {}. {}",
                self.session.line.moves().len(),
                self.last_move_words()
            ));
        }
    }

    fn try_again(&mut self, moves: usize) {
        if let Some(game) = self.reviewed.clone() {
            self.session.set_line(game);
            self.show();
            self.step(Step::To(moves));
        }
    }

    fn toggle_analysis(&mut self, effects: &mut Vec<Effect>) {
        self.analyzing = !self.is_analyzing();
        self.notice
            .take_if(|notice| matches!(notice, Notice::WorkerFailed(_)));
        for kind in ANALYSES {
            if self.phase(kind) != Some(Phase::Done) {
                self.jobs.forget(kind, effects);
            }
        }
        if !self.analyzing {
            effects.push(Effect::Release(Lane::Count));
        }
    }

    fn start_thinking(&mut self, ticket: u32, effects: &mut Vec<Effect>) {
        let is_due = |job: &super::jobs::Job| job.ticket == ticket && job.phase == Phase::Waiting;
        match self
            .seat_to_move()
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

    fn hear(&mut self, lane: Lane, post: Post, effects: &mut Vec<Effect>) {
        match post {
            Post::Reply(reply) => match self.jobs.receive(reply) {
                Some(Kind::Move) => self.play_reply(),
                Some(Kind::Review) => self.say("The review is ready.".into()),
                Some(Kind::Count | Kind::Verdicts) if !self.is_working() => {
                    self.say(self.analysis_words())
                }
                _ => {}
            },
            Post::BookLoaded => {
                // What ran out of time while the book was on its way deserves another try.
                self.notice
                    .take_if(|notice| matches!(notice, Notice::BookFailed(_)));
                if self.phase(Kind::Verdicts) == Some(Phase::Done)
                    && self
                        .verdicts()
                        .iter()
                        .any(|open| open.bounds.score().is_none())
                {
                    self.jobs.forget(Kind::Verdicts, effects);
                }
                self.jobs.forget(Kind::Review, effects);
            }
            Post::BookFailed(why) => {
                self.notice.get_or_insert(Notice::BookFailed(why));
            }
            Post::Failed(why) => {
                effects.push(Effect::Release(lane));
                let was_thinking =
                    lane == Lane::Solve && self.phase(Kind::Move) == Some(Phase::Running);
                for kind in Kind::ALL.into_iter().filter(|&kind| Lane::of(kind) == lane) {
                    self.jobs.halt(kind);
                }
                if was_thinking {
                    self.play_quickly(Level::Easy);
                }
                self.notice = Some(Notice::WorkerFailed(why));
            }
        }
    }

    fn play_reply(&mut self) {
        if let Some(&Answer::Move(choice)) = self.answer(Kind::Move) {
            let guessed = self.seat_to_move() == Some(Level::Perfect) && !choice.proven;
            self.play(choice.column);
            self.moment.guessed = guessed;
        }
    }
}
