//! Where the person is in Learn. Unlike the facts of progress, these values change.

use super::Storage;
use super::keys::Key;

impl Storage {
    /// The step of the course that was last on show, by the name of its fact.
    pub fn course_step(&self) -> Option<String> {
        self.text(Key::CourseStep)
    }

    pub fn set_course_step(&mut self, name: &str) {
        self.replace(Key::CourseStep, name);
    }

    /// The position whose answer the person has just been shown, so that a reload does not make it new.
    pub fn missed_position(&self) -> Option<String> {
        self.text(Key::MissedPosition)
    }

    /// An empty `position` stands for none.
    pub fn set_missed_position(&mut self, position: &str) {
        self.replace(Key::MissedPosition, position);
    }

    fn replace(&mut self, key: Key, text: &str) {
        if self.text(key).unwrap_or_default() != text {
            self.queue(key, text.to_owned());
            self.flush();
        }
    }
}
