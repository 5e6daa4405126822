//! The preferences that outlive a game. Their names are part of the stored format.

use crate::count;
pub use crate::count::Method;
use crate::text::{Colours, Numbering, Wording};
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
    /// Whether Analyze shows perfect play beside net wins.
    pub verdicts: bool,
    /// Whether the board marks the threats.
    pub threats: bool,
    pub numbering: Numbering,
    /// Whether Black begins a new game.
    pub black_first: bool,
    /// Whether the analysis has its tools for a class open.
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

    pub fn all(mut self) -> Vec<Setting> {
        let fields = self.fields().into_iter();
        fields
            .map(|(name, field)| (name.to_owned(), field.get()))
            .collect()
    }

    pub fn changes_from(self, before: Self) -> Vec<Setting> {
        let (mut changes, before) = (self.all(), before.all());
        changes.retain(|setting| !before.contains(setting));
        changes
    }

    /// A value that only a later release knows is passed over.
    pub fn set(&mut self, settings: &[Setting]) {
        for (name, field) in self.fields() {
            let values = settings.iter().filter(|(other, _)| other == name);
            values.for_each(|(_, value)| field.set(value));
        }
    }

    fn fields(&mut self) -> [(&'static str, &mut dyn Field); 14] {
        macro_rules! named {
            ($($name:ident)*) => {{
                let Self { $($name),* } = self;
                [$((stringify!($name), $name as &mut dyn Field)),*]
            }};
        }
        named!(take_wins method seconds pace theme shortcuts colours sound shares verdicts threats numbering black_first for_class)
    }

    pub const fn wording(&self) -> Wording {
        let (colours, numbering) = (self.colours, self.numbering);
        Wording {
            colours,
            numbering,
            you: None,
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub fn count_options(&self) -> count::Options {
        count::Options {
            method: self.method,
            take_wins: self.take_wins,
            time: self.time(),
            ..Default::default()
        }
    }
}

/// How fast two computers play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// A setting's value as JSON. Deriving that would add kilobytes to the download.
trait Field {
    fn get(&self) -> Value;
    fn set(&mut self, json: &Value);
}

impl Field for u16 {
    fn get(&self) -> Value {
        (*self).into()
    }

    fn set(&mut self, json: &Value) {
        *self = json
            .as_u64()
            .and_then(|number| number.try_into().ok())
            .unwrap_or(*self);
    }
}

macro_rules! choices {
    ($($kind:ty: $($value:expr => $json:literal),*;)*) => {
        $(impl Field for $kind {
            fn get(&self) -> Value {
                let mut choices = [$(($value, $json)),*].into_iter();
                choices.find(|(value, _)| value == self).map(|(_, json)| json).into()
            }

            fn set(&mut self, json: &Value) {
                $(if *json == $json { *self = $value })*
            }
        })*
    };
}
choices! {
    bool: false => false, true => true;
    Method: Self::Auto => "auto", Self::Estimate => "estimate", Self::Recursive => "recursive";
    Pace: Self::Slow => "slow", Self::Normal => "normal", Self::Fast => "fast";
    Theme: Self::System => "system", Self::Light => "light", Self::Dark => "dark";
    Colours: Self::Black => "black", Self::Yellow => "yellow";
    Numbering: Self::FromZero => "from_zero", Self::FromOne => "from_one";
}
