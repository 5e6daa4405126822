//! The preferences that outlive a game. Their serialised names are part of the stored format.

use crate::count;
use crate::text::{Colours, Numbering, Wording};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::time::Duration;

/// One setting, by name. Each is stored by itself, so tabs that change different ones never clash.
pub type Setting = (String, Value);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub take_wins: bool,
    pub method: Method,
    /// The time allowed for each analysis.
    pub seconds: u16,
    pub pace: Pace,
    pub theme: Theme,
    /// Whether letters and digits act as shortcuts; speech input needs them off.
    pub shortcuts: bool,
    pub colours: Colours,
    /// Sounds, and vibration where the device has it.
    pub sound: bool,
    /// Whether net wins is shown as a share of each column's games.
    pub shares: bool,
    /// Whether the board marks the threats.
    pub threats: bool,
    pub numbering: Numbering,
    /// Whether Black begins a new game.
    pub black_first: bool,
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
            threats: false,
            numbering: Numbering::FromOne,
            black_first: false,
        }
    }
}

trait Field {
    fn write(&self) -> Value;
    fn read(&mut self, value: &Value);
}

impl<T: Serialize + DeserializeOwned> Field for T {
    fn write(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// A value that only a later release knows is passed over.
    fn read(&mut self, value: &Value) {
        if let Ok(value) = T::deserialize(value) {
            *self = value;
        }
    }
}

impl Settings {
    fn fields(&mut self) -> Vec<(&'static str, &mut dyn Field)> {
        vec![
            ("take_wins", &mut self.take_wins),
            ("method", &mut self.method),
            ("seconds", &mut self.seconds),
            ("pace", &mut self.pace),
            ("theme", &mut self.theme),
            ("shortcuts", &mut self.shortcuts),
            ("colours", &mut self.colours),
            ("sound", &mut self.sound),
            ("shares", &mut self.shares),
            ("threats", &mut self.threats),
            ("numbering", &mut self.numbering),
            ("black_first", &mut self.black_first),
        ]
    }

    pub fn all(mut self) -> Vec<Setting> {
        let fields = self.fields().into_iter();
        fields
            .map(|(name, field)| (name.to_owned(), field.write()))
            .collect()
    }

    pub fn changes_from(self, before: Self) -> Vec<Setting> {
        let (mut changes, before) = (self.all(), before.all());
        changes.retain(|setting| !before.contains(setting));
        changes
    }

    pub fn set(&mut self, settings: &[Setting]) {
        for (name, field) in self.fields() {
            let named = settings.iter().filter(|(other, _)| other == name);
            named.for_each(|(_, value)| field.read(value));
        }
    }

    pub const fn wording(&self) -> Wording {
        Wording {
            colours: self.colours,
            numbering: self.numbering,
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub fn count_options(&self) -> count::Options {
        count::Options {
            method: match self.method {
                Method::Auto => count::Method::Auto,
                Method::Estimate => count::Method::Estimate,
                Method::Recursive => count::Method::Recursive,
            },
            take_wins: self.take_wins,
            time: self.time(),
            ..Default::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Auto,
    Estimate,
    Recursive,
}

/// How fast two computers play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

impl Pace {
    pub const fn gap(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1500,
            Self::Normal => 600,
            Self::Fast => 100,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}
