//! A browser tab without a browser: the page's state, its history, and real workers whose replies
//! arrive only when a test hands them over.

use super::browser::{Handle, View};
use super::*;
use crate::job::Runner;
use crate::notation::write_columns;
use crate::page::jobs::Command;
use crate::page::screens::{editor, game, learn, live, saved, tree};
use crate::page::shared::{Device, Effect, Shared};
use crate::page::state::Page;
use crate::page::storage::Storage;
use std::time::Duration;

pub struct Tab {
    pub page: Page,
    /// Timers and replies that have not yet reached the page.
    pub mail: Vec<Action>,
    /// The addresses that Back and Forward go through, and the place of the present one.
    history: (Vec<String>, usize),
    /// What the page has asked of its socket.
    pub socket: Vec<Effect>,
    pub cues: Vec<Cue>,
    pub revealed: Vec<&'static str>,
    downloads: Vec<String>,
    pub browser: Rc<Browser>,
    session: Rc<Browser>,
    view: Rc<View>,
    pub workers: [Runner; 2],
    clock: std::cell::Cell<Duration>,
    /// For each worker. A longer tick leaves it less work to do within a time limit.
    pub ticks_ms: [u64; 2],
}

pub(super) fn storage(view: Rc<View>, session: &Rc<Browser>) -> Storage {
    Storage::new(Box::new(Handle(view)), Box::new(Handle(session.view())))
}

/// The arrival of a file from a static host.
pub fn fetched(file: File) -> Action {
    let text = match file {
        File::Course => include_str!("../../../assets/course.txt"),
        File::Pack => include_str!("../../../assets/puzzles.txt"),
        File::Health => "",
    };
    Action::Fetched(file, text.into())
}

macro_rules! screens {
    ($($name:ident: $variant:ident, $screen:ty;)*) => {
        $(pub fn $name(&self) -> &$screen {
            let Screen::$variant(screen) = &self.page.screen else {
                panic!("the page is at {:?}", self.address());
            };
            screen
        })*
    };
}

impl Tab {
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

    pub fn in_session(browser: &Rc<Browser>, session: Rc<Browser>, address: &str) -> Self {
        let (view, now) = (browser.view(), browser.now());
        let device = Device {
            site: SITE.to_owned(),
            new_secret: || format!("{:032x}", Browser::default().now()),
            means: Default::default(),
            is_ios: false,
            keeps_storage: None,
            zone_minutes: 0,
        };
        let mut tab = Self {
            page: Page::new(storage(view.clone(), &session), device, now, now),
            mail: Vec::new(),
            history: (vec![address.to_owned()], 0),
            socket: Vec::new(),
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
                Effect::Worker(Command::Send(request)) => {
                    self.workers[WorkerId::of(request.kind()) as usize].submit(request)
                }
                Effect::Worker(Command::Release(worker)) => {
                    self.workers[worker as usize] = Runner::default()
                }
                Effect::Wait(ticket, _) => self.mail.push(Action::Due(ticket)),
                Effect::Download(text) => self.downloads.push(text),
                Effect::Play(cue) => self.cues.push(cue),
                Effect::Connect(_) | Effect::Send(_) => self.socket.push(effect),
                Effect::Reveal(id) => self.revealed.push(id),
                Effect::Fetch(file) => self.mail.push(fetched(file)),
                Effect::Address(address, true) => self.push_address(address),
                Effect::Address(address, false) => self.history.0[self.history.1] = address,
            }
        }
    }

    /// Acts, and waits until nothing more happens.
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

    /// The browser's Back, for -1, or Forward, for 1.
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

    /// Hears of one write by another tab, if any is on its way.
    pub fn hear_one(&mut self) -> bool {
        let write = self.view.receive();
        write
            .map(|(key, text)| self.act(Action::Stored(key, text)))
            .is_some()
    }

    /// Hears of all such writes, and returns whether there were any.
    pub fn hear(&mut self) -> bool {
        std::iter::from_fn(|| self.hear_one().then_some(())).count() > 0
    }

    /// Gives each worker one slice, on a clock that moves a tick each time it is read.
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

    /// Works and delivers until nothing more happens.
    pub fn settle(&mut self) {
        while !self.mail.is_empty() || self.is_working() {
            self.work();
            self.deliver();
        }
    }

    pub fn is_working(&self) -> bool {
        self.workers.iter().any(Runner::is_busy)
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
            self.act(Play::Drop { column, checkers });
        }
    }

    pub fn step(&mut self, step: Step) {
        self.act(Play::Step(step));
    }

    pub fn go_to(&mut self, digits: &str) {
        self.step(Step::To(columns(digits)));
    }

    pub fn name(&mut self, red: &str, black: &str) {
        self.act(Play::Rename(Player::Red, red.into()));
        self.act(Play::Rename(Player::Black, black.into()));
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.act(Action::Configure(self.settings().with(change)));
    }

    /// Presses the button of the notice on show.
    pub fn accept_offer(&mut self) {
        self.act(self.notice().unwrap().offer().unwrap().1);
    }

    /// Acts in Saved games, and returns to the screen that was on show, with any notice.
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

    /// Deletes the stored game at `index`, the latest first, or brings it back.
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

    /// Returns what the page says of it.
    pub fn import(&mut self, file: &str) -> String {
        self.in_saved_games(Saved::Import(file.into()))
            .unwrap()
            .words()
    }

    screens! {
        game: Game, game::Screen;
        live: Live, live::Screen;
        list: Saved, saved::Screen;
        learn: Learn, learn::Screen;
        tree: Tree, tree::Screen;
        editor: Editor, editor::Screen;
    }

    pub const fn shared(&self) -> &Shared {
        &self.page.shared
    }

    pub const fn record(&self) -> &Record {
        &self.shared().record
    }

    pub fn settings(&self) -> Settings {
        self.shared().settings()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.shared().notice()
    }

    pub fn status(&self) -> String {
        self.game().status(self.shared()).concat()
    }

    pub fn remark(&self) -> String {
        self.game().remark(self.shared())
    }

    pub fn aside(&self) -> String {
        self.game().aside(self.analysis().as_ref(), self.shared())
    }

    pub fn wait(&self) -> Option<Wait> {
        self.game().wait(self.shared())
    }

    pub fn analysis(&self) -> Option<game::AnalysisState> {
        self.game().analysis(self.shared())
    }

    /// What Copy link gives.
    pub fn link(&self) -> String {
        self.page.on_show().unwrap().0.to_string()
    }

    /// Presses Invite, on a host whose health check says this.
    pub fn invite(&mut self, name: &str, side: Player, minutes: u8, health: &str) {
        let is_pressed = true;
        self.act(Play::ChooseFriend);
        self.act(Action::SetOwnName(name.into()));
        self.act(Play::Invite(game::Inviting {
            side,
            minutes,
            is_pressed,
        }));
        self.mail.clear();
        self.act(Action::Fetched(File::Health, health.into()));
    }

    pub fn board(&self) -> Game {
        self.record().board()
    }

    /// The moves on the board.
    pub fn moves(&self) -> String {
        write_moves(&self.board())
    }

    /// The names in the seats.
    pub fn names(&self) -> [&str; 2] {
        Player::BOTH.map(|side| self.record().players().on(side).name())
    }

    /// The game's moves, and then each variation's, as they are listed.
    pub fn lines(&self) -> Vec<String> {
        let outline = self.record().tree.outline();
        outline
            .in_order()
            .iter()
            .map(|branch| write_columns(&branch.moves))
            .collect()
    }

    /// The moves of each stored game that is not deleted, the latest first.
    pub fn saved(&self) -> Vec<String> {
        let kept = stored(&self.browser)
            .into_iter()
            .filter(|record| !record.is_deleted());
        kept.map(|record| write_moves(record.game())).collect()
    }

    /// The person's mistakes that are not yet mended.
    pub fn mistakes(&self) -> Vec<Game> {
        learn::Progress::load(self.shared()).mistakes()
    }

    /// Each stored game's row.
    pub fn rows(&self) -> Vec<String> {
        stored(&self.browser).iter().map(row).collect()
    }
}
