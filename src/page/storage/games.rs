//! The stored games, each under a key of its own.
//!
//! A write merges with what is there. Browsers do not make that one step, so two tabs can still
//! overwrite each other; but each then hears of the other's write, and merges again.

use super::keys::{Key, checksum};
use super::record_json::{self as json, parse};
use super::{Problem, Store};
use crate::page::record::Record;
use serde_json::Value;

/// How many of its latest writes a tab can make good.
const RECENT: usize = 16;

pub(super) struct Games {
    pub store: Box<dyn Store>,
    /// Games that the store would not take, the latest last.
    unsaved: Vec<Value>,
    recent: Vec<Record>,
    pub problem: Option<Problem>,
}

impl Games {
    pub fn new(store: Box<dyn Store>) -> Self {
        let problem = store.get(&Key::Board.name()).err();
        Self {
            store,
            unsaved: Vec::new(),
            recent: Vec::new(),
            problem,
        }
    }

    pub fn text(&self, key: Key) -> Option<String> {
        self.store.get(&key.name()).ok().flatten()
    }

    pub fn get(&self, id: &str) -> Option<Record> {
        self.find(id)?.0
    }

    /// The game, if it can be read, and the JSON that it was read from.
    pub fn find(&self, id: &str) -> Option<(Option<Record>, Value)> {
        let stored = self.text(Key::Game(id)).map(|text| parse(&text));
        let mut record = stored
            .as_ref()
            .and_then(json::read)
            .filter(|record| record.id == id);
        let Some(unsaved) = self.unsaved.iter().rfind(|json| json["id"] == id) else {
            return Some((record, stored?));
        };
        if let Some(mut own) = json::read(unsaved) {
            record.inspect(|stored| _ = own.absorb(stored));
            record = Some(own);
        }
        Some((record, stored.unwrap_or_else(|| unsaved.clone())))
    }

    /// Every game, as [`Self::find`] gives it.
    pub fn all(&self) -> impl Iterator<Item = (Option<Record>, Value)> {
        let keys = self.store.keys();
        let stored = keys.iter().filter_map(|key| match Key::parse(key)? {
            Key::Game(id) => Some(id),
            _ => None,
        });
        let unsaved = self.unsaved.iter().filter_map(|json| json["id"].as_str());
        let only_here = unsaved.filter(|id| self.text(Key::Game(id)).is_none());
        let ids: Vec<String> = stored.chain(only_here).map(str::to_owned).collect();
        ids.into_iter().filter_map(|id| self.find(&id))
    }

    /// Merges `record` into the stored game, and returns the result, at `record`'s place. Fields
    /// that this release does not know are taken from `source`, where the stored game lacks them.
    pub fn put(&mut self, mut record: Record, source: Value) -> Record {
        let (stored, kept) = self.find(&record.id).unwrap_or_default();
        let base = json::filled_from(kept.clone(), source);
        if let Some(stored) = stored {
            record.absorb(&stored);
            if record == stored && base == kept {
                return record;
            }
        }
        self.recent.retain(|recent| recent.id != record.id);
        self.recent.insert(0, record.clone());
        self.recent.truncate(RECENT);
        let json = json::write(&record, base);
        self.unsaved.retain(|unsaved| unsaved["id"] != record.id);
        self.problem = self.write(&json).err();
        if self.problem.is_some() {
            self.unsaved.push(json);
        }
        record
    }

    /// Tries again to store what the store refused.
    pub fn retry(&mut self) {
        while let Some(id) = self.unsaved.last().and_then(|json| json["id"].as_str())
            && let Some((Some(record), base)) = self.find(id)
        {
            self.problem = self.write(&json::write(&record, base)).err();
            if self.problem.is_some() {
                return;
            }
            self.unsaved.pop();
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Makes good whatever another tab's write, `theirs`, overwrote or was overwritten by.
    pub fn reconcile(&mut self, id: &str, theirs: Option<&str>) -> Option<Record> {
        let mut record = self.get(id)?;
        let source = parse(theirs.unwrap_or_default());
        let theirs = json::read(&source);
        let mut is_behind = false;
        for copy in self.recent.iter().chain(&theirs) {
            is_behind |= record.absorb(copy);
        }
        Some(if is_behind {
            self.put(record, source)
        } else {
            record
        })
    }

    pub fn recent_ids(&self) -> Vec<String> {
        self.recent.iter().map(|record| record.id.clone()).collect()
    }

    pub fn erase_deleted(&mut self) {
        let deleted: Vec<Record> = self
            .all()
            .filter_map(|(record, _)| record.filter(Record::is_deleted))
            .collect();
        for Record { id, .. } in deleted {
            self.unsaved.retain(|json| json["id"] != id);
            self.store.remove(&Key::Game(&id).name());
        }
        self.problem = None;
    }

    /// What lies under the game's key but cannot be read is first copied to another.
    fn write(&self, json: &Value) -> Result<(), Problem> {
        let id = json["id"].as_str().unwrap_or_default();
        let key = Key::Game(id).name();
        if let Some(text) = self.store.get(&key)?
            && json::read(&parse(&text)).is_none()
        {
            let aside = format!("{id}.{}", checksum(&text));
            self.store.set(&Key::Game(&aside).name(), &text)?;
        }
        self.store.set(&key, &json.to_string())
    }
}
