//! Where the person is in Learn. Unlike the facts of progress, these values change.

use super::Storage;
use super::keys::StorageKey;

impl Storage {
    /// The step of the course that was last on show, by the name of its fact.
    pub fn course_step(&self) -> Option<String> {
        self.get_text(StorageKey::CourseStep)
    }

    pub fn set_course_step(&mut self, name: &str) {
        self.set_text_if_changed(StorageKey::CourseStep, name);
    }

    /// The position whose answer the person has just been shown, so that a reload does not make it new.
    pub fn missed_position(&self) -> Option<String> {
        self.get_text(StorageKey::MissedPosition)
    }

    /// An empty `position` stands for none.
    pub fn set_missed_position(&mut self, position: &str) {
        self.set_text_if_changed(StorageKey::MissedPosition, position);
    }

    fn set_text_if_changed(&mut self, key: StorageKey, text: &str) {
        if self.get_text(key).unwrap_or_default() != text {
            self.queue_item(key, text.to_owned());
            self.flush();
        }
    }
}
