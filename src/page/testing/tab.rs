//! Simulates a browser tab. It holds the page's state, the history, and real job runners, whose
//! replies reach the page only when the test delivers them.

use super::browser::{TabStore, TabStoreHandle};
use super::languages::{language_fetched_action, languages_at_start};
use super::*;
use crate::job::JobRunner;
use crate::page::jobs::WorkerCommand;
use crate::page::shared::{DAY_MS, Device, Effect};
use crate::page::state::Page;
use crate::page::storage::Storage;
use std::collections::VecDeque;
use std::time::Duration;

pub struct Tab {
    pub page: Page,
    /// The timer events, worker replies and fetched files that have not yet reached the page.
    pub pending_actions: Vec<Action>,
    /// The addresses that Back and Forward go through.
    history: Vec<String>,
    /// The index in `history` of the current address.
    history_index: usize,
    /// The socket operations and health checks that the page has requested, and that have not been
    /// carried out.
    pub network_effects: VecDeque<Effect>,
    /// The time at which the page has asked to receive `Action::RoomAlarmFired`.
    room_alarm_at: Option<u64>,
    pub played_sounds: Vec<Sound>,
    pub ids_scrolled_into_view: Vec<&'static str>,
    exported_files: Vec<String>,
    pub browser: Rc<Browser>,
    session_storage: Rc<Browser>,
    tab_store: Rc<TabStore>,
    pub workers: [JobRunner; 2],
    worker_clock: std::cell::Cell<Duration>,
    /// For each worker, how far the clock advances each time the worker reads it. With a longer
    /// tick, the worker does less work within a time limit.
    pub worker_ticks_ms: [u64; 2],
}

pub(super) fn new_storage(tab_store: Rc<TabStore>, session: &Rc<Browser>) -> Storage {
    let seed = !Browser::now();
    Storage::new(
        Box::new(TabStoreHandle(tab_store)),
        Box::new(TabStoreHandle(session.new_tab_store())),
        seed,
    )
}

/// Returns the action that tells the page that `file` has been downloaded, with its real contents.
pub fn file_fetched_action(file: AssetFile) -> Action {
    let text = match file {
        AssetFile::Course => include_str!("../../../assets/course.txt"),
        AssetFile::Puzzles => include_str!("../../../assets/puzzles.txt"),
    };
    Action::FileFetched(file, text.into())
}

fn usual_device() -> Device {
    Device {
        site_url: SITE_URL.to_owned(),
        new_secret: || format!("{:032x}", Browser::now()),
        hardware: Default::default(),
        is_ios: false,
        is_storage_persistent: None,
        utc_offset_minutes: 0,
        format_date: |_, time, _| format!("Dec {}, 2026, 1:05\u{202f}PM", 1 + time / DAY_MS % 31),
    }
}

impl Tab {
    /// Opens `address` in a new browser, with empty storage.
    pub fn fresh(address: &str) -> Self {
        Self::open(&Rc::default(), address)
    }

    pub fn fresh_and_idle(address: &str) -> Self {
        let mut tab = Self::fresh(address);
        tab.run_until_idle();
        tab
    }

    pub fn open(browser: &Rc<Browser>, address: &str) -> Self {
        Self::with_session_storage(browser, Rc::default(), address)
    }

    pub fn reload(self) -> Self {
        let mut tab =
            Self::with_session_storage(&self.browser, self.session_storage.clone(), self.address());
        let address = tab.address().to_owned();
        tab.history = self.history;
        tab.history_index = self.history_index;
        tab.history[tab.history_index] = address;
        tab
    }

    /// Opens a tab in a new browser, on a device that `change` has made different from the usual one.
    pub fn on_device(address: &str, change: impl FnOnce(&mut Device)) -> Self {
        let mut device = usual_device();
        change(&mut device);
        Self::new(&Rc::default(), Rc::default(), device, address)
    }

    pub fn with_session_storage(
        browser: &Rc<Browser>,
        session: Rc<Browser>,
        address: &str,
    ) -> Self {
        Self::new(browser, session, usual_device(), address)
    }

    fn new(
        browser: &Rc<Browser>,
        session_storage: Rc<Browser>,
        device: Device,
        address: &str,
    ) -> Self {
        let (tab_store, now) = (browser.new_tab_store(), Browser::now());
        let mut tab = Self {
            page: Page::new(
                new_storage(tab_store.clone(), &session_storage),
                device,
                languages_at_start(),
                now,
                now,
            ),
            pending_actions: Vec::new(),
            history: vec![address.to_owned()],
            history_index: 0,
            network_effects: VecDeque::new(),
            room_alarm_at: None,
            played_sounds: Vec::new(),
            ids_scrolled_into_view: Vec::new(),
            exported_files: Vec::new(),
            browser: browser.clone(),
            session_storage,
            tab_store,
            workers: Default::default(),
            worker_clock: Default::default(),
            worker_ticks_ms: [1; 2],
        };
        tab.act(Action::VisitAddress(address.into()));
        tab
    }

    pub fn act(&mut self, message: impl Into<Message>) {
        let message = message.into();
        // A browser already shows an address when it tells the page to visit it.
        if let Message::Page(Action::VisitAddress(address)) = &message {
            self.history[self.history_index] = address.clone();
        }
        for effect in self.page.update(message, Browser::now()) {
            match effect {
                Effect::Worker(WorkerCommand::Send(request)) => {
                    self.workers[WorkerId::for_kind(request.kind()) as usize].submit(request)
                }
                Effect::Worker(WorkerCommand::Terminate(worker)) => {
                    self.workers[worker as usize] = JobRunner::default()
                }
                Effect::StartTimer(ticket, _) => {
                    self.pending_actions.push(Action::TimerFired(ticket))
                }
                Effect::DownloadExport(text) | Effect::DownloadPgn(text) => {
                    self.exported_files.push(text)
                }
                Effect::ContinueImport => self.pending_actions.push(Action::ContinueImport),
                Effect::PlaySound(sound) => self.played_sounds.push(sound),
                Effect::ConnectToRoom(..)
                | Effect::DisconnectFromRoom(_)
                | Effect::SendToRoom(..)
                | Effect::CheckHealth => self.network_effects.push_back(effect),
                Effect::SetRoomAlarm(time) => {
                    self.room_alarm_at = Some(self.shared().env.now() + time.as_millis() as u64)
                }
                Effect::ScrollIntoView(id) => self.ids_scrolled_into_view.push(id),
                Effect::Fetch(file) => self.pending_actions.push(file_fetched_action(file)),
                Effect::FetchLanguage(language) => self
                    .pending_actions
                    .push(language_fetched_action(&language.code)),
                Effect::SetAddress(address, true) => self.push_address(address),
                Effect::SetAddress(address, false) => self.history[self.history_index] = address,
            }
        }
    }

    /// Sends a message to the page, and then runs workers and timers until the tab is idle.
    pub fn act_and_wait(&mut self, message: impl Into<Message>) {
        self.act(message);
        self.run_until_idle();
    }

    pub fn address(&self) -> &str {
        &self.history[self.history_index]
    }

    /// Follows a link in this tab.
    pub fn visit(&mut self, address: &str) {
        self.push_address(address.into());
        self.act(Action::VisitAddress(address.into()));
    }

    /// Moves through the history: -1 is the browser's Back button, and 1 is Forward.
    pub fn go_in_history(&mut self, entries: isize) {
        let index = self.history_index.checked_add_signed(entries);
        if let Some(index) = index.filter(|&index| index < self.history.len()) {
            self.history_index = index;
            self.act(Action::VisitAddress(self.address().into()));
        }
    }

    fn push_address(&mut self, address: String) {
        self.history_index += 1;
        self.history.splice(self.history_index.., [address]);
    }

    /// Sends `Action::RoomAlarmFired`, if the page has set that alarm and it is due.
    pub fn fire_room_alarm_if_due(&mut self) {
        if self
            .room_alarm_at
            .take_if(|at| *at <= Browser::now())
            .is_some()
        {
            self.act(Action::RoomAlarmFired);
        }
    }

    /// Tells the page of the oldest pending write by another tab. Returns whether there was such a
    /// write.
    pub fn receive_one_write(&mut self) -> bool {
        let write = self.tab_store.receive_next_write();
        write
            .map(|(key, text)| self.act(Action::StorageChanged(key, text)))
            .is_some()
    }

    /// Tells the page of every pending write by other tabs. Returns whether there were any.
    pub fn receive_writes(&mut self) -> bool {
        std::iter::from_fn(|| self.receive_one_write().then_some(())).count() > 0
    }

    /// Runs each worker for one time slice, and queues any reply. The workers' clock advances by
    /// one tick each time it is read.
    pub fn step_workers(&mut self) {
        for worker in WorkerId::BOTH {
            let tick = Duration::from_millis(self.worker_ticks_ms[worker as usize]);
            let clock = || self.worker_clock.replace(self.worker_clock.get() + tick);
            let reply = self.workers[worker as usize].step(&clock);
            self.pending_actions
                .extend(reply.map(|reply| Action::FromWorker(worker, WorkerMessage::Reply(reply))));
        }
    }

    pub fn load_opening_book(&mut self) {
        let book = include_bytes!("../../../assets/book-7x6.bin").to_vec();
        self.workers[WorkerId::Solve as usize]
            .set_book(book)
            .unwrap();
    }

    pub fn deliver_pending(&mut self) {
        std::mem::take(&mut self.pending_actions)
            .into_iter()
            .for_each(|action| self.act(action));
    }

    /// Runs the workers and delivers pending actions until there is nothing left to do.
    pub fn run_until_idle(&mut self) {
        while !self.pending_actions.is_empty() || self.has_busy_worker() {
            self.step_workers();
            self.deliver_pending();
        }
    }

    pub fn has_busy_worker(&self) -> bool {
        self.workers.iter().any(JobRunner::is_busy)
    }

    pub fn fail_worker(&mut self, worker: WorkerId) {
        self.act(Action::FromWorker(
            worker,
            WorkerMessage::Failed(WorkerFailure::Other("lost".into())),
        ));
    }

    pub fn click_columns(&mut self, digits: &str) {
        for column in parse_columns(digits) {
            let checkers = self.board().moves().len();
            match self.page.screen {
                Screen::Friend(_) => self.act(WithFriend::DropChecker(column)),
                _ => self.act(Play::DropChecker {
                    column,
                    checkers_on_board: checkers,
                }),
            }
        }
    }

    pub fn step_cursor(&mut self, step: CursorStep) {
        self.act(Play::Step(step));
    }

    pub fn go_to_position(&mut self, digits: &str) {
        self.step_cursor(CursorStep::ToMoves(parse_columns(digits)));
    }

    pub fn rename_players(&mut self, red: &str, black: &str) {
        self.act(Action::ShowDialog(Some(DialogKind::Settings)));
        self.act(Play::RenamePlayer(Player::Red, red.into()));
        self.act(Play::RenamePlayer(Player::Black, black.into()));
        self.act(Action::ShowDialog(None));
    }

    /// Chooses a board in Settings, and starts a game on it.
    pub fn new_game_on(&mut self, rules: Rules) {
        self.act(Action::ChooseBoard(rules));
        self.act(Action::NewGame);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.act(Action::SetSettings(self.settings().with(change)));
    }

    /// Presses the button on the visible notice.
    pub fn press_notice_button(&mut self) {
        let button = self.notice().unwrap().button(Default::default());
        self.act(button.unwrap().1);
    }

    /// Sends `message` to the Saved games screen, and then goes back to the previous screen, unless
    /// the message opened a game. Returns the notice that was visible after the message.
    pub fn act_in_saved_games(&mut self, message: Saved) -> Option<Notice> {
        let was_in_saved_games = matches!(self.page.screen, Screen::Saved(_));
        self.act(SAVED_GAMES);
        self.act(message);
        let notice = self.notice();
        if !was_in_saved_games && matches!(self.page.screen, Screen::Saved(_)) {
            self.go_in_history(-1);
        }
        notice
    }

    /// Deletes or restores the stored game at `index`, where 0 is the most recently played.
    pub fn set_game_deleted(&mut self, index: usize, is_deleted: bool) {
        self.act_in_saved_games(Saved::SetDeleted(
            stored_games(&self.browser)[index].id.clone(),
            is_deleted,
        ));
    }

    pub fn open_saved(&mut self, index: usize) {
        self.act_in_saved_games(Saved::Open(stored_games(&self.browser)[index].id.clone()));
    }

    pub fn export(&mut self) -> String {
        self.act(Action::ExportGames);
        self.exported_files.pop().unwrap()
    }

    pub fn export_pgn(&mut self) -> String {
        self.act(Action::ExportGamesAsPgn);
        self.exported_files.pop().unwrap()
    }

    /// Imports a file of games from the Saved games screen, and returns the text of the resulting
    /// notice. Other work that was waiting, such as the computer's move, still waits afterwards.
    pub fn import(&mut self, file: &str) -> String {
        let was_in_saved_games = matches!(self.page.screen, Screen::Saved(_));
        self.act(SAVED_GAMES);
        let waiting_actions = std::mem::take(&mut self.pending_actions);
        self.act(import_action(file));
        while self.shared().file_import.is_running() {
            self.step_workers();
            self.deliver_pending();
        }
        self.pending_actions.extend(waiting_actions);
        let notice = self
            .notice()
            .unwrap()
            .describe(self.shared().settings.wording());
        if !was_in_saved_games {
            self.go_in_history(-1);
        }
        notice
    }
}

pub fn import_action(text: &str) -> Action {
    let (name, text) = ("games".to_owned(), Ok(text.to_owned()));
    Action::ImportFiles(vec![PickedFile { name, text }])
}
