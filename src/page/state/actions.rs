//! Handles the messages that apply on every screen.

use super::{Page, Screen};
use crate::job::Answer;
use crate::page::route::{Destination, LinkSettings, Route};
use crate::page::screens::game;
use crate::page::shared::{Action, Effect, Notice, set_import_text};
use crate::page::storage::StorageChange;

impl Page {
    pub(super) fn handle_action(&mut self, action: Action) {
        let shared = &mut self.shared;
        match action {
            Action::VisitAddress(address) => self.visit_address(address),
            Action::GoTo(destination) => self.go_to(destination),
            Action::BackToBoard => shared.navigation.go_back_to_board(),
            Action::ShowDialog(Some(dialog)) => shared.notices.open_dialog(dialog),
            Action::ShowDialog(None) => shared.notices.close_dialog(),
            Action::SetImportText(text) => self.set_import_text(text, false),
            Action::ImportPosition(text) => self.set_import_text(text, true),
            Action::NewGame => {
                shared.game_switcher().start_new_match();
                self.show_game_screen();
            }
            Action::ChooseBoard(rules) => shared.game_switcher().choose_board(rules),
            Action::ResizeBoard(size) => shared.game_switcher().resize_board(size),
            Action::ChooseFirstPlayer(side) => shared.game_switcher().choose_first_player(side),
            Action::PlayOnThisDevice(computers) => {
                if !matches!(self.screen, Screen::Game(_)) {
                    self.open_screen(Route::default());
                }
                if let Screen::Game(screen) = &mut self.screen {
                    screen.update(
                        game::Message::SetComputerSides(computers),
                        &mut self.shared.for_game_mut(),
                    );
                }
            }
            Action::BackToLastGame => {
                shared.game_switcher().reopen_previous_game();
                self.show_game_screen();
            }
            Action::RestoreVariations(starts) => {
                shared.game.restore_variations(&starts, shared.env.now());
                shared.notices.clear_transient();
            }
            Action::ExportGames => {
                shared.storage.migrate_version_2_games();
                let export = shared.storage.export();
                shared.effects.push(Effect::DownloadExport(export));
            }
            Action::ExportGamesAsPgn => {
                shared.storage.migrate_version_2_games();
                let pgn = shared.storage.export_pgn(shared.env.utc_offset());
                shared.effects.push(Effect::DownloadPgn(pgn));
            }
            Action::ImportFiles(files) => self.import_files(files),
            Action::ContinueImport => self.continue_import(),
            Action::StopImport => shared.file_import.stop(&mut shared.effects),
            Action::DismissImportReport => shared.file_import.dismiss_report(),
            Action::SetSettings(settings) => shared.settings.set(settings, &mut shared.storage),
            Action::ToggleThreats => {
                let settings = shared.settings.get().with(|new| new.threats ^= true);
                shared.settings.set(settings, &mut shared.storage);
            }
            Action::ChooseLanguage(code) => {
                let languages = shared.settings.languages_mut();
                languages.choose(code.as_deref(), &mut shared.storage);
                // This kind of notice holds a finished sentence, in the old language.
                (shared.notices).clear_if(|notice| matches!(notice, Notice::Transient(_)));
            }
            Action::RetryLanguage => shared.settings.languages_mut().retry(),
            Action::LanguageFetched(code, language) => {
                (shared.settings.languages_mut()).finish_download(code, language)
            }
            Action::SetOwnName(name) => shared.storage.set_own_name(&name),
            Action::RestartWorkers => {
                shared.jobs.restart_workers();
                shared.notices.clear_if(|_| true);
            }
            Action::DismissNotice => shared.notices.dismiss(&shared.storage),
            Action::DismissFriendNews => {
                if let Some(news) = shared.friend_news() {
                    shared.friends.dismiss_news(news);
                }
            }
            Action::Notify(text) => {
                shared.notices.notify(text);
                shared.notices.close_dialog();
            }
            Action::Announce(text) => shared.notices.announce(text),
            Action::TimerFired(id) => {
                if shared.effects.finish_timer(id) {
                    self.screen.handle_timer(shared);
                }
            }
            Action::FromWorker(worker, message) => {
                shared.notices.handle_worker_message(worker, &message);
                let answer = shared.jobs.handle_worker_message(worker, message);
                match (answer, &mut self.screen) {
                    (Some(Answer::GameFile(file)), _) => (shared.file_import).handle_parsed_file(
                        file,
                        &shared.env,
                        &mut shared.effects,
                    ),
                    (Some(answer), Screen::Game(screen)) => {
                        screen.handle_answer(&answer, &mut shared.for_game_mut())
                    }
                    _ => {}
                }
            }
            Action::StorageChanged(key, text) => {
                if let Some(change) = shared.storage.handle_storage_event(&key, text.as_deref()) {
                    self.handle_storage_change(change);
                }
            }
            Action::CatchUpWithStorage => self.catch_up_with_storage(),
            Action::FileFetched(file, text) => shared.downloads.finish(file, text),
            Action::HealthChecked(answer) => {
                let (rooms, _, mut context) = shared.for_rooms();
                rooms.handle_health_answer(answer.as_deref(), &mut context);
            }
            Action::FromSocket(room, event) => {
                let (rooms, _, mut context) = shared.for_rooms();
                rooms.handle_socket_event(&room, event, &mut context);
            }
            Action::RoomAlarmFired => shared.rooms.handle_alarm(),
            Action::SetStoragePersistent(is_persistent) => {
                shared.env.set_storage_persistent(is_persistent)
            }
        }
    }

    /// Opens the screen at `address`. A tab whose first address is empty, or names only a
    /// language, returns to the game with a friend that was shown last, if that is still going on.
    fn visit_address(&mut self, address: String) {
        let shared = &mut self.shared;
        let (mut route, error) = Route::parse(&address);
        let language = route.language.take();
        if let Some(tag) = &language {
            shared.settings.languages_mut().follow_link(tag);
        }
        if std::mem::take(&mut self.is_starting) {
            let board_address = shared.storage.board_address().unwrap_or_default();
            let (board_route, _) = Route::parse(&board_address);
            shared.navigation.set_board_route(board_route);
            let has_only_language =
                language.is_some() && route == Route::default() && error.is_none();
            if address.is_empty() || has_only_language {
                let friend_game = shared.game.unfinished_friend_game(&shared.storage);
                route.destination = friend_game.unwrap_or(route.destination);
            }
        }
        self.address = address;
        self.open_screen(route);
        if let Some(error) = error {
            self.shared.notices.show(Notice::BadLink(error));
        }
    }

    fn go_to(&mut self, destination: Destination) {
        let shared = &mut self.shared;
        match destination {
            _ if self.screen.is_already_at(&destination) => shared.notices.close_dialog(),
            // The tree and the editor show the same board, so they keep the settings of its link.
            Destination::Tree(_) | Destination::Editor(_) => {
                let route = destination.with_settings(shared.settings.link_overrides());
                shared.navigation.go_to_route(route);
            }
            _ => shared.navigation.go_to(destination),
        }
    }

    /// Asks for the game's screen, unless it is open or another screen has been asked for.
    fn show_game_screen(&mut self) {
        let navigation = &mut self.shared.navigation;
        if !matches!(self.screen, Screen::Game(_)) && !navigation.has_requested_route() {
            navigation.go_to_game(None, LinkSettings::default());
        }
    }

    fn set_import_text(&mut self, text: String, is_submitted: bool) {
        let shared = &mut self.shared;
        set_import_text(
            text,
            is_submitted,
            shared.game.record().game().rules(),
            shared.settings.wording(),
            &mut shared.jobs,
            &mut shared.notices,
        );
    }

    fn catch_up_with_storage(&mut self) {
        let shared = &mut self.shared;
        let changes = shared
            .storage
            .reload_missed_changes(&shared.game.record().id);
        shared.level_results.invalidate();
        if let Screen::Learn(screen) = &mut self.screen {
            screen.move_to_todays_puzzle(&mut shared.for_learn_mut());
        }
        for change in changes {
            self.handle_storage_change(change);
        }
    }

    fn handle_storage_change(&mut self, change: StorageChange) {
        match change {
            StorageChange::Game(stored) => self.handle_stored_game(*stored),
            StorageChange::Version2GameMoved => self.catch_up_with_storage(),
            StorageChange::Settings => self.shared.settings.reload(&self.shared.storage),
            StorageChange::ProgressFact(fact) => {
                self.shared.level_results.invalidate();
                if let Screen::Learn(screen) = &mut self.screen {
                    screen.progress.add_fact(fact);
                }
            }
        }
    }
}
