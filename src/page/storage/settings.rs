//! The user's settings, and how they are stored. The names of the fields and variants here are part
//! of the stored format.

use super::Storage;
use super::keys::StorageKey;
use crate::count;
pub use crate::count::Method;
use crate::wording::{Colours, Numbering};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::time::Duration;

/// The name and value of one setting. Each setting is stored under its own key, so tabs that change
/// different settings never overwrite each other.
pub type Setting = (String, Value);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Whether the count assumes that a player who can win at once always does.
    pub take_wins: bool,
    #[serde(with = "StoredMethod")]
    pub method: Method,
    /// The time allowed for each analysis, in seconds.
    pub seconds: u16,
    pub pace: Pace,
    pub theme: Theme,
    /// Whether letters and digits act as keyboard shortcuts. People who use speech input need to
    /// turn them off.
    pub shortcuts: bool,
    #[serde(with = "StoredColours")]
    pub colours: Colours,
    /// Whether the page plays sounds, and vibrates on a device that can.
    pub sound: bool,
    /// Whether net wins is shown as a share of each column's games.
    pub shares: bool,
    /// Whether Analyze shows perfect play beside net wins.
    pub verdicts: bool,
    /// Whether the board marks the threats.
    pub threats: bool,
    #[serde(with = "StoredNumbering")]
    pub numbering: Numbering,
    /// Whether Black begins a new game.
    pub black_first: bool,
    /// Whether the analysis shows its tools for teachers and students.
    pub for_class: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            take_wins: false,
            method: Method::Auto,
            seconds: count::Options::default().time.as_secs() as u16,
            pace: Pace::Normal,
            theme: Theme::System,
            shortcuts: true,
            colours: Colours::Black,
            sound: true,
            shares: false,
            verdicts: true,
            threats: false,
            numbering: Numbering::FromOne,
            black_first: false,
            for_class: false,
        }
    }
}

impl Settings {
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// Returns the value of each setting, by its name.
    pub fn to_map(self) -> Map<String, Value> {
        serde_json::from_value(json!(self)).expect("a struct is a JSON object")
    }

    /// Returns the settings whose values differ from those in `before`.
    pub fn changes_from(self, before: Self) -> Vec<Setting> {
        let before = before.to_map();
        let has_changed = |(name, value): &Setting| before[name] != *value;
        self.to_map().into_iter().filter(has_changed).collect()
    }

    /// Applies each of `settings`, but skips any whose name or value this release does not know.
    pub fn apply_changes(&mut self, settings: &[Setting]) {
        for (name, value) in settings {
            let mut changed = json!(self);
            changed[name] = value.clone();
            *self = serde_json::from_value(changed).unwrap_or(*self);
        }
    }

    pub fn analysis_time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub fn count_options(&self) -> count::Options {
        count::Options {
            method: self.method,
            take_wins: self.take_wins,
            time: self.analysis_time_limit(),
            ..Default::default()
        }
    }
}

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
}

/// How fast the moves come when the computer plays both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

impl Pace {
    pub const fn delay_between_moves(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1500,
            Self::Normal => 600,
            Self::Fast => 100,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

// The next three enums give stored names to types from other modules. Those types have derives of
// their own, which name the variants differently for the workers' messages.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Method", rename_all = "snake_case")]
enum StoredMethod {
    Auto,
    Estimate,
    Recursive,
    /// The page's settings do not offer this method.
    #[serde(skip_deserializing)]
    Exact,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Colours", rename_all = "snake_case")]
enum StoredColours {
    Black,
    Yellow,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Numbering", rename_all = "snake_case")]
enum StoredNumbering {
    FromZero,
    FromOne,
}
