//! A browser tab without a browser: the page's state, its keeper, and real workers whose replies
//! arrive only when a test hands them over.

// Each test file uses its own few of these.
#![allow(dead_code)]

#[path = "browser.rs"]
mod browser;

pub use browser::Browser;
use browser::{Handle, View};
use connect_four::job::{Runner, WorkerMessage};
use connect_four::notation::write_moves;
use connect_four::page::record::{Record, Step};
use connect_four::page::state::{Action, Cue, Effect, PuzzleAction, State, WorkerId};
use connect_four::page::storage::{Keeper, News, Order};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub struct Tab {
    pub state: State,
    /// Timers and replies that have not yet reached the page.
    pub mail: Vec<Action>,
    pub fragment: String,
    pub cues: Vec<Cue>,
    pub downloads: Vec<String>,
    pub browser: Rc<Browser>,
    session: Rc<Browser>,
    view: Rc<View>,
    keeper: Keeper,
    pub workers: [Runner; 2],
}

/// Columns counted from 1, a digit each.
pub fn columns(digits: &str) -> Vec<usize> {
    digits
        .bytes()
        .map(|digit| usize::from(digit - b'1'))
        .collect()
}

pub fn digits(columns: &[usize]) -> String {
    columns
        .iter()
        .map(|column| (column + 1).to_string())
        .collect()
}

/// Every stored game, deleted or not, the latest played first.
pub fn stored(browser: &Rc<Browser>) -> Vec<Record> {
    let mut keeper = Keeper::new(
        Box::new(Handle(browser.view())),
        Box::new(Handle(Rc::<Browser>::default().view())),
    );
    let Some(News::List(mut records, _)) = keeper.carry_out(Order::List, 0).pop() else {
        panic!("no list");
    };
    records.sort_by_key(|record| std::cmp::Reverse(record.tree.played_at()));
    records
}

impl Tab {
    pub fn fresh(address: &str) -> Self {
        Self::open(&Rc::default(), address)
    }

    pub fn open(browser: &Rc<Browser>, address: &str) -> Self {
        Self::in_session(browser, Rc::default(), address)
    }

    pub fn reload(self) -> Self {
        Self::in_session(&self.browser, self.session.clone(), &self.fragment)
    }

    pub fn in_session(browser: &Rc<Browser>, session: Rc<Browser>, address: &str) -> Self {
        let (view, now) = (browser.view(), browser.now());
        let mut keeper = Keeper::new(
            Box::new(Handle(view.clone())),
            Box::new(Handle(session.view())),
        );
        let mut tab = Self {
            state: State::new(keeper.open(now), now, now),
            mail: Vec::new(),
            fragment: String::new(),
            cues: Vec::new(),
            downloads: Vec::new(),
            browser: browser.clone(),
            session,
            view,
            keeper,
            workers: Default::default(),
        };
        tab.act(Action::Visit(address.into()));
        tab
    }

    pub fn act(&mut self, action: Action) {
        let now = self.browser.now();
        for effect in self.state.update(action, now) {
            match effect {
                Effect::Send(request) => {
                    self.workers[WorkerId::of(request.kind()) as usize].submit(request)
                }
                Effect::Release(worker) => self.workers[worker as usize] = Runner::default(),
                Effect::Wait { ticket, .. } => self.mail.push(Action::Due(ticket)),
                Effect::Store(order) => {
                    let news = self.keeper.carry_out(order, now);
                    self.tell(news);
                }
                Effect::Download(text) => self.downloads.push(text),
                Effect::Play(cue) => self.cues.push(cue),
                Effect::FetchPuzzles => {
                    let text = include_str!("../../assets/puzzles.txt").to_owned();
                    self.mail
                        .push(Action::Puzzle(PuzzleAction::Fetched(Some(text))));
                }
                Effect::Navigate(fragment) => self.fragment = fragment,
                Effect::ClearAddress => {}
            }
        }
    }

    fn tell(&mut self, news: Vec<News>) {
        news.into_iter()
            .for_each(|news| self.act(Action::FromStorage(news)));
    }

    /// Hears of one write by another tab, if any is on its way.
    pub fn hear_one(&mut self) -> bool {
        let Some((key, text)) = self.view.receive() else {
            return false;
        };
        let news = self.keeper.hear(&key, text.as_deref(), self.browser.now());
        self.tell(news);
        true
    }

    /// Hears of all such writes, and returns whether there were any.
    pub fn hear(&mut self) -> bool {
        std::iter::from_fn(|| self.hear_one().then_some(())).count() > 0
    }

    pub fn click(&mut self, digits: &str) {
        for column in columns(digits) {
            let discs = self.state.game().moves().len();
            self.act(Action::Drop { column, discs });
        }
    }

    pub fn step(&mut self, step: Step) {
        self.act(Action::Step(step));
    }

    pub fn go_to(&mut self, digits: &str) {
        self.step(Step::To(columns(digits)));
    }

    /// Presses the button of the notice on show.
    pub fn accept_offer(&mut self) {
        let (_, action) = self
            .state
            .notice()
            .unwrap()
            .offer(self.state.game().rules())
            .unwrap();
        self.act(action);
    }

    /// Gives each worker one slice, on a clock that moves a millisecond each time it is read.
    pub fn work(&mut self) {
        thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });
        let clock = || NOW.replace(NOW.get() + Duration::from_millis(1));
        for worker in [WorkerId::Count, WorkerId::Solve] {
            let reply = self.workers[worker as usize].step(&clock);
            self.mail
                .extend(reply.map(|reply| Action::FromWorker(worker, WorkerMessage::Reply(reply))));
        }
    }

    /// Works and delivers until nothing more happens.
    pub fn settle(&mut self) {
        while !self.mail.is_empty() || self.workers.iter().any(Runner::is_busy) {
            self.work();
            std::mem::take(&mut self.mail)
                .into_iter()
                .for_each(|action| self.act(action));
        }
    }

    /// The moves on the board.
    pub fn moves(&self) -> String {
        write_moves(self.state.game())
    }

    /// The game's moves, and then each variation's, as they are listed.
    pub fn lines(&self) -> Vec<String> {
        let outline = self.state.record().tree.outline();
        outline
            .in_order()
            .iter()
            .map(|branch| digits(&branch.moves))
            .collect()
    }

    /// The moves of each stored game that is not deleted, the latest first.
    pub fn saved(&self) -> Vec<String> {
        let kept = stored(&self.browser)
            .into_iter()
            .filter(|record| !record.is_deleted());
        kept.map(|record| write_moves(record.game())).collect()
    }
}
