//! Settings and puzzle progress: small values, each under a key of its own, so that tabs never clash.

use super::keys::Key;
use super::settings::Setting;
use super::{Problem, Settings, Storage};
use serde_json::Value;

/// A name and its value. Once written it never changes, so two devices' facts merge by union.
pub type Fact = (String, Value);

impl Storage {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        let stored = settings.to_map().into_iter().filter_map(|(name, _)| {
            let value = self.text(Key::Setting(&name))?.parse().ok()?;
            Some((name, value))
        });
        settings.set(&stored.collect::<Vec<_>>());
        settings
    }

    pub fn set(&mut self, settings: &[Setting]) {
        for (name, value) in settings {
            self.queue(Key::Setting(name), value.to_string());
        }
        self.flush();
    }

    /// Every fact of progress.
    pub fn progress(&self) -> Vec<Fact> {
        let keys = self.shared.keys();
        let fact = |key: &String| match Key::parse(key)? {
            key @ Key::Puzzle(name) => Some((name.to_owned(), self.text(key)?.parse().ok()?)),
            _ => None,
        };
        let unsaved = self.unsaved_facts.iter().map(|(key, _)| key);
        let keys = keys.iter().chain(unsaved);
        keys.filter_map(fact).collect()
    }

    /// Stores a fact of progress, unless one of that name is there.
    pub fn note(&mut self, (name, value): &Fact) {
        let key = Key::Puzzle(name);
        if self.text(key).is_none() {
            self.queue(key, value.to_string());
            self.flush();
        }
    }

    pub(super) fn flush_facts(&mut self) -> Result<(), Problem> {
        while let Some((key, text)) = self.unsaved_facts.first() {
            self.shared.set(key, text)?;
            self.unsaved_facts.remove(0);
        }
        Ok(())
    }
}
