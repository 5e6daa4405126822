//! Chooses the page's language, and keeps track of the languages that have been fetched.

use super::{Effect, Effects};
use crate::page::storage::Storage;
use crate::wording::Language;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The language that is compiled in, and that the page falls back to.
pub const ENGLISH_CODE: &str = "en";

/// A language that the build offers. There is one for each folder in `locales/`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct OfferedLanguage {
    /// The name of its folder, such as `de`.
    pub code: String,
    /// Its name for itself, such as `Deutsch`.
    pub name: String,
    /// The locale for its numbers and dates, such as `de-CH` in a Swiss browser.
    pub locale: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Download {
    Loading,
    Loaded(Language),
    Failed,
}

/// The page uses the language of its link, or else the one in Settings, or else the browser's.
/// `assets/languages.js` makes the same choice for the loading message.
#[derive(Clone, Debug, PartialEq)]
pub struct Languages {
    offered: Vec<OfferedLanguage>,
    browser_code: String,
    stored_code: Option<String>,
    /// Unlike a link's other settings, this lasts on every screen of the tab.
    linked_code: Option<String>,
    /// Whether the user has chosen a language in this tab. Links are then ignored, because Back
    /// leads to addresses that still have the old `lang=`.
    has_user_chosen: bool,
    downloads: BTreeMap<String, Download>,
    /// The language on the screen, which stays there while another one is being fetched.
    shown_code: String,
}

impl Languages {
    /// `browser_code` is the offered language that the browser likes best.
    pub fn new(offered: Vec<OfferedLanguage>, browser_code: String, english: Language) -> Self {
        Self {
            offered,
            browser_code,
            stored_code: None,
            linked_code: None,
            has_user_chosen: false,
            downloads: [(ENGLISH_CODE.to_owned(), Download::Loaded(english))].into(),
            shown_code: ENGLISH_CODE.to_owned(),
        }
    }

    pub fn offered(&self) -> &[OfferedLanguage] {
        &self.offered
    }

    /// Returns the offered language for a tag such as `de`, `DE` or `de-CH`.
    fn find(&self, tag: &str) -> Option<&OfferedLanguage> {
        let with_code = |code: &str| {
            (self.offered.iter()).find(|language| language.code.eq_ignore_ascii_case(code))
        };
        with_code(tag).or_else(|| with_code(tag.split(['-', '_']).next()?))
    }

    pub fn shown(&self) -> Language {
        match self.downloads.get(&self.shown_code) {
            Some(Download::Loaded(language)) => *language,
            _ => unreachable!("only a language that has loaded is shown"),
        }
    }

    pub fn shown_code(&self) -> &str {
        &self.shown_code
    }

    pub fn linked_code(&self) -> Option<&str> {
        self.linked_code.as_deref()
    }

    /// Returns the language of the link or of Settings, or `None` if the page follows the browser.
    pub fn chosen_code(&self) -> Option<&str> {
        self.linked_code().or(self.stored_code.as_deref())
    }

    fn wanted_code(&self) -> &str {
        self.chosen_code().unwrap_or(&self.browser_code)
    }

    /// Returns the language that is wanted, if the page is in English because it did not arrive.
    pub fn failed(&self) -> Option<&OfferedLanguage> {
        let has_failed = self.downloads.get(self.wanted_code()) == Some(&Download::Failed);
        self.find(self.wanted_code()).filter(|_| has_failed)
    }

    /// Reads the user's choice, which another tab may have changed.
    pub fn reload(&mut self, storage: &Storage) {
        let stored = storage.language().and_then(|tag| self.find(&tag));
        self.stored_code = stored.map(|language| language.code.clone());
        self.show_wanted_if_ready();
    }

    /// Applies a link's `lang=`, unless the page lacks that language.
    pub fn follow_link(&mut self, tag: &str) {
        if let Some(language) = self.find(tag).filter(|_| !self.has_user_chosen) {
            self.linked_code = Some(language.code.clone());
            self.show_wanted_if_ready();
        }
    }

    /// Stores the user's choice, which replaces the link's. `None` follows the browser.
    pub fn choose(&mut self, code: Option<&str>, storage: &mut Storage) {
        storage.save_language(code);
        (self.linked_code, self.has_user_chosen) = (None, true);
        self.retry();
        self.reload(storage);
    }

    /// Lets the languages that did not arrive be fetched again.
    pub fn retry(&mut self) {
        self.downloads
            .retain(|_, download| *download != Download::Failed);
    }

    /// Starts to fetch the wanted language, unless that has been done.
    pub fn fetch_wanted(&mut self, effects: &mut Effects) {
        if let Some(wanted) = self.find(self.wanted_code()).cloned()
            && !self.downloads.contains_key(&wanted.code)
        {
            self.downloads
                .insert(wanted.code.clone(), Download::Loading);
            effects.push(Effect::FetchLanguage(wanted));
        }
    }

    /// Ends a download. `language` is `None` if the download failed.
    pub fn finish_download(&mut self, code: String, language: Option<Language>) {
        let download = language.map_or(Download::Failed, Download::Loaded);
        self.downloads.insert(code, download);
        self.show_wanted_if_ready();
    }

    fn show_wanted_if_ready(&mut self) {
        self.shown_code = match self.downloads.get(self.wanted_code()) {
            Some(Download::Loaded(_)) => self.wanted_code().to_owned(),
            Some(Download::Failed) => ENGLISH_CODE.to_owned(),
            Some(Download::Loading) | None => return,
        };
    }
}
