//! The settings that are in force.

use super::{Environment, Languages};
use crate::count;
use crate::page::route::LinkSettings;
use crate::page::storage::{Settings, Storage};
use crate::wording::Wording;

/// The user's stored settings, together with any values that the link to the current screen
/// overrides. A link's settings are never stored.
pub struct ActiveSettings {
    stored_settings: Settings,
    /// Only the link's settings that differed from the user's own when the link was opened.
    link_overrides: LinkSettings,
    languages: Languages,
}

impl ActiveSettings {
    pub fn load(storage: &Storage, mut languages: Languages) -> Self {
        languages.reload(storage);
        Self {
            stored_settings: storage.settings(),
            link_overrides: LinkSettings::default(),
            languages,
        }
    }

    /// Reads the user's settings again, after another tab has changed them.
    pub fn reload(&mut self, storage: &Storage) {
        self.stored_settings = storage.settings();
        self.languages.reload(storage);
    }

    pub const fn languages(&self) -> &Languages {
        &self.languages
    }

    pub const fn languages_mut(&mut self) -> &mut Languages {
        &mut self.languages
    }

    /// Returns the settings in force: the user's own, except where the link overrides them.
    pub fn get(&self) -> Settings {
        let (stored, link) = (self.stored_settings, self.link_overrides);
        Settings {
            take_wins: link.take_wins.unwrap_or(stored.take_wins),
            numbering: link.numbering.unwrap_or(stored.numbering),
            ..stored
        }
    }

    /// Puts `settings` in force. Only the values that have changed are stored, so a value that came
    /// from a link does not become the user's own.
    pub fn set(&mut self, settings: Settings, storage: &mut Storage) {
        let changes = settings.changes_from(self.get());
        self.stored_settings.apply_changes(&changes);
        storage.save_settings(&changes);
        self.set_link_overrides(as_link_settings(settings));
    }

    pub fn wording(&self) -> Wording {
        let settings = self.get();
        Wording {
            language: self.languages.shown(),
            colours: settings.colours,
            numbering: settings.numbering,
            user_side: None,
        }
    }

    /// Returns the options for counting net wins, with as much memory as the device can spare.
    pub fn count_options(&self, env: &Environment) -> count::Options {
        let mut options = self.get().count_options();
        options.memory_mb = env.device().hardware.counting_memory_mb();
        options
    }

    /// Returns the settings that a link must carry to show other people the same figures.
    pub fn for_shared_link(&self) -> LinkSettings {
        as_link_settings(self.get())
    }

    pub const fn link_overrides(&self) -> LinkSettings {
        self.link_overrides
    }

    /// Applies those of a link's settings that differ from the user's own.
    pub fn set_link_overrides(&mut self, mut link: LinkSettings) {
        link.take_wins
            .take_if(|on| *on == self.stored_settings.take_wins);
        link.numbering
            .take_if(|numbering| *numbering == self.stored_settings.numbering);
        self.link_overrides = link;
    }

    pub(super) fn clear_link_overrides(&mut self) {
        self.link_overrides = LinkSettings::default();
    }
}

const fn as_link_settings(settings: Settings) -> LinkSettings {
    LinkSettings {
        take_wins: Some(settings.take_wins),
        numbering: Some(settings.numbering),
    }
}
