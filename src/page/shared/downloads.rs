//! The page's own data files, which are downloaded only when Learn needs them.

use super::{Effect, Effects};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetFile {
    Course,
    Puzzles,
}

impl AssetFile {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Course => "course.txt",
            Self::Puzzles => "puzzles.txt",
        }
    }
}

/// The download of each [`AssetFile`].
#[derive(Default)]
pub struct Downloads([Download; 2]);

#[derive(Default)]
struct Download {
    text: String,
    is_loading: bool,
}

impl Downloads {
    /// Returns the file's text, which is empty until the file has arrived.
    pub fn text(&self, file: AssetFile) -> &str {
        &self.0[file as usize].text
    }

    pub const fn is_loading(&self, file: AssetFile) -> bool {
        self.0[file as usize].is_loading
    }

    /// Starts to download the file, unless a download is already under way.
    pub fn fetch(&mut self, file: AssetFile, effects: &mut Effects) {
        if !std::mem::replace(&mut self.0[file as usize].is_loading, true) {
            effects.push(Effect::Fetch(file));
        }
    }

    /// Ends the file's download. `text` is empty if the download failed.
    pub fn finish(&mut self, file: AssetFile, text: String) {
        let is_loading = false;
        self.0[file as usize] = Download { text, is_loading };
    }
}
