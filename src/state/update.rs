//! What each action does.

use super::{Action, Drill, Effect, Notice, SavedGames, Screen, Sheet, State};
use crate::notation;
use crate::printable::clean_name;
use crate::record::{Letter, Time};
use crate::storage::{News, Order};

impl State {
    pub fn update(&mut self, action: Action, now: Time) -> Vec<Effect> {
        self.now = now;
        let mut effects = Vec::new();
        self.apply(action, &mut effects);
        self.order_jobs(&mut effects);
        effects.extend(
            self.cue
                .take()
                .filter(|_| self.settings.sound)
                .map(Effect::Play),
        );
        if self.stored.as_ref() != Some(&self.record) {
            self.stored = Some(self.record.clone());
            // First, so that the other orders find this game stored.
            effects.insert(0, Effect::Store(Order::Save(Box::new(self.record.clone()))));
        }
        effects
    }

    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) {
        match action {
            Action::Visit(address) => self.visit(&address, effects),
            Action::Show(screen) => self.navigate(screen, effects),
            Action::ShowSheet(sheet) => {
                (self.sheet, self.to_copy) = (sheet, None);
                self.draft.set(String::new());
            }
            Action::ShowToCopy(text) => {
                (self.sheet, self.to_copy) = (Some(Sheet::Share), Some(text))
            }

            // A second click, made before the first was drawn, is not a move for the other side.
            Action::Drop { discs, .. } if discs != self.game.moves().len() => {}
            Action::Drop { column, .. } => self.drop_disc(column),
            Action::Step(step) => self.step(&step),
            Action::BackToGame => self.back_to_game(),
            Action::DeleteVariation => self.delete_variation(),
            Action::RestoreVariations(starts) => self.restore_variations(&starts),

            Action::NewGame(rules) => {
                self.new_game(rules);
                self.navigate(Screen::Game, effects);
            }
            Action::Rematch => self.rematch(),
            Action::PlayOn => self.play_on(),
            Action::Draft(text) => self.draft.set(text),
            Action::Import(text) => self.import(text, effects),
            Action::Open(record) => {
                self.open((*record).clone());
                self.navigate(Screen::Game, effects);
            }

            Action::SetMode(computers) => self.set_mode(computers),
            Action::SetLevel(side, level) => self.set_level(side, level),
            Action::Rename(side, name) => {
                let mut players = self.record.players().clone();
                players.seated[side.index()].name = clean_name(&name);
                self.record.set_players(players, self.now);
            }
            Action::Configure(settings) => {
                effects.push(Effect::Store(Order::Set(
                    settings.changes_from(self.settings),
                )));
                self.settings = settings;
            }

            Action::TogglePause => {
                self.paused = !self.is_held();
                (self.awaits_start, self.following) = (false, false);
            }
            Action::ToggleAnalysis => self.toggle_analysis(effects),
            Action::StopAnalysis => self.stop_analysis(effects),
            Action::Inspect(column) => self.inspect(column),
            Action::Retry => self.retry(effects),
            Action::ShowLine(moves) => self.show_line(moves),
            Action::KeepLine => self.keep_line(),
            Action::Hint => self.ask_hint(effects),
            Action::ToggleReview => {
                self.reviewing = !self.reviewing && !self.record.game().moves().is_empty();
                self.record.place.taking_back &= !self.reviewing;
            }
            Action::LearnFromMistakes => self.learn_from_mistakes(effects),
            Action::Puzzle(action) => self.act_on_puzzle(action, effects),

            Action::SetDeleted { id, deleted } => {
                effects.push(Effect::Store(Order::SetDeleted { id, deleted }))
            }
            Action::EraseDeleted => effects.push(Effect::Store(Order::EraseDeleted)),
            Action::Browse { filter, page } => self
                .saved_games
                .iter_mut()
                .for_each(|list| list.browse(filter, page)),
            Action::ExportGames => effects.push(Effect::Store(Order::Export)),
            Action::ImportGames(text) => effects.push(Effect::Store(Order::Import(text))),

            Action::Dismiss if self.warning.is_some() => self.warning = None,
            Action::Dismiss => self.notice = None,
            Action::Tell(text) => (self.notice, self.sheet) = (Some(Notice::Passing(text)), None),
            Action::Say(text) => self.say(text),
            Action::Due(ticket) if self.screen == Screen::Puzzles => self.defend(ticket),
            Action::Due(ticket) => self.start_thinking(ticket, effects),
            Action::FromWorker(worker, message) => self.hear(worker, message, effects),
            Action::FromStorage(news) => self.take_news(news, effects),
        }
    }

    pub(super) fn say(&mut self, text: String) {
        self.speech = (self.speech.0.wrapping_add(1), text);
    }

    pub(super) fn take_news(&mut self, news: News, effects: &mut Vec<Effect>) {
        match news {
            News::Game(record) => {
                self.notice.take_if(|notice| match notice {
                    Notice::Left(old) | Notice::Deleted(old) => {
                        old.id == record.id && old.is_deleted() != record.is_deleted()
                    }
                    _ => false,
                });
                self.follow(&record, effects);
                if let Some(list) = &mut self.saved_games {
                    list.update(*record);
                }
            }
            News::Received(record, arrival) => self.take_received(*record, arrival),
            News::Settings(settings) => self.settings.set(&settings),
            News::List(records, unreadable) if self.screen == Screen::SavedGames => {
                self.saved_games = Some(SavedGames::new(records, unreadable));
            }
            News::List(..) => {}
            News::Progress(facts) => self.take_progress(facts, effects),
            News::Noted(fact) => self.puzzles.progress.add(&fact),
            News::Exported(text) => effects.push(Effect::Download(text)),
            News::Imported(outcome) => {
                (self.notice, self.warning) =
                    (Some(Notice::Imported(outcome)), self.storage_problem)
            }
            News::Problem(problem) => (self.storage_problem, self.warning) = (problem, problem),
            News::Damaged => self.notice = Some(Notice::Damaged),
        }
    }

    fn visit(&mut self, address: &str, effects: &mut Vec<Effect>) {
        if let Some(link) = Drill::position_in(address) {
            return self.visit_puzzle(&link, effects);
        }
        let (letter, is_position) = (Letter::read(address), notation::names_position(address));
        if !is_position && !letter.has_names() {
            return self.set_screen(Screen::at(address), effects);
        }
        self.set_screen(Screen::Game, effects);
        match notation::read_link(if is_position { address } else { "?pos=" }) {
            Ok(game) => self.receive(game, letter, effects),
            Err(error) => self.notice = Some(Notice::BadLink(error.to_string())),
        }
        effects.push(Effect::ClearAddress);
    }

    pub(super) fn navigate(&mut self, screen: Screen, effects: &mut Vec<Effect>) {
        if screen != self.screen {
            effects.push(Effect::Navigate(screen.fragment().to_owned()));
            self.set_screen(screen, effects);
        }
    }

    fn set_screen(&mut self, screen: Screen, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            (self.saved_games, self.sheet) = (None, None);
            self.puzzles.leave();
            self.until_next_move.dropped = false;
            self.notice
                .take_if(|notice| matches!(notice, Notice::Imported(_)));
            match screen {
                Screen::Game => {}
                Screen::SavedGames => effects.push(Effect::Store(Order::List)),
                Screen::Puzzles => self.enter_puzzles(effects),
            }
        }
    }
}
