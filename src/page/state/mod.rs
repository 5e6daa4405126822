//! The page as a function: a message changes the state, and returns effects for the browser.

use super::jobs::{Question, WorkerId};
use super::record::{Record, Time};
use super::route::{Destination, DrawnBoard, LinkSettings, Mode, Route};
use super::screens::{editor, friend, game, learn, saved, tree};
use super::shared::{Action, Device, Effect, Notice, Shared, Sheet, qr_question};
use super::storage::{Change, Storage};
use crate::job::Kind;
use crate::rules::Game;

pub struct Page {
    pub screen: Screen,
    pub shared: Shared,
    /// The address that the browser has.
    address: String,
    /// Whether the first address has yet to be opened.
    is_starting: bool,
}

pub enum Screen {
    Game(Box<game::Screen>),
    Friend(Box<friend::Screen>),
    Saved(saved::Screen),
    Learn(Box<learn::Screen>),
    Tree(Box<tree::Screen>),
    Editor(editor::Screen),
}

/// A screen's message does nothing on any other.
#[derive(Clone, Debug)]
pub enum Message {
    Page(Action),
    Game(game::Message),
    Friend(friend::Message),
    Saved(saved::Message),
    Learn(learn::Message),
    Tree(tree::Message),
    Editor(editor::Message),
}

impl Page {
    /// Follow it with [`Action::Visit`].
    pub fn new(storage: Storage, device: Device, seed: u64, now: Time) -> Self {
        let mut shared = Shared::new(storage, device, seed, now);
        Self {
            screen: Screen::open(Destination::default(), &mut shared),
            shared,
            address: String::new(),
            is_starting: true,
        }
    }

    pub fn update(&mut self, message: Message, now: Time) -> Vec<Effect> {
        let (shared, before) = (&mut self.shared, std::mem::discriminant(&self.screen));
        let is_visit = matches!(message, Message::Page(Action::Visit(_)));
        shared.now = now;
        match (message, &mut self.screen) {
            (Message::Page(action), _) => self.act(action),
            (Message::Game(message), Screen::Game(screen)) => screen.update(message, shared),
            (Message::Friend(message), Screen::Friend(screen)) => screen.update(message, shared),
            (Message::Saved(message), Screen::Saved(screen)) => screen.update(message, shared),
            (Message::Learn(message), Screen::Learn(screen)) => screen.update(message, shared),
            (Message::Tree(message), Screen::Tree(screen)) => screen.update(message, shared),
            (Message::Editor(message), Screen::Editor(screen)) => screen.update(message, shared),
            _ => {}
        }
        self.settle();

        let address = self.route().to_string();
        if std::mem::replace(&mut self.address, address.clone()) != address {
            let is_new_screen = !is_visit && before != std::mem::discriminant(&self.screen);
            let effect = Effect::SetAddress(address, is_new_screen);
            self.shared.effects.push(effect);
        }
        let commands = self.shared.jobs.commands.drain(..).map(Effect::Worker);
        commands.chain(self.shared.effects.drain(..)).collect()
    }

    /// The address that returns to the screen as it is.
    pub fn route(&self) -> Route {
        let (own, all) = (self.shared.link_settings, self.shared.settings_for_link());
        // The address of a tree or an edited board is a link to it.
        let (to, settings) = match &self.screen {
            Screen::Game(screen) => (screen.route(), own),
            Screen::Friend(screen) => (screen.route(), LinkSettings::default()),
            Screen::Saved(screen) => (Destination::Saved(screen.route.clone()), own),
            Screen::Learn(screen) => (screen.route(), own),
            Screen::Tree(screen) => (Destination::Tree(screen.route()), all),
            Screen::Editor(screen) => (Destination::Editor(Some(screen.route())), all),
        };
        Route { to, settings }
    }

    /// A link to what is on show, if anything is; and its moves, if it has any.
    pub fn shareable(&self) -> Option<(Route, Option<Game>)> {
        Some(match &self.screen {
            Screen::Game(screen) => (screen.link(&self.shared), Some(screen.board.clone())),
            Screen::Friend(screen) => (
                screen.link(&self.shared)?.with(LinkSettings::default()),
                screen.may_study(&self.shared).then(|| screen.board.clone()),
            ),
            Screen::Saved(_) => return None,
            Screen::Learn(screen) => {
                let start = Some(screen.exercise.as_ref()?.start.clone());
                let to = match screen.mode {
                    Mode::Course(..) | Mode::Opening => screen.route(),
                    _ => Destination::Learn(Mode::Puzzles, start.clone()),
                };
                (to.with(LinkSettings::default()), start)
            }
            Screen::Tree(screen) => (self.route(), Some(screen.deepest())),
            Screen::Editor(screen) => (self.route(), screen.game(&self.shared)),
        })
    }

    /// The board that Edit the board begins with: the one on show.
    pub fn board_to_edit(&self) -> Option<DrawnBoard> {
        let is_editing = matches!(self.screen, Screen::Editor(_));
        (!is_editing).then_some(DrawnBoard::from(&self.shareable()?.1?))
    }

    /// What a key does, by its name in lower case.
    pub fn message_for_key(&self, key: &str, is_repeat: bool) -> Option<Message> {
        let (shared, settings) = (&self.shared, self.shared.settings());
        let is_character = key.chars().count() == 1;
        let is_held = is_repeat && (is_character || key == "delete");
        if shared.sheet.is_some() || is_held || is_character && !settings.shortcuts {
            return None;
        }
        let digit = key.parse::<usize>().ok();
        let column = digit.map(|digit| (digit + 10 - settings.numbering.column(0)) % 10);

        Some(match (key, &self.screen) {
            ("?", _) => Message::Page(Action::ShowSheet(Some(Sheet::Keys))),
            ("t", Screen::Game(_) | Screen::Learn(_)) => Message::Page(Action::ToggleThreats),
            ("n", Screen::Game(_)) => Message::Page(Action::NewGame),
            (_, Screen::Game(screen)) => {
                Message::Game(screen.message_for_key(key, column, shared)?)
            }
            (_, Screen::Friend(_)) => Message::Friend(friend::Message::Drop(column?)),
            (_, Screen::Learn(_)) => Message::Learn(learn::message_for_key(key, column)?),
            (_, Screen::Tree(screen)) => Message::Tree(screen.message_for_key(key)?),
            (_, Screen::Saved(_) | Screen::Editor(_)) => return None,
        })
    }

    fn act(&mut self, action: Action) {
        let shared = &mut self.shared;
        match action {
            Action::Visit(address) => {
                let (mut route, error) = Route::parse(&address);
                if std::mem::take(&mut self.is_starting) {
                    let left = shared.storage.board_address().unwrap_or_default();
                    shared.board_route = Route::parse(&left).0;
                    if address.is_empty() {
                        route.to = shared.unfinished_friend_game().unwrap_or(route.to);
                    }
                }
                self.address = address;
                self.open(route);
                let why = error.map(|error| error.words(self.shared.wording()));
                self.shared.notice = why.map(Notice::BadLink).or(self.shared.notice.take());
            }
            Action::Go(to) if self.screen.is_at(&to) => shared.sheet = None,
            Action::Go(to) => shared.go(to),
            Action::BackToBoard => shared.next = Some(shared.board_route.clone()),
            Action::ShowSheet(sheet) => shared.sheet = sheet,
            Action::SetDraft(text) => shared.set_draft(text, false),
            Action::Import(text) => shared.set_draft(text, true),
            Action::NewGame => {
                shared.new_game();
                self.show_game();
            }
            Action::ChooseBoard(rules) => shared.choose_board(rules),
            Action::ResizeBoard(size) => shared.resize_board(size),
            Action::ChooseFirst(side) => shared.choose_first(side),
            Action::PlayOnThisDevice(computers) => {
                if !matches!(self.screen, Screen::Game(_)) {
                    self.open(Route::default());
                }
                if let Screen::Game(screen) = &mut self.screen {
                    screen.update(game::Message::SetMode(computers), &mut self.shared);
                }
            }
            Action::BackToLastGame => {
                shared.back_to_last_game();
                self.show_game();
            }
            Action::RestoreVariations(starts) => {
                shared.record.restore_variations(&starts, shared.now);
                shared.clear_passing();
            }
            Action::ExportGames => {
                shared.storage.move_version_2();
                shared
                    .effects
                    .push(Effect::DownloadExport(shared.storage.export()));
            }
            Action::Configure(settings) => shared.configure(settings),
            Action::ToggleThreats => {
                shared.configure(shared.settings().with(|new| new.threats ^= true))
            }
            Action::SetOwnName(name) => shared.storage.set_own_name(&name),
            Action::RestartWorkers => {
                shared.jobs.restart();
                shared.notice = None;
            }
            Action::DismissNotice => shared.dismiss(),
            Action::DismissNews => shared.dismiss_news(),
            Action::Notify(words) => {
                (shared.notice, shared.sheet) = (Some(Notice::Transient(words.into())), None)
            }
            Action::Announce(words) => shared.say(words),
            Action::TimerFired(ticket) if shared.timer.take_if(|due| *due == ticket).is_some() => {
                self.screen.handle_timer(shared)
            }
            Action::TimerFired(_) => {}
            Action::FromWorker(worker, message) => {
                let answer = shared.hear(worker, message);
                if let (Some(answer), Screen::Game(screen)) = (answer, &mut self.screen) {
                    screen.handle_answer(&answer, shared);
                }
            }
            Action::StorageChanged(key, text) => {
                let change = shared.storage.hear(&key, text.as_deref());
                change.into_iter().for_each(|change| self.hear(change));
            }
            Action::CatchUpWithStorage => {
                let changes = shared.storage.catch_up(&shared.record.id);
                shared.reread_results();
                if let Screen::Learn(screen) = &mut self.screen {
                    screen.move_to_todays_puzzle(shared);
                }
                changes.into_iter().for_each(|change| self.hear(change));
            }
            Action::FileFetched(file, text) => shared.take_file(file, text),
            Action::HealthChecked(answer) => shared.hear_health(answer.as_deref()),
            Action::FromSocket(room, event) => shared.hear_socket(&room, event),
            Action::RoomAlarmFired => shared.rooms.alarm_has_rung(),
            Action::SetStoragePersistent(keeps) => {
                shared.device.is_storage_persistent = Some(keeps)
            }
        }
    }

    fn show_game(&mut self) {
        if !matches!(self.screen, Screen::Game(_)) && self.shared.next.is_none() {
            self.shared.go_to_game(None, LinkSettings::default());
        }
    }

    fn open(&mut self, Route { to, settings }: Route) {
        let shared = &mut self.shared;
        if !matches!(to, Destination::Game(_) | Destination::Friend(_)) {
            shared
                .storage
                .remember_board_address(&shared.board_route.to_string());
        }
        (shared.sheet, shared.timer) = (None, None);
        shared.clear_passing();
        shared.retry();
        shared.jobs.release(WorkerId::Count);
        shared.follow_link_settings(settings);
        self.screen = Screen::open(to, shared);
    }

    fn hear(&mut self, change: Change) {
        match (change, &mut self.screen) {
            (Change::Game(stored), _) => self.follow(*stored),
            (Change::OldGame, _) => self.act(Action::CatchUpWithStorage),
            (Change::Settings, _) => self.shared.own_settings = self.shared.storage.settings(),
            (Change::Fact(fact), screen) => {
                self.shared.reread_results();
                if let Screen::Learn(screen) = screen {
                    screen.progress.add(fact);
                }
            }
        }
    }

    /// Takes in a game that has changed in storage.
    fn follow(&mut self, stored: Record) {
        let is_news = self.shared.absorb(&stored);
        match &mut self.screen {
            Screen::Game(screen) => screen.handle_stored_game(&stored, is_news, &mut self.shared),
            Screen::Saved(screen) => screen.handle_stored_game(stored),
            _ => {}
        }
    }

    /// Brings the screen, storage and the workers in line with what the message has done.
    fn settle(&mut self) {
        self.shared.import_if_ready();
        if let Some(route) = self.shared.next.take() {
            self.open(route);
        }
        self.settle_friends();
        while let Some(stored) = self.shared.save() {
            self.follow(stored);
        }
        let shared = &mut self.shared;
        match &mut self.screen {
            Screen::Game(screen) => screen.sync(shared),
            Screen::Learn(screen) => screen.sync(shared),
            Screen::Tree(screen) => screen.sync(shared),
            _ => {}
        }
        let mut questions = Vec::from_iter(shared.draft_question().cloned());
        questions.extend(self.screen.questions(shared));
        shared.jobs.ask(&questions, &mut shared.seeds);
        shared.jobs.share_cores(shared.device.means);
        // The counting worker is ended with its job, so then it is no longer waited for.
        if !shared.jobs.is_running(Kind::Count)
            && shared.notice == Some(Notice::WorkerLate(WorkerId::Count))
        {
            shared.notice = None;
        }
        if matches!(self.screen, Screen::Game(_) | Screen::Friend(_)) {
            self.shared.board_route = self.route();
        }
    }

    /// Brings the friend's screen, the sockets, and all that shows a friend's game in line.
    fn settle_friends(&mut self) {
        let (shared, mut room) = (&mut self.shared, None);
        shared.friend_on_show = None;
        match &mut self.screen {
            Screen::Friend(screen) => {
                screen.sync(shared);
                room = screen.room();
            }
            Screen::Game(_) => shared.latest_friend_game = None,
            _ => {}
        }
        shared.follow_rooms(room);
        for record in std::mem::take(&mut self.shared.changed_games) {
            self.follow(record);
        }
    }
}

impl Screen {
    fn open(to: Destination, shared: &mut Shared) -> Self {
        match to {
            Destination::Game(route) => Self::Game(game::Screen::open(route, shared).into()),
            Destination::Friend(route) => Self::Friend(friend::Screen::open(route, shared).into()),
            Destination::Saved(route) => Self::Saved(saved::Screen::open(route, shared)),
            Destination::Learn(mode, puzzle) => {
                Self::Learn(learn::Screen::open(mode, puzzle, shared).into())
            }
            Destination::Tree(route) => Self::Tree(tree::Screen::open(route, shared).into()),
            Destination::Editor(board) => Self::Editor(editor::Screen::open(board, shared)),
        }
    }

    /// Whether `to` asks for nothing but this screen, which is then left as it is.
    fn is_at(&self, to: &Destination) -> bool {
        matches!(
            (self, to),
            (Self::Saved(_), Destination::Saved(_))
                | (Self::Learn(_), Destination::Learn(Mode::Latest, None))
                | (Self::Editor(_), Destination::Editor(None))
        ) || matches!(self, Self::Friend(screen) if screen.route() == *to)
    }

    fn handle_timer(&mut self, shared: &mut Shared) {
        match self {
            Self::Game(screen) => screen.handle_timer(shared),
            Self::Learn(screen) => screen.handle_timer(shared),
            Self::Tree(screen) => screen.play_next_step(shared),
            Self::Friend(screen) => screen.handle_timer(shared),
            Self::Saved(_) | Self::Editor(_) => {}
        }
    }

    fn questions(&self, shared: &Shared) -> Vec<Question> {
        match self {
            Self::Game(screen) => screen.questions(shared),
            Self::Friend(screen) => Vec::from_iter(screen.invitation(shared).map(qr_question)),
            Self::Saved(_) => Vec::new(),
            Self::Learn(screen) => Vec::from_iter(screen.question(shared)),
            Self::Tree(screen) => Vec::from_iter(screen.question(shared)),
            Self::Editor(screen) => vec![screen.question(shared)],
        }
    }
}
