//! The page's state and its update function. Each message changes the state, and produces effects
//! for the browser to carry out.

mod actions;
mod contexts;
mod importing;
mod screen;
mod shared;

pub use screen::Screen;
pub use shared::Shared;

use super::jobs::WorkerId;
use super::record::{GameRecord, Millis};
use super::route::{Destination, DrawnBoard, Route};
use super::screens::{editor, friend, game, learn, openings, saved, tree};
use super::shared::{
    Action, Device, DialogKind, Effect, Languages, Notice, import_if_ready, retry_workers,
};
use super::storage::Storage;
use crate::notation::pgn::PgnGame;
use crate::rules::Game;

/// The whole state of one tab.
pub struct Page {
    pub screen: Screen,
    shared: Shared,
    /// The address in the browser's address bar.
    address: String,
    /// Whether the first address has yet to be opened.
    is_starting: bool,
    /// The name of the wanted language, if the user has been told that it did not arrive.
    failed_language: Option<String>,
}

/// A message for the page or for one screen. A screen's message is ignored on any other screen.
#[derive(Clone, Debug)]
pub enum Message {
    Page(Action),
    Game(game::Message),
    Friend(friend::Message),
    Saved(saved::Message),
    Openings(openings::Message),
    Learn(learn::Message),
    Tree(tree::Message),
    Editor(editor::Message),
}

impl Page {
    /// Loads the page's state from `storage`. The first message must be [`Action::VisitAddress`].
    pub fn new(
        storage: Storage,
        device: Device,
        languages: Languages,
        seed: u64,
        now: Millis,
    ) -> Self {
        let mut shared = Shared::load(storage, device, languages, seed, now);
        Self {
            screen: Screen::open(Destination::default(), &mut shared),
            shared,
            address: String::new(),
            is_starting: true,
            failed_language: None,
        }
    }

    pub const fn shared(&self) -> &Shared {
        &self.shared
    }

    /// Handles a message, and returns the effects that the browser must carry out.
    pub fn update(&mut self, message: Message, now: Millis) -> Vec<Effect> {
        let screen_before = std::mem::discriminant(&self.screen);
        let is_visit = matches!(message, Message::Page(Action::VisitAddress(_)));
        self.shared.env.set_now(now);
        match message {
            Message::Page(action) => self.handle_action(action),
            message => self.screen.update(message, &mut self.shared),
        }
        self.sync();

        let address = self.route().to_string();
        if std::mem::replace(&mut self.address, address.clone()) != address {
            let is_new_screen = !is_visit && screen_before != std::mem::discriminant(&self.screen);
            let effect = Effect::SetAddress(address, is_new_screen);
            self.shared.effects.push(effect);
        }
        let commands = self.shared.jobs.take_commands().into_iter();
        let effects = self.shared.effects.take_all();
        commands.map(Effect::Worker).chain(effects).collect()
    }

    /// Returns the route that would reopen the screen in its current state.
    pub fn route(&self) -> Route {
        let language = self.shared.settings.languages().linked_code();
        Route {
            language: language.map(str::to_owned),
            ..self.screen.route(&self.shared.settings)
        }
    }

    /// Returns what the Share dialog offers: a link to what the screen shows, and the moves on its
    /// board if those may be copied.
    pub fn link_and_game_to_share(&self) -> Option<(Route, Option<Game>)> {
        self.screen.link_and_game_to_share(&self.shared)
    }

    /// Returns the game that the Share dialog offers as PGN, if the screen shows a whole game whose
    /// moves may be copied.
    pub fn pgn_to_share(&self) -> Option<PgnGame> {
        let record = match &self.screen {
            Screen::Game(_) => self.shared.game.record(),
            Screen::Friend(screen) => screen.record_to_share(self.shared.for_friend())?,
            _ => return None,
        };
        Some(record.to_pgn(self.shared.env.utc_offset()))
    }

    /// Returns the visible board, which the editor starts from when the user chooses "Edit the
    /// board".
    pub fn board_to_edit(&self) -> Option<DrawnBoard> {
        let is_editing = matches!(self.screen, Screen::Editor(_));
        (!is_editing).then_some(DrawnBoard::from(&self.link_and_game_to_share()?.1?))
    }

    /// Returns the message for a keyboard shortcut. `key` is the key's name in lower case.
    pub fn message_for_key(&self, key: &str, is_repeat: bool) -> Option<Message> {
        let (shared, settings) = (&self.shared, self.shared.settings.get());
        let is_character = key.chars().count() == 1;
        let is_held = is_repeat && (is_character || key == "delete");
        if shared.notices.dialog().is_some() || is_held || is_character && !settings.shortcuts {
            return None;
        }
        let digit = key.parse::<usize>().ok();
        let column = digit.map(|digit| (digit + 10 - settings.numbering.column_number(0)) % 10);

        Some(match (key, &self.screen) {
            ("?", _) => Message::Page(Action::ShowDialog(Some(DialogKind::KeyboardShortcuts))),
            ("t", Screen::Game(_) | Screen::Learn(_)) => Message::Page(Action::ToggleThreats),
            ("n", Screen::Game(_)) => Message::Page(Action::NewGame),
            (_, Screen::Game(screen)) => {
                Message::Game(screen.message_for_key(key, column, shared.for_game())?)
            }
            (_, Screen::Friend(_)) => Message::Friend(friend::Message::DropChecker(column?)),
            (_, Screen::Openings(screen)) => {
                Message::Openings(screen.message_for_key(key, column)?)
            }
            (_, Screen::Learn(_)) => Message::Learn(learn::message_for_key(key, column)?),
            (_, Screen::Tree(screen)) => Message::Tree(screen.message_for_key(key)?),
            (_, Screen::Saved(_) | Screen::Editor(_)) => return None,
        })
    }

    /// Replaces the screen, and clears whatever belonged to the old screen.
    fn open_screen(
        &mut self,
        Route {
            destination,
            settings,
            ..
        }: Route,
    ) {
        let shared = &mut self.shared;
        if !matches!(destination, Destination::Game(_) | Destination::Friend(_)) {
            let board_address = shared.navigation.board_route().to_string();
            shared.storage.save_board_address(&board_address);
        }
        shared.notices.close_dialog();
        shared.notices.clear_transient();
        shared.effects.cancel_timer();
        retry_workers(&mut shared.jobs, &mut shared.notices);
        shared.jobs.terminate_worker(WorkerId::Count);
        shared.settings.set_link_overrides(settings);
        self.screen = Screen::open(destination, shared);
    }

    /// Brings the current game and the screen up to date with a game that has changed in storage.
    fn handle_stored_game(&mut self, stored: GameRecord) {
        let has_changed = self.shared.game_switcher().merge_stored_game(&stored);
        match &mut self.screen {
            Screen::Game(screen) => {
                screen.handle_stored_game(&stored, has_changed, &mut self.shared.for_game_mut())
            }
            Screen::Openings(screen) => {
                screen.handle_stored_game(&stored, &mut self.shared.effects)
            }
            Screen::Saved(screen) => screen.handle_stored_game(stored),
            _ => {}
        }
    }

    /// Runs after every message. Opens any requested screen, and then brings the sockets, storage,
    /// the screen and the workers up to date.
    fn sync(&mut self) {
        let shared = &mut self.shared;
        let wording = shared.settings.wording();
        let pasted_game = import_if_ready(
            wording,
            &shared.jobs,
            &mut shared.notices,
            &mut shared.navigation,
        );
        if let Some(game) = pasted_game {
            self.open_pasted_game(&game);
        }
        if let Some(route) = self.shared.navigation.take_requested_route() {
            self.open_screen(route);
        }
        self.sync_language();
        self.sync_friend_games();
        while let Some(merged) = self.shared.save_current_game() {
            self.handle_stored_game(merged);
        }
        let shared = &mut self.shared;
        match &mut self.screen {
            Screen::Game(screen) => screen.sync(&mut shared.for_game_mut()),
            Screen::Learn(screen) => screen.sync(&mut shared.for_learn_mut()),
            Screen::Tree(screen) => screen.sync(&mut shared.for_tree_mut()),
            Screen::Saved(screen) => screen.sync(shared.for_saved()),
            _ => {}
        }
        shared.sync_jobs(self.screen.wanted_jobs(shared));
        if matches!(self.screen, Screen::Game(_) | Screen::Friend(_)) {
            let route = self.screen.route(&self.shared.settings);
            self.shared.navigation.set_board_route(route);
        }
    }

    /// Fetches the language that is wanted, and says so once if it does not arrive.
    fn sync_language(&mut self) {
        let shared = &mut self.shared;
        let languages = shared.settings.languages_mut();
        languages.fetch_wanted(&mut shared.effects);
        let failed = languages.failed().map(|language| language.name.clone());
        let notices = &mut shared.notices;
        if self.failed_language != failed {
            self.failed_language = None;
            notices.clear_if(|notice| matches!(notice, Notice::LanguageFailed(_)));
        }
        let Some(name) = failed.filter(|_| self.failed_language.is_none()) else {
            return;
        };
        // This notice waits for any other to go, unless the user is in Settings.
        if notices.dialog() == Some(&DialogKind::Settings) {
            notices.close_dialog();
        } else if notices.visible_notice(&shared.storage).is_some() {
            return;
        }
        notices.show(Notice::LanguageFailed(name.clone()));
        self.failed_language = Some(name);
    }

    /// Updates the friend's screen and the rooms' connections. Any game that they store is then
    /// merged into the current game and passed to the screen.
    fn sync_friend_games(&mut self) {
        let (shared, mut visible_room) = (&mut self.shared, None);
        shared.friends.set_visible_route(None);
        match &mut self.screen {
            Screen::Friend(screen) => {
                screen.sync(&mut shared.for_friend_mut());
                visible_room = screen.room_id();
            }
            Screen::Game(_) => shared.game.set_latest_friend_game(None),
            _ => {}
        }
        let (rooms, game, mut context) = shared.for_rooms();
        rooms.sync(visible_room, game.record(), &mut context);
        for record in self.shared.friends.take_newly_stored() {
            self.handle_stored_game(record);
        }
    }
}
