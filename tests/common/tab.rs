//! A browser tab without a browser: the page's state, a stand-in for storage, and real workers
//! whose replies arrive only when a test hands them over.

// Each test file uses its own few of these.
#![allow(dead_code)]

use connect_four::job::{Runner, WorkerMessage};
use connect_four::notation::write_moves;
use connect_four::state::{Action, Archive, Effect, Start, State, StorageProblem, WorkerId};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

/// The storage that tabs share.
#[derive(Default)]
pub struct Store {
    pub text: RefCell<Option<String>>,
    pub full: Cell<bool>,
    visits: Cell<u64>,
}

impl Store {
    pub fn read(&self) -> Result<Archive, StorageProblem> {
        Archive::parse(self.text.borrow().as_deref())
    }
}

pub struct Tab {
    pub state: State,
    /// Timers and replies that have not yet reached the page.
    pub mail: Vec<Action>,
    store: Rc<Store>,
    own: Option<Archive>,
    workers: [Runner; 2],
}

impl Tab {
    pub fn open(store: &Rc<Store>, address: &str) -> Self {
        Self::start(store, None, address)
    }

    pub fn reload(&self) -> Self {
        Self::start(&self.store, self.own.clone(), "")
    }

    fn start(store: &Rc<Store>, own: Option<Archive>, address: &str) -> Self {
        let (shared, seed) = (store.read(), store.visits.replace(store.visits.get() + 1));
        let mut tab = Self {
            state: State::new(Start {
                shared,
                tab: own,
                seed,
            }),
            mail: Vec::new(),
            store: store.clone(),
            own: None,
            workers: Default::default(),
        };
        tab.act(Action::Visit(address.into()));
        tab
    }

    pub fn act(&mut self, action: Action) {
        for effect in self.state.update(action) {
            match effect {
                Effect::Send(request) => {
                    self.workers[WorkerId::of(request.kind()) as usize].submit(request)
                }
                Effect::Release(worker) => self.workers[worker as usize] = Runner::default(),
                Effect::Wait { ticket, .. } => self.mail.push(Action::Due(ticket)),
                Effect::Save(save) => {
                    self.own = Some(save.own());
                    let saved = self
                        .store
                        .read()
                        .map(|archive| save.shared(archive))
                        .and_then(|archive| {
                            if self.store.full.get() {
                                return Err(StorageProblem::Full);
                            }
                            self.store.text.replace(Some(archive.to_text()));
                            Ok(archive.games)
                        });
                    self.act(Action::Saved(saved));
                }
                Effect::SetAside | Effect::ClearAddress => {}
            }
        }
    }

    pub fn click(&mut self, digits: &str) {
        for digit in digits.bytes() {
            let (column, discs) = (usize::from(digit - b'1'), self.state.game().moves().len());
            self.act(Action::Drop { column, discs });
        }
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

    pub fn moves(&self) -> String {
        write_moves(self.state.game())
    }

    pub fn shelved(&self) -> Vec<String> {
        self.state
            .other_games()
            .map(|game| write_moves(&game.line))
            .collect()
    }
}
