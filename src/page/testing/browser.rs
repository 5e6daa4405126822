//! Simulates `localStorage` as browsers implement it. Each tab has its own copy of the shared
//! store, and another tab's write reaches that copy only later.

use crate::page::storage::{KeyValueStore, StorageError};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

pub type StoredItems = BTreeMap<String, String>;

/// One browser, with the storage that its tabs share.
#[derive(Default)]
pub struct Browser {
    pub items: RefCell<StoredItems>,
    pub is_full: Cell<bool>,
    /// If set, every write fails once the store holds this many keys.
    pub max_keys: Cell<Option<usize>>,
    pub refused_writes: Cell<usize>,
    pub read_count: Cell<usize>,
    pub write_count: Cell<usize>,
    tab_stores: RefCell<Vec<Weak<TabStore>>>,
}

/// One tab's copy of the shared store.
pub struct TabStore {
    browser: Rc<Browser>,
    items: RefCell<StoredItems>,
    /// The other tabs' writes that have not yet reached this copy.
    pending_writes: RefCell<VecDeque<PendingWrite>>,
}

struct PendingWrite {
    key: String,
    /// The key's new text, or `None` for a removal.
    text: Option<String>,
    /// Whether the receiving tab has since written the key itself.
    is_overwritten: bool,
}

thread_local!(static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) });

impl Browser {
    pub fn with_items(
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

    /// Returns a browser whose storage holds the keys and texts of a JSON object.
    pub fn from_fixture(json: &str) -> Rc<Self> {
        Self::with_items(serde_json::from_str::<StoredItems>(json).unwrap())
    }

    /// Returns the simulated time in milliseconds. Each call advances the clock by 1, so the result
    /// also serves as a unique seed.
    pub fn now() -> u64 {
        NOW.replace(NOW.get() + 1)
    }

    /// Advances the simulated clock, which all browsers in a test share.
    pub fn advance_clock(milliseconds: u64) {
        NOW.set(NOW.get() + milliseconds);
    }

    pub fn new_tab_store(self: &Rc<Self>) -> Rc<TabStore> {
        let tab_store = Rc::new(TabStore {
            browser: self.clone(),
            items: self.items.clone(),
            pending_writes: RefCell::default(),
        });
        self.tab_stores.borrow_mut().push(Rc::downgrade(&tab_store));
        tab_store
    }

    /// Stores `text` under `key`, as another tab or another page of the site would.
    pub fn write_from_other_tab(self: &Rc<Self>, key: &str, text: &str) {
        self.new_tab_store().write_and_broadcast(key, Some(text));
    }

    /// Returns the key and the text of each stored game.
    pub fn game_items(&self) -> StoredItems {
        let mut items = self.items.borrow().clone();
        items.retain(|key, _| key.contains("/game/"));
        items
    }
}

impl TabStore {
    /// Applies the oldest pending write from another tab, and returns its key and text.
    pub fn receive_next_write(&self) -> Option<(String, Option<String>)> {
        let write = self.pending_writes.borrow_mut().pop_front()?;
        if !write.is_overwritten {
            set_or_remove(&self.items, &write.key, write.text.as_deref());
        }
        Some((write.key, write.text))
    }

    fn write_and_broadcast(&self, key: &str, text: Option<&str>) {
        self.browser.write_count.update(|writes| writes + 1);
        set_or_remove(&self.items, key, text);
        set_or_remove(&self.browser.items, key, text);
        for tab_store in self
            .browser
            .tab_stores
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
        {
            let mut inbox = tab_store.pending_writes.borrow_mut();
            if std::ptr::eq(&*tab_store, self) {
                for write in inbox.iter_mut() {
                    write.is_overwritten |= write.key == key;
                }
            } else {
                inbox.push_back(PendingWrite {
                    key: key.into(),
                    text: text.map(Into::into),
                    is_overwritten: false,
                });
            }
        }
    }
}

fn set_or_remove(items: &RefCell<StoredItems>, key: &str, text: Option<&str>) {
    match text {
        Some(text) => items.borrow_mut().insert(key.into(), text.into()),
        None => items.borrow_mut().remove(key),
    };
}

/// Lets a page use a tab's copy of the store as a `KeyValueStore`.
pub struct TabStoreHandle(pub Rc<TabStore>);

impl KeyValueStore for TabStoreHandle {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.0.browser.read_count.update(|reads| reads + 1);
        Ok(self.0.items.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let (browser, items) = (&self.0.browser, self.0.items.borrow().len());
        if browser.is_full.get()
            || browser
                .max_keys
                .get()
                .is_some_and(|max_keys| items >= max_keys)
        {
            browser.refused_writes.update(|refusals| refusals + 1);
            return Err(StorageError::Full);
        }
        self.0.write_and_broadcast(key, Some(text));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.write_and_broadcast(key, None);
    }

    fn keys(&self) -> Vec<String> {
        let items = self.0.items.borrow();
        self.0
            .browser
            .read_count
            .update(|reads| reads + items.len());
        items.keys().cloned().collect()
    }
}
