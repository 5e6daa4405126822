//! Simulates `localStorage` as browsers implement it. Each tab has its own copy of the shared
//! store, and another tab's write reaches that copy only later.

use crate::page::storage::{KeyValueStore, StorageError};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

pub type Items = BTreeMap<String, String>;

/// One browser, with the storage that its tabs share.
#[derive(Default)]
pub struct Browser {
    pub items: RefCell<Items>,
    pub is_full: Cell<bool>,
    /// If set, every write fails once the store holds this many keys.
    pub most_keys: Cell<Option<usize>>,
    pub refusals: Cell<usize>,
    pub reads: Cell<usize>,
    pub writes: Cell<usize>,
    views: RefCell<Vec<Weak<View>>>,
}

/// One tab's copy of the shared store.
pub struct View {
    browser: Rc<Browser>,
    items: RefCell<Items>,
    /// The other tabs' writes that have not yet reached this copy. Each is a key, its new text
    /// (`None` for a removal), and whether this tab has since written that key itself.
    inbox: RefCell<VecDeque<(String, Option<String>, bool)>>,
}

thread_local!(static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) });

impl Browser {
    pub fn holding(
        items: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Rc<Self> {
        let browser = Rc::<Self>::default();
        browser.items.replace(
            items
                .into_iter()
                .map(|(key, text)| (key.into(), text.into()))
                .collect(),
        );
        browser
    }

    /// Returns the simulated time in milliseconds. Each call advances the clock by 1, so the result
    /// also serves as a unique seed.
    pub fn now(&self) -> u64 {
        NOW.replace(NOW.get() + 1)
    }

    /// Advances the simulated clock, which all browsers in a test share.
    pub fn pass(milliseconds: u64) {
        NOW.set(NOW.get() + milliseconds);
    }

    pub fn view(self: &Rc<Self>) -> Rc<View> {
        let view = Rc::new(View {
            browser: self.clone(),
            items: self.items.clone(),
            inbox: RefCell::default(),
        });
        self.views.borrow_mut().push(Rc::downgrade(&view));
        view
    }

    /// Stores `text` under `key`, as another tab or another page of the site would.
    pub fn write(self: &Rc<Self>, key: &str, text: &str) {
        self.view().change(key, Some(text));
    }

    /// Returns the key and the text of each stored game.
    pub fn games(&self) -> Items {
        let mut items = self.items.borrow().clone();
        items.retain(|key, _| key.contains("/game/"));
        items
    }
}

impl View {
    /// Applies the oldest pending write from another tab, and returns its key and text.
    pub fn receive(&self) -> Option<(String, Option<String>)> {
        let (key, text, is_overwritten) = self.inbox.borrow_mut().pop_front()?;
        if !is_overwritten {
            put(&self.items, &key, text.as_deref());
        }
        Some((key, text))
    }

    fn change(&self, key: &str, text: Option<&str>) {
        self.browser.writes.update(|writes| writes + 1);
        put(&self.items, key, text);
        put(&self.browser.items, key, text);
        for view in self.browser.views.borrow().iter().filter_map(Weak::upgrade) {
            let mut inbox = view.inbox.borrow_mut();
            if std::ptr::eq(&*view, self) {
                inbox.iter_mut().for_each(|write| write.2 |= write.0 == key);
            } else {
                inbox.push_back((key.into(), text.map(Into::into), false));
            }
        }
    }
}

fn put(items: &RefCell<Items>, key: &str, text: Option<&str>) {
    match text {
        Some(text) => items.borrow_mut().insert(key.into(), text.into()),
        None => items.borrow_mut().remove(key),
    };
}

/// Lets a page use a tab's copy of the store as a `KeyValueStore`.
pub struct Handle(pub Rc<View>);

impl KeyValueStore for Handle {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.0.browser.reads.update(|reads| reads + 1);
        Ok(self.0.items.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let (browser, items) = (&self.0.browser, self.0.items.borrow().len());
        if browser.is_full.get() || browser.most_keys.get().is_some_and(|most| items >= most) {
            browser.refusals.update(|refusals| refusals + 1);
            return Err(StorageError::Full);
        }
        self.0.change(key, Some(text));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.change(key, None);
    }

    fn keys(&self) -> Vec<String> {
        let items = self.0.items.borrow();
        self.0.browser.reads.update(|reads| reads + items.len());
        items.keys().cloned().collect()
    }
}
