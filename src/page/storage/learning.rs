//! Stores how far the user has got in Learn: the current step of the course, and the position that
//! was just missed. Unlike the facts of progress, these values are overwritten.

use super::Storage;
use super::keys::StorageKey;

impl Storage {
    /// Returns the step of the course that was shown last, as the name of that step's fact of
    /// progress.
    pub fn course_step(&self) -> Option<String> {
        self.get_text(StorageKey::CourseStep)
    }

    pub fn set_course_step(&mut self, name: &str) {
        self.set_text_if_changed(StorageKey::CourseStep, name);
    }

    /// Returns the position whose answer the user has just been shown. It is stored so that an
    /// attempt after a reload does not count as a first attempt.
    pub fn missed_position(&self) -> Option<String> {
        self.get_text(StorageKey::MissedPosition)
    }

    /// Stores the position whose answer the user has just been shown. An empty `position_key`
    /// clears the stored position.
    pub fn set_missed_position(&mut self, position_key: &str) {
        self.set_text_if_changed(StorageKey::MissedPosition, position_key);
    }

    fn set_text_if_changed(&mut self, key: StorageKey, text: &str) {
        if self.get_text(key).unwrap_or_default() != text {
            self.queue_item(key, text.to_owned());
            self.flush();
        }
    }
}
