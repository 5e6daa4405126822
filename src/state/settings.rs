//! The preferences that outlive a game. Their serialised names are part of the stored format.

use crate::count;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub take_wins: bool,
    pub method: Method,
    /// The time allowed for each analysis.
    pub seconds: u16,
    pub pace: Pace,
    pub theme: Theme,
    /// Whether letters and digits act as shortcuts; speech input needs them off.
    pub shortcuts: bool,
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
        }
    }
}

impl Settings {
    /// These settings, with whatever differs between `before` and `after` set as in `after`.
    pub(super) fn with_changes(self, before: Self, after: Self) -> Self {
        fn pick<T: PartialEq>(own: T, before: T, after: T) -> T {
            if before == after { own } else { after }
        }
        Self {
            take_wins: pick(self.take_wins, before.take_wins, after.take_wins),
            method: pick(self.method, before.method, after.method),
            seconds: pick(self.seconds, before.seconds, after.seconds),
            pace: pick(self.pace, before.pace, after.pace),
            theme: pick(self.theme, before.theme, after.theme),
            shortcuts: pick(self.shortcuts, before.shortcuts, after.shortcuts),
        }
    }

    pub(super) fn time(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub(super) fn count_options(&self) -> count::Options {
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
    pub(super) const fn gap(self) -> Duration {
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
