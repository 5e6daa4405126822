//! What each action does.

use super::{Action, Effect, Notice, SavedGames, Screen, Sheet, State};
use crate::page::record::Time;
use crate::page::storage::{News, Order, Settings};
use crate::printable::clean_name;

impl State {
    pub fn update(&mut self, action: Action, now: Time) -> Vec<Effect> {
        self.now = now;
        let mut effects = Vec::new();
        self.apply(action, &mut effects);
        self.follow_take_wins(&mut effects);
        self.order_jobs(&mut effects);
        effects.extend(
            self.cue
                .take()
                .filter(|_| self.settings.sound)
                .map(Effect::Play),
        );
        // Storage comes last, as its news is acted on at once, and what that sends must not be undone.
        let (orders, mut effects): (Vec<_>, Vec<_>) = effects
            .into_iter()
            .partition(|effect| matches!(effect, Effect::Store(_)));
        if self.stored.as_ref() != Some(&self.record) {
            self.stored = Some(self.record.clone());
            // First, so that the other orders find this game stored.
            effects.push(Effect::Store(Order::Save(Box::new(self.record.clone()))));
        }
        effects.extend(orders);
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
            Action::Configure(settings) => self.configure(settings, effects),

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
            Action::Tree(action) => self.act_on_tree(action, effects),
            Action::Edit(action) => self.edit(action, effects),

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
            Action::Due(ticket) if self.screen == Screen::Tree => {
                self.go_on_recursing(ticket, effects)
            }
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

    pub(super) fn configure(&mut self, settings: Settings, effects: &mut Vec<Effect>) {
        effects.push(Effect::Store(Order::Set(
            settings.changes_from(self.settings),
        )));
        self.settings = settings;
    }
}
