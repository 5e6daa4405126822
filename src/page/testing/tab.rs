//! Simulates a browser tab. It holds the page's state, the history, and real job runners, whose
//! replies reach the page only when the test delivers them.

use super::browser::{Handle, View};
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
    pub mail: Vec<Action>,
    /// The addresses that Back and Forward go through, and the index of the current address.
    history: (Vec<String>, usize),
    /// The socket operations and health checks that the page has requested, and that have not been
    /// carried out.
    pub network: VecDeque<Effect>,
    /// The time at which the page has asked to receive `Action::RoomAlarmFired`.
    alarm: Option<u64>,
    pub cues: Vec<Sound>,
    pub revealed: Vec<&'static str>,
    downloads: Vec<String>,
    pub browser: Rc<Browser>,
    session: Rc<Browser>,
    view: Rc<View>,
    pub workers: [JobRunner; 2],
    clock: std::cell::Cell<Duration>,
    /// For each worker, how far the clock advances each time the worker reads it. With a longer
    /// tick, the worker does less work within a time limit.
    pub ticks_ms: [u64; 2],
}

pub(super) fn storage(view: Rc<View>, session: &Rc<Browser>) -> Storage {
    let seed = !session.now();
    Storage::new(
        Box::new(Handle(view)),
        Box::new(Handle(session.view())),
        seed,
    )
}

/// Returns the action that tells the page that `file` has been downloaded, with its real contents.
pub fn fetched(file: AssetFile) -> Action {
    let text = match file {
        AssetFile::Course => include_str!("../../../assets/course.txt"),
        AssetFile::Puzzles => include_str!("../../../assets/puzzles.txt"),
    };
    Action::FileFetched(file, text.into())
}

fn usual_device() -> Device {
    Device {
        site_url: SITE.to_owned(),
        new_secret: || format!("{:032x}", Browser::default().now()),
        means: Default::default(),
        is_ios: false,
        is_storage_persistent: None,
        utc_offset_minutes: 0,
        format_date: |time, _| format!("Dec {}, 2026, 1:05\u{202f}PM", 1 + time / DAY_MS % 31),
    }
}

impl Tab {
    /// Opens `address` in a new browser, with empty storage.
    pub fn fresh(address: &str) -> Self {
        Self::open(&Rc::default(), address)
    }

    pub fn settled(address: &str) -> Self {
        let mut tab = Self::fresh(address);
        tab.settle();
        tab
    }

    pub fn open(browser: &Rc<Browser>, address: &str) -> Self {
        Self::in_session(browser, Rc::default(), address)
    }

    pub fn reload(self) -> Self {
        let mut tab = Self::in_session(&self.browser, self.session.clone(), self.address());
        let address = tab.address().to_owned();
        tab.history = self.history;
        tab.history.0[tab.history.1] = address;
        tab
    }

    /// Opens a tab in a new browser, on a device that `change` has made different from the usual one.
    pub fn on_device(address: &str, change: impl FnOnce(&mut Device)) -> Self {
        let mut device = usual_device();
        change(&mut device);
        Self::new(&Rc::default(), Rc::default(), device, address)
    }

    pub fn in_session(browser: &Rc<Browser>, session: Rc<Browser>, address: &str) -> Self {
        Self::new(browser, session, usual_device(), address)
    }

    fn new(browser: &Rc<Browser>, session: Rc<Browser>, device: Device, address: &str) -> Self {
        let (view, now) = (browser.view(), browser.now());
        let mut tab = Self {
            page: Page::new(storage(view.clone(), &session), device, now, now),
            mail: Vec::new(),
            history: (vec![address.to_owned()], 0),
            network: VecDeque::new(),
            alarm: None,
            cues: Vec::new(),
            revealed: Vec::new(),
            downloads: Vec::new(),
            browser: browser.clone(),
            session,
            view,
            workers: Default::default(),
            clock: Default::default(),
            ticks_ms: [1; 2],
        };
        tab.act(Action::Visit(address.into()));
        tab
    }

    pub fn act(&mut self, message: impl Into<Message>) {
        for effect in self.page.update(message.into(), self.browser.now()) {
            match effect {
                Effect::Worker(WorkerCommand::Send(request)) => {
                    self.workers[WorkerId::for_kind(request.kind()) as usize].submit(request)
                }
                Effect::Worker(WorkerCommand::Terminate(worker)) => {
                    self.workers[worker as usize] = JobRunner::default()
                }
                Effect::StartTimer(ticket, _) => self.mail.push(Action::TimerFired(ticket)),
                Effect::DownloadExport(text) => self.downloads.push(text),
                Effect::PlaySound(cue) => self.cues.push(cue),
                Effect::Connect(..)
                | Effect::Disconnect(_)
                | Effect::SendToRoom(..)
                | Effect::CheckHealth => self.network.push_back(effect),
                Effect::SetRoomAlarm(time) => {
                    self.alarm = Some(self.shared().env.now() + time.as_millis() as u64)
                }
                Effect::ScrollIntoView(id) => self.revealed.push(id),
                Effect::Fetch(file) => self.mail.push(fetched(file)),
                Effect::SetAddress(address, true) => self.push_address(address),
                Effect::SetAddress(address, false) => self.history.0[self.history.1] = address,
            }
        }
    }

    /// Sends a message to the page, and then runs workers and timers until the tab is idle.
    pub fn run(&mut self, message: impl Into<Message>) {
        self.act(message);
        self.settle();
    }

    pub fn address(&self) -> &str {
        &self.history.0[self.history.1]
    }

    /// Follows a link in this tab.
    pub fn visit(&mut self, address: &str) {
        self.push_address(address.into());
        self.act(Action::Visit(address.into()));
    }

    /// Moves through the history: -1 is the browser's Back button, and 1 is Forward.
    pub fn travel(&mut self, entries: isize) {
        let place = self.history.1.checked_add_signed(entries);
        if let Some(place) = place.filter(|&place| place < self.history.0.len()) {
            self.history.1 = place;
            self.act(Action::Visit(self.address().into()));
        }
    }

    fn push_address(&mut self, address: String) {
        self.history.1 += 1;
        self.history.0.splice(self.history.1.., [address]);
    }

    /// Sends `Action::RoomAlarmFired`, if the page has set that alarm and it is due.
    pub fn ring_alarm(&mut self) {
        if self.alarm.take_if(|at| *at <= self.browser.now()).is_some() {
            self.act(Action::RoomAlarmFired);
        }
    }

    /// Tells the page of the oldest pending write by another tab. Returns whether there was such a
    /// write.
    pub fn hear_one(&mut self) -> bool {
        let write = self.view.receive();
        write
            .map(|(key, text)| self.act(Action::StorageChanged(key, text)))
            .is_some()
    }

    /// Tells the page of every pending write by other tabs. Returns whether there were any.
    pub fn hear(&mut self) -> bool {
        std::iter::from_fn(|| self.hear_one().then_some(())).count() > 0
    }

    /// Runs each worker for one time slice, and queues any reply. The workers' clock advances by
    /// one tick each time it is read.
    pub fn work(&mut self) {
        for worker in WorkerId::BOTH {
            let tick = Duration::from_millis(self.ticks_ms[worker as usize]);
            let clock = || self.clock.replace(self.clock.get() + tick);
            let reply = self.workers[worker as usize].step(&clock);
            self.mail
                .extend(reply.map(|reply| Action::FromWorker(worker, WorkerMessage::Reply(reply))));
        }
    }

    pub fn give_book(&mut self) {
        let book = include_bytes!("../../../assets/book-7x6.bin").to_vec();
        self.workers[WorkerId::Solve as usize]
            .set_book(book)
            .unwrap();
    }

    pub fn deliver(&mut self) {
        std::mem::take(&mut self.mail)
            .into_iter()
            .for_each(|action| self.act(action));
    }

    /// Runs the workers and delivers pending actions until there is nothing left to do.
    pub fn settle(&mut self) {
        while !self.mail.is_empty() || self.is_working() {
            self.work();
            self.deliver();
        }
    }

    pub fn is_working(&self) -> bool {
        self.workers.iter().any(JobRunner::is_busy)
    }

    pub fn fail(&mut self, worker: WorkerId) {
        self.act(Action::FromWorker(
            worker,
            WorkerMessage::Failed("lost".into()),
        ));
    }

    pub fn click(&mut self, digits: &str) {
        for column in columns(digits) {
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

    pub fn step(&mut self, step: CursorStep) {
        self.act(Play::Step(step));
    }

    pub fn go_to(&mut self, digits: &str) {
        self.step(CursorStep::To(columns(digits)));
    }

    pub fn name(&mut self, red: &str, black: &str) {
        self.act(Action::ShowSheet(Some(Sheet::Settings)));
        self.act(Play::Rename(Player::Red, red.into()));
        self.act(Play::Rename(Player::Black, black.into()));
        self.act(Action::ShowSheet(None));
    }

    /// Chooses a board in Settings, and starts a game on it.
    pub fn new_game_on(&mut self, rules: Rules) {
        self.act(Action::ChooseBoard(rules));
        self.act(Action::NewGame);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.act(Action::Configure(self.settings().with(change)));
    }

    /// Presses the button on the visible notice.
    pub fn accept_offer(&mut self) {
        self.act(self.notice().unwrap().button().unwrap().1);
    }

    /// Sends `message` to the Saved games screen, and then goes back to the previous screen, unless
    /// the message opened a game. Returns the notice that was visible after the message.
    pub fn in_saved_games(&mut self, message: Saved) -> Option<Notice> {
        let is_there = matches!(self.page.screen, Screen::Saved(_));
        self.act(SAVED_GAMES);
        self.act(message);
        let notice = self.notice();
        if !is_there && matches!(self.page.screen, Screen::Saved(_)) {
            self.travel(-1);
        }
        notice
    }

    /// Deletes or restores the stored game at `index`, where 0 is the most recently played.
    pub fn delete(&mut self, index: usize, deleted: bool) {
        self.in_saved_games(Saved::SetDeleted(
            stored(&self.browser)[index].id.clone(),
            deleted,
        ));
    }

    pub fn open_saved(&mut self, index: usize) {
        self.in_saved_games(Saved::Open(stored(&self.browser)[index].id.clone()));
    }

    pub fn export(&mut self) -> String {
        self.act(Action::ExportGames);
        self.downloads.pop().unwrap()
    }

    /// Imports a file of exported games, and returns the text of the resulting notice.
    pub fn import(&mut self, file: &str) -> String {
        self.in_saved_games(Saved::Import(file.into()))
            .unwrap()
            .text()
    }
}
