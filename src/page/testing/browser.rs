//! Storage as browsers keep it: each tab has a copy of the shared store, which hears of the
//! other tabs' writes only later.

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
    /// It is full once it holds so many keys.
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
    /// Writes on their way here, each with whether the tab has since written that key itself.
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

    /// Also a seed that no other browser or moment has.
    pub fn now(&self) -> u64 {
        NOW.replace(NOW.get() + 1)
    }

    /// Moves the clock of all of this test's browsers.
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

    /// A write by some other page.
    pub fn write(self: &Rc<Self>, key: &str, text: &str) {
        self.view().change(key, Some(text));
    }

    /// The keys and texts of the stored games.
    pub fn games(&self) -> Items {
        let mut items = self.items.borrow().clone();
        items.retain(|key, _| key.contains("/game/"));
        items
    }
}

impl View {
    /// Takes in the next write from another tab.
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

/// What a page is given of a view.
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
