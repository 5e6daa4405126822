//! Settings and puzzle progress: small values, each under a key of its own, so that tabs never clash.

use super::keys::Key;
use super::record_json::parse;
use super::{Problem, Setting, Settings, Store};
use serde_json::Value;

/// A name and its value. Once written it never changes, so two devices' facts merge by union.
pub type Fact = (String, Value);

#[derive(Default)]
pub(super) struct Facts {
    /// Whole keys, with values that the store has not yet taken.
    unsaved: Vec<(String, Value)>,
}

impl Facts {
    pub fn set(&mut self, settings: &[Setting]) {
        self.unsaved.extend(
            settings
                .iter()
                .map(|(name, value)| (Key::Setting(name).name(), value.clone())),
        );
    }

    /// Returns whether the fact is new.
    pub fn note(&mut self, store: &dyn Store, (name, value): Fact) -> bool {
        let key = Key::Puzzle(&name).name();
        let is_new = self.get(store, &key).is_none();
        self.unsaved.extend(is_new.then_some((key, value)));
        is_new
    }

    pub fn settings(&self, store: &dyn Store) -> Vec<Setting> {
        let names = Settings::default().all().into_iter().map(|(name, _)| name);
        names
            .filter_map(|name| Some((name.clone(), self.get(store, &Key::Setting(&name).name())?)))
            .collect()
    }

    pub fn progress(&self, store: &dyn Store) -> Vec<Fact> {
        let keys = store
            .keys()
            .into_iter()
            .chain(self.unsaved.iter().map(|(key, _)| key.clone()));
        let fact = |key: String| match Key::parse(&key)? {
            Key::Puzzle(name) => Some((name.to_owned(), self.get(store, &key)?)),
            _ => None,
        };
        keys.filter_map(fact).collect()
    }

    pub fn flush(&mut self, store: &dyn Store) -> Result<(), Problem> {
        while let Some((key, value)) = self.unsaved.first() {
            store.set(key, &value.to_string())?;
            self.unsaved.remove(0);
        }
        Ok(())
    }

    fn get(&self, store: &dyn Store, key: &str) -> Option<Value> {
        let unsaved = self
            .unsaved
            .iter()
            .rfind(|(other, _)| other == key)
            .map(|(_, value)| value.clone());
        unsaved.or_else(|| Some(parse(&store.get(key).ok()??)))
    }
}
