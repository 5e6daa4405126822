//! Stores the settings and the puzzle progress. Each small value has a key of its own, so that tabs
//! never overwrite each other's changes.

use super::keys::StorageKey;
use super::settings::Setting;
use super::{Settings, Storage, StorageError};
use serde_json::Value;

/// The name and value of one fact of progress, such as a solved puzzle or a result against the
/// computer. A fact never changes once it is written, so two devices' facts merge by union.
pub type ProgressFact = (String, Value);

/// The language is not a field of [`Settings`], which is `Copy` and so cannot hold its code.
const LANGUAGE_SETTING: &str = "language";

impl Storage {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        let stored = settings.to_map().into_iter().filter_map(|(name, _)| {
            let value = self.get_text(StorageKey::Setting(&name))?.parse().ok()?;
            Some((name, value))
        });
        settings.apply_changes(&stored.collect::<Vec<_>>());
        settings
    }

    pub fn save_settings(&mut self, settings: &[Setting]) {
        for (name, value) in settings {
            self.queue_item(StorageKey::Setting(name), value.to_string());
        }
        self.flush();
    }

    /// Returns the code of the language that the user chose, or `None` for the browser's language.
    pub fn language(&self) -> Option<String> {
        serde_json::from_str(&self.get_text(StorageKey::Setting(LANGUAGE_SETTING))?).ok()
    }

    pub fn save_language(&mut self, code: Option<&str>) {
        self.save_settings(&[(LANGUAGE_SETTING.to_owned(), code.into())]);
    }

    /// Returns every fact of progress, including any that are not stored yet.
    pub fn progress_facts(&self) -> Vec<ProgressFact> {
        let keys = self.shared_store.keys();
        let fact = |key: &String| match StorageKey::parse(key)? {
            key @ StorageKey::ProgressFact(name) => {
                Some((name.to_owned(), self.get_text(key)?.parse().ok()?))
            }
            _ => None,
        };
        let unsaved = self.unsaved_items.iter().map(|(key, _)| key);
        let keys = keys.iter().chain(unsaved);
        keys.filter_map(fact).collect()
    }

    /// Stores a fact of progress, unless a fact of the same name is already stored.
    pub fn save_fact(&mut self, (name, value): &ProgressFact) {
        let key = StorageKey::ProgressFact(name);
        if self.get_text(key).is_none() {
            self.queue_item(key, value.to_string());
            self.flush();
        }
    }

    pub(super) fn flush_items(&mut self) -> Result<(), StorageError> {
        while let Some((key, text)) = self.unsaved_items.first() {
            self.shared_store.set(key, text)?;
            self.unsaved_items.remove(0);
        }
        Ok(())
    }
}
