//! Stores the facts of progress. Each has a key of its own, so that tabs never overwrite each
//! other's facts.

use super::Storage;
use super::keys::StorageKey;
use serde_json::Value;

/// The name and value of one fact of progress, such as a solved puzzle or a result against the
/// computer. A fact never changes once it is written, so two devices' facts merge by union.
pub type ProgressFact = (String, Value);

impl Storage {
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
}
