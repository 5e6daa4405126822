//! The page's own files that are fetched only when they are wanted.

use super::{Effect, Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetFile {
    Course,
    Puzzles,
}

#[derive(Default)]
pub struct Download {
    /// Empty until it has come.
    pub text: String,
    pub is_loading: bool,
}

impl AssetFile {
    pub const fn name(self) -> &'static str {
        ["course.txt", "puzzles.txt"][self as usize]
    }
}

impl Shared {
    pub const fn file(&self, file: AssetFile) -> &Download {
        &self.files[file as usize]
    }

    pub fn fetch(&mut self, file: AssetFile) {
        if !std::mem::replace(&mut self.files[file as usize].is_loading, true) {
            self.effects.push(Effect::Fetch(file));
        }
    }

    pub fn take_file(&mut self, file: AssetFile, text: String) {
        let is_loading = false;
        self.files[file as usize] = Download { text, is_loading };
    }
}
