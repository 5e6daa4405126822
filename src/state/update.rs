//! What each action does.

use super::{Action, Effect, Notice, Seat, Session, State, Step, UntilNextMove};
use crate::job::Kind;
use crate::notation::{self, Hints};
use crate::printable::clean_name;
use crate::rules::{Game, MoveError};

impl State {
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.apply(action, &mut effects);
        self.order_jobs(&mut effects);
        let save = self.shelf.save(&self.session, self.settings);
        effects.extend(save.map(Box::new).map(Effect::Save));
        effects
    }

    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) {
        match action {
            Action::Visit(address) => self.visit(&address, effects),
            // A second click, made before the first was drawn, is not a move for the other side.
            Action::Drop { discs, .. } if discs != self.game.moves().len() => {}
            Action::Drop { column, .. } => self.drop_disc(column),
            Action::Step(step) => self.step(step),
            Action::PlayFromHere => self.set_line(self.game.clone()),
            Action::NewGame(rules) => self.begin(Game::new(rules), self.session.seats),
            Action::Rematch => {
                let next = self.session.rematch().with_id(self.jobs.seed());
                self.take_up(next);
            }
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
                self.until_next_move.refusal = None;
            }
            Action::Rename(side, name) => self.session.names[side.index()] = clean_name(&name),
            Action::Configure(settings) => {
                self.settings = settings;
                self.shelf.touch();
            }
            Action::TogglePause => self.paused = !self.paused,
            Action::ToggleAnalysis => self.toggle_analysis(effects),
            Action::StopAnalysis => self.stop_analysis(effects),
            Action::Hint => {
                self.jobs.forget(Kind::Hint, effects);
                self.until_next_move.hint_wanted = true;
            }
            Action::ToggleReview => {
                let finished = self.session.line.outcome().is_some() && self.reviewed.is_none();
                self.reviewed = finished.then(|| self.session.line.clone());
            }
            Action::TryAgain(moves) => self.try_again(moves),
            Action::Dismiss if self.notice.is_none() => self.shelf.warning = None,
            Action::Dismiss => self.notice = None,
            Action::SetAside => {
                self.shelf.touch();
                effects.push(Effect::SetAside);
            }
            Action::Tell(text) => self.notice = Some(Notice::Passing(text)),
            Action::Say(text) => self.say(text),
            Action::Due(ticket) => self.start_thinking(ticket, effects),
            Action::FromWorker(worker, post) => self.hear(worker, post, effects),
            Action::Saved(outcome) => self.shelf.saved(outcome, self.settings),
        }
    }

    pub(super) fn say(&mut self, text: String) {
        self.speech = (self.speech.0.wrapping_add(1), text);
    }

    /// Brings the board in line with the session.
    fn show(&mut self) {
        self.game = self.session.shown_game();
        self.until_next_move = UntilNextMove::default();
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

    fn begin(&mut self, game: Game, seats: [Seat; 2]) {
        let session =
            Session::new(game, self.session.names.clone(), seats).with_id(self.jobs.seed());
        self.take_up(session);
    }

    /// Puts `session` on the board. The game that was there stays on the shelf.
    fn take_up(&mut self, session: Session) {
        let old = std::mem::replace(&mut self.session, session);
        self.shelf.leave(&old);
        (self.reviewed, self.import_error, self.paused) = (None, None, false);
        self.show();

        if old.is_unfinished() && old.line != self.session.line {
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
        self.until_next_move.refusal = Some((column, why));
    }

    fn set_line(&mut self, line: Game) {
        if self.reviewed.as_ref() == Some(&self.session.line) {
            self.branch();
        }
        self.session.set_line(line);
    }

    pub(super) fn play(&mut self, column: usize) {
        let mut game = self.game.clone();
        if game.play(column).is_ok() {
            self.set_line(game);
            self.show();
            self.until_next_move.dropped = true;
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

    /// Goes on as a copy, so that neither a reviewed game nor a second try replaces the other.
    fn branch(&mut self) {
        self.shelf.leave(&self.session);
        self.session = self.session.clone().with_id(self.jobs.seed());
    }

    fn try_again(&mut self, moves: usize) {
        if let Some(game) = self.reviewed.clone() {
            if self.session.line != game {
                self.branch();
            }
            self.session.set_line(game);
            self.show();
            self.step(Step::To(moves));
        }
    }
}
